// A compiled maze is closed: gaps are mended in the line of the wall, and the outside is solid.
import { describe, expect, it } from 'vitest';
import { mazeOf, messagesOf, pictureOf, placesOf } from './support.ts';

/** Each `~` is a piece of wall that was forgotten. Mending must give the floor of the whole drawing. */
function expectMended(drawing: string, warnings: string[]) {
  const broken = drawing.replaceAll('~', ' ');
  expect(pictureOf(broken)).toEqual(pictureOf(drawing.replaceAll('~', drawing.includes('#') ? '#' : '+')));
  expect(placesOf(broken)).toEqual(warnings.map((place) => `open-wall ${place}`));
}

describe('a gap', () => {
  it('is pointed at, once', () => {
    expect(messagesOf('+-----+\n|C   T|\n+-   -+')).toEqual([
      '3:3 warning[open-wall]: the outer wall has a gap here',
    ]);
  });

  it('is closed on every side at once', () => {
    expectMended(
      `
+--~~~--+
|C      ~
~       |
|      T|
+~~~~~~~+`,
      ['1:4', '2:9', '3:1', '5:2'],
    );
  });

  it('is closed in the outer wall, though a doorway behind it is narrower', () => {
    expectMended(
      `
+-~~~~~~-+
|        |
+---- ---+
|C      T|
+--------+`,
      ['1:3'],
    );
  });

  it('is closed at the mouth of a corridor', () => {
    expectMended(
      `
+---+~~~+---+
|C  |   |   |
+   +   +   +
|          T|
+-----------+`,
      ['1:6'],
    );
  });

  it('is closed around a corner', () => {
    expectMended(
      `
+---+---+-~~~
|C      |   ~
+---+   +   +
|T          |
+-----------+`,
      ['1:11', '2:13'],
    );
  });

  it('is closed at the bottom and the side of a notch, not across its mouth', () => {
    expectMended(
      `
+---+     +---+
| C |     | T |
|   ~     |   |
|   |     |   |
|   +-~~--+   |
|             |
+-------------+`,
      ['3:5', '5:7'],
    );
  });

  it('is closed in an inner corner of the outline', () => {
    expectMended(
      `
+---+
| C |
|   ~
|   ~~~---+
|        T|
+---------+`,
      ['3:5'],
    );
  });

  it('is closed in a room that only a teleporter or a cracked wall leads to', () => {
    expectMended(
      `
+-~-+---+-~-+
|   *C 1|1 T|
+---+---+---+`,
      ['1:3', '1:11'],
    );
  });

  it('is closed without sealing an inner cracked wall beside it', () => {
    expectMended('+--~~-+\n|C *  |\n|  | T|\n+--+--+', ['1:5']);
  });

  it('is closed in walls of blocks, however thick', () => {
    expectMended(
      `
######~~##
##S     ##
##  ##   ~
##     E##
##########`,
      ['1:7', '3:10'],
    );
  });

  it('is closed behind something that stands in it', () => {
    const text = '+--C--+\n|    T|\n+-----+';
    expect(pictureOf(text)).toEqual(['#######', '###C###', '#....T#', '#######']);
    expect(messagesOf(text)).toEqual(['1:4 warning[open-wall]: `C` stands in a gap in the outer wall']);
  });

  it('is closed where a whole wall is missing', () => {
    expect(pictureOf('+-----+\n|C   T|')).toEqual(['#######', '#C...T#', '#######']);
  });

  it('is closed beyond the last row where the whole bottom is missing, so that no room is cut off', () => {
    expect(pictureOf('+---+---+\n|C  |   |\n|      T|')).toEqual([
      '#########',
      '#C..#...#',
      '#......T#',
      '#########',
    ]);
  });

  it('is closed around a room whose whole corner is missing, if something stands in it', () => {
    expectMended(
      `
+---+---+~~~~
|C      | G ~
+---+   +   +
|T          |
+---+---+---+`,
      ['1:10', '2:13'],
    );
  });

  it('is not seen in a missing corner, which nobody can walk through', () => {
    expectMended('+----~\n|C  T|\n~----+', []);
  });
});

it('puts a wall around a drawing that has only inner walls', () => {
  const rows = ['    |   |  ', ' C  +   +--', '       G   ', '--+   +  T ', 'X     |    '];
  const border = `+${'-'.repeat(11)}+`;
  expect(messagesOf(rows.join('\n'))).toEqual(['1:1 warning[open-wall]: the maze has no outer wall']);
  expect(pictureOf(rows.join('\n'))).toEqual(
    pictureOf([border, ...rows.map((row) => `|${row}|`), border].join('\n')),
  );
});

describe('the outside', () => {
  it('is solid in notches and around dangling walls, while a courtyard stays as drawn', () => {
    const text = `
+--+  +------+--
|C |  | +--+ |
|  +--+ |  | |   |
|       +--+ |
|           T|
+------------+`;
    expect(messagesOf(text)).toEqual([]);
    expect(pictureOf(text)).toEqual([
      '##################',
      '#C.####.####.#####',
      '#..####.#..#.#####',
      '#.......####.#####',
      '#...........T#####',
      '##################',
    ]);
  });

  it('turns a cracked wall or a door that leads to it into plain wall', () => {
    const text = 'D = door red\n+-==--+\n|C * TD\n+-----+';
    expect(mazeOf(text)).toMatchObject({ rows: ['+#####+', '#..*..#', '+#####+'], doors: [] });
    expect(messagesOf(text)).toEqual([
      '2:3 warning[leads-outside]: this cracked wall leads outside',
      '3:7 warning[leads-outside]: this door leads outside',
    ]);
  });

  it('loses what stands in a notch, rather than walling it in', () => {
    expect(placesOf('+-+     +-+\n|C|  G  |T|\n| +-----+ |\n|         |\n+---------+')).toEqual([
      'outside 2:6',
    ]);
  });

  it('loses a guardian that stands in it, and refuses a hunter', () => {
    expect(messagesOf('+---+\n|C T|  G\n+---+')).toEqual([
      '2:8 warning[outside]: `G` is outside the outer wall, so it is left out',
    ]);
    expect(messagesOf('+---+\n|  T|  C\n+---+')).toEqual([
      '2:8 error[no-hunter]: the hunter is outside the outer wall',
    ]);
  });
});
