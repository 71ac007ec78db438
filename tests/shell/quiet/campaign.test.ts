// Each campaign maze has a quiet way: the quiet bot wins it without being seen, and earns the medal.
// QUIET_RUNS=100 also prints how often it does, for the table in docs/campaign.md.
import { describe, expect, it } from 'vitest';
import type { Maze } from '../../../maze-compiler/maze.ts';
import { median } from '../../../src/core/math.ts';
import { TICK_SECONDS, ticksIn } from '../../../src/core/time.ts';
import { reportOn } from '../../../src/labyrinth/report.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { step } from '../../../src/labyrinth/rules/step.ts';
import type { World } from '../../../src/labyrinth/rules/world.ts';
import { levels } from '../campaign-levels.ts';
import { QuietBot } from './bot.ts';

/** Seeds tried before giving up. A way that works one time in six is missed by one change in 1,500. */
const TRIES = 40;
const PATIENCE = ticksIn(6 * 60);
const RUNS = Number(process.env.QUIET_RUNS ?? 0);

/** Plays until the end, or until the hunter is seen. */
function sneakThrough(maze: Maze, seed: number) {
  const world = createWorld(maze, { seed });
  const bot = new QuietBot(world);
  while (world.outcome === 'playing' && world.tally.timesSeen === 0 && world.tick < PATIENCE)
    step(world, bot.play());
  return world;
}

const earnsMedal = (world: World) => reportOn(world, false).medals?.includes('unseen') ?? false;

describe.each(levels)('the campaign maze $id', ({ id, maze }) => {
  it('can be won without ever being seen', () => {
    let world = sneakThrough(maze, 1);
    for (let seed = 2; seed <= TRIES && !earnsMedal(world); seed++) world = sneakThrough(maze, seed);
    expect(earnsMedal(world)).toBe(true);
    expect(world.hunter.hasTreasure).toBe(true);
    expect(world.tally.guardianShots).toBe(0);
  });

  if (RUNS === 0) return;
  it('is won so in some of many runs', { timeout: Infinity }, () => {
    const wins = Array.from({ length: RUNS }, (_, index) => sneakThrough(maze, index + 1)).filter(earnsMedal);
    const seconds = median(wins.map(({ tally }) => tally.ticks * TICK_SECONDS));
    const kills = median(wins.map(({ tally }) => tally.kills));
    console.log(`${id}: ${wins.length} of ${RUNS}, median ${Math.round(seconds)} s and ${kills} kills`);
    expect(wins.length).toBeGreaterThan(0);
  });
});
