// The rank of a win.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { excessFor, rankOf } from '../../src/labyrinth/rank.ts';
import { RANKS } from '../../src/platform/game.ts';

test.each([
  [0, 0, 11, 'ghost'],
  [1, 0, 11, 'shadow'],
  [0, 1, 1, 'shadow'],
  [1, 2, 11, 'shadow'],
  [0, 3, 11, 'hunter'],
  [0, 11, 11, 'hunter'],
  [2, 0, 11, 'hunter'],
  [3, 0, 11, 'storm'],
])('seen %i times, with %i of %i felled, is a %s', (timesSeen, kills, guardians, rank) => {
  expect(rankOf({ timesSeen, kills }, guardians)).toBe(rank);
});

test('a run that had done without its excess would have had the next rank, or a better one', () => {
  fc.assert(
    fc.property(fc.nat(6), fc.nat(20), fc.nat(20), (timesSeen, kills, spared) => {
      const guardians = kills + spared;
      const place = RANKS.indexOf(rankOf({ timesSeen, kills }, guardians));
      fc.pre(place > 0);
      const excess = excessFor(RANKS[place - 1], { timesSeen, kills }, guardians);
      const better = { timesSeen: timesSeen - excess.timesSeen, kills: kills - excess.kills };
      expect(RANKS.indexOf(rankOf(better, guardians))).toBeLessThan(place);
    }),
    { seed: 1 },
  );
});
