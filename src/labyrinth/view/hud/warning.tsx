// One line over the crosshair for what is most urgent: a shot to dodge, fire, a gong, or why the hunter is
// being noticed. Its arrow says which way the cause lies, so it serves for what is off the screen too.
import { signal } from '@preact/signals';
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import { highest } from '../../../core/lists.ts';
import { distance, type Vector } from '../../../core/math.ts';
import { fill, type Phrase, say } from '../../../platform/language.ts';
import { since } from '../../rules/body.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import type { World } from '../../rules/world.ts';
import { ALERT_INK, INK } from '../map/inks.ts';
import { type Exposure, FARTHEST_SIGHT, whySeen } from './exposure.ts';
import { Arrow } from './pointer.tsx';
import type { Widget } from './widget.ts';

const WARNINGS = {
  dodge: { en: 'Dodge!', fr: 'Esquivez !' },
  firePot: { en: 'Fire pot! Move!', fr: 'Pot à feu ! Bougez !' },
  flames: { en: 'Get out of the flames!', fr: 'Sortez des flammes !' },
  gong: { en: '{who} makes for the gong', fr: '{who} court au gong' },
  jar: { en: '{who} is searching your jar!', fr: '{who} fouille votre jarre !' },
  sees: { en: '{who} begins to see you {how}', fr: '{who} commence à vous voir {how}' },
  glimpsed: { en: '{who} half saw you {how}', fr: '{who} a cru vous voir {how}' },
  saw: { en: '{who} saw you {how}', fr: '{who} vous a vu {how}' },
  heard: { en: '{who} heard you', fr: '{who} vous a entendu' },
  scented: { en: '{who} has your scent', fr: '{who} a flairé votre piste' },
} satisfies Record<string, Phrase>;

const HOW: Readonly<Record<Exposure, Phrase>> = {
  close: { en: 'from so close', fr: 'de si près' },
  leaning: { en: 'lean out', fr: 'vous pencher' },
  lamp: { en: 'by a lamp', fr: 'sous une lampe' },
  flash: { en: 'by your shot’s flash', fr: 'à l’éclair du tir' },
  running: { en: 'run', fr: 'courir' },
  lit: { en: 'in the light', fr: 'dans la lumière' },
};

/** Cells beyond its flames at which a fire pot in the air is a danger. */
const FIRE_MARGIN = 2;
/** The reason for being noticed stays this many seconds: into a fight, or after the guardian has looked away. */
const REASON_SECONDS = 2;

interface Warning {
  readonly phrase: Phrase;
  readonly from: Readonly<Vector>;
  readonly ink: string;
}

function dangerIn({ hunter, firePots, tick }: World, around: readonly Guardian[]): Warning | undefined {
  const from = (source: Readonly<Vector>, phrase: Phrase): Warning => ({
    phrase,
    from: source,
    ink: INK.fight,
  });
  const by = (guardian: Guardian, phrase: Phrase): Warning =>
    from(guardian, fill(phrase, { who: KINDS[guardian.kind].one }));
  const shooter = around.find(({ isAimFixed, windUp }) => isAimFixed && windUp > 0);
  if (shooter) return { ...from(shooter, WARNINGS.dodge), ink: '#fff' };
  const pot = firePots.find(
    (each) => distance(hunter, each) < each.radius + (tick < each.landsAt ? FIRE_MARGIN : 0),
  );
  if (pot) return tick < pot.landsAt ? from(pot.from, WARNINGS.firePot) : from(pot, WARNINGS.flames);
  const thrower = around.find(
    ({ gesture }) => gesture?.act === 'throw' && distance(gesture, hunter) < 2 * FIRE_MARGIN,
  );
  if (thrower) return from(thrower, WARNINGS.firePot);
  const searcher = around.find(({ gesture }) => gesture?.act === 'jar' && distance(gesture, hunter) < 0.5);
  if (searcher) return by(searcher, WARNINGS.jar);
  const ringer = around.find(({ gesture, behaviour }) => gesture?.act === 'gong' || behaviour === 'ring');
  return ringer && by(ringer, WARNINGS.gong);
}

export function createWarning(world: World): Widget {
  const { hunter } = world;
  const around: Guardian[] = [];
  const arrow = new Arrow();
  const text = signal('');
  const style = signal('display:none');
  /** Who last noticed the hunter, and how, in the past tense. */
  let noticed: { readonly by: Guardian; readonly warning: Warning; readonly at: number } | undefined;

  function about(guardian: Guardian, phrase: Phrase): Warning {
    const values = { who: KINDS[guardian.kind].one, how: HOW[whySeen(world, guardian)] };
    return { phrase: fill(phrase, values), from: guardian, ink: ALERT_INK[guardian.alertness] };
  }

  function remember(by: Guardian, phrase: Phrase): void {
    noticed = { by, warning: about(by, phrase), at: world.tick };
  }

  /** In a fight, everybody knows why. */
  function reason(): Warning | undefined {
    const watchers = around.filter(({ seesHunter, suspicion }) => seesHunter && suspicion > 0);
    const keenest = highest(watchers, ({ suspicion }) => suspicion).at(0);
    if (keenest && world.alertCounts.fighting === 0) {
      remember(keenest, WARNINGS.glimpsed);
      return about(keenest, WARNINGS.sees);
    }
    if (!noticed || since(world, noticed.at) > REASON_SECONDS) return undefined;
    return noticed.by.health > 0 && !noticed.by.isStatue ? noticed.warning : undefined;
  }

  function update(): void {
    world.crowd.near(hunter.x, hunter.y, FARTHEST_SIGHT, around);
    const warning = world.outcome === 'playing' && (dangerIn(world, around) ?? reason());
    style.value = warning ? `color:${warning.ink}` : 'display:none';
    if (!warning) return;
    text.value = say(warning.phrase);
    arrow.aim(hunter, warning.from);
  }

  return {
    view: (
      <p class="warning" style={style}>
        {arrow.view}
        <span>{text}</span>
      </p>
    ),
    update,
    onEvent(event) {
      // A dodge is too short to wait for the next update.
      if (event.type === 'guardian-fixed-aim') update();
      if (event.type !== 'mind-changed') return;
      const { guardian, thought } = event;
      const { fighting } = world.alertCounts;
      if (thought === 'spotted' && fighting === 1) remember(guardian, WARNINGS.saw);
      if (fighting > 0) return;
      if (thought === 'scented' && distance(guardian, hunter) < FARTHEST_SIGHT / 2)
        remember(guardian, WARNINGS.scented);
      // A pebble is heard too, but where it fell.
      if (thought === 'heard' && distance(guardian.lead, hunter) < 1) remember(guardian, WARNINGS.heard);
    },
  };
}
