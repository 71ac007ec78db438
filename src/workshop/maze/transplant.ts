// Moves, copies or mirrors a rectangle of the plan, as changes to the text.
import type { Text } from '@codemirror/state';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { phraseOf } from '../../../maze-compiler/things.ts';
import { type Area, forEachCell, outlineOf } from './area.ts';
import { meaningOf } from './pieces.ts';
import { type Painting, Sheet } from './sheet.ts';
import type { Survey } from './survey.ts';

export interface Transplant {
  readonly area: Area;
  /** Where its top left cell goes. All that was there is replaced. */
  readonly to: Cell;
  readonly isCopy?: boolean;
  /** The axis whose two ends change places. */
  readonly mirror?: 'x' | 'y';
}

const MIRRORED: Readonly<Record<'x' | 'y', Partial<Record<string, string>>>> = {
  x: { east: 'west', west: 'east' },
  y: { north: 'south', south: 'north' },
};

/** `survey` must be that of `doc`, and paintable. Gives nothing where symbols run out. */
export function transplant(
  doc: Text,
  survey: Survey,
  { area, to, isCopy, mirror }: Transplant,
): Painting | undefined {
  const original = new Sheet(doc, survey);
  const moved = ({ x, y }: Cell): Cell => ({
    x: to.x + (mirror === 'x' ? area.x + area.width - 1 - x : x - area.x),
    y: to.y + (mirror === 'y' ? area.y + area.height - 1 - y : y - area.y),
  });
  const drawn: Cell[] = [];
  forEachCell(area, (cell) => original.at(cell) !== ' ' && drawn.push(cell));
  const sheet = new Sheet(doc, survey, drawn.map(moved));
  const digits = isCopy ? sheet.digitsDrawn(0) : [];

  /** A maze has one hunter and one treasure, a digit makes one pair, and a guardian turns with its room. */
  function respell(symbol: string): string | undefined {
    const meaning = meaningOf(survey.key.get(symbol) ?? 'floor');
    if (isCopy && (meaning.type === 'hunter' || meaning.type === 'treasure')) return ' ';
    if (isCopy && meaning.type === 'teleporter') return digits.shift();
    const facing = mirror && meaning.type === 'guardian' && MIRRORED[mirror][meaning.facing ?? ''];
    return facing ? sheet.symbolOf(phraseOf('guardian', { ...meaning, facing })) : symbol;
  }
  const symbols = new Set(drawn.map((cell) => original.at(cell)));
  const spellings = new Map(Array.from(symbols, (symbol) => [symbol, respell(symbol)]));
  if ([...spellings.values()].includes(undefined)) return undefined;

  const cleared = [{ ...area, ...to }, ...(isCopy ? [] : [area])];
  sheet.rejoinAround(cleared.flatMap(outlineOf));
  for (const each of cleared) forEachCell(each, (cell) => sheet.put(cell, ' '));
  for (const cell of drawn)
    sheet.put(moved(cell), spellings.get(original.at(cell)) ?? ' ', original.joins(cell));
  return sheet.finish();
}
