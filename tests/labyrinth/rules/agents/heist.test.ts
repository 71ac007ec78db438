// What a hunter's mind is told of the heist's pieces, and what it can do with them.
import { describe, expect, test } from 'vitest';
import { distance } from '../../../../src/core/math.ts';
import type { HunterKit } from '../../../../src/labyrinth/rules/agents/hunter-mind.ts';
import { BOTS } from '../../../../src/labyrinth/rules/bots/index.ts';
import { createWorld } from '../../../../src/labyrinth/rules/create-world.ts';
import { compile } from '../mazes.ts';
import { BLIND, IMMORTAL, Scene } from '../scene.ts';
import { always, play } from './play.ts';

const HEADER = `lighting = drawn
O = door
U = jar
^ = spikes
/ = lever red
Z = sentinel asleep
Q = sentinel dormant carries loot 20
K = sentinel carries key red
R = door red
Y = gate red
_ = plate red
`;

function stage(rows: string[], overrides = {}) {
  const side = `+${'-'.repeat(rows[0].length)}+`;
  const drawing = [side, ...rows.map((row) => `|${row}|`), side].join('\n');
  return new Scene(createWorld(compile(HEADER + drawing), { seed: 1, overrides }));
}

describe('`goTo`', () => {
  test('opens plain doors', () => {
    const staged = stage(['C OO  O T']);
    play(staged, 10, BOTS.rush);
    expect([staged.world.outcome, staged.events('tile-opened').length]).toEqual(['won', 3]);
  });

  test.each(['sneak', 'walk', 'run'] as const)('waits for spikes to drop, at a %s', (pace) => {
    const staged = stage(['C ^  ^^   ^     ^^^  ^    ^^  T']);
    play(staged, 60, () => ({ goal }) => ({ goTo: goal, pace }));
    expect([staged.world.outcome, staged.hunter.hurtAt < 0]).toEqual(['won', true]);
  });

  test.each([
    [0, 0],
    [8, 0],
    [20, 3],
  ])('with %i bolts, spends %i on a cracked wall, even one met by its corner', (bolts, shots) => {
    const staged = stage(['C    ', '  *--', '  * T'], { 'crossbow.ammunition': bolts });
    play(staged, 20, BOTS.rush);
    expect(staged.world.outcome).toBe('won');
    expect(staged.world.tally.shots).toBe(shots * staged.events('tile-opened').length);
  });

  test('pulls the lever that it is sent to, and none that it passes', () => {
    const [sent, passing] = [stage(['C  /   T']), stage(['C  /   T'])];
    play(sent, 4, always({ goTo: { x: 4.5, y: 1.5 } }));
    play(passing, 4, BOTS.rush);
    expect([sent.world.tripped.size, passing.world.tripped.size]).toEqual([1, 0]);
  });

  test('robs the guardian that it is sent to', () => {
    const staged = stage(['T  C   Q']);
    const told = play(staged, 4, always({ goTo: { x: 8.5, y: 1.5 } }));
    expect(staged.world.tally.loot).toBe(20);
    expect(told.flatMap(({ seen }) => seen)).toEqual([]);
    expect(told.flatMap(({ statues }) => statues)[0]).toMatchObject({ state: 'dormant', carries: ['loot'] });
  });
});

test.each([
  ['lever', '/  C Y T'],
  ['plate', '_  C Y T'],
  ['key', 'K                  C R T'],
])('the goal leads to the %s that opens the way, wherever it goes', (kind, row) => {
  const staged = stage([row], { ...IMMORTAL, 'crossbow.ammunition': 0 });
  const told = play(staged, 60, BOTS.rush);
  expect([...new Set(told.map(({ goal }) => goal.kind))]).toEqual([kind, 'treasure']);
  expect(staged.world.outcome).toBe('won');
});

test('the goal is where the key has dropped, once its carrier has fallen', () => {
  const staged = stage(['K                  C R T']);
  play(staged, 30, BOTS.rush, () => staged.world.tick === 60 && staged.kill(staged.guardian));
  expect([staged.world.outcome, staged.events('guardian-robbed')]).toEqual(['won', []]);
});

test('a mind hides in a jar, is told so, and climbs out to go on', () => {
  const staged = stage(['U   C   T']);
  const told = play(staged, 12, () => ({ time, self, jars: [jar], goal }) => {
    if (time > 4) return { goTo: goal };
    return self.isHiding ? undefined : { goTo: jar, face: jar, use: 'hide' };
  });
  expect(told.some(({ self }) => self.task === 'hide')).toBe(true);
  expect(told.find(({ self }) => self.isHiding)?.usable?.deed).toBe('emerge');
  expect(staged.world.outcome).toBe('won');
});

test('`use` with a name does that deed and no other', () => {
  const staged = stage(['T  C   Z'], BLIND);
  const at = { x: 8.5, y: 1.5 };
  play(staged, 4, always({ goTo: at, face: at, pace: 'sneak', use: 'snuff' }));
  expect(staged.guardian.state).toBe('asleep');
  play(staged, 2, always({ face: at, use: 'pin' }));
  expect(staged.guardian.state).toBe('stopped');
});

test('smoke hides guardians from the hunter too', () => {
  const face = { x: 12.5, y: 1.5 };
  const told = play(stage(['T  C       Z']), 3, () => ({ time }) => ({ face, smoke: time > 2 }));
  expect(told[20]).toMatchObject({ seen: [{ state: 'asleep' }], clouds: [], self: { smokePots: 1 } });
  expect(told.at(-1)).toMatchObject({ seen: [], clouds: [{ radius: 3 }], self: { smokePots: 0 } });
});

test('leaning shows what the corner hides', () => {
  const staged = stage(['      Z', 'C+-----', 'T|     ']);
  const [goTo, face] = [
    { x: 1.5, y: 2.3 },
    { x: 7.5, y: 1.5 },
  ];
  const seenWith = (lean: number) => play(staged, 2, always({ goTo, face, lean })).at(-1)!.seen.length;
  expect([seenWith(0), seenWith(-1)]).toEqual([0, 1]);
});

test('`route` goes round a toll, and stops at its horizon', () => {
  let kit!: HunterKit;
  const [{ goal }] = play(stage(['C        T', ' +------+ ', '          ']), 0.1, (given) => {
    kit = given;
    return () => undefined;
  });
  expect(kit.route(goal, 99).length).toBe(9);
  expect(kit.route(goal, 4).at(-1)).toEqual({ x: 5.5, y: 1.5 });
  const round = kit.route(goal, 99, ({ x, y }) => (x === 5.5 && y === 1.5 ? 10 : 0));
  expect([round.length, distance(round.at(-1)!, goal)]).toEqual([13, 0]);
});
