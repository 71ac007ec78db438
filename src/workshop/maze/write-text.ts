// Writes a compiled maze back as text, so that JSON and plain mazes can be edited and painted.
import { type Plan, ROW_SYMBOL } from '../../../maze-compiler/maze.ts';
import { writeImageLine } from '../../../maze-compiler/text/image-line.ts';
import { DEFAULT_SETTINGS } from '../../../maze-compiler/text/settings.ts';
import { forEachThing, isBuried, STANDARD_KEY, symbolFor } from './pieces.ts';

const DIGITS = '1234567890';

function drawWalls(plan: Plan): string[][] {
  const { rows, width } = plan;
  const isWall = (x: number, y: number): number =>
    Number((rows[y]?.[x] ?? ROW_SYMBOL.floor) !== ROW_SYMBOL.floor && !isBuried(plan, x, y));
  return rows.map((row, y) => {
    // Buried wall at either end of a row is the outside, which needs no drawing.
    let [first, last] = [0, width - 1];
    while (first < width && isBuried(plan, first, y)) first++;
    while (last >= first && isBuried(plan, last, y)) last--;
    return Array.from(row, (symbol, x) => {
      if (symbol === ROW_SYMBOL.post || symbol === ROW_SYMBOL.cracked) return symbol;
      if (symbol === ROW_SYMBOL.floor || x < first || x > last) return ' ';
      return isWall(x, y - 1) + isWall(x, y + 1) > isWall(x - 1, y) + isWall(x + 1, y) ? '|' : '-';
    });
  });
}

function writeSettings(plan: Plan): string[] {
  const { name, theme, goal, lighting, par, parameters } = plan;
  const defaults: Record<string, unknown> = DEFAULT_SETTINGS;
  return Object.entries({ name: name?.replace(/\s+/g, ' '), theme, goal, lighting, par, ...parameters })
    .filter(([setting, value]) => value !== defaults[setting])
    .map(([setting, value]) => `${setting} = ${value}`);
}

/** Gives nothing for a maze with more teleporters or images than text has symbols for. */
export function writeText(plan: Plan): string | undefined {
  const header = writeSettings(plan);
  const grid = drawWalls(plan);
  const key = new Map(STANDARD_KEY);
  const markImages = new Set(plan.marks.map(({ image }) => image));
  let fits = plan.teleporters.length <= DIGITS.length && markImages.size <= 1;

  for (const image of markImages) if (image) header.push(writeImageLine('M', image));
  forEachThing(plan, ({ x, y }, piece) => {
    const { symbol = '', declaration } = symbolFor(piece, key) ?? {};
    fits &&= symbol !== '';
    if (declaration) header.push(declaration);
    key.set(symbol, piece);
    grid[y][x] = symbol;
  });
  plan.teleporters.forEach((ends, pair) => ends.forEach(({ x, y }) => (grid[y][x] = DIGITS[pair])));

  const drawing = grid.map((row) => `${row.join('').trimEnd()}\n`).join('');
  return fits ? [...header, header.length > 0 ? `\n${drawing}` : drawing].join('\n') : undefined;
}
