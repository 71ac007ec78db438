// Writes a compiled maze back as a classic drawing, so that JSON and plain mazes can be edited and painted.
import { Text } from '@codemirror/state';
import { type FloorPlan, ROW_SYMBOL } from '../../../maze-compiler/maze.ts';
import { writeImageLine } from '../../../maze-compiler/text/image-line.ts';
import { DEFAULT_SETTINGS } from '../../../maze-compiler/text/settings.ts';
import { Edit, keepReading } from './edit.ts';
import { rename } from './header.ts';
import { forEachThing, isBuried, type Key, keyOf, symbolFor } from './pieces.ts';

function drawWalls(plan: FloorPlan): string[][] {
  const { rows, width } = plan;
  const isWall = (x: number, y: number): number =>
    Number((rows[y]?.[x] ?? ROW_SYMBOL.floor) !== ROW_SYMBOL.floor && !isBuried(plan, x, y));
  const spans = rows.map((_, y) => {
    let [first, last] = [0, width - 1];
    while (first < width && isBuried(plan, first, y)) first++;
    while (last >= first && isBuried(plan, last, y)) last--;
    return { first, last };
  });
  // Buried wall at either end of a row is the outside. It needs no drawing, unless the maze's size would change.
  const keepsSize =
    spans.every(({ first }) => first < width) &&
    spans.some(({ first }) => first === 0) &&
    spans.some(({ last }) => last === width - 1);
  return rows.map((row, y) =>
    Array.from(row, (symbol, x) => {
      if (symbol === ROW_SYMBOL.post || symbol === ROW_SYMBOL.cracked) return symbol;
      if (symbol === ROW_SYMBOL.floor || (keepsSize && (x < spans[y].first || x > spans[y].last))) return ' ';
      if (y === 0 || y === rows.length - 1) return '-';
      return isWall(x, y - 1) + isWall(x, y + 1) > isWall(x - 1, y) + isWall(x + 1, y) ? '|' : '-';
    }),
  );
}

/** The rows of a plan, and the lines that declare what `known` lacks. Nothing, where symbols run out. */
export function writeDrawing(
  plan: FloorPlan,
  known: Key,
): { declarations: string[]; rows: string[] } | undefined {
  const grid = drawWalls(plan);
  const key = new Map(known);
  const declarations: string[] = [];
  // The compiler lists teleporters by their digits, and an author starts from 1.
  const digits = [...key.keys()].filter((symbol) => key.get(symbol) === 'teleporter');
  const pairs = digits.slice(0, plan.teleporters.length).sort();
  let fits = pairs.length === plan.teleporters.length;

  forEachThing(plan, ({ x, y }, piece) => {
    const { symbol = '', declaration } = (fits && symbolFor(piece, key)) || {};
    fits &&= symbol !== '';
    if (declaration) declarations.push(declaration);
    key.set(symbol, piece);
    grid[y][x] = symbol;
  });
  plan.teleporters.forEach((ends, pair) => ends.forEach(({ x, y }) => (grid[y][x] = pairs[pair])));
  return fits ? { declarations, rows: grid.map((row) => row.join('').trimEnd()) } : undefined;
}

function writeSettings({ theme, goal, lighting, par, parameters }: FloorPlan): string[] {
  const defaults: Record<string, unknown> = DEFAULT_SETTINGS;
  return Object.entries({ theme, goal, lighting, par, ...parameters })
    .filter(([setting, value]) => value !== defaults[setting])
    .map(([setting, value]) => `${setting} = ${value}`);
}

/** Gives nothing for a maze with more teleporters, images or notes than text has symbols for. */
export function writeText(plan: FloorPlan): string | undefined {
  const drawing = writeDrawing(plan, keyOf());
  const [markImage, ...others] = new Set(plan.marks.map(({ image }) => image));
  if (!drawing || others.length > 0) return undefined;
  const lines = [
    ...writeSettings(plan),
    ...(markImage ? [writeImageLine('M', markImage)] : []),
    ...drawing.declarations,
  ];
  const header = lines.length > 0 ? [...lines, ''] : [];
  const rows = drawing.rows.map((_, y) => header.length + y + 1);
  const edit = new Edit(Text.of([...header, ...drawing.rows, '']), rows);
  const named = plan.name ? edit.with(rename(edit.doc, rows[0], plan.name.replace(/\s+/g, ' '))) : edit;
  return keepReading(named).doc.toString();
}
