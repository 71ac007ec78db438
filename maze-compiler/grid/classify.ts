// Decides what each cell of a raster is made of. A symbol with no meaning takes its cue from its
// neighbours: it is wall inside a line of wall, and floor elsewhere.
import type { Report } from '../diagnostic.ts';
import type { Reading } from '../interpret.ts';
import { type Meaning, rowOf } from '../things.ts';
import { UNREADABLE } from '../text/symbols.ts';
import { placeOf, symbolAt } from './raster.ts';

/** The order matters: see the tests below it. */
export const KIND = {
  floor: 0,
  /** Floor on which something stands. */
  thing: 1,
  undecided: 2,
  cracked: 3,
  door: 4,
  cabinet: 5,
  poster: 6,
  /** Wall that runs in no particular direction. */
  block: 7,
  post: 8,
  dash: 9,
  bar: 10,
} as const;

/** The kinds of cell that have an entry in one of a maze's lists. */
export const LISTED_KINDS = [KIND.thing, KIND.door, KIND.cabinet, KIND.poster];

export const isOpen = (kind: number): boolean => kind <= KIND.thing;
/** Wall that may open during play. */
export const isPassage = (kind: number): boolean => kind === KIND.cracked || kind === KIND.door;
const isSetInWall = (kind: number): boolean => kind >= KIND.undecided && kind <= KIND.poster;

/** A raster, with the `KIND` of each cell. */
export interface Grid extends Reading {
  readonly kinds: Uint8Array;
}

const KIND_OF_STROKE = { '+': KIND.post, '-': KIND.dash, '|': KIND.bar };

function kindOfMeaning({ type }: Meaning): number {
  const { ground } = rowOf(type);
  if (ground === 'wall') return type === 'wall' ? KIND.block : KIND.poster;
  return ground === 'floor' && type !== 'floor' ? KIND.thing : KIND[ground];
}

function kindTable({ legend, wall = '#' }: Reading): Uint8Array {
  const table = new Uint8Array(1 << 16).fill(KIND.undecided);
  const own = '#+'.includes(wall) && { ...KIND_OF_STROKE, '*': KIND.cracked, '=': KIND.cracked };
  for (const [symbol, kind] of Object.entries({ ' ': KIND.floor, ...own }))
    table[symbol.charCodeAt(0)] = kind;
  for (const [symbol, meaning] of legend) {
    // A stroke that is said to be wall keeps its direction.
    const isStroke = meaning.type === 'wall' && table[symbol.charCodeAt(0)] > KIND.block;
    if (!isStroke) table[symbol.charCodeAt(0)] = kindOfMeaning(meaning);
  }
  return table;
}

/**
 * Scores how firmly walls run into each undecided cell along one axis, looking through other symbols
 * that may be set in the same wall. One stroke scores 2, and wall at both ends at least 4.
 */
function addSupport(kinds: Uint8Array, step: number, stroke: number, support: Uint8Array): void {
  const scoreOf = (kind: number): number => (kind === stroke ? 2 : kind === KIND.post ? 1 : 0);
  for (let first = step; first < kinds.length; first++) {
    if (!isSetInWall(kinds[first]) || isSetInWall(kinds[first - step])) continue;
    let end = first;
    while (isSetInWall(kinds[end])) end += step;
    const before = scoreOf(kinds[first - step]);
    const after = scoreOf(kinds[end]);
    for (let cell = first; cell < end; cell += step) support[cell] += before && after ? 4 : before + after;
  }
}

function decide(grid: Grid, cell: number, support: number, report: Report): number {
  const symbol = symbolAt(grid, cell);
  const inWall = support >= 3;
  const capital = 'cgth'.includes(symbol) ? grid.legend.get(symbol.toUpperCase()) : undefined;
  if (!inWall && capital && kindOfMeaning(capital) === KIND.thing && !report.doubted.has(symbol)) {
    grid.symbols[cell] = symbol.toUpperCase().charCodeAt(0);
    return KIND.thing;
  }
  if (support >= 2 && /\p{Ll}/u.test(symbol)) {
    report.add(() => placeOf(grid, cell), { cause: 'undeclared-poster', symbol });
    return KIND.poster;
  }
  const offers = symbol === UNREADABLE ? [] : [[`${symbol} = floor`], [`${symbol} = wall`]];
  report.add(() => placeOf(grid, cell), { cause: 'unknown-symbol', symbol, isWall: inWall }, offers);
  return inWall ? KIND.block : KIND.floor;
}

export function classify(reading: Reading, report: Report): Grid {
  const { symbols, width } = reading;
  const table = kindTable(reading);
  const kinds = new Uint8Array(symbols.length);
  for (let cell = 0; cell < symbols.length; cell++) kinds[cell] = table[symbols[cell]];
  const grid = { ...reading, kinds };
  if (!kinds.includes(KIND.undecided)) return grid;

  const support = new Uint8Array(kinds.length);
  addSupport(kinds, 1, KIND.dash, support);
  addSupport(kinds, width, KIND.bar, support);
  for (const cell of cellsOf(kinds, KIND.undecided)) kinds[cell] = decide(grid, cell, support[cell], report);
  return grid;
}

/** The indices at which `values` holds `value`, in reading order. */
export function* cellsOf(values: Uint8Array, value: number): Generator<number, void> {
  for (let cell = values.indexOf(value); cell >= 0; cell = values.indexOf(value, cell + 1)) yield cell;
}
