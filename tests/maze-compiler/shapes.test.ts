// Gaps in outlines that are no rectangles. Each `~` is a piece of wall that was forgotten.
import { describe, expect, it } from 'vitest';
import { compile, mazeOf, pictureOf } from './support.ts';

describe('a gap', () => {
  it.each([
    [
      'the step of an L',
      `
+-----+
|C    |
|     |
|     +~~~~~+
|           |
|          T|
+-----------+`,
    ],
    [
      'the wall of a corridor between two halls',
      `
+-----+       +-----+
|     +---~~--+     |
|  C             T  |
|     +-------+     |
+-----+       +-----+`,
    ],
    [
      'the side of an island',
      `
+-----+   +-----+
| C  1~   |1  T |
+-----+   +--~--+`,
    ],
    [
      'the end of an arm of a cross, with its posts',
      `
      ~-----------+
      ~           |
      ~      G    |
+-----+     ------+-----+
|        T     C        |
+-----+     +-----------+
      |     |
      +-----+`,
    ],
    [
      'a wing drawn with no posts',
      `
-----------------
~G      |       |
-----   |   ----|
    |  T       C|
    -------------`,
    ],
    [
      'a corner above a finished one',
      `
+---------------~~~
|    T            ~
|              G  ~
|     |     ------+
|     |    C      |
+-----+     +-----+
      |     |
      +-----+`,
    ],
    [
      'the side of a notch in blocks',
      `
#####   #####
# S #   # E #
#   ~   #   #
#   #####   #
#           #
#############`,
    ],
    [
      'the inner corner of an L of blocks',
      `
######
#S   #
#    #
#    ~~~###
#        E#
###########`,
    ],
    [
      'a round maze',
      `
   ######
 ##      ##
#   S      #
#          ~
#      E   #
 ##      ##
   ##~~##`,
    ],
  ])('is closed in the line of %s', (_, drawing) => {
    const broken = drawing.replaceAll('~', ' ');
    expect(pictureOf(broken)).toEqual(pictureOf(drawing.replaceAll('~', drawing.includes('#') ? '#' : '+')));
    expect(new Set(compile(broken).diagnostics.map(({ code }) => code))).toEqual(new Set(['open-wall']));
  });
});

it('mends a large slanting outline in place', () => {
  const diamond = Array.from({ length: 401 }, (_, y) => {
    const reach = 200 - Math.abs(y - 200);
    return Array.from({ length: 401 }, (__, x) =>
      Math.abs(x - 200) === reach || (reach === 0 && x === 201) ? '#' : ' ',
    );
  });
  diamond[200].splice(200, 2, 'S', 'E');
  const floorOf = () =>
    mazeOf(diamond.map((row) => row.join('')).join('\n'))
      .rows.join('')
      .replaceAll('#', '').length;
  const whole = floorOf();
  diamond[100][100] = diamond[300][300] = ' ';
  expect(floorOf() - whole).toBeOneOf([0, 1, 2]);
});
