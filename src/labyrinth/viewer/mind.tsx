// What the chosen mind senses, what it has ordered and what it has noted, at the moment shown.
import type { ComponentChildren, JSX } from 'preact';
import { angleBetween, distance, type Vector } from '../../core/math.ts';
import { formatClock, TICK_SECONDS } from '../../core/time.ts';
import { type Phrase, say } from '../../platform/language.ts';
import { guardiansOnScreen } from '../rules/agents/hunter/senses.ts';
import { type Pose, since } from '../rules/body.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import type { World } from '../rules/world.ts';
import { ROLES } from '../view/hud/guardian-words.ts';
import { labelOf } from '../view/hud/roster.tsx';
import { inkOf } from '../view/map/minds.ts';
import { asCode, lateNoiseOf, type Notebook } from './notebook.ts';
import type { Subject, Viewing } from './viewing.ts';
import { ALERTNESS, MIND_WORDS as WORDS, NOISES, PACES } from './words.ts';

/** The most guardians that a row names. */
const MOST_NAMED = 3;
/** Cells from its goal beyond which a guardian that stands has stopped short of it. */
const SHORT = 1;

/** A row with nothing to say keeps its place, so that the others hold still. */
type Row = readonly [label: Phrase, value: ComponentChildren];

const tenths = (value: number): number => Number(value.toFixed(1));
const cellOf = ({ x, y }: Readonly<Vector>): string =>
  say(WORDS.place, { x: Math.floor(x), y: Math.floor(y) });

const headingOf = ({ heading }: Pose): string =>
  say(WORDS.heading, { radians: Number(angleBetween(0, heading).toFixed(2)) });

function Gauge({ share }: { readonly share: number }): JSX.Element {
  const percent = `${Math.round(100 * share)}%`;
  return (
    <span class="share">
      <i style={{ '--share': percent }} /> {percent}
    </span>
  );
}

function Rows({ heading, rows }: { readonly heading: Phrase; readonly rows: readonly Row[] }): JSX.Element {
  return (
    <dl aria-label={say(heading)}>
      {rows.map(([label, value]) => (
        <div key={label.en}>
          <dt>{say(label)}</dt>
          <dd>{value || '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

function guardianRows(world: World, guardian: Guardian): [senses: Row[], orders: Row[]] {
  const { gait, role, potential } = guardian;
  const noise = lateNoiseOf(world, guardian);
  const cells = tenths(distance(guardian, world.hunter));
  const heard = noise?.at && {
    what: NOISES.get(noise.clue) ?? WORDS.someNoise,
    place: cellOf(noise.at),
    seconds: Math.round(since(world, noise.tick)),
  };
  return [
    [
      [WORDS.sees, guardian.seesHunter ? <b>{say(WORDS.theHunter, { cells })}</b> : say(WORDS.nobody)],
      [WORDS.suspicion, <Gauge key="suspicion" share={guardian.suspicion} />],
      [WORDS.heard, heard && say(WORDS.noise, heard)],
      [WORDS.lead, guardian.alertness !== 'calm' && cellOf(guardian.lead)],
    ],
    [
      [WORDS.doing, labelOf(guardian)],
      [
        WORDS.going,
        gait.isWalking
          ? say(WORDS.atSpeed, { place: cellOf(guardian.goal), speed: tenths(gait.pace) })
          : distance(guardian, guardian.goal) > SHORT &&
            say(WORDS.stoppedShort, { place: cellOf(guardian.goal) }),
      ],
      [WORDS.facing, gait.watched ? cellOf(gait.watched) : headingOf(guardian)],
      [WORDS.firing, guardian.windUp > 0 && say(guardian.isAimFixed ? WORDS.aimFixed : WORDS.aiming)],
      [WORDS.role, say(WORDS.potential, { role: ROLES[role], potential: Number(potential.toFixed(2)) })],
    ],
  ];
}

/** A player gives no orders. */
function hunterRows(viewing: Viewing): [senses: Row[], orders: Row[]] {
  const { world, replay, absent } = viewing.playback;
  const { visibility, pace, speed, orders } = world.hunter;
  const watchers = viewing.subjects.filter((each) => each?.seesHunter && each.health > 0);
  const seen = guardiansOnScreen(world, world.guardians).filter(
    (each) => each.health > 0 && !absent.has(each),
  );
  const namesOf = (some: readonly Subject[]): string =>
    some
      .slice(0, MOST_NAMED)
      .map((each) => viewing.nameOf(each))
      .join(', ') + (some.length > MOST_NAMED ? '…' : '');
  const ofBot: Row[] = [
    [WORDS.going, orders.goTo && cellOf(orders.goTo)],
    [WORDS.facing, orders.face ? cellOf(orders.face) : headingOf(world.hunter)],
    [WORDS.firing, orders.fire && say(WORDS.yes)],
  ];
  return [
    [
      [WORDS.sees, namesOf(seen)],
      [WORDS.light, <Gauge key="light" share={visibility} />],
      [WORDS.seenBy, namesOf(watchers)],
    ],
    [[WORDS.pace, speed > 0 && say(PACES[pace])], ...(replay.bot === undefined ? [] : ofBot)],
  ];
}

export function Mind({
  viewing,
  notebook,
}: {
  readonly viewing: Viewing;
  readonly notebook: Notebook;
  /** The world changes in place, so only this tells a new moment from the last. */
  readonly reading: number;
}): JSX.Element {
  const { world, absent, replay } = viewing.playback;
  const subject = viewing.subject.value;
  const isAbsent = subject !== undefined && absent.has(subject);
  const isAlive = (subject ?? world.hunter).health > 0 && !isAbsent;
  const [senses, orders] = subject ? guardianRows(world, subject) : hunterRows(viewing);
  const notes = notebook.notesOf(subject, world.tick);
  const given = notebook.ordersOf(subject, world.tick);
  const mood = subject?.state === 'awake' && say(ALERTNESS[subject.alertness]);
  return (
    <section class="mind" style={{ '--ink': subject ? inkOf(subject) : 'var(--ivory)' }}>
      {replay.forfeit && (
        <p class="forfeit">
          <b>{say(WORDS.forfeit)}</b> <bdi>{replay.forfeit}</bdi>
        </p>
      )}
      <h2>
        {viewing.nameOf(subject)}{' '}
        <small>{isAlive ? mood : say(isAbsent ? WORDS.absent : WORDS.fallen)}</small>
      </h2>
      {isAlive && <Rows heading={WORDS.senses} rows={senses} />}
      {isAlive && given && (
        <p class="given">
          {say(WORDS.given, { time: formatClock(given.tick * TICK_SECONDS, 1) })}
          <code>
            {Object.entries(given.orders).map(([name, value]) => (
              <span key={name}>{`${name}: ${asCode(value)}`}</span>
            ))}
            {Object.keys(given.orders).length === 0 && '{}'}
          </code>
        </p>
      )}
      {isAlive && <Rows heading={WORDS.orders} rows={orders} />}
      {notes.length > 0 && (
        <ul aria-label={say(WORDS.notes)}>
          {notes.map(({ tick, text, at, letter }) => (
            <li key={letter}>
              <time>{formatClock(tick * TICK_SECONDS, 1)}</time> {at && <mark>{letter}</mark>}{' '}
              <bdi>{text}</bdi>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
