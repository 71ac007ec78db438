// What a piece's file of looks may say. Every part is optional.
import type { Maze } from '../../../../maze-compiler/maze.ts';
import type { Vector } from '../../../core/math.ts';
import type { ActorContext } from '../actors/actor-context.ts';
import type { CellContext } from '../scenery/cell-context.ts';

export interface PieceLook<Each extends Readonly<Vector> = Readonly<Vector>> {
  /** Files in assets/models/, without `.glb`, that only a maze with this piece need load. */
  readonly files?: readonly string[];
  /** For a piece that can turn up in a maze that lists none. */
  isImplied?(maze: Maze): boolean;
  /** Adds what never moves to the masonry of the thing's cell, once. It then costs a frame nothing but its pixels. */
  build?(cell: CellContext, thing: Each): void;
  /** Draws one thing in view, on each frame. */
  draw?(context: ActorContext, thing: Each): void;
  /** What to draw around the eye, if not the cells that the maze lists. The `x` and `y` of each are its very place. */
  near?(context: ActorContext): readonly Each[];
}
