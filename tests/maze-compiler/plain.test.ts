// Mazes from generators, puzzles and contests, and `--populate`.
import { describe, expect, it } from 'vitest';
import { compile, mazeOf, messagesOf, pictureOf, placesOf } from './support.ts';

describe('a lattice', () => {
  const SNAKE = ['#######', '#C....#', '#.....#', '####..#', '#T....#', '#.....#', '#######'];

  it.each([
    ['narrow rooms', '+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+'],
    ['round posts', 'o---o---o\n| S     |\no---o   o\n| G     |\no---o---o'],
    [
      'tall rooms',
      '+----+----+\n|S        |\n|         |\n+----+    +\n|         |\n|F        |\n+----+----+',
    ],
    ['two gaps for markers', '+  +--+\n|     |\n+--+  +\n      |\n+--+--+'],
    ['markers in gaps', '+ S +---+\n|       |\n+---+   +\nT       |\n+---+---+'],
    ['markers outside gaps', '    S\n  +   +---+\n  |       |\n  +---+   +\nE         |\n  +---+---+'],
    ['markers spelt out', '+-----+-----+\n|Start      |\n+-----+     +\n| END       |\n+-----+-----+'],
    ['lowercase markers', '+-+-+\n|s  |\n+-+ +\n|e  |\n+-+-+'],
  ])('with %s has rooms of 2 × 2 cells', (_, text) => {
    expect(messagesOf(text)).toEqual([]);
    expect(pictureOf(text)).toEqual(SNAKE);
  });

  it('has one goal where adjacent rooms hold one each, and two where they are apart', () => {
    const lattice = (row: string) => `+-+-+-+\n|S    |\n+ + + +\n|${row}|\n+-+-+-+`;
    expect(mazeOf(lattice('G G G'))).toMatchObject({ treasure: { x: 1, y: 4 }, guardians: [] });
    expect(placesOf(lattice('G   E'))).toEqual(['extra-treasure 4:6']);
  });

  it('keeps a row of rooms that has no wall at all', () => {
    expect(mazeOf('+-+-+\n\n+-+ +\n|   |\n+-+-+')).toMatchObject({
      height: 7,
      hunter: { x: 1, y: 1 },
      treasure: { x: 5, y: 1 },
    });
  });

  it('warns of gaps that are not the way in and out', () => {
    expect(placesOf('+-+ +\n|S  |\n+-+ +\n|E  |\n+-+-+')).toEqual(['open-wall 1:4']);
    expect(placesOf('+ + +\n|   |\n+-+ +\n|   |\n+ +-+')).toContain('no-hunter 1:1');
  });

  it('is read one character to a cell once it has a C, unless the header says otherwise', () => {
    const text = '+-+-+\n|C G|\n+-+ +\n|T  |\n+-+-+';
    expect(mazeOf(text).width).toBe(5);
    expect(mazeOf(`dialect = lattice\n${text}`)).toMatchObject({ width: 7, guardians: [{ x: 4, y: 1 }] });
  });

  it('is read one character to a cell where its posts are out of step, unless the header insists', () => {
    const text = '+-+--+\n|S   |\n+-+ -+\n|E   |\n+----+';
    expect(messagesOf(text)).toEqual([]);
    expect(pictureOf(text)).toEqual(['######', '#C...#', '###.##', '#T...#', '######']);
    expect(messagesOf(`dialect = lattice\n${text}`)).toEqual([
      '2:6 error[not-a-lattice]: this drawing is not a lattice: its walls are out of step',
    ]);
  });

  it('is refused where underscores keep no pitch', () => {
    expect(placesOf(' ______\n|__ |  |\n|  _|_ |\n|______|')).toEqual(['not-a-lattice 1:1']);
  });

  it('takes no teleporters from the numbers beside its rows', () => {
    const text = '  +-+-+\n1 |S  | 1\n  +-+ +\n  |E  |\n  +-+-+';
    expect([mazeOf(text).teleporters, pictureOf(text)]).toEqual([[], SNAKE]);
  });

  it('names a wall that is out of line', () => {
    expect(messagesOf('+---+---+\n|S |    |\n+   +   +\n|      E|\n+---+---+')).toEqual([
      '2:4 warning[unknown-symbol]: `|` is out of line with the posts',
    ]);
  });
});

describe('a maze of blocks', () => {
  it('has # for wall, and a space or a dot for floor, under any title', () => {
    const text = '# A puzzle\n3 7\n#######\n#S. GG#\n#######';
    expect(messagesOf(text)).toEqual([]);
    expect(pictureOf(text)).toEqual(['#######', '#C..T.#', '#######']);
  });

  it('stands a marker in the outer wall on floor', () => {
    const text = '#S###\n#   E\n#####';
    expect(messagesOf(text)).toEqual([]);
    expect(pictureOf(text)).toEqual(['######', '#C####', '#...T#', '######']);
  });

  it('keeps the floor beside a marker in its corner', () => {
    expect(pictureOf('####E#\n     #\nS#####')).toEqual([
      '#######',
      '#####T#',
      '#.....#',
      '#C#####',
      '#######',
    ]);
  });

  it('gets a wall around it where dotted floor runs to its edge', () => {
    const text = 'S...\n.##.\n..#E';
    expect(messagesOf(text)).toEqual(['1:1 warning[open-wall]: the maze has no outer wall']);
    expect(pictureOf(text)).toEqual(['######', '#C...#', '#.##.#', '#..#T#', '######']);
  });

  it('leaves out the dots around a wall, even one with a gap', () => {
    expect(pictureOf('......\n.##.#.\n.#SE#.\n.####.\n......').join('')).not.toContain('.');
    expect(pictureOf('......\n.####.\n.#SE#.\n.####.\n......').join('')).not.toContain('.');
  });

  it('keeps the usual symbols once it has a C', () => {
    expect(mazeOf('######\n#C GT#\n######').guardians).toHaveLength(1);
  });
});

describe('--populate', () => {
  const populated = (text: string) => mazeOf(text, { populate: true });

  it('puts the hunter and the treasure far apart in the largest room, with a guardian between', () => {
    expect(populated('+--+-------+\n|  |       |\n+--+-------+')).toMatchObject({
      hunter: { x: 4, y: 1 },
      treasure: { x: 10, y: 1 },
      guardians: [{ x: 8, y: 1 }],
    });
  });

  it('closes the gaps of an empty maze first', () => {
    expect(populated('# ###\n#   #\n#####').rows).toEqual(['#####', '#...#', '#####']);
  });

  it('adds only what is missing, and never locks the hunter away from a key', () => {
    expect(populated('K = key red\nD = door red\n+--------+\n|  D  KGT|\n+--------+')).toMatchObject({
      hunter: { x: 4, y: 1 },
      treasure: { x: 8, y: 1 },
      guardians: [{ x: 7, y: 1 }],
    });
  });

  it('says so when there is no room', () => {
    expect(compile('+-+\n|C|\n+-+', { populate: true }).diagnostics).toMatchObject([
      { code: 'no-treasure', help: 'there is no free cell of floor for one; make the maze larger' },
    ]);
  });
});
