// A ghost follows its run, and its link is short, comes back whole, and is refused when it is not.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { highest } from '../../../src/core/lists.ts';
import { fingerprintOf } from '../../../src/labyrinth/ghost/fingerprint.ts';
import { ghostOf, placeAt } from '../../../src/labyrinth/ghost/ghost.ts';
import { type Race, readRace, writeRace, writeRaceLink } from '../../../src/labyrinth/ghost/link.ts';
import { packFragment, unpackFragment } from '../../../src/platform/fragment.ts';
import { levels } from '../../shell/campaign-levels.ts';
import { compile } from '../rules/mazes.ts';
import { botRun, erraticRun, ghostAlong, raceOf, strayOf } from './support.ts';

const PAGE = 'https://a-rather-long-name.example.org/games/first-person/dedale/index.html';
const [largest] = highest(levels, ({ maze }) => maze.width * maze.height);
const COURSE = { kind: 'campaign', id: largest.id } as const;
const WARP = 'goal = carry\n+-------+-------+\n|C     1|1     T|\n|       |       |\n+-------+-------+';

async function throughLink(race: Race) {
  const link = await writeRaceLink(PAGE, race);
  const read = (await readRace(new URL(link).hash)) as Race;
  expect(read).toEqual({ ...race, ghost: { ...race.ghost, route: expect.any(Array) } });
  return { length: link.length, ghost: read.ghost };
}

test('a bot’s run comes back through a short link, never more than a step from where it was', async () => {
  const runs = fc.tuple(fc.constantFrom(...levels.slice(0, 3)), fc.constantFrom('rush', 'careful'), fc.nat());
  const check = fc.asyncProperty(runs, async ([{ id, maze }, bot, seed]) => {
    const { ghost, truth, world } = botRun({ ...maze, guardians: maze.guardians.slice(0, 1) }, bot, seed);
    const linked = await throughLink(raceOf(ghost, maze, { kind: 'campaign', id }));
    expect(linked.length).toBeLessThanOrEqual(2000);
    expect(linked.ghost.ticks).toBe(world.tally.ticks);
    expect(strayOf(linked.ghost, truth)).toBeLessThan(0.4);
  });
  await fc.assert(check, { seed: 1, numRuns: 3 });
});

test('three erratic minutes in the largest campaign maze fit in 2,000 characters', async () => {
  const check = fc.asyncProperty(fc.nat(), fc.integer({ min: 4, max: 40 }), async (seed, whim) => {
    const { ghost, truth } = erraticRun(largest.maze, seed, whim, 180);
    const linked = await throughLink(raceOf(ghost, largest.maze, COURSE));
    expect(linked.length).toBeLessThanOrEqual(2000);
    expect(strayOf(linked.ghost, truth)).toBeLessThan(1);
  });
  await fc.assert(check, { seed: 1, numRuns: 3 });
});

test('a long run makes a longer link, and still keeps to its route', async () => {
  const { ghost, truth } = erraticRun(largest.maze, 1, 30, 540);
  const linked = await throughLink(raceOf(ghost, largest.maze, COURSE));
  expect(linked.ghost.route).toHaveLength(541);
  expect(linked.length).toBeLessThan(3000);
  expect(strayOf(linked.ghost, truth)).toBeLessThan(2);
});

test('a ghost leaps through a teleporter, and knows when it took the treasure', () => {
  const { ghost, truth } = botRun(compile(WARP), 'rush', 1);
  for (let tick = 0; tick < ghost.ticks; tick++) expect(Math.floor(placeAt(ghost, tick).x)).not.toBe(8);
  expect(truth.find(({ hasTreasure }) => hasTreasure)!.tick - ghost.treasureAt).toBeOneOf([0, 3]);
  expect(ghost.treasureAt).toBeLessThan(0.7 * ghost.ticks);
});

test('a run has no ghost if it was lost, went on from a shrine, or was not recorded to its end', () => {
  const { replay } = botRun(compile(WARP), 'rush', 1);
  expect(ghostOf({ ...replay, outcome: 'lost' })).toBeUndefined();
  expect(ghostOf({ ...replay, leftOut: ['ending'] })).toBeUndefined();
  const { values, width, rows, fields } = replay.hunter;
  values[(rows - 1) * width + 1 + fields.indexOf('resumes')] = 1;
  expect(ghostOf(replay)).toBeUndefined();
});

const SHORT = raceOf(ghostAlong('1,1@0 7,1@2 7,2@3'), compile(WARP), { kind: 'own', text: WARP });
const fragment = await writeRace(SHORT);
const refusalOf = async (given: string) => {
  const reading = await readRace(given);
  return 'refusal' in reading ? reading.refusal.en : reading;
};

test('line breaks and closing punctuation are ignored', async () => {
  const whole = await readRace(fragment);
  expect(whole).toMatchObject({ course: { text: WARP } });
  for (const added of [`${fragment}).`, `${fragment}%3E,`, fragment.replace(/.{20}/g, '$&%0D%0A ')])
    expect(await readRace(added)).toEqual(whole);
});

test('a link that is cut short, altered, later or enormous is refused', async () => {
  for (let end = 6; end < fragment.length; end += 7)
    expect(await refusalOf(fragment.slice(0, end))).toContain('cut short or altered');
  for (let at = 30; at < fragment.length - 1; at += 7) {
    const altered = fragment.slice(0, at) + (fragment[at] === 'A' ? 'w' : 'A') + fragment.slice(at + 1);
    expect(await refusalOf(altered)).toContain('cut short or altered');
  }
  expect(await refusalOf(fragment.replace('=1.', '=2.'))).toContain('newer version');
  expect(await refusalOf(fragment + 'A'.repeat(2e6))).toContain('16 MB');
});

test.each([
  { ticks: 5 },
  { treasureAt: 1e5 },
  { t: [30, 0] },
  { x: [1, 2] },
  { y: [1, 2, 1e9] },
  { x: Array(30_000).fill(0) },
  { difficulty: 'custom' },
  { course: { kind: 'daily', date: 'yesterday' } },
])('a link with a sound checksum and senseless contents is refused: %#', async (change) => {
  const kind = { name: 'ghost', format: 1 };
  const { text } = (await unpackFragment(kind, fragment)) as { text: string };
  const forged = await packFragment(kind, JSON.stringify({ ...JSON.parse(text), ...change }));
  expect(await refusalOf(forged)).toContain('cut short or altered');
});

test('a maze’s fingerprint follows what is played, and neither its looks nor a new kind of piece', () => {
  const print = fingerprintOf(compile(WARP));
  expect(fingerprintOf(compile(`name = Other\ntheme = forge\npar = 9\n${WARP}`))).toBe(print);
  expect(fingerprintOf({ idols: [], ...compile(WARP) } as never)).toBe(print);
  for (const changed of [
    WARP.replace('|   ', '|  G'),
    WARP.replace(' T', 'T '),
    `hunter.runSpeed = 9\n${WARP}`,
  ])
    expect(fingerprintOf(compile(changed))).not.toBe(print);
});
