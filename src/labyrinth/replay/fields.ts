// What is sampled of each body. A field's name and scale are part of the stored format: add fields freely,
// but change neither. All that is not here follows from the events.
import { LOCKS, WEAPONS } from '../../../maze-compiler/maze.ts';
import { TURN } from '../../core/math.ts';
import type { Body } from '../rules/body.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import type { Tally, World } from '../rules/world.ts';

/**
 * Between two samples, a `smooth` value or an `angle` is blended, and a `moment`, which is a tick, changes as it
 * comes. The others keep the earlier sample's value.
 */
export type Field<Subject> =
  | Access<Subject, 'smooth' | 'angle' | 'held' | 'moment', number>
  | Access<Subject, 'flag', boolean>
  | Access<Subject, 'word', string>;

interface Access<Subject, Style, Value> {
  readonly style: Style;
  /** A number is stored as the whole number nearest to it times this. */
  readonly scale: number;
  get(subject: Subject): Value;
  /** `sampledAt` is the tick of the sample in force. */
  set(subject: Subject, value: Value, sampledAt: number): void;
}

export type Fields<Subject> = Readonly<Record<string, Field<Subject>>>;

const ANY = { scale: 1 } as const;
const STYLES = {
  place: { style: 'smooth', scale: 64 },
  share: { style: 'smooth', scale: 32 },
  angle: { style: 'angle', scale: 256 / TURN },
  aim: { style: 'angle', scale: 4096 / TURN },
  spot: { style: 'held', scale: 8 },
  fraction: { style: 'held', scale: 100 },
  count: { style: 'held', ...ANY },
  moment: { style: 'moment', ...ANY },
  flag: { style: 'flag', ...ANY },
  word: { style: 'word', ...ANY },
} as const;

/** Fields that are properties of one object, named with a prefix. */
function propertiesOf<Subject, Owner extends object>(
  prefix: string,
  ownerOf: (subject: Subject) => Owner,
  styles: { readonly [Key in keyof Owner]?: keyof typeof STYLES },
): Fields<Subject> {
  const entries = Object.entries(styles as Record<string, keyof typeof STYLES>).map(([key, style]) => {
    const access = {
      get: (subject: Subject) => ownerOf(subject)[key as keyof Owner],
      set: (subject: Subject, value: Owner[keyof Owner]) =>
        void (ownerOf(subject)[key as keyof Owner] = value),
    };
    return [prefix + key, { ...STYLES[style], ...access }];
  });
  return Object.fromEntries(entries);
}

/** Thousandths of the stock, rounded up so that the living stay alive. */
function healthOf<Subject>(bodyOf: (subject: Subject) => Body): Field<Subject> {
  return {
    ...STYLES.count,
    get: (subject) => Math.ceil((1000 * bodyOf(subject).health) / bodyOf(subject).stock),
    set: (subject: Subject, value: number) =>
      (bodyOf(subject).health = (value * bodyOf(subject).stock) / 1000),
  };
}

/** A task or a gesture comes from its event. A later sample tells whether it was given up. */
function endOf<Subject, Key extends string>(
  ownerOf: (subject: Subject) => Record<Key, { startedAt: number; endsAt: number } | undefined>,
  key: Key,
): Field<Subject> {
  return {
    ...STYLES.count,
    get: (subject) => ownerOf(subject)[key]?.endsAt ?? 0,
    set(subject: Subject, endsAt: number, sampledAt: number) {
      const begun = ownerOf(subject)[key];
      if (begun && sampledAt >= begun.startedAt && begun.endsAt !== endsAt) ownerOf(subject)[key] = undefined;
    },
  };
}

const BODY = { x: 'place', y: 'place', walked: 'share', hurtAt: 'moment', firedAt: 'moment' } as const;
const TALLY: Record<keyof Tally, 'count'> = {
  ticks: 'count',
  kills: 'count',
  timesSeen: 'count',
  secrets: 'count',
  loot: 'count',
  pins: 'count',
  resumes: 'count',
  shots: 'count',
  hits: 'count',
  guardianShots: 'count',
  guardianHits: 'count',
};

/** The hunter's, and with them the few that belong to the whole world. */
export const HUNTER_FIELDS: Fields<World> = {
  ...propertiesOf('', ({ hunter }: World) => hunter, {
    ...BODY,
    heading: 'aim',
    pitch: 'aim',
    spread: 'aim',
    lean: 'share',
    visibility: 'share',
    pace: 'word',
    weapon: 'word',
    readyAt: 'count',
    smokePots: 'count',
    hasTreasure: 'flag',
  }),
  health: healthOf(({ hunter }: World) => hunter),
  keys: {
    ...STYLES.count,
    get: ({ hunter }) =>
      LOCKS.reduce((bits, lock, rank) => bits | (Number(hunter.keys.has(lock)) << rank), 0),
    set: ({ hunter }: World, bits: number) =>
      LOCKS.forEach((lock, rank) => hunter.keys[bits & (1 << rank) ? 'add' : 'delete'](lock)),
  },
  ...propertiesOf(
    'ammunition.',
    ({ hunter }: World) => hunter.ammunition,
    Object.fromEntries(WEAPONS.map((weapon) => [weapon, 'count'])),
  ),
  taskEndsAt: endOf(({ hunter }: World) => hunter, 'task'),
  ...propertiesOf('', (world: World) => world, { outcome: 'word', alarmUntil: 'count' }),
  ...propertiesOf('tally.', ({ tally }: World) => tally, TALLY),
  ...propertiesOf('wariness.', ({ garrison }: World) => garrison.wariness, {
    level: 'fraction',
    state: 'word',
  }),
};

export const GUARDIAN_FIELDS: Fields<Guardian> = {
  ...propertiesOf('', (guardian: Guardian) => guardian, {
    ...BODY,
    heading: 'angle',
    headTurn: 'angle',
    diedAt: 'moment',
    state: 'word',
    stateSince: 'moment',
    hasLamp: 'flag',
    alertness: 'word',
    suspicion: 'share',
    seesHunter: 'flag',
    role: 'word',
    potential: 'fraction',
    behaviour: 'word',
    windUp: 'fraction',
    isAimFixed: 'flag',
  }),
  health: healthOf((guardian: Guardian) => guardian),
  gestureEndsAt: endOf((guardian: Guardian) => guardian, 'gesture'),
  ...propertiesOf('lead.', ({ lead }: Guardian) => lead, { x: 'spot', y: 'spot' }),
  ...propertiesOf('goal.', ({ goal }: Guardian) => goal, { x: 'spot', y: 'spot' }),
  ...propertiesOf('aim.', ({ aim }: Guardian) => aim, { x: 'spot', y: 'spot', z: 'spot' }),
  ...propertiesOf('', ({ gait }: Guardian) => gait, { isWalking: 'flag', pace: 'spot' }),
};
