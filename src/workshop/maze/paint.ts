// Turns a stroke on the plan into changes to the text.
import { ChangeSet, type Text } from '@codemirror/state';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { cellOf } from '../../../maze-compiler/reach.ts';
import { isSetInWall, type Piece } from './pieces.ts';
import { isWall, type Painting, Sheet } from './sheet.ts';
import { codeOf, cornerOf, type Survey } from './survey.ts';

export interface Stroke {
  readonly piece: Piece;
  /** In the plan's coordinates. Those beyond its edge make the drawing grow. */
  readonly cells: readonly Cell[];
}

/** A stroke puts down only one of these, where it ends. */
export const SINGLE_PIECES = new Set(['hunter', 'treasure', 'teleporter']);

function symbolOf(sheet: Sheet, piece: Piece): string | undefined {
  // The digit that awaits its twin, or else an unused one.
  if (piece === 'teleporter') return sheet.digitsDrawn(1).at(0) ?? sheet.digitsDrawn(0).at(0);
  return piece === 'wall' ? '+' : sheet.symbolOf(piece);
}

/** `survey` must be that of `doc`, and paintable. Gives nothing where no symbol is left for the piece. */
export function paint(doc: Text, survey: Survey, { piece, cells }: Stroke): Painting | undefined {
  if (cells.length === 0 || (piece === 'floor' && survey.rows.length === 0))
    return { changes: ChangeSet.empty(doc.length), corner: cornerOf(survey) };
  // The eraser never makes the drawing grow.
  const sheet = new Sheet(doc, survey, piece === 'floor' ? [] : cells);
  const symbol = symbolOf(sheet, piece);
  if (!symbol) return undefined;

  if (piece === 'hunter' || piece === 'treasure') {
    const code = codeOf(piece);
    for (let at = survey.cells.indexOf(code); at >= 0; at = survey.cells.indexOf(code, at + 1))
      sheet.put(cellOf(survey, at), ' ');
  }
  const changed = piece === 'wall' ? cells.filter((cell) => !isWall(sheet.at(cell))) : cells;
  if (!isSetInWall(piece)) sheet.rejoinAround(changed);
  for (const cell of changed) sheet.put(cell, symbol, isWall(symbol));
  return sheet.finish();
}
