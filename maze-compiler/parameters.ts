// Every tunable number of the labyrinth. Header lines, `--set`, the custom difficulty form and the
// manual all come from this table.
import type { Fault } from './faults.ts';
import { KIND_PARAMETERS } from './kind-parameters.ts';
import { PIECE_PARAMETERS } from './things.ts';

type Unit = 'health' | 'health/s' | 's' | 'cells' | 'cells/s' | 'degrees' | 'degrees/s' | 'count' | 'ratio';

export interface ParameterSpec {
  /** The default, at normal difficulty. */
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly unit: Unit;
  readonly meaning: string;
}

function row(value: number, min: number, max: number, unit: Unit, meaning: string): ParameterSpec {
  return { value, min, max, unit, meaning };
}

export const PARAMETERS = {
  'hunter.health': row(100, 1, 1e9, 'health', "The hunter's stock of health"),
  'hunter.recoveryDelay': row(5, 0, 3600, 's', 'Time unhurt before the hunter heals'),
  'hunter.recoveryRate': row(4, 0, 1e9, 'health/s', 'How fast the hunter heals'),
  'hunter.recoveryLimit': row(1, 0, 1, 'ratio', 'The share of health up to which the hunter heals unaided'),
  'hunter.woundedAim': row(0.5, 0, 1, 'ratio', "How much wounds spread the hunter's shots"),
  'hunter.walkSpeed': row(4, 0.5, 12, 'cells/s', "The hunter's walking pace"),
  'hunter.runSpeed': row(5.6, 0.5, 12, 'cells/s', "The hunter's running pace"),
  'hunter.sneakSpeed': row(2.5, 0.5, 12, 'cells/s', "The hunter's silent pace"),
  'hunter.stagger': row(2, 0, 60, 's', 'How long a hit slows the hunter, who cannot run'),
  'hunter.staggerSpeed': row(0.35, 0.1, 1, 'ratio', 'The share of their speed that a hit leaves, at first'),
  'guardian.health': row(60, 1, 1e9, 'health', "A sentinel's stock of health"),
  'guardian.recoveryDelay': row(6, 0, 3600, 's', 'Time unhurt before a guardian heals'),
  'guardian.recoveryRate': row(5, 0, 1e9, 'health/s', 'How fast a guardian heals'),
  'guardian.woundedAim': row(0.4, 0, 1, 'ratio', "How much wounds spoil a guardian's aim"),
  'guardian.baseMiss': row(0.1, 0, 1, 'ratio', 'The chance that an unhurt guardian misses'),
  'guardian.damage': row(40, 0, 1e9, 'health', "What a sentinel's hit takes"),
  'guardian.windUp': row(0.65, 0.1, 10, 's', "The warning before a sentinel's shot"),
  'guardian.fixedAim': row(0.4, 0, 10, 's', 'The end of that warning, in which the aim is fixed'),
  'guardian.reload': row(0.35, 0, 60, 's', "A guardian's pause after a shot, on average"),
  'guardian.range': row(17, 1, 40, 'cells', 'How far a sentinel shoots'),
  'guardian.walkSpeed': row(1.6, 0.2, 6, 'cells/s', "A calm sentinel's pace"),
  'guardian.runSpeed': row(4.2, 0.2, 6, 'cells/s', "An alerted sentinel's pace"),
  'guardian.turnSpeed': row(270, 60, 1440, 'degrees/s', 'How fast a sentinel turns'),
  'guardian.shooters': row(3, 1, 100, 'count', 'How many guardians may take aim at once'),
  'guardian.retreatBelow': row(0.3, 0, 1, 'ratio', 'The share of health under which a guardian hides'),
  'guardian.searchTime': row(12, 1, 600, 's', 'How long a guardian searches before giving up'),
  'guardian.surprise': row(
    3.5,
    1,
    100,
    'ratio',
    'How much more a hit takes from a calm guardian, or in the heel',
  ),
  'guardian.missTime': row(8, 0, 3600, 's', 'Time before a death that nobody saw is noticed'),
  'guardian.caution': row(45, 0, 3600, 's', 'How long guardians are shy of where one has fallen'),
  'guardian.jarChance': row(0.25, 0, 1, 'ratio', 'The chance that a searcher tries a jar near its lead'),
  'guardian.pause': row(4, 0, 600, 's', 'How long a guardian stops at a pause on its beat'),
  'guardian.gongRange': row(30, 0, 60, 'cells', 'How far a guardian runs to ring a gong'),
  'wariness.gain': row(1, 0, 10, 'ratio', "How much evidence adds to the garrison's wariness"),
  'wariness.fadeTime': row(240, 1, 36000, 's', 'Time for full wariness to fade'),
  'wariness.keenness': row(
    0.35,
    0,
    10,
    'ratio',
    'What full wariness adds to noticing, and to sight in the dark',
  ),
  'wariness.patience': row(1, 0, 10, 'ratio', 'What full wariness adds to the length of a search'),
  'evidence.range': row(10, 0, 40, 'cells', 'How far a dark torch or an open door is noticed'),
  'evidence.closeRange': row(5, 0, 40, 'cells', 'How far a stopped comrade or missing loot is noticed'),
  'lamp.radius': row(5, 0, 10, 'cells', "How far a searcher's lamp lights"),
  'fire.range': row(28, 0, 40, 'cells', 'How far a guardian throws a fire pot: 0 for never'),
  'fire.reload': row(7, 1, 3600, 's', "Time between two of the garrison's fire pots"),
  'fire.radius': row(2, 0.5, 6, 'cells', "How far a pot's fire spreads"),
  'fire.time': row(5, 0, 60, 's', 'How long it burns'),
  'fire.damage': row(25, 0, 1e9, 'health/s', 'What it takes from a hunter who stays in it'),
  'protection.low': row(0.1, -10, 10, 'ratio', 'A guardian whose potential is below this defends'),
  'protection.high': row(0.25, -10, 10, 'ratio', 'A guardian whose potential is above this hunts'),
  'protection.noise': row(0.09, 0, 10, 'ratio', 'The random amount added to a potential, either way'),
  'sight.range': row(20, 0, 40, 'cells', 'How far a sentinel sees a hunter in full light'),
  'sight.darkRange': row(3.5, 0, 40, 'cells', 'How far a sentinel sees a hunter in the dark'),
  'sight.cone': row(110, 0, 360, 'degrees', "The width of a guardian's view"),
  'sight.allRound': row(1.2, 0, 40, 'cells', 'How far a guardian senses in every direction'),
  'sight.noticeTime': row(0.35, 0.1, 60, 's', 'Time to be sure of a lit hunter close by'),
  'sight.sneaking': row(
    0.17,
    0,
    1,
    'ratio',
    'How fast a hunter who sneaks or stands is noticed, against one who walks',
  ),
  'sight.inTheDark': row(
    0.25,
    0,
    1,
    'ratio',
    'How fast a hunter in the dark is noticed, against one in full light',
  ),
  'sight.forgetTime': row(5, 0.5, 600, 's', 'Time for full suspicion to drain away'),
  'noise.walk': row(4, 0, 60, 'cells', 'How far walking is heard'),
  'noise.run': row(18, 0, 60, 'cells', 'How far running is heard'),
  'noise.pebble': row(10, 0, 60, 'cells', "How far a pebble's fall is heard"),
  'noise.shout': row(26, 0, 60, 'cells', "How far a guardian's shout is heard"),
  'noise.blast': row(18, 0, 60, 'cells', "How far a guardian's shot or a falling wall is heard"),
  'noise.gong': row(60, 0, 60, 'cells', 'How far a gong calls guardians to the hunter'),
  'noise.fall': row(12, 0, 60, 'cells', "How far a guardian's fall is heard"),
  'crossbow.damage': row(18, 1, 1e9, 'health', 'What a bolt takes'),
  'crossbow.reload': row(0.8, 0.05, 10, 's', 'Time between bolts'),
  'crossbow.noise': row(4, 0, 60, 'cells', 'How far the crossbow is heard'),
  'crossbow.ammunition': row(6, 0, 9999, 'count', 'Bolts at the start, and with a crossbow that is found'),
  'crossbow.endless': row(0, 0, 1, 'count', '1 for bolts that never run out'),
  'crossbow.recovery': row(0.5, 0, 1, 'ratio', 'The chance that a bolt can be picked up again'),
  'crossbow.closeRange': row(4, 0, 80, 'cells', 'Within this, a bolt takes a calm guardian by surprise'),
  'scattergun.damage': row(11, 1, 1e9, 'health', 'What each pellet takes'),
  'scattergun.pellets': row(8, 1, 32, 'count', 'Pellets in a shot'),
  'scattergun.spread': row(6, 0, 45, 'degrees', 'How far pellets stray from the crosshair'),
  'scattergun.reload': row(0.85, 0.05, 10, 's', "Time between the scattergun's shots"),
  'scattergun.noise': row(28, 0, 60, 'cells', 'How far the scattergun is heard'),
  'scattergun.ammunition': row(14, 1, 9999, 'count', 'Shots that come with a scattergun'),
  'scattergun.spoils': row(2, 0, 9999, 'count', 'Shots that a fallen sentinel or warden leaves'),
  'lance.damage': row(65, 1, 1e9, 'health', 'What the sun lance takes from each body in line'),
  'lance.reload': row(1.3, 0.05, 10, 's', "Time between the sun lance's shots"),
  'lance.noise': row(14, 0, 60, 'cells', 'How far the sun lance is heard'),
  'lance.ammunition': row(6, 1, 9999, 'count', 'Shots that come with a sun lance'),
  'lance.spoils': row(1, 0, 9999, 'count', 'Shots that a fallen marksman leaves'),
  ...KIND_PARAMETERS,
  'pebble.reload': row(1.5, 0.2, 60, 's', 'Time between pebbles'),
  'pebble.speed': row(12, 1, 20, 'cells/s', 'How hard a pebble is thrown'),
  'pebble.time': row(6, 0, 60, 's', 'How long a guardian peers after a pebble'),
  'pebble.tricks': row(
    2,
    0,
    9999,
    'count',
    'How many pebbles fool one guardian before it looks for the thrower',
  ),
  'pebble.memory': row(60, 0, 3600, 's', 'How long a guardian remembers a pebble'),
  'smoke.pots': row(2, 0, 9999, 'count', 'Smoke pots at the start'),
  'smoke.radius': row(3, 0, 10, 'cells', 'How far smoke spreads'),
  'smoke.time': row(8, 0, 120, 's', 'How long smoke lasts'),
  'lean.reach': row(0.6, 0, 0.7, 'cells', 'How far the hunter leans'),
  'lean.exposure': row(0.12, 0, 1, 'ratio', 'How fast a head round a corner is noticed, against a body'),
  'hands.pin': row(0.35, 0, 60, 's', "Time to pull a guardian's pin"),
  'hands.theft': row(0.35, 0, 60, 's', 'Time to rob a guardian that is not fighting'),
  'hands.damage': row(10, 1, 1000, 'health', 'What a blow of the hands takes from a cracked wall'),
  'hands.noise': row(12, 0, 60, 'cells', 'How far that blow is heard'),
  ...PIECE_PARAMETERS,
  'crack.health': row(54, 1, 1000, 'health', 'The damage that fells a cracked wall'),
} as const;

export type ParameterName = keyof typeof PARAMETERS;
export type Parameters = Readonly<Record<ParameterName, number>>;

export const PARAMETER_NAMES = Object.keys(PARAMETERS) as readonly ParameterName[];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What each difficulty makes of the defaults. It changes a header's value in the same proportion. */
const DIFFICULTY_PARAMETERS: Readonly<Record<Difficulty, Partial<Parameters>>> = {
  easy: {
    'hunter.recoveryRate': 6,
    'guardian.baseMiss': 0.3,
    'guardian.damage': 17,
    'guardian.windUp': 0.95,
    'guardian.fixedAim': 0.65,
    'guardian.reload': 0.5,
    'guardian.shooters': 2,
    'fire.damage': 12,
    'sight.noticeTime': 0.6,
    'crossbow.ammunition': 32,
    'crossbow.damage': 24,
  },
  normal: {},
  hard: {
    'hunter.recoveryRate': 3,
    'guardian.baseMiss': 0.05,
    'guardian.damage': 48,
    'guardian.windUp': 0.58,
    'guardian.fixedAim': 0.33,
    'guardian.reload': 0.25,
    'guardian.shooters': 4,
    'sight.noticeTime': 0.26,
    'crossbow.ammunition': 4,
  },
};

/** The maze's header says what normal is, the difficulty scales that, and the player's own values win. */
export function resolveParameters(
  difficulty: Difficulty,
  header: Partial<Parameters> = {},
  overrides: Partial<Parameters> = {},
): Parameters {
  function resolve(name: ParameterName): number {
    const { value, min, max, unit } = PARAMETERS[name];
    const [said, usual] = [header[name], DIFFICULTY_PARAMETERS[difficulty][name]];
    if (said === undefined || usual === undefined) return said ?? usual ?? value;
    // It is the chance to hit that is scaled, so that no guardian is left unable to.
    const wanted =
      name === 'guardian.baseMiss' ? 1 - ((1 - said) * (1 - usual)) / (1 - value) : (said * usual) / value;
    const scaled = Math.min(max, Math.max(min, wanted));
    return unit === 'count' ? Math.round(scaled) : scaled;
  }
  // Not a spread, whose result changes shape after a few games: Node then compiles all the rules again.
  const values = PARAMETER_NAMES.map((name) => [name, overrides[name] ?? resolve(name)]);
  return Object.fromEntries(values) as Parameters;
}

function isParameterName(name: string): name is ParameterName {
  return Object.hasOwn(PARAMETERS, name);
}

export type ParameterReading =
  | { readonly ok: true; readonly name: ParameterName; readonly value: number }
  | { readonly ok: false; readonly fault: Fault<'unknown-parameter' | 'bad-parameter'> };

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Checks one setting. `given` is text as typed, or a number from JSON or a form. */
export function readParameter(name: string, given: string | number): ParameterReading {
  if (!isParameterName(name)) return { ok: false, fault: { cause: 'unknown-parameter', name } };
  const { min, max, unit } = PARAMETERS[name];
  const text = String(given).trim();
  const value = DECIMAL.test(text) ? Number(text) : NaN;
  const whole = unit === 'count';
  if (value >= min && value <= max && (!whole || Number.isInteger(value))) return { ok: true, name, value };
  return { ok: false, fault: { cause: 'bad-parameter', name, given: text } };
}

/** Checks one `name=value`, as `--set` gives it. */
export function readAssignment(assignment: string): ParameterReading {
  const [name, ...value] = assignment.split('=');
  return readParameter(name.trim(), value.join('='));
}

/** Finds values that are each valid but cannot stand together, over the defaults. */
export function findConflict(...layers: Partial<Parameters>[]): Fault<'crossed-thresholds'> | undefined {
  const { 'protection.low': low, 'protection.high': high } = resolveParameters('normal', ...layers);
  return low > high ? { cause: 'crossed-thresholds', low, high } : undefined;
}
