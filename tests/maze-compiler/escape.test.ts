// A heist that compiles can be won, whatever the hunter has done.
import { expect, it } from 'vitest';
import { compileMaze } from '../../maze-compiler/compile.ts';
import { Random } from '../../src/core/random.ts';
import { isNeverStuck, randomHeist } from './every-state.ts';
import { heist } from './heists.ts';

const causesOf = (...rows: string[]) => compileMaze(heist(...rows)).diagnostics.map(({ cause }) => cause);

it.each([
  ['a key on the near side', ['C A T K D E']],
  ['a key that the way in needed', ['K C D A T D E']],
  ['a key that opened the way to the key', ['k d K C D A T E']],
  ['a plate that nobody can step round', ['C P A T Y E']],
  ['a key on a statue', ['C A S T D E']],
  ['a key on a guardian who can be followed', ['C A Z T D E', '        XXX']],
  ['two ways in, each its own way out', ['K  D T', 'kC d  ', ' A XXX']],
  ['a teleporter out', ['1 C A T 1']],
])('accepts %s', (_, rows) => {
  expect(causesOf(...rows)).toEqual([]);
});

it.each([
  ['a plate that can be stepped round', ['C P A T Y E', '    XXXXXXX']],
  ['two plates that can be slipped between', ['C P A T Y E', '   PXXXXXXX']],
  ['a key that only one of two ways in needs', ['K  D A T D E', 'kC d XXXXXXX']],
  ['a red lever for a red door', ['K C A T l D E y']],
  ['a way in past a teleporter that is shut in', ['K C D A T D E', 'XXX1  XXXXXXX', '1XXXXXXXXXXXX']],
])('refuses %s', (_, rows) => {
  expect(causesOf(...rows)).toEqual(['alarm-lock']);
});

it('agrees with a search of every state, but for what it refuses to be safe', () => {
  const random = new Random(1);
  const seen = { accepted: 0, trapped: 0 };
  for (let run = 0; run < 400; run++) {
    const rows = randomHeist(random);
    const { maze, diagnostics } = compileMaze(heist(...rows));
    const mayBeCautious = /Z|1|P[^]*P/.test(rows.join(''));
    if (maze || !mayBeCautious) expect(isNeverStuck(rows), rows.join('\n')).toBe(maze !== undefined);
    if (maze) seen.accepted++;
    if (diagnostics.some(({ cause }) => cause.startsWith('alarm'))) seen.trapped++;
  }
  expect(Math.min(seen.accepted, seen.trapped)).toBeGreaterThan(40);
});
