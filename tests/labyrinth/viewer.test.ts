// Moving about in a replay, with no screen.
import { expect, test } from 'vitest';
import { createGame } from '../../src/lab/create-game.ts';
import { playGame } from '../../src/lab/game.ts';
import { readReplay, writeReplay } from '../../src/labyrinth/replay/file.ts';
import { Playback } from '../../src/labyrinth/replay/playback.ts';
import { Recording, ROOM } from '../../src/labyrinth/replay/recording.ts';
import { createWorld } from '../../src/labyrinth/rules/create-world.ts';
import { idleCommand } from '../../src/labyrinth/rules/command.ts';
import { step } from '../../src/labyrinth/rules/step.ts';
import { isSighting } from '../../src/labyrinth/viewer/marks.ts';
import { asCode, Notebook } from '../../src/labyrinth/viewer/notebook.ts';
import { Viewing } from '../../src/labyrinth/viewer/viewing.ts';
import { record } from './replay/support.ts';
import { compile } from './rules/mazes.ts';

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
  const playback = new Playback(replay);
  const { moments, world } = playback;
  const notebook = new Notebook(playback);
  const { tick } = moments.find(({ event }) => event.type === 'noted')!;
  expect(notebook.notesOf(undefined, tick - 1)).toEqual([]);
  expect(notebook.notesOf(undefined, tick)).toMatchObject([{ text: 'Off again', letter: 'A' }]);
  expect(notebook.notesOf(world.guardians[0], replay.ticks)).toEqual([]);
});

test('an agent’s orders show as it gave them, whatever the body did, for as long as they were recorded', async () => {
  const plans = [{ goTo: { x: 6.126, y: 1.5 }, pace: 99, fire: true } as const, undefined, { doing: 'nap' }];
  const world = createWorld(compile('+---------+\n|C T|  G  |\n+---------+'), {
    seed: 1,
    guardianMind: () => (senses) => plans[Math.floor(senses.time)],
  });
  const recording = new Recording(world, { seed: 1 }, { ...ROOM, orders: 3 });
  while (world.tick < 240) {
    step(world, idleCommand(0));
    recording.follow();
  }
  const { playback } = (await readReplay(await writeReplay(recording.replay()))) as { playback: Playback };
  const notebook = new Notebook(playback);
  const shown = [0, 50, 110, 230].map((tick) => notebook.ordersOf(playback.world.guardians[0], tick)?.orders);
  expect([shown.map((orders) => orders && asCode(orders)), playback.replay.leftOut]).toEqual([
    [undefined, '{ goTo: { x: 6.13, y: 1.5 }, pace: 99, fire: true }', '{}', undefined],
    ['orders'],
  ]);
});

test('so do a hunter’s, from an agent’s file or from the library, but not a bot’s', async () => {
  const maze = compile('+---------+\n|C       T|\n+---------+');
  const orders = { goTo: { x: 9.5, y: 1.5 }, pace: 'sneak', lean: 1 } as const;
  const agent = { name: 'mine.js', text: `export const hunter = () => () => (${JSON.stringify(orders)});` };
  const stepped = createGame(maze, { record: true });
  while (stepped.outcome === 'playing' && stepped.senses.time < 2) stepped.step(orders);
  const files = [await stepped.replay()];
  for (const hunter of [agent, 'rush' as const])
    files.push((await playGame({ maze, hunter }, 1, { wantsReplay: true })).replay!);
  const shown = [];
  for (const file of files) {
    const { playback } = (await readReplay(new Blob([file]))) as { playback: Playback };
    shown.push(new Notebook(playback).ordersOf(undefined, 60)?.orders);
  }
  expect(shown).toEqual([orders, orders, undefined]);
});
