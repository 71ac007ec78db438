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

  /** Lays the floor of its cell, in place of the theme's paving or water. Like `build`, it is done once. */
  pave?(cell: CellContext): void;
  /** Adds what never moves to the masonry of its cell, which then costs a frame only its pixels. */
  build?(cell: CellContext): void;
  /** Whether to `build` in a cell, if not just in those that the maze lists. */
  covers?(cell: CellContext): boolean;
  /** Its pictures are among those that every maze loads, so it needs none of `PIECE_LAYERS`. */
  readonly isInThemeAtlas?: true;

  /** Draws one thing in view, on each frame. */
  draw?(context: ActorContext, thing: Each): void;
  /** What to `draw` around the eye, if not the cells that the maze lists. The `x` and `y` of each are its very place. */
  near?(context: ActorContext): readonly Each[];
}
