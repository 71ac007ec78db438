// The ways from the workshop into the game: to play the maze, from its start or elsewhere, and to watch a bot.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { type Cell, imagesNamedBy, type Maze } from '../../maze-compiler/maze.ts';
import { BLOCKS, buildTerrain } from '../../maze-compiler/terrain.ts';
import type { PlayableMaze, Start } from '../platform/game.ts';
import { withMaze } from './actions.ts';
import type { Drafts } from './drafts/drafts.ts';
import { imagesNamed } from './drafts/images.ts';
import type { Game } from './playtest/game.ts';
import { chosenGame, hoveredGame, isFresh, playtest, recordReplay } from './playtest/playtest.ts';
import { cursorCell, notify, tool } from './state.ts';
import { WORDS } from './words.ts';

export interface Exits {
  readonly onPlay: (maze: PlayableMaze) => void;
  readonly onPlayPack: (zip: File) => void;
  readonly onWatch: (replay: { name: string; file: Promise<Blob>; images: PlayableMaze['images'] }) => void;
}

function isFloor(maze: Maze, { x, y }: Cell): boolean {
  return x < maze.width && BLOCKS.walking[buildTerrain(maze).tiles[y * maze.width + x]] === 0;
}

export class Launcher {
  private readonly drafts: Drafts;
  private readonly exits: Exits;

  constructor(drafts: Drafts, exits: Exits) {
    this.drafts = drafts;
    this.exits = exits;
  }

  play(): void {
    withMaze((maze) => void this.launch(maze));
  }

  playPack(zip: File): void {
    this.exits.onPlayPack(zip);
  }

  /** From a cell, by default the cursor's. */
  playFrom(at = cursorCell.value): void {
    withMaze((maze) => {
      if (at && isFloor(maze, at)) return void this.launch(maze, { at });
      tool.value = 'point';
      notify(WORDS.pointAtFloor, {}, () => cursorCell.value === at);
    });
  }

  /** Takes the bot's place in its own game. Once the maze has changed, only the place remains. */
  takeOver({ seed, turn }: Game): void {
    const test = playtest.value;
    if (!test || !turn) return;
    if (isFresh(test)) void this.launch(test.maze, { bot: test.options.bot, seed, ticks: turn.ticks });
    else this.playFrom({ x: Math.floor(turn.x), y: Math.floor(turn.y) });
  }

  async watch(game: Game): Promise<void> {
    const test = playtest.value;
    if (!test) return;
    chosenGame.value = game;
    hoveredGame.value = undefined;
    const images = await this.imagesOf(test.maze);
    const name = `${this.drafts.name.value} ${test.options.bot} ${game.seed}`;
    this.exits.onWatch({ name, file: recordReplay(test, game), images });
  }

  private async launch(maze: Maze, start?: Start): Promise<void> {
    this.exits.onPlay({ maze, images: await this.imagesOf(maze), start });
  }

  private imagesOf(maze: Maze): Promise<Map<string, string>> {
    return imagesNamed(imagesNamedBy(maze), this.drafts.save, this.drafts.images.value);
  }
}

export const LauncherContext = createContext<Launcher | undefined>(undefined);

export const useLauncher = (): Launcher => useContext(LauncherContext) as Launcher;
