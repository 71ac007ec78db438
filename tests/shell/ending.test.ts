// When the campaign ends, and in what words.
import { expect, test } from 'vitest';
import { RANKS } from '../../src/platform/game.ts';
import { afterWinIn } from '../../src/shell/levels/progress.ts';
import { CAMPAIGN } from '../../src/shell/packs/campaign.ts';
import { overallRank, ranksIn } from '../../src/shell/packs/tally.ts';
import { saveOn } from '../platform/save/support.ts';

const IDS = CAMPAIGN.mazes.map(({ id }) => id);
const level = (id: string) => ({ kind: 'pack', pack: 'campaign', id }) as const;

function havingWon(ids: readonly string[]) {
  const save = saveOn();
  for (const id of ids) save.progress.add(id, []);
  return save;
}

test('the last heist leads back to the first that is left, and only the win that completes all to the ending', () => {
  const save = havingWon(IDS.filter((id) => id !== 'statues'));
  expect(afterWinIn(CAMPAIGN, level('labyrinth'), save, true)).toEqual(level('statues'));
  save.progress.add('statues', []);
  expect(afterWinIn(CAMPAIGN, level('statues'), save, true)).toBe('ending');
});

test('played again, the heists follow in order, and the last leads to the ending', () => {
  const after = IDS.map((id) => afterWinIn(CAMPAIGN, level(id), havingWon(IDS), false));
  expect(after).toEqual([...IDS.slice(1).map(level), 'ending']);
});

test('a win that is not saved does not end the campaign, nor lead to itself', () => {
  expect(afterWinIn(CAMPAIGN, level('labyrinth'), havingWon(IDS.slice(0, -1)), true)).toBeUndefined();
});

test.each([
  [[], undefined],
  [[['par']], undefined],
  [[['storm', 'ghost'], ['ghost'], ['storm']], 'ghost'],
  [[['ghost'], ['hunter']], 'hunter'],
  [[['storm'], ['ghost'], ['unseen'], ['shadow']], 'shadow'],
])('having earned %j, the ending is that of a %s', (earned, rank) => {
  const save = saveOn();
  earned.forEach((each, at) => save.progress.add(IDS[at], each));
  expect(overallRank(ranksIn(CAMPAIGN, save))).toBe(rank);
});

test('each rank has words of its own, in both languages', () => {
  const texts = RANKS.flatMap((rank) => [`ending.${rank}`, `ending.${rank}.fr`] as const);
  expect(new Set(texts.flatMap((key) => CAMPAIGN.words[key] ?? [])).size).toBe(8);
});
