// A maze compiles only if it can be won, and otherwise says what is in the way.
import { expect, it } from 'vitest';
import { messagesOf } from './support.ts';

const LEGEND = 'K = key red\nD = door red\nk = key blue\nd = door blue\nA = cabinet boss opens red\n';

/** A corridor on line 7, whose first character is in column 2 and cell 1. */
function corridor(row: string) {
  const wall = `+${'-'.repeat(row.length)}+`;
  return `${LEGEND}${wall}\n|${row}|\n${wall}`;
}

it.each(['C * T', 'K C D T', 'A C D T', 'K d k C D T', 'C1|1 T', 'C1 T|1 ', 'C1|12|2T'])(
  'finds a way through %j',
  (row) => {
    expect(messagesOf(corridor(row))).toEqual([]);
  },
);

it.each([
  ['C X T', 'a crate', 4],
  ['C | T', 'a wall', 4],
  ['C A T', 'a cabinet', 4],
  ['C D K T', 'a red door', 4],
  ['K C d T', 'a blue door', 6],
  ['K d C D k T', 'a red door', 8],
  ['A | C D T', 'a red door', 8],
  ['C1 T|1', 'a teleporter', 3],
])('names what blocks %j', (row, what, column) => {
  const message = `the hunter cannot reach the treasure: ${what} is in the way at line 7, column ${column}`;
  expect(messagesOf(corridor(row))).toEqual([`7:${row.indexOf('T') + 2} error[unreachable]: ${message}`]);
});

it('lets nobody through the seam where two walls meet diagonally', () => {
  expect(messagesOf('+--+\n|C||\n||T|\n+--+')[0]).toContain('a wall is in the way');
});

it('blames a crate rather than a wall that is nearer', () => {
  expect(messagesOf('+---+\n|C|T|\n| | |\n| X |\n+---+')[0]).toContain(
    'a crate is in the way at line 4, column 3',
  );
});

it('warns of a guardian that is walled in, but not of one behind a door or a crack', () => {
  expect(messagesOf(corridor('G*KCTDG|G'))).toEqual([
    '7:10 warning[walled-in]: this guardian is walled in, and can never meet the hunter',
  ]);
});

it('warns of a teleporter that cannot be left', () => {
  expect(messagesOf(corridor('TC1|1'))).toEqual([
    '7:6 warning[teleporter-trap]: whoever arrives at this teleporter can never step off it',
  ]);
});

it('blames the wall between the hunter and the treasure, never the outer wall behind them', () => {
  expect(messagesOf('+----------+\n|C   |    T|\n|    |     |\n+----------+')).toEqual([
    '2:11 error[unreachable]: the hunter cannot reach the treasure: a wall is in the way at line 2, column 6',
  ]);
});
