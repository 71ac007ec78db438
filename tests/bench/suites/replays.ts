// What a replay costs: to record, to keep, and to jump about in.
import type { Maze } from '../../../maze-compiler/maze.ts';
import { Random } from '../../../src/core/random.ts';
import { ticksIn } from '../../../src/core/time.ts';
import { writeReplay } from '../../../src/labyrinth/replay/file.ts';
import { Recording } from '../../../src/labyrinth/replay/recording.ts';
import type { Replay } from '../../../src/labyrinth/replay/replay.ts';
import type { HunterMind } from '../../../src/labyrinth/rules/agents/hunter-mind.ts';
import { createBot } from '../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { playRun } from '../../../src/labyrinth/rules/simulate.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import { serveSite } from '../../browser/support/site.ts';
import { compile, roomsMaze } from '../../labyrinth/rules/mazes.ts';
import { capped, type Figure, median, ms } from '../figure.ts';
import { visit, withBrowser } from '../page-probe.ts';
import { FIRST_MAZE, HEISTS } from '../reference-site.ts';

const classic = compile(FIRST_MAZE);

/** Runs all over the maze and shoots at whoever it meets, so that a run of any length stays busy. */
const rover: HunterMind = ({ around, random }) => {
  let [goTo, until] = [{ x: 0, y: 0 }, -1];
  return ({ self, seen, time }) => {
    if (time > until) {
      const cells = around(self, 40);
      [goTo, until] = [cells[Math.floor(random() * cells.length)], time + 6];
    }
    return { goTo, face: seen[0], fire: seen.length > 0 };
  };
};

/** Nobody dies, and the treasure is not enough to win. Every guardian is therefore recorded to the end. */
function recordFor(seconds: number, maze: Maze): Replay {
  const overrides = { 'hunter.health': 1e9, 'guardian.health': 1e6, 'crossbow.endless': 1 };
  const world = createWorld({ ...maze, goal: 'carry' }, { seed: 1, overrides });
  const bot = createBot(rover, world, 1, () => true);
  const recording = new Recording(world, { seed: 1, bot: 'rover' });
  while (world.tick < ticksIn(seconds)) {
    step(world, bot(world));
    if (world.outcome !== 'playing') throw new Error(`The run ended at tick ${world.tick}.`);
    recording.follow();
  }
  return recording.replay();
}

/** The same games with and without, in turn, so that a busy machine slows both alike. */
function recordingCost(): Figure {
  function timeOf(seed: number, isRecorded: boolean) {
    const start = performance.now();
    const { ticks } = playRun(classic, {
      seed,
      bot: 'careful',
      watch(world) {
        const recording = isRecorded ? new Recording(world, { seed }) : undefined;
        return () => recording?.follow();
      },
    });
    return { ticks, time: performance.now() - start };
  }
  const total = { ticks: 0, plain: 0, recorded: 0 };
  for (let seed = 0; seed < 10; seed++) {
    const rounds = Array.from({ length: 7 }, () => [timeOf(seed, false), timeOf(seed, true)]);
    total.ticks += rounds[0][0].ticks;
    total.plain += Math.min(...rounds.map(([plain]) => plain.time));
    total.recorded += Math.min(...rounds.map(([, recorded]) => recorded.time));
  }
  const aTick = (time: number) => `${((1000 * time) / total.ticks).toFixed(2)} µs a tick`;
  return {
    what: 'What recording adds to a tick, 92 × 62 with 11 guardians',
    ours: aTick(total.recorded),
    baseline: aTick(total.plain),
    result: 100 * (total.recorded / total.plain - 1),
    unit: '%',
    target: { atMost: 10 },
  };
}

async function sizes(): Promise<Figure[]> {
  const kilobytes = async (maze: Maze) => (await writeReplay(recordFor(180, maze))).size / 1000;
  const campaign = [];
  for (const { text } of HEISTS) campaign.push(await kilobytes(compile(text)));
  return [
    capped('Three minutes of fighting, 92 × 62 with 11 guardians', await kilobytes(classic), ' kB', 150),
    capped('The same in the campaign’s busiest maze', Math.max(...campaign), ' kB', 150),
  ];
}

/** The samples as they are held, and the events at the size of their text. */
function megabytesOf({ hunter, guardians, events }: Replay) {
  const samples = [hunter, ...guardians].reduce((sum, track) => sum + (track?.values.byteLength ?? 0), 0);
  return (samples + JSON.stringify(events).length) / 1e6;
}

function memory(): Figure[] {
  const throng = roomsMaze({ width: 1000, height: 1000, guardians: 10_000, seed: 1 });
  return [
    capped('A recording of two hours', megabytesOf(recordFor(2 * 3600, classic)), ' MB', 80),
    capped('A recording of a minute with 10,000 guardians', megabytesOf(recordFor(60, throng)), ' MB', 80),
  ];
}

/** The script of the frame that follows each move of the timeline, to anywhere in three minutes. */
async function jumps(): Promise<Figure> {
  const replay = recordFor(180, classic);
  const buffer = Buffer.from(await (await writeReplay(replay)).arrayBuffer());
  const site = await serveSite();
  const random = new Random(1);
  const scripts = await withBrowser((browser) =>
    visit(browser, `${site.url}?play=labyrinth&scale=0.3`, async ({ page }) => {
      await page.locator('#maze-files').setInputFiles({ name: 'run', mimeType: 'text/plain', buffer });
      const times: number[] = [];
      for (let jump = 0; jump < 60; jump++) {
        await page.evaluate('probe.frames.length = 0');
        await page.getByRole('slider').fill(String(random.integer(0, replay.ticks)));
        times.push(Number(await (await page.waitForFunction('probe.frames[0]?.script')).jsonValue()));
      }
      return times.slice(10);
    }),
  );
  site.close();
  return {
    ...capped('Script of the frame that shows a jump', median(scripts), ' ms', 1000 / 60),
    ours: `${ms(median(scripts))}, and ${ms(Math.max(...scripts))} at worst`,
  };
}

export async function measure(): Promise<Figure[]> {
  return [recordingCost(), ...(await sizes()), ...memory(), await jumps()];
}
