// Moves, copies or mirrors a rectangle of the plan, as changes to the text.
import type { Text } from '@codemirror/state';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { phraseOf } from '../../../maze-compiler/things.ts';
import { type Area, cellsIn } from './area.ts';
import { meaningOf } from './pieces.ts';
import { type Dab, type Painting, Sheet } from './sheet.ts';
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
  const sources = cellsIn(area);
  const dabs = sources.map((cell): Dab => {
    const [right, down] = [cell.x - area.x, cell.y - area.y];
    return {
      x: to.x + (mirror === 'x' ? area.width - 1 - right : right),
      y: to.y + (mirror === 'y' ? area.height - 1 - down : down),
      symbol: original.at(cell),
      follows: original.follows(cell),
    };
  });
  const drawn = dabs.filter(({ symbol }) => symbol !== ' ');
  const sheet = new Sheet(doc, survey, drawn);
  const digits = isCopy ? sheet.digitsDrawn(0) : [];

  /** A maze has one hunter and one treasure, a digit makes one pair, and a guardian turns with its room. */
  function respell(symbol: string): string | undefined {
    const meaning = meaningOf(survey.key.get(symbol) ?? 'floor');
    if (isCopy && (meaning.type === 'hunter' || meaning.type === 'treasure')) return ' ';
    if (isCopy && meaning.type === 'teleporter') return digits.shift();
    const facing = mirror && meaning.type === 'guardian' && MIRRORED[mirror][meaning.facing ?? ''];
    return facing ? sheet.symbolOf(phraseOf('guardian', { ...meaning, facing })) : symbol;
  }
  const spellings = new Map(
    Array.from(new Set(drawn.map(({ symbol }) => symbol)), (each) => [each, respell(each)]),
  );
  if ([...spellings.values()].includes(undefined)) return undefined;

  sheet.putAndJoin([
    ...(isCopy ? [] : sources).map(({ x, y }) => ({ x, y, symbol: ' ', follows: false })),
    ...dabs.map((dab) => ({ ...dab, symbol: spellings.get(dab.symbol) ?? ' ' })),
  ]);
  return sheet.finish();
}
