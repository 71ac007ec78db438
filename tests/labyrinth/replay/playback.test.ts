// A replay, written to a file and read back, agrees with the game that it recorded.
import { describe, expect, test } from 'vitest';
import { angleBetween, distance } from '../../../src/core/math.ts';
import { readReplay, writeReplay } from '../../../src/labyrinth/replay/file.ts';
import type { Playback } from '../../../src/labyrinth/replay/playback.ts';
import type { Replay } from '../../../src/labyrinth/replay/replay.ts';
import { roomsMaze } from '../rules/mazes.ts';
import { factsOf, posesOf, record } from './support.ts';

async function reopened(replay: Replay) {
  const reading = await readReplay(await writeReplay(replay));
  if ('refusal' in reading) throw new Error(reading.refusal.en);
  return reading.playback;
}

function expectAgreement(
  { world }: Playback,
  { tick, facts, poses }: ReturnType<typeof record>['log'][number],
) {
  expect(factsOf(world), `at tick ${tick}`).toEqual(facts);
  const isOff = posesOf(world).map(
    (pose, body) =>
      distance(pose, poses[body]) > 0.012 ||
      Math.abs(angleBetween(pose.heading, poses[body].heading)) > 0.013 ||
      Math.abs(pose.health - poses[body].health) > 0.0011,
  );
  expect(isOff, `at tick ${tick}`).not.toContain(true);
}

describe.each([1, 2, 3])('the game of seed %i', (seed) => {
  const { replay, log, events, shuffle } = record(seed, 60);

  test('plays back with every event on its tick, and agrees at every sample', async () => {
    const playback = await reopened(replay);
    const played = events.map((_, index) => {
      playback.advance();
      if ((index + 1) % 18 === 0) expectAgreement(playback, log[(index + 1) / 18 - 1]);
      return playback.world.events.map(({ type }) => type).filter((type) => type !== 'guardian-stepped');
    });
    expect(played).toEqual(events);
    expect(new Set(events.flat()).size).toBeGreaterThan(15);
  });

  test('is the same at any moment, from whichever side that is reached', async () => {
    const playback = await reopened(replay);
    for (let jumps = 0; jumps < 60; jumps++) {
      const entry = shuffle.pick(log);
      playback.jump(entry.tick);
      expectAgreement(playback, entry);
    }
  });
});

test('a replay plays the same whatever the balance has become', async () => {
  const { replay, log } = record(1, 20);
  const playback = await reopened({
    ...replay,
    parameters: { ...replay.parameters, 'guardian.runSpeed': 0.2, 'sight.range': 0 },
  });
  playback.jump(log.at(-1)!.tick);
  expectAgreement(playback, log.at(-1)!);
});

describe('a recording that runs out of room', () => {
  const rowsOf = ({ guardians }: Replay) => guardians.reduce((rows, track) => rows + (track?.rows ?? 0), 0);

  test('thins its samples, still covers the whole run, and says so', async () => {
    const { replay, world } = record(1, 60, undefined, { hunter: 200, guardians: 400 });
    expect([replay.hunter.rows < 200, rowsOf(replay) < 400, replay.leftOut]).toEqual([
      true,
      true,
      ['samples'],
    ]);
    const playback = await reopened(replay);
    playback.jump(replay.ticks);
    expect(playback.world.terrain.tiles).toEqual(world.terrain.tiles);
    expect(replay.hunter.tickAt(replay.hunter.rows - 1)).toBeGreaterThan(0.95 * world.tick);
  });

  test('gives up sounds and shots before what lasts, and stops rather than show a wrong maze', () => {
    const [whole, quiet, cut] = [{}, { effects: 10 }, { changes: 3 }].map(
      (room) => record(1, 30, undefined, room).replay,
    );
    expect([whole.leftOut, quiet.leftOut, cut.leftOut]).toEqual([[], ['effects'], ['ending']]);
    expect([quiet.ticks === whole.ticks, cut.ticks < whole.ticks]).toEqual([true, true]);
  });

  test('follows only the nearest of a great garrison, and shows no others', async () => {
    const { replay, world } = record(1, 2, roomsMaze({ width: 300, height: 300, guardians: 400, seed: 1 }));
    expect(replay.leftOut).toEqual(['far-guardians']);
    expect(replay.guardians.filter(Boolean).length).toBeLessThan(100);
    const playback = await reopened(replay);
    playback.jump(replay.ticks);
    const shown = playback.world.crowd.near(150, 150, 300, []);
    expect(shown.length).toBeGreaterThan(0);
    expect(shown.filter((each) => distance(each, world.guardians[each.id]) > 2)).toEqual([]);
  });
});
