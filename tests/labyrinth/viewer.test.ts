// Moving about in a replay, with no screen.
import { expect, test } from 'vitest';
import { Playback } from '../../src/labyrinth/replay/playback.ts';
import { isSighting } from '../../src/labyrinth/viewer/marks.ts';
import { Notebook } from '../../src/labyrinth/viewer/notebook.ts';
import { Viewing } from '../../src/labyrinth/viewer/viewing.ts';
import { record } from './replay/support.ts';

const { replay } = record(1, 15);

function watch() {
  const viewing = new Viewing(new Playback(replay));
  viewing.hasJumped = false;
  return viewing;
}

test('it plays at its speed, stops at the end, and then starts over', () => {
  const viewing = watch();
  viewing.speed.value = 0.25;
  expect([viewing.pass(0.1), viewing.tick.value, viewing.blend]).toEqual([0.025, 2, 0.5]);
  viewing.pass(1000);
  expect([viewing.tick.value, viewing.isPlaying.value]).toEqual([replay.ticks, false]);
  viewing.togglePlaying();
  expect([viewing.tick.value, viewing.isPlaying.value, viewing.hasJumped]).toEqual([0, true, true]);
});

test('the marks are met in order both ways, and each sighting offers a guardian that sees the hunter', () => {
  const viewing = watch();
  const ticks = [...new Set([0, ...viewing.marks.map(({ tick }) => tick), replay.ticks])];
  let sightings = 0;
  for (const tick of ticks.slice(1)) {
    viewing.goToMark(1);
    expect(viewing.tick.value).toBe(tick);
    if (!viewing.marks.some((mark) => mark.tick === tick && isSighting(mark))) continue;
    viewing.playback.jump(tick);
    expect(viewing.witness.value).toMatchObject({ seesHunter: true });
    sightings++;
  }
  expect(sightings).toBeGreaterThan(0);
  for (const tick of ticks.toReversed().slice(1)) {
    viewing.goToMark(-1);
    expect(viewing.tick.value).toBe(tick);
  }
});

test('a mind’s notes are its own, and none comes before its time', () => {
  const { moments, world } = new Playback(replay);
  const notebook = new Notebook(moments);
  const { tick } = moments.find(({ event }) => event.type === 'noted')!;
  expect(notebook.latestOf(undefined, tick - 1)).toEqual([]);
  expect(notebook.latestOf(undefined, tick)).toMatchObject([{ text: 'Off again', letter: 'A' }]);
  expect(notebook.latestOf(world.guardians[0], replay.ticks)).toEqual([]);
});
