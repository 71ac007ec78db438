// Everything that can be played. A field that is left out is chosen as the level loads.
import type { Diagnostic } from '../../../maze-compiler/diagnostic.ts';
import type { Challenge, PlayableMaze } from '../../platform/game.ts';
import type { MazeSource } from '../../platform/maze-files.ts';
import type { GameId } from '../catalogue.ts';
import type { WithAgents } from './agents.ts';

/** A maze with all that the menus say of it. */
export interface OpenedMaze {
  readonly maze: PlayableMaze;
  /** Its drawing, for the workshop. JSON has none. */
  readonly source?: MazeSource;
  readonly warnings: readonly Diagnostic[];
}

/** `raceLink` is the fragment of the ghost's link by which it was opened. That settles all the rest. */
export type Level = Playable & WithAgents & { readonly raceLink?: string };

type Playable =
  | { readonly kind: 'arcade'; readonly game: Exclude<GameId, 'labyrinth'>; readonly mode?: string }
  /** An arcade game played from inside a maze, which waits meanwhile. */
  | { readonly kind: 'cabinet'; readonly challenge: Challenge }
  /** The labyrinth's own maze. */
  | { readonly kind: 'palace' }
  /** A maze of a pack, such as the campaign. */
  | { readonly kind: 'pack'; readonly pack: string; readonly id?: string }
  /** `date` is such as 2031-05-04. */
  | { readonly kind: 'daily'; readonly date?: string }
  /** The menu's Endless: the player's descent, wherever the save says that it stands. */
  | { readonly kind: 'descent' }
  /** A maze as deep as one of a descent's, with nothing at stake: for a race, a demo or an agent. */
  | { readonly kind: 'endless'; readonly depth?: number; readonly seed?: number }
  | { readonly kind: 'link'; readonly fragment: string; readonly name?: string }
  /** The file that `dedale MAZE` serves. A `legend` takes the place of the command's. */
  | { readonly kind: 'served'; readonly name: string; readonly legend?: readonly string[] }
  /** One that was dropped or chosen. Holding its `images` keeps their addresses alive. */
  | {
      readonly kind: 'file';
      readonly name: string;
      readonly opened: OpenedMaze;
      readonly images?: MazeSource['images'];
    }
  /** The maze that is open in the workshop. */
  | { readonly kind: 'draft'; readonly maze: PlayableMaze }
  /** A run to watch. With no `file`, it is the one that `dedale FILE` serves. */
  | {
      readonly kind: 'replay';
      readonly name: string;
      readonly file?: Blob | Promise<Blob>;
      readonly images?: PlayableMaze['images'];
    };

/** Whether it is a maze that the player brought. */
export function isOwnMaze(level: Level): level is Extract<Level, { kind: 'link' | 'served' | 'file' }> {
  return level.kind === 'link' || level.kind === 'served' || level.kind === 'file';
}

export function gameOf(level: Level): GameId {
  if (level.kind === 'cabinet') return level.challenge.game;
  return level.kind === 'arcade' ? level.game : 'labyrinth';
}
