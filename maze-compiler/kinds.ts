// The kinds of guardian, a row to a kind. The legend, the JSON's schema, each kind's parameters, the rules,
// the HUD, the sound, the workshop's palette and the generator all come from this table.
import type { Phrase } from './words/wording.ts';

/** What a parameter can set of a kind. `kind-parameters.ts` gives the range and the meaning of each. */
export type Tuning = 'health' | 'speed' | 'damage' | 'windUp' | 'range' | 'scent' | 'shield';

export interface Kind {
  readonly name: Phrase;
  /** Its name in a sentence. */
  readonly one: Phrase;
  /** The symbol that the workshop and the generator write for it. */
  readonly letter: string;
  /** Its mark on a plan: an SVG path on a 24 × 24 grid, filled by the even-odd rule. */
  readonly glyph: string;
  /** An upright cylinder, in cells. The radius is under 0.5, and the height under 2. */
  readonly shape: { readonly radius: number; readonly height: number; readonly eye: number };
  /** Each is the default of a parameter, such as `hound.speed`. What is left out is as for a sentinel. */
  readonly tuning: Readonly<Partial<Record<Tuning, number>>>;
  /** It winds up on the run, and strikes nothing beyond its range. The others plant their feet and shoot. */
  readonly bites?: boolean;
  /** In full light it sees as far as it shoots, whatever `sight.range` is. */
  readonly isFarSighted?: boolean;
  /** The weapon whose ammunition it leaves when it falls. */
  readonly arm?: 'scattergun' | 'lance';
  /** What the built-in mind can do in this body, the most urgent first. */
  readonly behaviours: readonly string[];
  /** `pitch` multiplies that of its calls, so that it can be told unseen. The others name sounds in `guardian-voices.ts`. */
  readonly voice: { readonly pitch: number; readonly step: string; readonly shot: string };
  /** Its places, from 0, in each ten guardians of a generated maze. Sentinels fill the rest. */
  readonly ranks: readonly number[];
}

/** A circle, for a glyph. */
export function disc(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/** What every kind does in a fight, short of one, and with nothing on its mind. */
const FIGHTING = ['attack', 'turnOut', 'grope'] as const;
const SEARCHING = ['mend', 'escort', 'search', 'investigate'] as const;
const DUTIES = ['doze', 'keepPost', 'walkBeat', 'guard', 'patrol'] as const;
/** All that a sentinel or a marksman does. */
const SOLDIERING = [
  'ring',
  'retreat',
  'flush',
  'flank',
  ...FIGHTING,
  'besiege',
  'chase',
  ...SEARCHING,
  ...DUTIES,
] as const;

export const KINDS = {
  sentinel: {
    name: { en: 'Sentinel', fr: 'Sentinelle' },
    one: { en: 'a sentinel', fr: 'une sentinelle' },
    letter: 'G',
    glyph: 'M12 1C6 1 4 5 4 10v9l6 4v-9l-4-2V9h12v3l-4 2v9l6-4v-9c0-5-2-9-8-9z',
    shape: { radius: 0.32, height: 1.35, eye: 1.15 },
    tuning: {},
    arm: 'scattergun',
    behaviours: SOLDIERING,
    voice: { pitch: 1, step: 'tread', shot: 'bolt' },
    ranks: [],
  },
  hound: {
    name: { en: 'Hound', fr: 'Limier' },
    one: { en: 'a hound', fr: 'un limier' },
    letter: 'N',
    glyph: 'M3 1l6 6h6l6-6v12l-6 6-1 4h-4l-1-4-6-6zM6.5 10.5l1 3H11zM17.5 10.5l-1 3H13z',
    shape: { radius: 0.34, height: 0.75, eye: 0.55 },
    tuning: { health: 0.6, speed: 1.4, damage: 0.7, windUp: 0.7, range: 1.8, scent: 7 },
    bites: true,
    behaviours: ['retreat', 'flank', ...FIGHTING, 'besiege', 'chase', 'track', ...SEARCHING, ...DUTIES],
    voice: { pitch: 1.5, step: 'patter', shot: 'snap' },
    ranks: [4, 9],
  },
  marksman: {
    name: { en: 'Marksman', fr: 'Tireur' },
    one: { en: 'a marksman', fr: 'un tireur' },
    letter: 'R',
    glyph: `M12 0l4 8 8 4-8 4-4 8-4-8-8-4 8-4z${disc(12, 12, 3)}`,
    shape: { radius: 0.28, height: 1.45, eye: 1.25 },
    tuning: { health: 0.7, speed: 0.85, damage: 2.2, windUp: 2.2, range: 32 },
    isFarSighted: true,
    arm: 'lance',
    behaviours: SOLDIERING,
    voice: { pitch: 1.25, step: 'stilts', shot: 'whistle' },
    ranks: [6],
  },
  warden: {
    name: { en: 'Warden', fr: 'Geôlier' },
    one: { en: 'a warden', fr: 'un geôlier' },
    letter: 'W',
    glyph: `M12 1l10 3v8c0 6-5 9-10 11C7 21 2 18 2 12V4z${disc(12, 11, 4.5)}${disc(12, 11, 2)}`,
    shape: { radius: 0.42, height: 1.55, eye: 1.3 },
    tuning: { health: 2, speed: 0.5, damage: 1.5, windUp: 1.6, range: 9, shield: 130 },
    arm: 'scattergun',
    behaviours: ['ring', 'retreat', 'flush', ...FIGHTING, 'chase', ...SEARCHING, ...DUTIES],
    voice: { pitch: 0.67, step: 'stomp', shot: 'boom' },
    ranks: [2],
  },
} as const satisfies Record<string, Kind>;
