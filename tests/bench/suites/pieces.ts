// Ten times as many of any piece, in a maze ten times as large: the compiler, and a game with no renderer.
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { writeJson } from '../../../maze-compiler/json/write.ts';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { ticksIn } from '../../../src/core/time.ts';
import { createBot } from '../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { BOTS } from '../../../src/labyrinth/rules/bots/index.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import { type Figure, median, ms, within } from '../figure.ts';
import { STREWN, strewnMaze } from '../strewn.ts';

const ROUNDS = 9;
/** Each game lasts as long, whatever the size of its maze. */
const TICKS = ticksIn(20);

function compiled(text: string): Maze {
  const { maze, diagnostics } = compileMaze(text);
  if (!maze || diagnostics.length > 0) throw new Error(`${diagnostics[0].cause} in ${text.slice(0, 200)}`);
  return maze;
}

/** A game that ends early is played again. */
function play(maze: Maze) {
  for (let ticks = 0, seed = 1; ticks < TICKS; seed++) {
    const world = createWorld(maze, { seed });
    const bot = createBot(BOTS.careful, world, seed, () => true);
    for (; ticks < TICKS && world.outcome === 'playing'; ticks++) step(world, bot(world));
  }
}

/** On the processor, so that other programs count for little. */
function cpuMs(work: () => unknown, times: number) {
  const before = process.cpuUsage();
  for (let time = 0; time < times; time++) work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / times;
}

/** The piece whose cost grows most. The two sizes take turns, the small one ten times to a turn. */
function worstOf(
  what: string,
  few: number,
  rounds: number,
  prepare: (text: string) => () => unknown,
): Figure {
  const figures = Array.from(STREWN, ([name, sample]) => {
    const [small, large] = [few, 10 * few].map((count) => prepare(strewnMaze(sample, count)));
    large();
    const times = Array.from({ length: rounds }, () => [cpuMs(small, 10), cpuMs(large, 1)]);
    const [baseline, ours] = [0, 1].map((size) => median(times.map((round) => round[size])));
    const title = `${what}, ${(10 * few).toLocaleString('en')} of one piece, worst of ${STREWN.size} (${name})`;
    return { ...within(title, ours, baseline, 12), baseline: `a tenth as many: ${ms(baseline)}` };
  });
  return figures.reduce((worst, figure) => (figure.result > worst.result ? figure : worst));
}

export function measure(): Figure[] {
  return [
    worstOf('Text to JSON', 1000, ROUNDS, (text) => () => writeJson(compiled(text))),
    worstOf('`simulate`', 20, 3, (text) => play.bind(undefined, compiled(text))),
  ];
}
