// Trails as authors draw them, and the round that each guardian gets.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { roundsOf, traceBeats } from '../../maze-compiler/beats.ts';
import { heist } from './heists.ts';
import { compile } from './support.ts';

/** The rows are padded, and stand above a row with the hunter, the treasure and what opens the doors. */
const planOf = (rows: readonly string[]) =>
  compile(heist(...[...rows, '', 'CT'].map((row) => row.padEnd(12)))).plan!;

/** Each guardian's round as compass steps, with `*` where it starts and `o` for a loop. `-` is no round. */
function walks(...rows: string[]) {
  const plan = planOf(rows);
  const { forks } = traceBeats(plan);
  if (forks.length > 0) return forks.map(({ x, y }) => `fork ${x - 1},${y - 1}`).join(' ');
  const told = roundsOf(plan).map((round) => {
    if (!round) return '-';
    const { cells, isLoop, start } = round;
    const steps = cells.map(({ x, y }, at) => {
      const next = cells[at + 1] ?? (isLoop ? cells[0] : { x, y });
      return (
        (at === start ? '*' : '') +
        (next.x > x ? 'e' : next.x < x ? 'w' : next.y > y ? 's' : next.y < y ? 'n' : '')
      );
    });
    return steps.join('') + (isLoop ? 'o' : '');
  });
  return told.join(' ');
}

it.each([
  ['at the end of a line', ['G..,'], '*eee'],
  ['in a gap', ['..G..'], 'ee*ee'],
  ['at a corner', ['..G', '  .'], 'ee*s'],
  ['round the corner from an end', ['...', '  G'], 'ees*'],
  ['clockwise round a loop', ['.G.', '. ,', '...'], 'e*esswwnno'],
  ['two to a trail', ['GG..G'], '*eeee e*eee eeee*'],
  ['straight on at a crossing', ['  G', 'G....', '  .'], '*ss *eeee'],
  ['from a crossing', [' .', '.G.', ' .'], 's*s'],
  ['round a figure of eight', ['G..', '. .', '.....', '  . .', '  ...'], '*eesssseennwwwwnno'],
  ['through doors and over things', ['G.O.~~.A.H.'], '*eeeeeeeeee'],
  ['over a carpet that two trails cross', ['  G', '  .', 'G.~.', '  .'], '*sss *eee'],
  ['not through a grille, a jar or a teleporter', ['G.:.U.', '', 'G.1.1'], '*e *e'],
  ['side by side', ['G....', '....G'], '*eeee eeee*'],
  ['side by side, with the guardians in gaps', ['..G...', '...G..'], 'ee*eee eee*ee'],
  ['side by side, with the guardians at one end', ['G...', 'G...'], '*eee *eee'],
  ['side by side, out of step', ['G....', '  ...G'], '*eeee eee*'],
  ['side by side, one of them through doors', ['G.~~.O..', '......G'], '*eeeeeee eeeeee*'],
  ['round a carpet', ['....', 'G~~G', '....'], 'eeesswwwn*no eees*swwwnno'],
  ['on either side of a carpet', ['G...', '~~~~', 'G...'], '*eee *eee'],
  ['round a narrow loop', ['G...', '....'], '*eeeswwwno'],
  ['round a hairpin', ['G....', '  ...'], '*eeeesww'],
  ['round two loops that touch', ['G....G', '. .. .', '......'], '*eesswwnno ee*sswwnno'],
  ['past a bystander', ['G....', '  Z'], '*eeee -'],
  ['between bystanders', ['  Z', 'G....', '  ZZ'], '- *eeee - -'],
  ['past a bystander at a corner', ['G..Z', '  .'], '*ees -'],
  ['around a bystander', ['G..', '.Z.', '...'], '*eesswwnno -'],
  ['past a sentry at its end', ['G...', '   v'], '*eee -'],
  ['past the end of a carpet', ['G....', '  ~', '  .G'], '*eeee e*'],
])('walks %s', (_, rows, expected) => {
  expect(walks(...rows)).toBe(expected);
});

it.each([
  [['G....', '  .', '  .'], 'fork 2,0'],
  [['G....', '  .'], 'fork 2,0'],
  [['..G..', '  .'], 'fork 2,0'],
  [['G..', '. ...', '...'], 'fork 2,1'],
  [['G....', ' Z.', '  .'], 'fork 2,0'],
  [['G...', '....', '....', '....'], 'fork 2,0'],
])('finds the fork in %j', (rows, expected) => {
  expect(walks(...rows)).toBe(expected);
});

it('any scribble has a fork, or else rounds that step from cell to cell and leave no beat out', () => {
  const row = fc.array(fc.constantFrom(...'....    Gv~O'.split('')), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 4, maxLength: 4 }), (rows) => {
      const plan = planOf(rows.map((cells) => cells.join('')));
      const { trails, rounds, forks } = traceBeats(plan);
      if (forks.length > 0) return;
      expect(trails.flatMap(({ cells }) => cells)).toEqual(expect.arrayContaining([...plan.beats]));
      for (const { cells, isLoop } of trails) {
        const steps = cells.map(
          ({ x, y }, at) => Math.abs(x - cells.at(at - 1)!.x) + Math.abs(y - cells.at(at - 1)!.y),
        );
        expect(steps.slice(isLoop ? 0 : 1).filter((step) => step !== 1)).toEqual([]);
      }
      rounds.forEach((round, rank) => {
        if (round) expect(plan.guardians[rank]).toMatchObject(round.cells[round.start]);
        if (round) expect(trails.some(({ cells }) => cells === round.cells)).toBe(true);
      });
    }),
    { seed: 1, numRuns: 150 },
  );
});
