// One line over the crosshair for what is most urgent: a shot to dodge, fire, a gong, or why the hunter is
// being noticed. Its arrow says which way the cause lies, so it serves for what is off the screen too.
import { signal } from '@preact/signals';
import { KINDS } from '../../../../maze-compiler/kinds.ts';
import { distance, type Vector } from '../../../core/math.ts';
import { fill, type Phrase, say } from '../../../platform/language.ts';
import { arrowTo } from '../../bearing.ts';
import { NEVER, since } from '../../rules/body.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import type { World } from '../../rules/world.ts';
import { ALERT_INK, INK } from '../plan/inks.ts';
import { whySeen } from './exposure.ts';
import type { Widget } from './widget.ts';
import { WORDS } from './words.ts';

const WARNINGS = {
  dodge: { en: 'Dodge!', fr: 'Esquivez !' },
  firePot: { en: 'Fire pot! Move!', fr: 'Pot à feu ! Bougez !' },
  flames: { en: 'Get out of the flames!', fr: 'Sortez des flammes !' },
  gong: { en: '{who} makes for the gong', fr: '{who} court au gong' },
  jar: { en: '{who} is searching your jar!', fr: '{who} fouille votre jarre !' },
  close: { en: 'you are too close', fr: 'vous êtes trop près' },
  leaning: { en: 'your head shows', fr: 'votre tête dépasse' },
  lamp: { en: 'a lamp lights you', fr: 'une lampe vous éclaire' },
  running: { en: 'you are running', fr: 'vous courez' },
  lit: { en: 'light falls on you', fr: 'vous êtes éclairé' },
  heard: { en: 'heard you', fr: 'vous a entendu' },
  scented: { en: 'has your scent', fr: 'a flairé votre piste' },
} satisfies Record<string, Phrase>;

/** Guardians are looked for within this many cells. */
const RANGE = 40;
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
    from(guardian, fill(phrase, { who: KINDS[guardian.kind].name }));
  const shooter = around.find(({ isAimFixed, windUp }) => isAimFixed && windUp > 0);
  if (shooter) return { ...from(shooter, WARNINGS.dodge), ink: '#fff' };
  const pot = firePots.find(
    (each) => distance(hunter, each) < each.radius + (tick < each.landsAt ? FIRE_MARGIN : 0),
  );
  if (pot) return tick < pot.landsAt ? from(pot.from, WARNINGS.firePot) : from(pot, WARNINGS.flames);
  const searcher = around.find(({ gesture }) => gesture?.act === 'jar' && distance(gesture, hunter) < 0.5);
  if (searcher) return by(searcher, WARNINGS.jar);
  const ringer = around.find(({ gesture, behaviour }) => gesture?.act === 'gong' || behaviour === 'gong');
  return ringer && by(ringer, WARNINGS.gong);
}

export function createWarning(world: World): Widget {
  const { hunter } = world;
  const around: Guardian[] = [];
  const text = signal('');
  const style = signal('display:none');
  let reason: Warning | undefined;
  let reasonAt = NEVER;

  function blame(guardian: Guardian, why: Phrase): void {
    const phrase = fill(WORDS.because, { what: KINDS[guardian.kind].name, why });
    reason = { phrase, from: guardian, ink: ALERT_INK[guardian.alertness] };
    reasonAt = world.tick;
  }

  function update(): void {
    world.crowd.near(hunter.x, hunter.y, RANGE, around);
    let keenest: Guardian | undefined;
    for (const each of around)
      if (each.seesHunter && each.suspicion > (keenest?.suspicion ?? 0)) keenest = each;
    if (keenest && world.alertCounts.fighting === 0) blame(keenest, WARNINGS[whySeen(world, keenest)]);
    const warning = dangerIn(world, around) ?? (since(world, reasonAt) < REASON_SECONDS ? reason : undefined);
    const isShown = warning && world.outcome === 'playing';
    style.value = isShown ? `color:${warning.ink}` : 'display:none';
    if (isShown) text.value = `${arrowTo(hunter, warning.from)} ${say(warning.phrase)}`;
  }

  return {
    view: (
      <p class="warning" style={style}>
        {text}
      </p>
    ),
    update,
    hear(event) {
      // A dodge has a third of a second, and cannot wait for the next update.
      if (event.type === 'guardian-fixed-aim') update();
      if (event.type !== 'mind-changed' || world.alertCounts.fighting > 1) return;
      const { guardian, thought } = event;
      if (thought === 'spotted') blame(guardian, WARNINGS[whySeen(world, guardian)]);
      else if (thought === 'scented' && distance(guardian, hunter) < RANGE / 2)
        blame(guardian, WARNINGS.scented);
      // A pebble is heard too, but where it fell.
      else if (thought === 'heard' && distance(guardian.lead, hunter) < 1) blame(guardian, WARNINGS.heard);
    },
  };
}
