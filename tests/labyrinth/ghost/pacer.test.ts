// The time to a ghost means the same whichever way the two go.
import { expect, test } from 'vitest';
import { placeAt } from '../../../src/labyrinth/ghost/ghost.ts';
import { Pacer } from '../../../src/labyrinth/ghost/pacer.ts';
import { WAYPOINT_TICKS } from '../../../src/platform/ghost.ts';
import { levels } from '../../shell/campaign-levels.ts';
import { compile } from '../rules/mazes.ts';
import { botRun, ghostAlong } from './support.ts';

const LOOP = `
+-------------------+
|C                  |
| +-------+ +-----+ |
| |       | |     | |
| |       | |     | |
| |       | |     | |
| |       | |     | |
| |       +-+     | |
| +---------------+ |
|                  T|
+-------------------+`;

/** The seconds that the player is behind, at each whole second. */
function gaps(ghost: string, player: string, header = '') {
  const pacer = new Pacer(ghostAlong(ghost), compile(header + LOOP));
  const mine = ghostAlong(player);
  const all = [];
  for (let tick = 0; tick <= mine.ticks; tick += WAYPOINT_TICKS) {
    const behind = pacer.behind({ ...placeAt(mine, tick), hasTreasure: tick >= mine.treasureAt }, tick);
    if (tick % 60 === 0) all.push(Math.round(behind) + 0);
  }
  return all.join(' ');
}

const BY_THE_TOP = '1,1@0 19,1@6 19,9@8';
const BY_THE_DEAD_END = '1,1@0 11,1@3 11,6@6 11,1@9 19,1@11 19,9@13';

test('on the same route, a late start stays the same time behind, and a faster pace gains', () => {
  expect(gaps(BY_THE_TOP, '1,1@0 1,1@2 19,1@8 19,9@10')).toBe('0 1 2 2 2 2 2 2 2 2 2');
  expect(gaps('1,1@0 19,1@12 19,9@16', BY_THE_TOP)).toBe('0 -1 -2 -3 -4 -5 -6 -7 -8');
});

test('where the ghost doubled back, the way in is not taken for the way out', () => {
  expect(gaps(BY_THE_DEAD_END, '1,1@0 1,1@1 11,1@4 11,6@7 11,1@10 19,1@12 19,9@14')).toMatch(/^0( 1){14}$/);
});

test('leaving out the ghost’s detour gains its time, and a detour of one’s own loses it', () => {
  expect(gaps(BY_THE_DEAD_END, BY_THE_TOP)).toMatch(/^0 0 0 0 .* -5 -5 -5$/);
  expect(gaps(BY_THE_TOP, BY_THE_DEAD_END)).toMatch(/^0 0 0 0 1 2 .* 5 5 5$/);
});

test('waiting where the ghost waited loses nothing', () => {
  const waiting = '1,1@0 10,1@3 10,1@8 19,1@11 19,9@13';
  expect(gaps(waiting, waiting)).toMatch(/^0( 0){13}$/);
});

test('another way that is as long, at the same pace, is level all along', () => {
  expect(gaps('1,1@0 19,1@9 19,9@13', '1,1@0 1,9@4 19,9@13')).toMatch(/^0( 0){13}$/);
});

test('the way out with the treasure is matched with the ghost’s way out', () => {
  const [ghost, player] = ['19,9@8! 19,1@10 1,1@16', '19,9@8! 19,9@11 19,1@13 1,1@19'];
  const run = (rest: string) => `1,1@0 19,1@6 ${rest}`;
  expect(gaps(run(ghost), run(player), 'goal = carry')).toMatch(/^0( 0){8} 1 2( 3){9}$/);
});

test.each(['wells', 'foundry'])('in %s, a run stays level with its own ghost', (name) => {
  const { maze } = levels.find(({ id }) => id === name)!;
  const { ghost, truth } = botRun({ ...maze, guardians: [] }, 'rush', 1);
  const pacer = new Pacer(ghost, maze);
  expect(Math.max(...truth.map((place) => Math.abs(pacer.behind(place, place.tick))))).toBeLessThan(0.5);
});
