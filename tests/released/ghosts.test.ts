// Ghosts' links of format 1 open whole.
import { expect, test } from 'vitest';
import { fingerprintOf } from '../../src/labyrinth/ghost/fingerprint.ts';
import { placeAt } from '../../src/labyrinth/ghost/ghost.ts';
import { type Race, readRace } from '../../src/labyrinth/ghost/link.ts';
import { prepareMaze, type PreparedMaze } from '../../src/shell/levels/prepare.ts';
import { PackLibrary } from '../../src/shell/packs/library.ts';
import { saveOn } from '../platform/save/support.ts';
import { fetchFromDisk } from '../shell/fetch-from-disk.ts';
import { released } from './files.ts';

fetchFromDisk();

async function open(name: string) {
  const race = released(name);
  const prepared = await prepareMaze(
    { kind: 'link', fragment: race, raceLink: race },
    saveOn(),
    new PackLibrary({} as never),
  );
  return { ...(prepared as PreparedMaze), read: (await readRace(race)) as Race };
}

test('one that carries its maze gives that maze, with the fingerprint that it had, and the run', async () => {
  const { source, maze, seed, difficulty, opponent, read } = await open('ghost-link.txt');
  expect([source?.text, seed, difficulty]).toEqual([released('maze.txt'), 7, 'normal']);
  expect(fingerprintOf(maze!.maze)).toBe(read.maze);
  expect(opponent?.ghost).toMatchObject({ ticks: 1081, treasureAt: 426 });
  expect(opponent?.ghost.route).toHaveLength(36);
  expect(placeAt(opponent!.ghost, 1086)).toEqual({ x: 3.375, y: 1.625 });
});

test('one that names a daily maze opens that day’s, with its ghost unless the maze has changed', async () => {
  const { level, maze, seed, opponent, read } = await open('ghost-link-daily.txt');
  expect([level, seed, read.ghost.ticks]).toMatchObject([
    { kind: 'daily', date: '2027-01-02' },
    20270102,
    1463,
  ]);
  expect(opponent?.ghost).toEqual(fingerprintOf(maze!.maze) === read.maze ? read.ghost : undefined);
});
