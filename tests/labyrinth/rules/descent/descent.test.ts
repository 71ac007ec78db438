// A descent's stairs, what goes down them, and the journal that gives a moment back.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Command, idleCommand } from '../../../../src/labyrinth/rules/command.ts';
import { BOON_NAMES } from '../../../../src/labyrinth/rules/descent/boons.ts';
import {
  enterDepth,
  gearOf,
  retrace,
  stepDepth,
  takeStock,
} from '../../../../src/labyrinth/rules/descent/depth.ts';
import {
  allDeeds,
  beginDescent,
  descend,
  type Descent,
  offersOf,
  purseOf,
} from '../../../../src/labyrinth/rules/descent/descent.ts';
import { Journal, readJournal } from '../../../../src/labyrinth/rules/descent/journal.ts';
import { draw } from '../scene.ts';

const VAULT = draw('+--------+\n|C % S  T|\n+--------+', '% = loot 30');
const GUARDED = draw('+------------+\n|C %   I    <|\n|     X   G T|\n+------------+', '% = loot 30');

function play(descent: Descent, maze: typeof VAULT, commands: Partial<Command>[]) {
  const world = enterDepth(descent, maze);
  retrace(descent, world);
  const journal = new Journal(descent.standing?.journal);
  for (const command of commands)
    if (world.outcome === 'playing')
      stepDepth(descent, world, journal.write({ ...idleCommand(), ...command }));
  return { world, descent: takeStock(descent, world, journal.text) };
}

const retraced = (descent: Descent, maze: typeof VAULT) => retrace(descent, enterDepth(descent, maze));
const times = (count: number, command: Partial<Command>) => Array.from({ length: count }, () => command);
const atStair = (descent: Descent) =>
  play(descent, VAULT, [{ fire: true, heading: 3, throwSmoke: true }, ...times(200, { forward: 1 })]).descent;

test('wounds, shots, pots and loot go down a stair', () => {
  const gear = { health: 70, crossbow: 3, scattergun: 0, lance: 2, smoke: 1 };
  const stair = atStair({ ...beginDescent(1, 'normal', { 'crossbow.recovery': 0 }), gear, purse: 5 });
  const below = descend(stair);
  expect([stair.stage, below.stage, below.depth, below.purse]).toEqual(['stair', 'maze', 2, 5 + 30 + 40]);
  expect(gearOf(enterDepth(below, GUARDED))).toEqual({ ...gear, crossbow: 2, scattergun: 4, smoke: 0 });
  expect(allDeeds(atStair(below)).loot).toBe(60);
});

test('wounds heal up to three fifths, and no further', () => {
  const gear = { health: 50, crossbow: 0, scattergun: 0, lance: 0, smoke: 0 };
  expect(play({ ...beginDescent(1), gear }, VAULT, times(400, {})).world.hunter.health).toBe(60);
});

test('endless bolts stay so, though the save cannot say it', () => {
  const below = descend(atStair(beginDescent(1, 'normal', { 'crossbow.endless': 1 })));
  expect(enterDepth(JSON.parse(JSON.stringify(below)), VAULT).hunter.ammunition.crossbow).toBe(Infinity);
});

test('a stair offers the same three each time, none that is held, and in the end every boon', () => {
  const offered = new Set<string>();
  for (let seed = 0; seed < 60; seed++) {
    const descent = { ...beginDescent(seed), boons: BOON_NAMES.slice(0, seed % 3) };
    const boons = offersOf(descent).map(({ boon }) => boon);
    expect(offersOf({ ...descent, purse: 500 })).toEqual(offersOf(descent));
    expect(new Set([...boons, ...descent.boons]).size).toBe(3 + descent.boons.length);
    for (const boon of boons) offered.add(boon);
  }
  expect(offered.size).toBe(BOON_NAMES.length);
  expect(offersOf({ ...beginDescent(1), boons: BOON_NAMES.slice(1) })).toHaveLength(1);
});

test('only a boon that is on offer and within the purse is bought, and only at a stair', () => {
  const stair = { ...atStair(beginDescent(1)), boons: [] };
  const [{ boon, price }] = offersOf(stair);
  const withPurse = (purse: number) => ({ ...stair, purse: purse - purseOf(stair) });
  const other = BOON_NAMES.find((name) => offersOf(stair).every((offer) => offer.boon !== name));
  expect(descend(withPurse(price), boon)).toMatchObject({ boons: [boon], purse: 0 });
  expect(descend(withPurse(price - 1), boon)).toMatchObject({ boons: [], purse: price - 1 });
  expect(descend(withPurse(999), other)).toMatchObject({ boons: [], purse: 999 });
  for (const stage of ['maze', 'over'] as const) expect(descend({ ...stair, stage }, boon).depth).toBe(1);
});

test('the wager pays for a maze left unseen, and the bounty for each kill', () => {
  const stair = atStair(beginDescent(1));
  const pay = (boon: 'wager' | 'bounty', deeds: object) => {
    const standing = { ...stair.standing!, deeds: { ...stair.standing!.deeds, ...deeds } };
    return purseOf({ ...stair, boons: [boon], standing }) - purseOf(stair);
  };
  expect([pay('wager', {}), pay('wager', { timesSeen: 1 }), pay('bounty', { kills: 3 })]).toEqual([
    100, 0, 45,
  ]);
});

const tilt = fc.double({ min: -1, max: 1, noNaN: true });
const COMMAND = fc.record({
  forward: tilt,
  strafe: tilt,
  lean: fc.constantFrom(0, 0, 1, -1),
  heading: fc.double({ min: -20, max: 20, noNaN: true }),
  pitch: tilt,
  pace: fc.constantFrom('sneak', 'walk', 'run'),
  fire: fc.boolean(),
  throwPebble: fc.boolean(),
  throwSmoke: fc.boolean(),
  use: fc.boolean(),
  weapon: fc.constantFrom(undefined, 'crossbow', 'lance'),
  cabinetResult: fc.constantFrom(undefined, 'won', 'lost'),
  resume: fc.constant(false),
}) as fc.Arbitrary<Command>;

test('a journal reads back what was played, which is all but what was asked', () => {
  fc.assert(
    fc.property(fc.array(COMMAND), (commands) => {
      const journal = new Journal();
      const played = commands.map((command) => journal.write(command));
      expect([...readJournal(journal.text)]).toEqual(played);
      commands.forEach(({ heading, pitch, forward, strafe, ...rest }, tick) =>
        expect(played[tick]).toEqual({
          ...rest,
          heading: expect.closeTo(heading, 3),
          pitch: expect.closeTo(pitch, 3),
          forward: expect.closeTo(forward, 1),
          strafe: expect.closeTo(strafe, 1),
        }),
      );
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a maze that is left at any tick and taken up again goes exactly as one that is not', () => {
  const moves = fc.array(COMMAND, { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(moves, fc.nat(300), fc.subarray([...BOON_NAMES]), (commands, cut, boons) => {
      const ticks = commands.flatMap((command) => times(30, command));
      const start = { ...beginDescent(cut), boons };
      const left = JSON.parse(JSON.stringify(play(start, GUARDED, ticks.slice(0, cut)).descent));
      const [whole, resumed] = [
        play(start, GUARDED, ticks),
        play(retraced(left, GUARDED), GUARDED, ticks.slice(cut)),
      ].map(({ world, descent }) => [
        { ...descent.standing, journal: '' },
        world.guardians.map(({ x, y, health }) => [x, y, health]),
      ]);
      expect(resumed).toEqual(whole);
    }),
    { seed: 1, numRuns: 4 },
  );
});

test('where the maze has changed it starts again, no better off, and a win or a death stands', () => {
  const commands = [{ throwSmoke: true }, ...times(70, { forward: 1 })];
  const { descent } = play(beginDescent(1), VAULT, commands);
  const hurt = {
    ...descent,
    standing: { ...descent.standing!, gear: { ...descent.standing!.gear, health: 20 } },
  };
  const changed = draw('+-----+\n|T   C|\n+-----+');
  expect([purseOf(hurt), hurt.standing.gear.scattergun]).toEqual([30, 4]);
  const again = retraced(hurt, changed);
  expect([again.standing, purseOf(again)]).toEqual([undefined, 0]);
  expect(again.gear).toEqual({ health: 20, crossbow: 6, scattergun: 0, lance: 0, smoke: 1 });
  for (const stage of ['stair', 'over'] as const)
    expect(retraced({ ...hurt, stage }, changed)).toMatchObject({ stage, standing: { journal: '' } });
});
