// A mind plays the same game wherever it runs, shares nothing with another, and cannot break the rules by asking.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGuest } from '../../src/lab/bridge/guest.ts';
import { changesBetween } from '../../src/lab/bridge/changes.ts';
import { playGame } from '../../src/lab/game.ts';
import { readReplay } from '../../src/labyrinth/replay/file.ts';
import { BOTS } from '../../src/labyrinth/rules/bots/index.ts';
import { builtInMind } from '../../src/labyrinth/rules/guardians/mind/mind.ts';
import { mazeOf } from '../maze-compiler/support.ts';
import { agentText, HEIST, playFile, YARD } from './support.ts';

test('the senses that are rebuilt from their changes are the senses', () => {
  const { record } = fc.letrec((tie) => ({
    record: fc.record(
      { a: tie('field'), b: tie('field'), c: fc.integer() },
      { requiredKeys: ['c'], noNullPrototype: true },
    ),
    field: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(undefined, 0.1, 'a', false),
      tie('record'),
      fc.array(tie('record'), { maxLength: 2 }),
    ),
  }));
  const rebuilds = (series: unknown[]) => {
    const told: unknown[] = [];
    const guest = createGuest(() => '').lodge(() => (senses: unknown) => void told.push(senses));
    guest.begin('{}');
    series.forEach((senses, at) =>
      guest.think(JSON.stringify(changesBetween((series[at - 1] ?? {}) as never, senses as never) ?? {}), ''),
    );
    expect(told).toEqual(series);
  };
  fc.assert(fc.property(fc.array(record), rebuilds), { seed: 1, numRuns: 200 });
});

test('the built-in minds play the same games across the bridge', async () => {
  const maze = mazeOf(HEIST);
  for (const [seed, bot] of (['careful', 'assault', 'blunt'] as const).entries()) {
    const direct = await playGame({ maze, hunter: bot }, seed);
    expect(direct.counts.ticks).toBeGreaterThan(600);
    expect(await playGame({ maze, hunter: BOTS[bot], guardians: builtInMind }, seed)).toEqual(direct);
  }
});

test('chance is seeded, and the same in the sandbox and trusted', async () => {
  const text = agentText(
    'console.log(Math.random(), kit.random(), senses.self); return { goTo: senses.goal, face: null };',
  );
  const { notes } = await playFile(text);
  expect(notes!.length).toBeGreaterThan(10);
  expect((await playFile(text, { trust: true })).notes).toEqual(notes);
  expect((await playFile(text, { seed: 8 })).notes![0].slice(8)).not.toEqual(notes![0].slice(8));
});

test('bodies share no variable, no global and no prototype, within a game or between two', async () => {
  const text = `let count = 0;
    const mind = (kit) => {
      globalThis.count = (globalThis.count ?? 0) + 1;
      const shared = Object.getPrototypeOf(kit.maze.rows);
      shared.count = (shared.count ?? 0) + 1;
      kit.note([++count, globalThis.count, shared.count].join());
      return (senses) => (senses.goal ? { goTo: senses.goal } : {});
    };
    export { mind as hunter, mind as guardian };`;
  const file = { name: 'both.js', text };
  for (const seed of [1, 2]) {
    const { notes } = await playGame({ maze: mazeOf(YARD), hunter: file, guardians: file }, seed, {
      wantsNotes: true,
    });
    expect(notes!.map((note) => note.split(': ')[1])).toEqual(['1,1,1', '1,1,1', '1,1,1']);
  }
});

test("a guardian's own words reach those in earshot", async () => {
  const thought = `for (const { words } of senses.heard) if (words) kit.note(words);
    return { shout: senses.self.id === 0 && senses.time < 0.1 && 'go left' };`;
  const { notes } = await playFile(agentText(thought, 'guardian'), { side: 'guardian' });
  expect(notes).toEqual([expect.stringMatching(/guardian 1: go left$/)]);
});

test('no orders or questions that pass the checks can break a game or its replay', async () => {
  const maze = mazeOf(HEIST);
  const along = fc.oneof(
    fc.double({ min: -2, max: 42, noNaN: true }),
    fc.nat(40),
    fc.constantFrom(-1e4, 1e4),
  );
  const place = fc.record({ x: along, y: along });
  const [cells, flag, pace] = [
    fc.constantFrom(0, 0.5, 9, 1e4),
    fc.boolean(),
    fc.constantFrom('sneak', 'walk', 'run'),
  ];
  const common = { goTo: place, face: place, throwAt: place, fire: flag, use: flag };
  const orders = (more: object) =>
    fc.sample(fc.record({ ...common, ...more }, { requiredKeys: [] }), { seed: 1, numRuns: 500 });
  const places = fc.sample(place, { seed: 2, numRuns: 500 });
  const sides = {
    hunter: orders({ pace, lean: fc.constantFrom(-1, 0, 1), smoke: flag }),
    guardian: orders({
      pace: fc.oneof(pace, cells),
      within: cells,
      heading: along,
      shout: flag,
      lamp: flag,
      sleep: flag,
    }),
  };
  const mindOf = (side: keyof typeof sides) => (kit: never) => {
    const { random, maze: _, parameters: __, ...rest } = kit as Record<string, CallableFunction>;
    const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
    let given = pick(sides[side]);
    return ({ time, self }: { time: number; self: { x: number; y: number } }) => {
      if (time > 40) throw new Error('enough');
      expect(self.x > 1 && self.y > 1 && self.x < maze.width - 1 && self.y < maze.height - 1).toBe(true);
      if (random() < 0.9) return given;
      const [a, b] = [pick(places), pick(places)];
      rest.note(JSON.stringify([rest.isClear(a, b), rest.path(a, b)?.length, rest.around(a, 3).length]), a);
      expect(rest.lightAt(a)).toBeGreaterThanOrEqual(0);
      if (side === 'hunter') rest.route(a, 9);
      else
        rest.detour(
          a,
          [b],
          [pick(places)],
          rest.jarsNear(a, Infinity).length + Number(rest.canStride(a, b)) + 20,
        );
      return (given = pick(sides[side]));
    };
  };
  for (let seed = 0; seed < 4; seed++) {
    const match = {
      maze,
      hunter: mindOf('hunter'),
      guardians: mindOf('guardian'),
      overrides: { 'hunter.health': 1e4 },
    };
    const { game, replay } = await playGame(match as never, seed, { wantsReplay: true });
    expect(game.error).toContain('enough');
    expect(await readReplay(new Blob([replay!]))).toHaveProperty('playback');
  }
});
