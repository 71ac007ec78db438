// What each character of a drawing becomes.
import { expect, it } from 'vitest';
import { LISTS } from '../../maze-compiler/things.ts';
import { compile, FURNISHED, mazeOf, messagesOf, pictureOf, placesOf } from './support.ts';

it('compiles one of everything without a warning', () => {
  expect(messagesOf(FURNISHED)).toEqual([]);
  expect(mazeOf(FURNISHED)).toEqual({
    ...Object.fromEntries(LISTS.map((list) => [list, []])),
    format: 1,
    name: 'The Antechamber',
    theme: 'forge',
    goal: 'carry',
    lighting: 'lit',
    par: 90,
    parameters: { 'guardian.health': 75 },
    width: 17,
    height: 5,
    rows: [
      '+#####+#####+###+',
      '#.....D.....#...#',
      '#.....+##A##+...#',
      '#.....*.....#...#',
      '+#####+#####+###+',
    ],
    hunter: { x: 1, y: 1 },
    treasure: { x: 14, y: 1 },
    guardians: [
      { x: 8, y: 1, kind: 'sentinel' },
      { x: 14, y: 2, kind: 'warden' },
    ],
    crates: [{ x: 3, y: 2 }],
    posters: [{ x: 3, y: 0, image: 'art/bull.jpg' }],
    marks: [{ x: 1, y: 3, image: 'spiral.png' }],
    medkits: [{ x: 3, y: 3 }],
    teleporters: [
      [
        { x: 11, y: 1 },
        { x: 13, y: 3 },
      ],
    ],
    doors: [{ x: 6, y: 1, lock: 'red' }],
    keys: [{ x: 3, y: 1, lock: 'red' }],
    cabinets: [{ x: 9, y: 2, game: 'invaders', prize: 'lance' }],
    weapons: [{ x: 5, y: 3, weapon: 'scattergun' }],
    torches: [{ x: 10, y: 1 }],
    secrets: [{ x: 8, y: 3 }],
    hints: [{ x: 5, y: 1, hint: 'sneak' }],
  });
});

it('reads c, g, t and h in open floor as capitals, and in a wall as posters', () => {
  const text = '+--c--+\n|c g h|\n|  t x|\n+-----+';
  expect(mazeOf(text)).toMatchObject({
    hunter: { x: 1, y: 1 },
    treasure: { x: 3, y: 2 },
    guardians: [{ x: 3, y: 1 }],
    medkits: [{ x: 5, y: 1 }],
    crates: [{ x: 5, y: 2 }],
    posters: [{ x: 3, y: 0 }],
  });
  expect(messagesOf(text)).toEqual([
    '1:4 warning[undeclared-poster]: the poster `c` is not declared, so it shows a fresco',
  ]);
});

it('makes a declared letter a poster wherever it stands, x included', () => {
  const { posters, crates, rows } = mazeOf('x ox.png\n+-----+\n|C x X|\n|T    |\n+-----+');
  expect(posters).toEqual([{ x: 3, y: 1, image: 'ox.png' }]);
  expect(crates).toEqual([{ x: 5, y: 1 }]);
  expect(rows[1]).toBe('#..#..#');
});

it('makes an unknown symbol wall inside a line of wall, corners included, and floor elsewhere', () => {
  const text = `
    @--%%--+
    |C |?| |
    ~      |
    |  ?  T|
    +------+`;
  expect(pictureOf(text)).toEqual(['########', '#C.#.#.#', '#......#', '#.....T#', '########']);
  expect(messagesOf(text).slice(2, 4)).toEqual([
    '1:9 warning[unknown-symbol]: `%` has no meaning, so it is wall here',
    '2:9 warning[unknown-symbol]: `?` has no meaning, so it is floor here',
  ]);
});

it('gives an emoji one cell, and reads a # within a row as a symbol', () => {
  expect(pictureOf('+-----+\n|C🐂 #T|\n+-----+')).toEqual(['#######', '#C...T#', '#######']);
});

it('makes floor of a digit that is not used exactly twice', () => {
  const text = '+-------+\n|C1 222T|\n+-------+';
  expect(mazeOf(text).teleporters).toEqual([]);
  expect(messagesOf(text)).toEqual([
    '2:3 warning[unpaired-teleporter]: the teleporter `1` is drawn once, so it is floor',
    '2:5 warning[unpaired-teleporter]: the teleporter `2` is drawn 3 times, so it is floor',
  ]);
});

it('wants exactly one hunter and one treasure', () => {
  expect(messagesOf('+----+\n|C  C|\n+----+')).toEqual([
    '1:1 error[no-treasure]: the maze has no treasure',
    '2:5 error[extra-hunter]: this is a second hunter',
  ]);
  expect(compile('+-+\n| |\n+-+').diagnostics.map(({ help }) => help)).toEqual([
    'draw `C` on a free cell of floor, or let `--populate` choose one',
    'draw `T` on a free cell of floor, or let `--populate` choose one',
  ]);
});

it('caps each kind of problem, so that a flood of one hides no other', () => {
  const wall = `+${'-'.repeat(33)}+`;
  const text = `${wall}\n|C${'?'.repeat(30)}XT|\n${wall}`;
  expect(placesOf(text)).toHaveLength(21);
  expect(messagesOf(text)[19]).toMatch(/\(and 10 more like it\)$/);
  expect(placesOf(text)[20]).toBe('unreachable 2:34');
});

it('returns a plan of a broken maze, and the place of each of its cells', () => {
  const { maze, plan, layout } = compile('# note\n  +---+\n\n  |C X|\n  +---+');
  expect(maze).toBeUndefined();
  expect(plan).toMatchObject({ hunter: { x: 1, y: 1 }, crates: [{ x: 3, y: 1 }] });
  expect(layout).toEqual({ dialect: 'classic', lines: [2, 4, 5], columns: [3, 4, 5, 6, 7] });
});

it('lists teleporters in the order of their digits', () => {
  const { teleporters } = mazeOf('+-------+\n|2 1 1 2|\n|C     T|\n+-------+');
  expect(teleporters.map(([{ x }]) => x)).toEqual([3, 1]);
});
