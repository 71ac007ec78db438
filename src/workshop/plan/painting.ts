// Takes what is done on the plan to the text. The plan's first cell moves when the drawing grows or shrinks, so
// the view moves with it, and a stroke stays where it was made.
import type { Text } from '@codemirror/state';
import { signal } from '@preact/signals';
import type { Cell } from '../../../maze-compiler/maze.ts';
import { paint, type Stroke } from '../maze/paint.ts';
import type { Piece } from '../maze/pieces.ts';
import type { Painting } from '../maze/sheet.ts';
import { cornerOf, type Survey } from '../maze/survey.ts';
import { doc, notify } from '../state.ts';
import { whenSurveyed } from '../surveying.ts';
import { applyChange } from '../text/editor.ts';
import { WORDS } from '../words.ts';
import { camera, chosenCamera } from './camera.ts';

/** How far strokes have moved the plan's cells in all. On a large maze, that may happen under the next stroke. */
let drift = { x: 0, y: 0 };

/** From the plan's coordinates to ones that no stroke moves, and back. */
export const steadied = ({ x, y }: Cell): Cell => ({ x: x - drift.x, y: y - drift.y });
export const onPlan = ({ x, y }: Cell): Cell => ({ x: x + drift.x, y: y + drift.y });

/** A change that `isTyped` is undone with those that it follows. */
export function applyPainting(
  work: (doc: Text, survey: Survey) => Painting | undefined,
  isTyped = false,
): void {
  whenSurveyed((before) => {
    if (!before.isPaintable) return;
    const painting = work(doc.value, before);
    if (!painting) return notify(WORDS.noSymbolLeft);
    if (painting.changes.empty) return;
    const view = camera.value;
    applyChange(painting.changes, isTyped);
    whenSurveyed((after) => {
      const [right, down] = [painting.corner.x - cornerOf(after).x, painting.corner.y - cornerOf(after).y];
      if (!right && !down && after.width === before.width && after.height === before.height) return;
      drift = { x: drift.x + right, y: drift.y + down };
      const held = chosenCamera.value ?? view;
      chosenCamera.value = {
        ...held,
        left: held.left - right * held.scale,
        top: held.top - down * held.scale,
      };
    }, 'first');
  });
}

/** `cellsOn` is asked once the plan is up to date, which on a large maze may be a moment later. */
export function applyStroke(piece: Piece, cellsOn: (survey: Survey) => readonly Cell[]): void {
  applyPainting((text, survey) => paint(text, survey, { piece, cells: cellsOn(survey) }));
}

/** Strokes that have been made, and that the plan of a large maze does not show yet. */
export const wetStrokes = signal<readonly Stroke[]>([]);

export function showUntilSurveyed(stroke: Stroke): void {
  wetStrokes.value = [...wetStrokes.value, stroke];
  whenSurveyed(() => (wetStrokes.value = wetStrokes.value.filter((other) => other !== stroke)));
}
