// How far a piece is through its movements, from 0 to 1.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { ageOf, progressOf, type ViewContext } from '../context.ts';

/** Seconds since the piece in a cell was opened, shut or worked. It is huge if that was out of sight. */
export function sinceChange(context: ViewContext, cell: Cell): number {
  return ageOf(context, context.nearby.changedAt(cell));
}

/** How far the hunter's hands have got with this thing. */
export function handling({ world: { hunter, tick }, now }: ViewContext, thing: Cell): number {
  const { task } = hunter;
  return task?.target === thing ? progressOf(task, tick + now.blend) : 0;
}
