// One game of a playtest: what is kept of it, and its replay. A game is seeded, so it can be played again.
import type { Maze } from '../../../maze-compiler/maze.ts';
import { ticksIn } from '../../core/time.ts';
import { Recorder } from '../../labyrinth/replay/recorder.ts';
import { playRun, type RunOptions, type RunResult } from '../../labyrinth/rules/simulate.ts';

/** Ticks between two points of a route. */
const STRIDE = ticksIn(0.25);
/** Trouble is taken to begin this many ticks before it breaks out, while there is still a choice. */
const LEAD = ticksIn(4);

export type GameOptions = Pick<RunOptions, 'seed' | 'bot' | 'difficulty' | 'overrides'>;

export interface Game extends Pick<RunResult, 'outcome' | 'seconds' | 'x' | 'y'> {
  readonly seed: number;
  readonly wasSeen: boolean;
  /** The hunter's `x` and `y`, point after point. */
  readonly route: Float32Array;
  /** Where a game that was not won went wrong: just before the last fight or wound that it never got over. */
  readonly turn?: { readonly ticks: number; readonly x: number; readonly y: number };
}

export function playGame(maze: Maze, options: GameOptions): Game {
  const route: number[] = [];
  /** The points at which the hunter was unhurt, and nobody was fighting. */
  const peaceful: number[] = [];
  const { outcome, seconds, x, y, tally } = playRun(maze, {
    ...options,
    watch(world) {
      const { hunter, alertCounts } = world;
      function follow(): void {
        if (world.tick < (STRIDE * route.length) / 2) return;
        if (alertCounts.fighting === 0 && hunter.health === hunter.stock) peaceful.push(route.length / 2);
        route.push(hunter.x, hunter.y);
      }
      follow();
      return follow;
    },
  });
  const point = peaceful.findLast((each) => each <= peaceful[peaceful.length - 1] - LEAD / STRIDE) ?? 0;
  const turn = { ticks: point * STRIDE, x: route[2 * point], y: route[2 * point + 1] };
  const game = {
    seed: options.seed,
    wasSeen: tally.timesSeen > 0,
    outcome,
    seconds,
    x,
    y,
    route: Float32Array.from(route.concat(x, y)),
  };
  return outcome === 'won' ? game : { ...game, turn };
}

export async function recordGame(maze: Maze, options: GameOptions): Promise<Blob> {
  let recorder!: Recorder;
  playRun(maze, {
    ...options,
    watch(world) {
      recorder = new Recorder(world, { seed: options.seed, bot: options.bot });
      return () => recorder.follow();
    },
  });
  return new Blob([await recorder.file()]);
}
