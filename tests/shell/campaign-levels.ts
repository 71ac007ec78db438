// The campaign's mazes, compiled, for the tests that play them.
import { compileMaze } from '../../maze-compiler/compile.ts';
import { CAMPAIGN } from '../../src/shell/levels/campaign.ts';

export const levels = await Promise.all(
  CAMPAIGN.map(async ({ id, name, load }) => {
    const { maze, diagnostics } = compileMaze(await load());
    return { id, title: name.en, maze: maze!, diagnostics };
  }),
);
