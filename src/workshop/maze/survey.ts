// Compiles a text and boils the result down to what the editor and the plan show. A survey is mostly
// typed arrays, so that a worker can hand over that of a huge maze without holding up the page.
import { compileMaze, type Layout } from '../../../maze-compiler/compile.ts';
import type { Diagnostic } from '../../../maze-compiler/diagnostic.ts';
import { type Cell, type Plan, ROW_SYMBOL, type Theme } from '../../../maze-compiler/maze.ts';
import { explore } from '../../../maze-compiler/reach.ts';
import { shortestRoute } from '../../../maze-compiler/route.ts';
import { type Legend, PHRASES } from '../../../maze-compiler/text/legend.ts';
import { forEachThing, isBuried, type Key, PIECES, STANDARD_KEY } from './pieces.ts';

export interface Survey {
  readonly diagnostics: readonly Diagnostic[];
  readonly layout: Layout;
  readonly key: Key;
  readonly theme: Theme;
  /** Both are 0 where the text holds no drawing. */
  readonly width: number;
  readonly height: number;
  /** The place in `PIECES` of what each cell holds, at index `y * width + x`. */
  readonly cells: Uint8Array;
  /** The cells of the shortest walk, by index. Empty while the maze has errors. */
  readonly route: Int32Array;
  readonly teleporters: readonly (readonly [Cell, Cell])[];
  readonly guardians: number;
}

const CODES = new Map(PIECES.map((piece, code) => [piece, code]));
const PHRASE_OF = new Map([...PHRASES].map(([phrase, meaning]) => [meaning, phrase]));

/** Any name that is not in the list is that of a poster's image. */
export const codeOf = (piece: string): number => CODES.get(piece) ?? PIECES.indexOf('fresco');

function keyOf(legend: Legend = new Map()): Key {
  const key = new Map(STANDARD_KEY);
  for (const [symbol, meaning] of legend) {
    if (meaning.type === 'poster') key.set(symbol, meaning.image ?? 'fresco');
    else key.set(symbol, PHRASE_OF.get(meaning) ?? meaning.type);
  }
  return key;
}

function cellsOf(plan: Plan, layout: Layout, text: string): Uint8Array {
  const { width, height, rows } = plan;
  const [floor, sealed, wall, cracked] = ['floor', 'sealed', 'wall', 'cracked'].map(codeOf);
  const { hunter } = plan;
  const reached = hunter && explore(plan, hunter).cameFrom;
  const cells = new Uint8Array(width * height);
  const lines = text.split('\n');
  for (let y = 0; y < height; y++) {
    const typed = lines[layout.lines[y] - 1] ?? '';
    for (let x = 0; x < width; x++) {
      const symbol = rows[y][x];
      if (symbol === ROW_SYMBOL.floor) cells[y * width + x] = reached?.[y * width + x] === 0 ? sealed : floor;
      else if (symbol === ROW_SYMBOL.cracked) cells[y * width + x] = cracked;
      // The compiler makes all that is outside solid. Of that, show only what the author drew.
      else if ((typed[layout.columns[x] - 1] ?? ' ') !== ' ' || !isBuried(plan, x, y)) {
        cells[y * width + x] = wall;
      }
    }
  }
  forEachThing(plan, ({ x, y }, piece) => (cells[y * width + x] = codeOf(piece)));
  for (const { x, y } of plan.teleporters.flat()) cells[y * width + x] = codeOf('teleporter');
  return cells;
}

/** The lines of `text` end in `\n`, as the editor's do. */
export function surveyText(text: string): Survey {
  const { maze, plan, legend, diagnostics, ...read } = compileMaze(text);
  const layout = read.layout ?? { dialect: 'classic', lines: [], columns: [] };
  return {
    diagnostics,
    layout,
    key: keyOf(legend),
    theme: plan?.theme ?? 'palace',
    width: plan?.width ?? 0,
    height: plan?.height ?? 0,
    cells: plan ? cellsOf(plan, layout, text) : new Uint8Array(),
    route: Int32Array.from(maze ? shortestRoute(maze) : [], ({ x, y }) => y * layout.columns.length + x),
    teleporters: plan?.teleporters ?? [],
    guardians: plan?.guardians.length ?? 0,
  };
}

/** The first and last lines of the drawing, from 1. Both are `Infinity` where there is none. */
export function drawingSpan({ layout }: Survey): { first: number; last: number } {
  const isDrawn = (line: number): boolean => line > 0;
  return { first: layout.lines.find(isDrawn) ?? Infinity, last: layout.lines.findLast(isDrawn) ?? Infinity };
}

/** The cell at a place in the text, or the last before it on that line. */
export function cellAt({ layout }: Survey, line: number, column: number): Cell | undefined {
  const x = layout.columns.findLastIndex((each) => each > 0 && each <= column);
  const y = layout.lines.indexOf(line);
  return x >= 0 && y >= 0 ? { x, y } : undefined;
}
