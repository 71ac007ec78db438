// A maze, its JSON and its link, as release 0.1.0 wrote them, open whole.
import { expect, test } from 'vitest';
import { readMaze } from '../../maze-compiler/read.ts';
import { readLink } from '../../src/workshop/link.ts';
import { released } from './files.ts';

test.each(['maze.txt', 'maze.json'])('%s is the maze that it was', (name) => {
  const { maze, diagnostics } = readMaze(Buffer.from(released(name)));
  expect(diagnostics).toEqual([]);
  expect(maze).toMatchObject(JSON.parse(released('maze.json')));
});

test('the link holds the text, to the letter', async () => {
  expect(await readLink(released('link.txt'))).toEqual({ ok: true, text: released('maze.txt') });
});
