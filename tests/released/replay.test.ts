// A replay of format 1 opens, and shows what the game held as it was recorded: run.json was noted from the game itself.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readReplay } from '../../src/labyrinth/replay/file.ts';
import { factsOf, posesOf } from '../labyrinth/replay/support.ts';
import { released } from './files.ts';

const noted = JSON.parse(released('run.json'));

test('run.replay has every event, and agrees with its game', async () => {
  const reading = await readReplay(new Blob([readFileSync(new URL('run.replay', import.meta.url))]));
  if ('refusal' in reading) throw new Error(reading.refusal.en);
  const { playback } = reading;
  const events: Record<string, number> = {};
  for (const { event } of playback.moments) events[event.type] = (events[event.type] ?? 0) + 1;
  expect([playback.replay.ticks, events]).toEqual([noted.ticks, noted.events]);

  for (const { tick, places, ...expected } of noted.moments) {
    playback.jump(tick);
    const { tiles, tally, pickups, guardians } = factsOf(playback.world);
    const minds = guardians.map((each) => (Array.isArray(each) ? each.slice(0, 4).join(' ') : 'fallen'));
    expect({ tiles, kills: tally.kills, loot: tally.loot, pickups, guardians: minds }).toEqual(expected);
    expect(posesOf(playback.world).map(({ x, y }) => [x, y])).toEqual(
      places.map((place: number[]) => place.map((part) => expect.closeTo(part, 1))),
    );
  }
});
