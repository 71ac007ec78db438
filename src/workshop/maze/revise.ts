// Changes what one cell holds, such as a guardian's orders, and leaves no line in the header that it has outgrown.
import type { Text } from '@codemirror/state';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { readAlone } from '../../../maze-compiler/text/header.ts';
import { wordsIn } from '../../../maze-compiler/text/quotes.ts';
import { headerLines } from './header.ts';
import type { Piece } from './pieces.ts';
import { type Painting, Sheet } from './sheet.ts';
import type { Survey } from './survey.ts';

/** `survey` must be that of `doc`. */
export function pieceAt(doc: Text, survey: Survey, cell: Cell): Piece | undefined {
  const isDrawn = survey.isPaintable && survey.rows.length > 0;
  return isDrawn ? survey.key.get(new Sheet(doc, survey).at(cell)) : undefined;
}

/** Others that are drawn with the same symbol stay as they are. Gives nothing where no symbol is left. */
export function revise(doc: Text, survey: Survey, cell: Cell, piece: Piece): Painting | undefined {
  const sheet = new Sheet(doc, survey);
  const old = sheet.at(cell);
  if (survey.key.get(old) === piece) return sheet.finish();
  const lines = headerLines(doc, survey.rows[0]).filter(({ text }) => readAlone(text).name === old);
  const own = lines.length === 1 && sheet.count(old) === 1 ? lines[0] : undefined;
  const opening = /^\s*\S+?\s*=\s*/.exec(own?.text ?? '')?.[0].length ?? 0;
  const end = opening + (wordsIn(own?.text.slice(opening) ?? '').at(-1)?.end ?? 0);
  if (own && ![...survey.key.values()].includes(piece))
    return sheet.finish({ from: own.from + opening, to: own.from + end, insert: piece });

  const symbol = sheet.symbolOf(piece);
  if (!symbol) return undefined;
  sheet.put(cell, symbol);
  // A line with a comment holds its author's words, and stays.
  return sheet.finish(own && !own.text.slice(end).trim() ? { from: own.from, to: own.to + 1 } : []);
}
