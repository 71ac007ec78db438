// The campaign's mazes, compiled, for the tests that play them.
import { readFileSync } from 'node:fs';
import { compileMaze } from '../../maze-compiler/compile.ts';
import { CAMPAIGN } from '../../src/shell/packs/campaign.ts';

export const levels = CAMPAIGN.mazes.map(({ id, path, words }) => {
  const { maze, diagnostics } = compileMaze(readFileSync(`assets/mazes/campaign/${path}`, 'utf8'));
  return { id, title: words.name, maze: maze!, diagnostics };
});
