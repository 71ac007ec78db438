// The rectangle that is selected on the plan, and what can be done with it.
import { signal } from '@preact/signals';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { type Area, cellsIn, clipped } from '../maze/area.ts';
import { SINGLE_PIECES } from '../maze/paint.ts';
import type { Piece } from '../maze/pieces.ts';
import { type Transplant, transplant } from '../maze/transplant.ts';
import { cursor, doc, tool } from '../state.ts';
import { whenSurveyed } from '../surveying.ts';
import { applyPainting, applyStroke, onPlan, steadied } from './painting.ts';

export const selection = signal<Area | undefined>();
/** Where its top left cell would go if the drag ended now. */
export const destination = signal<Cell | undefined>();
/** The next drag leaves the original where it is. */
export const isCopying = signal(false);

/** Typing, undoing or taking another tool lets go of it. */
export function keepSelectionTrue(): void {
  for (const changing of [doc, cursor, tool]) changing.subscribe(() => (selection.value = undefined));
  selection.subscribe(() => (isCopying.value = false));
}

/** Selects what a change has left at a `steadied` place, once the plan shows it. */
function reselect(area: Area, at: Cell): void {
  whenSurveyed((survey) => (selection.value = clipped({ ...area, ...onPlan(at) }, survey)));
}

/** By default it stays where it is. */
export function transplantSelection(how: Partial<Omit<Transplant, 'area'>>): void {
  const area = selection.value;
  if (!area) return;
  const [from, to] = [steadied(area), steadied(how.to ?? area)];
  applyPainting((text, survey) =>
    transplant(text, survey, { ...how, area: { ...area, ...onPlan(from) }, to: onPlan(to) }),
  );
  reselect(area, to);
}

export function fillSelection(piece: Piece): void {
  const area = selection.value;
  if (!area) return;
  const corner = steadied(area);
  applyStroke(piece, () =>
    SINGLE_PIECES.has(piece) ? [onPlan(corner)] : cellsIn({ ...area, ...onPlan(corner) }),
  );
  reselect(area, corner);
}
