// The rules and the careful bot with no renderer: against real time, and as the garrison and the maze's contents grow.
import { execFileSync } from 'node:child_process';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { playOut } from '../../../src/core/rules.ts';
import { TICKS_PER_SECOND } from '../../../src/core/time.ts';
import { createBot } from '../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { careful } from '../../../src/labyrinth/rules/bots/careful.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { playRun } from '../../../src/labyrinth/rules/simulate.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import { hallOf, roomsMaze, windingMaze } from '../../labyrinth/rules/mazes.ts';
import { type Figure, timeMs, within } from '../figure.ts';

/** The hunter of the scaling runs must outlive any crowd, or they would end sooner. */
const overrides = { 'hunter.health': 1e9 };

/** Microseconds a tick over whole runs, setting each up included. */
function costOfRuns(maze: Maze, runs: number, options = {}) {
  let ticks = 0;
  const ms = timeMs(() => {
    const played = Array.from({ length: runs }, (_, seed) =>
      playRun(maze, { seed, bot: 'careful', ...options }),
    );
    ticks = played.reduce((sum, run) => sum + run.ticks, 0);
  }, 3);
  return (ms * 1000) / ticks;
}

/** Through the built command, as users run it. */
function speed(): Figure {
  const call = [
    'build/dedale.js',
    'simulate',
    'assets/mazes/first.txt',
    '--runs',
    '400',
    '--jobs',
    '1',
    '--json',
  ];
  const cost = 1e6 / JSON.parse(execFileSync(process.execPath, call, { encoding: 'utf8' })).ticksPerSecond;
  return {
    what: '`simulate`, 92 × 62 with 11 guardians, on one job',
    ours: `${cost.toFixed(1)} µs a tick`,
    baseline: 'real time',
    result: 1e6 / TICKS_PER_SECOND / cost,
    unit: '×',
    target: { atLeast: 2500 },
  };
}

function scaling(): Figure {
  const [few, many] = [11, 110].map((guardians) =>
    costOfRuns(roomsMaze({ width: 92, height: 62, guardians, seed: 1 }), 6, { overrides }),
  );
  return {
    what: 'Simulation with ten times the guardians',
    ours: `110: ${many.toFixed(1)} µs a tick`,
    baseline: `11: ${few.toFixed(1)} µs a tick`,
    result: many / few,
    unit: '×',
    target: { atMost: 12 },
  };
}

function huge(): Figure {
  const maze = roomsMaze({ width: 1000, height: 1000, guardians: 2000, seed: 1 });
  const startMs = timeMs(() => createWorld(maze, { seed: 1, overrides }), 3);
  const world = createWorld(maze, { seed: 1, overrides });
  const bot = createBot(careful, world, 1);
  const ticks = 10 * TICKS_PER_SECOND;
  const ms = timeMs(() => playOut(world, step, bot, ticks)) / ticks;
  return {
    what: 'A tick, 1,000 × 1,000 with 2,000 guardians',
    ours: `${ms.toFixed(2)} ms, after ${startMs.toFixed(0)} ms to start`,
    result: ms,
    unit: ' ms',
    target: { atMost: 1 },
  };
}

const timeOfRun = (maze: Maze) => timeMs(() => playRun(maze, { seed: 1, bot: 'careful' }), 1);

function crowded(): Figure[] {
  const [bare, doors, medkits] = [windingMaze(399, ' '), windingMaze(399, 'D'), hallOf('H', 998)];
  return [
    within('A corridor with 8,000 doors, against none', timeOfRun(doors), timeOfRun(bare), 2),
    within(
      'A hall of 1,000 × 1,000 full of medkits, against a bare one',
      timeOfRun(medkits),
      timeOfRun(hallOf(' ', 998)),
      2,
    ),
  ];
}

export function measure(): Figure[] {
  return [speed(), scaling(), huge(), ...crowded()];
}
