// Compiles a text and boils the result down to what the editor and the plan show. A survey is mostly
// typed arrays, so that a worker can hand over that of a huge maze without holding up the page.
import type { Text } from '@codemirror/state';
import { badgesOf } from '../../../maze-compiler/badges.ts';
import { traceBeats } from '../../../maze-compiler/beats.ts';
import { compileMaze, type Layout } from '../../../maze-compiler/compile.ts';
import type { Diagnostic } from '../../../maze-compiler/diagnostic.ts';
import { findDrawing } from '../../../maze-compiler/find-drawing.ts';
import { columnsOfRow } from '../../../maze-compiler/layout.ts';
import {
  type Cell,
  GUARDIAN_KINDS,
  imagesNamedBy,
  type FloorPlan,
  ROW_SYMBOL,
  type Theme,
} from '../../../maze-compiler/maze.ts';
import { explore, indexOf } from '../../../maze-compiler/reach.ts';
import { shortestRoute } from '../../../maze-compiler/solve.ts';
import type { Legend } from '../../../maze-compiler/text/legend.ts';
import { forEachThing, isBuried, keyOf, CONTENTS, plainly } from './pieces.ts';
import { readRow, type RowBounds, symbolIn } from './row.ts';

/** The longest text, in characters, that is surveyed and saved within a frame. */
export const SMALL_TEXT = 30_000;

export interface Survey extends RowBounds {
  readonly diagnostics: readonly Diagnostic[];
  readonly layout: Layout;
  /** The line of each row that the author drew, from 1. */
  readonly rows: readonly number[];
  /** Whether the text is a classic drawing, or has none yet. */
  readonly isPaintable: boolean;
  /** The images that the header declares, and whether the drawing shows each. */
  readonly images: readonly { readonly symbol: string; readonly name: string; readonly isShown: boolean }[];
  readonly theme: Theme;
  /** Both are 0 where the text holds no drawing. */
  readonly width: number;
  readonly height: number;
  /** The place in `CONTENTS` of what each cell holds, at index `y * width + x`. */
  readonly cells: Uint8Array;
  /** The cells of the shortest walk, by index. Empty while the maze has errors. */
  readonly route: Int32Array;
  /** The cells of each beat in walking order, by index, with -1 after each beat. */
  readonly beats: Int32Array;
  /** The cells of the guardians that walk a beat, by index. */
  readonly walkers: ReadonlySet<number>;
  /** The guardians that have orders. */
  readonly ordered: readonly Cell[];
  readonly teleporters: readonly (readonly [Cell, Cell])[];
  readonly guardians: number;
  readonly hasHunter: boolean;
}

const CODES = new Map(CONTENTS.map((piece, code) => [piece, code]));

export const codeOf = (piece: string): number => CODES.get(plainly(piece)) ?? 0;

export const GUARDIAN_CODES: ReadonlySet<number> = new Set(GUARDIAN_KINDS.map(codeOf));

/** A classic drawing shows each piece that was drawn, even one that the compiler warns of and leaves out. */
function cellsOf(plan: FloorPlan, layout: Layout, text: string, bounds: RowBounds): Uint8Array {
  const { width, height, rows, hunter } = plan;
  const isClassic = layout.dialect === 'classic';
  const [floor, sealed, wall, cracked] = ['floor', 'sealed', 'wall', 'cracked'].map(codeOf);
  const mended = isClassic ? codeOf('mended') : wall;
  const reached = hunter && explore(plan, hunter).cameFrom;
  const cells = new Uint8Array(width * height);
  // A phrase with clauses is slow to read, and may be drawn a million times.
  const codes = new Map(Array.from(bounds.key.values(), (piece) => [piece, codeOf(piece)]));
  const quickCodeOf = (piece: string): number => codes.get(piece) ?? codeOf(piece);
  const lines = text.split('\n');
  for (let y = 0; y < height; y++) {
    const line = lines[layout.lines[y] - 1] ?? '';
    const typed = isClassic ? readRow(line, bounds).cells : line;
    const columns = columnsOfRow(layout, y);
    for (let x = 0, cell = y * width; x < width; x++, cell++) {
      const ground = rows[y][x];
      const symbol = symbolIn(typed[columns[x] - 1]);
      const piece = isClassic && symbol !== ' ' && bounds.key.get(symbol);
      if (piece) cells[cell] = quickCodeOf(piece);
      else if (ground === ROW_SYMBOL.floor) cells[cell] = reached?.[cell] === 0 ? sealed : floor;
      else if (ground === ROW_SYMBOL.cracked) cells[cell] = cracked;
      else if (symbol !== ' ') cells[cell] = wall;
      // The compiler makes all that is outside solid. Of that, show only what a player could see.
      else if (!isBuried(plan, x, y)) cells[cell] = mended;
    }
  }
  forEachThing(plan, ({ x, y }, piece) => (cells[y * width + x] = quickCodeOf(piece)));
  return cells;
}

function beatsOf(plan: FloorPlan): Pick<Survey, 'beats' | 'walkers'> {
  const { trails, rounds } = traceBeats(plan);
  const lines = trails.map(({ cells, isLoop }) => (isLoop ? cells.concat(cells[0]) : cells));
  return {
    beats: Int32Array.from(lines.flatMap((cells) => cells.map((cell) => indexOf(plan, cell)).concat(-1))),
    walkers: new Set(plan.guardians.filter((_, rank) => rounds[rank]).map((cell) => indexOf(plan, cell))),
  };
}

function imagesIn(legend: Legend = new Map()): { symbol: string; name: string }[] {
  return [...legend].flatMap(([symbol, meaning]) =>
    'image' in meaning && meaning.image ? { symbol, name: meaning.image } : [],
  );
}

/** The names of the images that a text's header declares. It builds no maze. */
export function imagesDeclaredIn(text: string): string[] {
  return imagesIn(findDrawing(text, []).header.legend).map(({ name }) => name);
}

/** The lines of `text` end in `\n`, as the editor's do. */
export function surveyText(text: string): Survey {
  const { maze, plan, legend, diagnostics, ...read } = compileMaze(text);
  const layout = read.layout ?? { dialect: 'classic', lines: [], columns: [] };
  const has = (code: string): boolean => diagnostics.some((diagnostic) => diagnostic.code === code);
  const bounds = {
    lastColumn: layout.columns.findLast(Boolean) ?? 0,
    hasProse: has('stray-text'),
    key: keyOf(legend),
  };
  const shown = new Set(plan && imagesNamedBy(plan));
  return {
    diagnostics,
    layout,
    rows: layout.lines.filter(Boolean),
    ...bounds,
    isPaintable: plan ? layout.dialect === 'classic' : has('no-drawing'),
    images: imagesIn(legend).map((image) => ({ ...image, isShown: shown.has(image.name) })),
    theme: plan?.theme ?? 'palace',
    width: plan?.width ?? 0,
    height: plan?.height ?? 0,
    cells: plan ? cellsOf(plan, layout, text, bounds) : new Uint8Array(),
    route: Int32Array.from(maze ? shortestRoute(maze) : [], ({ x, y }) => y * layout.columns.length + x),
    ...(plan ? beatsOf(plan) : { beats: new Int32Array(), walkers: new Set() }),
    ordered: plan?.guardians.filter((guardian) => badgesOf(guardian).length > 0) ?? [],
    teleporters: plan?.teleporters ?? [],
    guardians: plan?.guardians.length ?? 0,
    hasHunter: plan?.hunter !== undefined,
  };
}

/** The column of the text, from 0, and the row of the drawing at which the plan's first cell lies. */
export function cornerOf({ layout: { lines, columns } }: Survey): Cell {
  // A 0 in the layout is wall that the compiler added around the drawing.
  return { x: columns[0] === 0 ? columns[1] - 2 : (columns[0] ?? 1) - 1, y: lines[0] === 0 ? -1 : 0 };
}

/** The cell at a place in the text, or the last before it on that line. */
export function cellAt({ layout }: Survey, line: number, column: number): Cell | undefined {
  const y = layout.lines.indexOf(line);
  const x = Array.from(columnsOfRow(layout, y)).findLastIndex((each) => each > 0 && each <= column);
  return x >= 0 && y >= 0 ? { x, y } : undefined;
}

/** The symbols that stand in the drawing or open a declaration, even a faulty one. None may get a new meaning. */
export function symbolsInUse(doc: Text, survey: Survey): Set<string> {
  const isRow = new Set(survey.rows);
  const used = new Set<string>();
  doc.toJSON().forEach((text, at) => {
    const drawn = survey.layout.dialect === 'classic' ? text.split('#', 1)[0] : text;
    const symbols = isRow.has(at + 1) ? /[^-+| ]/gu : /(?<=^\s*)\S(?=\s*[=:])/gu;
    for (const [symbol] of drawn.normalize().matchAll(symbols)) used.add(symbol);
  });
  return used;
}
