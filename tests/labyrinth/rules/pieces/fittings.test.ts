// Jars, spikes, floors, gongs, torches, notes and things to pick up.
import { describe, expect, test } from 'vitest';
import { untilSpikes } from '../../../../src/labyrinth/rules/pieces/spikes.ts';
import { BLIND, DAYLIGHT, IMMORTAL } from '../scene.ts';
import { heist } from './heist.ts';

describe('a jar', () => {
  const STORE = `
    +-+-------+
    |C| U    <|
    |         |
    |T+-------+
    +-+`;

  function hidden(overrides = {}) {
    const play = heist(STORE, { ...DAYLIGHT, ...IMMORTAL, ...overrides });
    play.spirit(3, 1);
    play.use(4, 1);
    return play;
  }

  test('hides the hunter from a guardian who would see them beside it', () => {
    const play = hidden();
    play.play(20);
    expect([play.hunter.x, play.guardian.suspicion]).toEqual([4.5, 0]);
    play.use(4, 1);
    play.spirit(4, 2);
    play.until(() => play.world.tally.timesSeen > 0);
  });

  test('is no place to walk or shoot from, and no way through', () => {
    const play = hidden();
    play.play(2, { heading: 0, forward: 1, fire: true, throwPebble: true, throwSmoke: true });
    expect([play.world.tally.shots, play.events('pebble-thrown').length, play.hunter.smokePots]).toEqual([
      0, 0, 1,
    ]);
    play.use(9, 1);
    expect(play.hunter).toMatchObject({ x: 3.5, y: 1.5, hiding: undefined });
  });
});

describe('spikes', () => {
  const TRAP = '+------+\n|C  ^ T|\n+------+';

  test('hurt once at each rise, on the beat, whoever stands on them', () => {
    const play = heist(TRAP, IMMORTAL);
    play.spirit(4, 1);
    const ticks: number[] = [];
    play.play(
      9.5,
      {},
      () => play.world.events.some(({ type }) => type === 'hunter-hit') && ticks.push(play.world.tick),
    );
    expect(ticks.map((tick) => Math.round(tick / 6) / 10)).toEqual([2.3, 5.3, 8.3]);
    expect(play.world.lastHarm).toMatchObject({ by: 'spikes', damage: 35 });
  });

  test('hurt one who leans off them', () => {
    const play = heist(TRAP);
    play.spirit(4, 1);
    play.play(3, { heading: Math.PI / 2, lean: 1 });
    expect([Math.floor(play.hunter.x), play.hunter.health]).toEqual([3, 65]);
  });

  test('spare one who waits beside them, and crosses as they sink', () => {
    const play = heist(TRAP);
    play.spirit(3, 1);
    play.until(() => untilSpikes(play.world) <= 0);
    play.until(() => untilSpikes(play.world) > 0);
    play.pushEast();
    expect([play.world.outcome, play.hunter.health]).toEqual(['won', 100]);
  });
});

test.each([
  [' ', 'sneak', false],
  [';', 'sneak', true],
  [' ', 'run', true],
  ['~', 'run', false],
] as const)('on "%s", a %s is heard: %s', (floor, pace, isHeard) => {
  const play = heist(`+----------+\n|C${floor.repeat(5)}  > |\n|T+--------+\n+-+`, BLIND);
  play.walkTo(6, 1, pace);
  expect(play.guardian.alertness !== 'calm').toBe(isHeard);
});

test('a gong is unhooked by one who stays with it, and not by one who walks off', () => {
  const play = heist('+--------+\n|C@     T|\n+--------+');
  play.tick({ heading: 0, use: true });
  play.walkTo(6, 1, 'run');
  play.play(2);
  expect(play.world.unhookedGongs.size).toBe(0);
  play.walkTo(3, 1);
  play.use(2, 1);
  expect(play.world.unhookedGongs.size).toBe(1);
});

test('a torch goes out in silence by hand, and with a hiss for a bolt', () => {
  const [byHand, byBolt] = [0, 1].map(() =>
    heist('+--------+\n|CI     T|\n+--------+', { 'crossbow.noise': 0 }),
  );
  const [torch] = byBolt.world.lights.within(0, 0, 4, 4);
  byHand.use(2, 1);
  byBolt.shootAt(torch, torch.z);
  for (const play of [byHand, byBolt]) expect(play.events('light-out')).toHaveLength(1);
  expect([byHand, byBolt].map((play) => play.events('noise').some(({ range }) => range > 0))).toEqual([
    false,
    true,
  ]);
  expect([byHand, byBolt].map(({ hunter }) => hunter.ammunition.crossbow)).toEqual([8, 7]);
});

test('loot, bolts and smoke are taken once, by walking over them', () => {
  const play = heist('+-------+\n|C %B& T|\n+-------+');
  const holdings = () => [play.world.tally.loot, play.hunter.ammunition.crossbow, play.hunter.smokePots];
  play.play(1);
  expect(holdings()).toEqual([0, 8, 1]);
  play.walkTo(5, 1);
  play.walkTo(1, 1);
  expect(holdings()).toEqual([50, 12, 2]);
});

test('a note is read from beside it, and not through a wall', () => {
  const play = heist('+-----+\n|C|N T|\n|     |\n+-----+');
  play.walkTo(1, 1);
  play.tick();
  expect(play.world.note).toBeUndefined();
  play.spirit(3, 2);
  play.tick();
  expect(play.world.note?.text).toBe('Mind the <b>step</b>.');
});
