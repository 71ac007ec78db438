// Guardians that their author has given a post, a beat or a bed, or made statues.
import { describe, expect, test } from 'vitest';
import { angleBetween, distance } from '../../../../src/core/math.ts';
import { TICK_SECONDS } from '../../../../src/core/time.ts';
import { alert, makeNoise } from '../../../../src/labyrinth/rules/guardians/alertness.ts';
import { sendHome } from '../../../../src/labyrinth/rules/guardians/states.ts';
import { weighEvidence } from '../../../../src/labyrinth/rules/guardians/vigilance.ts';
import { returnTreasure } from '../../../../src/labyrinth/rules/goal.ts';
import { BLIND, DAYLIGHT, type Scene } from '../scene.ts';
import { createInspector } from './inspector.ts';
import { actsOf, onSeeds, stage } from './staging.ts';

/** A loop with a pause, a trail through a door, and a post, so many cells east of the hunter. */
const ward = (gap: number) =>
  [
    `+${'-'.repeat(gap)}-----------+------+`,
    `|C${' '.repeat(gap)}..G...,   |      |`,
    `| ${' '.repeat(gap)}.     . ..O..G.  |`,
    `| ${' '.repeat(gap)}.......   |   v T|`,
    `+${'-'.repeat(gap)}-----------+------+`,
  ].join('\n');

/** The times at which a guardian crosses a column, going east. */
function crossings(play: Scene, seconds: number, marks: readonly (readonly [id: number, x: number])[]) {
  const times = marks.map((): number[] => []);
  const wasWest = marks.map(() => false);
  play.play(seconds, {}, () =>
    marks.forEach(([id, x], mark) => {
      const isWest = play.world.guardians[id].x < x;
      if (wasWest[mark] && !isWest) times[mark].push(play.world.tick * TICK_SECONDS);
      wasWest[mark] = isWest;
    }),
  );
  return times;
}
const lapsOf = (times: number[]) => times.slice(1).map((time, lap) => time - times[lap]);

test('beats and posts are kept for ten minutes, to the same timetable near the hunter and far away', () => {
  const [near, remote, faraway] = [2, 60, 130].map((gap) => {
    const play = stage(ward(gap), BLIND);
    const times = crossings(play, 600, [
      [0, gap + 6],
      [1, gap + 15],
    ]);
    expect(play.world.guardians[2]).toMatchObject({ walked: 0, heading: Math.PI / 2 });
    expect(play.events('mind-changed')).toEqual([]);
    return times;
  });
  for (const [walker, times] of near.entries()) {
    const laps = lapsOf(times);
    expect(laps.length).toBeGreaterThan(30);
    expect(Math.max(...laps) - Math.min(...laps)).toBeLessThan(0.35);
    for (const far of [remote, faraway]) expect(Math.abs(far[walker][30] - times[30])).toBeLessThan(1.5);
  }
});

test('a beat is walked on its cells, with a stop at each pause and the door shut behind', () => {
  const play = stage(ward(2), BLIND);
  const { world, guardian } = play;
  const inspector = createInspector(world);
  const cells = new Set<string>();
  let paused = 0;
  play.play(18, {}, () => {
    inspector.afterTick();
    cells.add(`${Math.floor(guardian.x)},${Math.floor(guardian.y)}`);
    if (guardian.speed === 0 && distance(guardian, { x: 10.5, y: 1.5 }) < 0.3) paused += TICK_SECONDS;
  });
  expect(cells).toEqual(new Set(guardian.round!.cells.map(({ x, y }) => `${x},${y}`)));
  expect(paused).toBeGreaterThan(world.parameters['guardian.pause']);
  const doors = play.log.flatMap(({ type }) => (type.startsWith('tile-') ? type : []));
  expect(doors.slice(0, 4)).toEqual(['tile-opened', 'tile-shut', 'tile-opened', 'tile-shut']);
  expect(inspector.faults).toEqual([]);
});

test(
  'after a search, each goes back to its beat or its post',
  onSeeds(() => {
    const play = stage(ward(2), BLIND);
    const { world } = play;
    const [usual] = lapsOf(crossings(play, 22, [[0, 8]])[0]);
    for (const guardian of world.guardians) alert(world, guardian, 'startled', { x: 3.5, y: 2.5 });
    play.until(() => world.alertCounts.calm === 3);
    play.play(20);
    expect(lapsOf(crossings(play, 38, [[0, 8]])[0]).at(-1)).toBeCloseTo(usual, 0);
    const sentry = world.guardians[2];
    expect(distance(sentry, { x: 18.5, y: 3.5 })).toBeLessThan(0.4);
    expect(angleBetween(sentry.heading, Math.PI / 2)).toBeCloseTo(0);
  }),
);

test.each([
  ['stopped-comrade', ['walkBeat', 'walkBeat', 'keepPost']],
  ['gong', ['patrol', 'patrol', 'guard']],
] as const)('after %s, they are at %j', (evidence, behaviours) => {
  const play = stage(ward(2), {
    ...BLIND,
    'wariness.fadeTime': 20,
    'protection.noise': 0,
    'protection.high': 0.2,
  });
  const doing = () => play.world.guardians.map(({ behaviour }) => behaviour);
  weighEvidence(play.world, evidence, play.hunter);
  play.play(2);
  expect(doing()).toEqual(behaviours);
  play.play(10);
  expect(doing()).toEqual(['walkBeat', 'walkBeat', 'keepPost']);
});

test('a beat turns back at a shut gate, and goes through once it is up', () => {
  const play = stage('+------+----+\n|CL G..Y... |\n|T     +----+\n+------+', BLIND);
  const farthest = (seconds: number) => {
    let most = 0;
    play.play(seconds, {}, () => (most = Math.max(most, play.guardian.x)));
    return Math.floor(most);
  };
  expect(farthest(10)).toBe(6);
  play.use(2, 1);
  expect(farthest(15)).toBe(10);
});

describe('a sleeper', () => {
  const ROOM = '+------------+\n|C      Z   T|\n+------------+';

  test('is blind, until a noise wakes it', () => {
    const play = stage(ROOM, DAYLIGHT);
    play.walkTo(6, 1, 'sneak');
    play.play(3);
    expect(play.guardian.state).toBe('asleep');
    makeNoise(play.world, play.hunter, 3, 'heard');
    play.until(() => play.guardian.alertness === 'fighting');
  });

  test(
    'goes back to its place and dozes off again',
    onSeeds(() => {
      const play = stage(ROOM, BLIND);
      makeNoise(play.world, { x: 3.5, y: 1.5 }, 10, 'heard');
      play.until(() => play.guardian.x < 5);
      play.until(() => play.guardian.state === 'asleep');
      expect(distance(play.guardian, { x: 8.5, y: 1.5 })).toBeLessThan(0.4);
      expect(actsOf(play, play.guardian)).toEqual(['stretch']);
    }),
  );

  test('sleeps on while the garrison is only wary; roused, it stays up until all are at ease', () => {
    const play = stage(ROOM, { ...BLIND, 'wariness.fadeTime': 20 });
    weighEvidence(play.world, 'dark-torch', play.hunter);
    play.tick();
    expect(play.guardian.state).toBe('asleep');
    weighEvidence(play.world, 'gong', play.hunter);
    play.tick();
    expect(play.until(() => play.guardian.state === 'asleep')).toBeGreaterThan(17);
  });
});

describe('a dormant guardian', () => {
  const CRYPT = '+---------------+\n|C    P   G    T|\n+---------------+';

  test('is in no count, hears nothing, and is neither moved by those who pass it nor in their way', () => {
    const play = stage(CRYPT, BLIND);
    const [statue, living] = play.world.guardians;
    expect([play.world.alertCounts.calm, statue.protection]).toEqual([1, 0]);
    expect(living.protection).toBeGreaterThan(0.5);
    makeNoise(play.world, play.hunter, 20, 'startled');
    expect(play.until(() => living.x < 3)).toBeLessThan(4);
    expect(statue).toMatchObject({ x: 6.5, y: 1.5, state: 'dormant', heard: [] });
  });

  test('is no shield for ever', () => {
    const play = stage('+----------+\n|CP    <  T|\n+----------+', DAYLIGHT);
    expect(play.until(() => play.world.tally.guardianHits > 0)).toBeLessThan(10);
  });

  test('wakes to the theft, and is a statue again if that is undone', () => {
    const play = stage(CRYPT, BLIND, 'goal = carry');
    play.spirit(15, 1);
    play.play(3);
    expect(play.guardian).toMatchObject({ state: 'awake', alertness: 'searching' });
    returnTreasure(play.world);
    sendHome(play.world);
    expect(play.guardian).toMatchObject({ state: 'dormant', x: 6.5 });
    expect(play.world.alertCounts).toEqual({ calm: 1, suspicious: 0, searching: 0, fighting: 0 });
  });
});
