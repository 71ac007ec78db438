// What the letters of a maze mean, by the custom of those who publish such mazes. The first row of
// the table that fits a drawing is the one that holds.
import { all, BUILT_IN, type Legend } from '../text/legend.ts';
import { meaningsOf, type PieceName } from '../things.ts';

export interface Hints {
  /** Whether the text names the textures of cub3D. */
  readonly hasTextures?: boolean;
  /** Whether to pass over the ends that are only likely: rarer letters, letters among loose lines, and lone gaps. */
  readonly isWary?: boolean;
}

/** What tells the conventions apart. */
interface Signs extends Hints {
  /** The symbol for wall in a grid of cells. */
  readonly wall?: string;
  /** How often any of these symbols is drawn, leaving out the walls and all that the header declares. */
  readonly count: (symbols: string) => number;
}

interface Convention {
  readonly fits: (signs: Signs) => boolean;
  /** The symbols for each end. Of groups that spaces part, the first that is drawn counts. */
  readonly start: string;
  readonly end: string;
  /** The end's symbol has other uses, and is the end only where there is just one. */
  readonly isEndAlone?: boolean;
  /** The pieces that other symbols stand for. */
  readonly also?: Readonly<Record<string, PieceName>>;
  /** Whether a gap in the border may be an end that has no letter. */
  readonly usesGaps?: boolean;
}

const ENDS = 'EFGT ef gt B b';

/** Dédale's own symbols, `C` and `T`. */
const OWN: Convention = {
  fits: ({ wall, count }) =>
    wall !== undefined &&
    count('Cc') > 0 &&
    (count('Tt') > 0 || (wall === '#' && count('SsP') * count('EFe') === 0)),
  start: 'C',
  end: 'T',
};

const CONVENTIONS: Record<string, Convention> = {
  so_long: {
    fits: ({ wall, count }) =>
      count('Pp') > 0 && count('Ee') > 0 && (wall === '1' ? !count('Ss') : count('C') > 0 && !count('TS')),
    start: 'P p',
    end: 'E e',
    also: { C: 'secret', c: 'secret' },
  },
  cub3D: {
    fits: ({ wall, count, hasTextures }) =>
      wall === '1' && (hasTextures || (count('NW') === 1 && !count('SAPEFGB'))),
    start: 'NSEW',
    end: 'T',
    isEndAlone: true,
    also: { 2: 'floor', D: 'floor' },
  },
  Dédale: OWN,
  'small start': {
    fits: ({ count }) => count('s') > 0 && !count('S'),
    start: 's',
    end: 'EFGTef gt B b',
    usesGaps: true,
  },
  'sure letters': { fits: ({ isWary = false }) => isWary, start: 'S s', end: 'EFGT ef', usesGaps: true },
  'Pac-Man': {
    fits: ({ wall, count }) =>
      wall === '%' && (count('P') > 0 || count('p') * count('.') === 1) && !count('SEFTBeftb'),
    start: 'P p',
    end: '.',
    isEndAlone: true,
    also: { G: 'guardian', g: 'guardian', o: 'floor' },
  },
  'A to B': { fits: ({ count }) => count('A') > 0 && count('B') > 0 && !count('Ss'), start: 'A', end: 'B' },
  'entrance and exit': {
    fits: ({ count }) => count('Ee') === 1 && count('Xx') === 1 && !count('SsPpA'),
    start: 'Ee',
    end: 'Xx',
  },
  // Alone, a small `a` or `p` is more likely a poster.
  'small letters': { fits: ({ count }) => count(ENDS) > 0, start: 'S s P A p a', end: ENDS, usesGaps: true },
  letters: { fits: () => true, start: 'S s P A', end: ENDS, usesGaps: true },
};

export interface Custom {
  readonly legend: Legend;
  readonly isOwn?: boolean;
  readonly usesGaps?: boolean;
}

export const OWN_CUSTOM: Custom = { legend: BUILT_IN, isOwn: true };

export function findCustom(signs: Signs): Custom {
  const { wall, count } = signs;
  const convention = Object.values(CONVENTIONS).find(({ fits }) => fits(signs)) ?? OWN;
  if (convention === OWN) return OWN_CUSTOM;
  const drawn = (groups: string): string => groups.split(' ').find((group) => count(group) > 0) ?? '';
  const end = convention.isEndAlone && count(convention.end) > 1 ? '' : drawn(convention.end);
  // Crates, medkits and the like keep their symbols where the walls are Dédale's too.
  const things = (wall ?? '#') === '#' ? [...BUILT_IN].filter(([symbol]) => !'CT'.includes(symbol)) : [];
  const legend = new Map([
    ...things,
    ...Object.entries(convention.also ?? {}).flatMap(([symbol, piece]) => all(symbol, meaningsOf(piece)[0])),
    ...all(drawn(convention.start), { type: 'hunter' }),
    ...all(end, { type: 'treasure' }),
  ]);
  return { legend, usesGaps: convention.usesGaps };
}
