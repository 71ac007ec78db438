// The Minotaur's states: how he picks them, and what he does in each.
import { expect, test } from 'vitest';
import { PILLARS, WAYPOINTS } from '../../../src/arcade/boss/rules/arena.ts';
import { BOSS_STATES } from '../../../src/arcade/boss/rules/minotaur.ts';
import { angleBetween, DEGREE, distance } from '../../../src/core/math.ts';
import { duelIn, play, skipWindUp } from './scene.ts';

test('Decide picks Idle and each attack about as often, and nothing else', () => {
  const counts: Record<string, number> = {};
  for (let seed = 0; seed < 500; seed++) {
    const duel = duelIn('decide', seed);
    play(duel, 1);
    counts[duel.boss.state] = (counts[duel.boss.state] ?? 0) + 1;
  }
  expect(Object.keys(counts).toSorted()).toEqual(['bounce', 'chase', 'idle', 'minions', 'shoot']);
  for (const [state, count] of Object.entries(counts)) {
    expect(BOSS_STATES[state as keyof typeof BOSS_STATES].weight).toBe(0.5);
    expect(Math.abs(count - 100)).toBeLessThan(30);
  }
});

test.each([
  ['idle', 1, 'decide'],
  ['waypoint', 5, 'decide'],
  ['chase', 5, 'waypoint'],
  ['shoot', 1, 'idle'],
  ['minions', 1, 'idle'],
  ['bounce', 10, 'waypoint'],
] as const)('%s lasts %i s at most, then gives way to %s', (state, seconds, next) => {
  const duel = skipWindUp(duelIn(state));
  // Neither a walk nor a charge can end early.
  Object.assign(duel.tuning, { walkSpeed: 0, bounceTurns: Infinity });
  play(duel, seconds * 60 - 1);
  expect(duel.boss.state).toBe(state);
  play(duel, 1);
  expect(duel.boss.state).toBe(next);
});

test('Waypoint walks to the nearest waypoint, then idles', () => {
  const duel = duelIn('waypoint');
  const [nearest] = WAYPOINTS.toSorted((a, b) => distance(a, duel.boss) - distance(b, duel.boss));
  while (duel.boss.state === 'waypoint') play(duel, 1);
  expect(duel.boss.state).toBe('idle');
  expect(distance(duel.boss, nearest)).toBeLessThan(3);
});

test('Chase goes round a pillar to reach the hero', () => {
  const duel = duelIn('chase');
  const [{ x, y }] = PILLARS;
  Object.assign(duel.boss, { x: x + 60, y });
  Object.assign(duel.hero, { x: x - 130, y });
  expect(play(duel, 240)).toContain('wound');
});

test('Shoot fires a shot each 0.05 s, 30° apart', () => {
  const duel = skipWindUp(duelIn('shoot'));
  const fired: { tick: number; heading: number }[] = [];
  for (let tick = 0; tick < 70; tick++) {
    if (!play(duel, 1).includes('shot')) continue;
    const { vx, vy } = duel.shots.at(-1)!;
    fired.push({ tick, heading: Math.atan2(vy, vx) });
  }
  expect(fired.map(({ tick }) => tick)).toEqual(Array.from({ length: 20 }, (_, shot) => shot * 3));
  for (let shot = 1; shot < 20; shot++) {
    expect(angleBetween(fired[shot - 1].heading, fired[shot].heading)).toBeCloseTo(30 * DEGREE);
  }
});

test('Minions calls three', () => {
  const duel = skipWindUp(duelIn('minions'));
  play(duel, 60);
  expect(duel.minions).toHaveLength(3);
});

test.each(['chase', 'shoot', 'minions', 'bounce'] as const)(
  '%s is announced for over half a second, even in the last phase',
  (state) => {
    const duel = duelIn('decide');
    Object.assign(duel.boss, { phase: 2, health: 10 });
    let events: string[] = [];
    while (duel.boss.state !== state) {
      Object.assign(duel.boss, { state: 'decide', windUp: 0 });
      events = play(duel, 1);
    }
    expect(events).toEqual(['windUp']);
    const { x, y } = duel.boss;
    expect(play(duel, 32)).toEqual([]);
    expect(duel.boss).toMatchObject({ x, y });
  },
);

test('a hero who walks off a quarter of a second after the axe is raised is not hit', () => {
  for (const [way, wounds] of [
    [0, 1],
    [-1, 0],
  ]) {
    const duel = duelIn('chase');
    Object.assign(duel.boss, { phase: 1, health: duel.tuning.bossHealth / 2 });
    while (!play(duel, 1).includes('axeRaised'));
    play(duel, 15);
    expect(play(duel, 25, { x: way })).toContain('axeBlow');
    expect(duel.tally.wounds).toBe(wounds);
  }
});

test('each third of his health opens a phase with a roar and a gift, and his fall ends in a win', () => {
  const duel = duelIn('idle');
  for (const [share, phase, gift] of [
    [0.66, 1, 'sandals'],
    [0.33, 2, 'blade'],
  ] as const) {
    duel.boss.health = duel.tuning.bossHealth * share;
    expect(play(duel, 1)).toContain('roar');
    expect(duel.boss.phase).toBe(phase);
    play(duel, 60);
    const { x, y } = duel.loot.find(({ kind }) => kind === gift) ?? duel.hero;
    Object.assign(duel.hero, { x, y });
    play(duel, 5);
    expect(duel.hero[gift]).toBe(true);
  }
  duel.boss.health = 0;
  expect(play(duel, 240).filter((kind) => kind === 'coin')).toHaveLength(duel.tuning.coinsInHoard);
  expect(duel.outcome).toBe('won');
});
