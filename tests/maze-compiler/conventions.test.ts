// The customs of other programs' mazes, what is refused as a guess, and the legend that settles it.
import { describe, expect, it } from 'vitest';
import { compileMaze } from '../../maze-compiler/compile.ts';
import { explain } from '../../maze-compiler/explain.ts';
import { holdsMaze } from '../../maze-compiler/find-drawing.ts';
import { formatDiagnostics } from '../../maze-compiler/format-diagnostics.ts';
import { faultOfLegendLine, POPULATE, takeOffer } from '../../maze-compiler/offers.ts';
import { readMaze } from '../../maze-compiler/read.ts';
import { generateMaze } from '../../src/labyrinth/generator/generate.ts';
import { compile, mazeOf, messagesOf, pictureOf, placesOf, ROOM, summarise } from './support.ts';

const BEND = ['#####', '#C..#', '###.#', '#T..#', '#####'];
const offersOf = (text: string) => compile(text).diagnostics.flatMap(({ offers = [] }) => offers);

describe('a convention', () => {
  it.each([
    ['entrance and exit', '#####\n#e  #\n### #\n#x  #\n#####'],
    ['so_long', '11111\n1P0C1\n111C1\n1E001\n11111'],
    ['Pac-Man', '%%%%%\n%P o%\n%%% %\n%.  %\n%%%%%'],
    ['so_long in small letters', '11111\n1p0c1\n111c1\n1e001\n11111'],
    ['Pac-Man in small letters', '%%%%%\n%p g%\n%%% %\n%.  %\n%%%%%'],
    ['dashes for wall', '-----\n-C  -\n--- -\n-T  -\n-----'],
    [
      'spaces before commas',
      '1 , 1 , 1 , 1 , 1\n1 , S , 0 , 0 , 1\n1 , 1 , 1 , 0 , 1\n1 , E , 0 , 0 , 1\n1 , 1 , 1 , 1 , 1',
    ],
    [
      'blank cells in brackets',
      '[#, #, #, #, #]\n[#, S,  ,  , #]\n[#, #, #,  , #]\n[#, E,  ,  , #]\n[#, #, #, #, #]',
    ],
    ['a ruler with a bar', '0 | 11111\n1 | 1S001\n2 | 11101\n3 | 1E001\n4 | 11111'],
    ['costs', '#####\n#S31#\n###9#\n#E52#\n#####'],
    ['costs above nine', '# # # # #\n# S 12 1 #\n# # # 250 #\n# E 3 4 #\n# # # # #'],
    ['arrows for a solution', '#####\n#S>v#\n###v#\n#E<<#\n#####'],
    ['rulers', '  01234\n0 XXXXX\n1 XS  X\n2 XXX X\n3 XE  X\n4 XXXXX'],
    ['a spreadsheet', ',0,1,2,3,4\n0,1,1,1,1,1\n1,1,S,0,0,1\n2,1,1,1,0,1\n3,1,E,0,0,1\n4,1,1,1,1,1'],
    [
      'decimals',
      '1.0 1.0 1.0 1.0 1.0\n1.0 S 0.0 0.0 1.0\n1.0 1.0 1.0 0.0 1.0\n1.0 E 0.0 0.0 1.0\n1.0 1.0 1.0 1.0 1.0',
    ],
    ['lines of sizes', 'rows = 5\n5 5\n1 1\n11111\n1S001\n11101\n1E001\n11111\n3 1'],
    [
      'a banner and a note',
      '########\n# Maze #\n########\n\n#####\n#S  #  <- start here\n### #\n#E  #\n#####',
    ],
    ['a comment between rows', '#####\n#S..#\n# the bend\n###.#\n#E..#\n#####'],
    ['one string with its line ends spelt out', 'maze = "#####\\n#S  #\\n### #\\n#E  #\\n#####\\n"'],
    ['`+` for floor', '#####\n#C++#\n###+#\n#T++#\n#####'],
    ['box drawing with a C', '┌───┐\n│C  │\n├─╴ │\n│T  │\n└───┘'],
  ])('of %s is read without a word', (_, text) => {
    expect([messagesOf(text), pictureOf(text)]).toEqual([[], BEND]);
    expect(mazeOf(text)).toMatchObject({ crates: [], teleporters: [] });
  });

  it('makes secrets of what so_long collects, and guardians of Pac-Man’s ghosts', () => {
    expect(mazeOf('111111\n1PCCE1\n111111').secrets).toHaveLength(2);
    expect(mazeOf('%%%%%%\n%PG .%\n%%%%%%').guardians).toEqual([{ x: 2, y: 1, kind: 'sentinel' }]);
  });

  it.each(['N', 'S', 'E', 'W'])('starts a ragged map of cub3D at %s', (start) => {
    const text = `NO ./n.xpm\nS ./sprite.png\nF 1,1,0\nC 0,0,1\n  1111\n111001\n1${start}0021\n111111`;
    expect(placesOf(text)).toEqual(['no-treasure 5:1']);
    expect(pictureOf(takeOffer(text, POPULATE))).toEqual(['######', '###.T#', '#C...#', '######']);
  });

  it('takes `1` for wall in digits with no border, and walls the field around', () => {
    const text = 'S0010\n11010\n0000E';
    expect(placesOf(text)).toEqual(['open-wall 1:1']);
    expect(pictureOf(text)).toEqual(['#######', '#C..#.#', '###.#.#', '#....T#', '#######']);
  });

  it.each([
    ['dots', 'S#####\n....##\n#.####\n...#.E\n##...#', '###...##'],
    ['spaces', 'A#   B\n # ###\n\n#   # ', '#......#'],
  ])('keeps a way of %s that runs along the edge', (_, text, row) => {
    expect([placesOf(text), pictureOf(text)]).toEqual([['open-wall 1:1'], expect.arrayContaining([row])]);
  });

  it('walls a field around where mending its border would cut the way', () => {
    const text = '##   ####\n## # ####\n#S # E  #\n#  #    #\n#########';
    expect(pictureOf(text)[1]).toBe('##...####');
  });

  it('keeps the wall that a marker hides a part of, among underscores', () => {
    const lines = (row: string) => ` ___ ___\n|${row}|\n|___ _E_|`;
    expect([messagesOf(lines('_S_    ')), pictureOf(lines('_S_    '))]).toEqual([
      [],
      ['#######', '#C....#', '#.....#', '####..#', '#...T.#', '#.....#', '#######'],
    ]);
  });

  it('takes a lone gap for the end that has no letter, and says so', () => {
    const text = '#####\n#S  #\n### #';
    expect(messagesOf(text)).toEqual([
      '3:4 warning[open-wall]: no letter marks the treasure, so it stands at this gap in the outer wall',
    ]);
    expect(mazeOf(text).treasure).toEqual({ x: 3, y: 2 });
  });

  it('keeps cracked walls, crates and teleporters that are no solution and no costs', () => {
    const maze = mazeOf('#########\n#S *1 X #\n#  *  1E#\n#########');
    expect([maze.rows[1], maze.crates.length, maze.teleporters.length]).toEqual(['#..*....#', 1, 1]);
  });

  it('gives way to --populate where ends that are only likely make no maze', () => {
    const text = '#######\n#A  #B#\n#######';
    expect(placesOf(text)).toEqual(['unreachable 2:6']);
    expect(mazeOf(text, { populate: true }).treasure).toEqual({ x: 3, y: 1 });
  });
});

describe('a row', () => {
  it('of `+ - |` may start with #', () => {
    const text = '+---+\n|C  |\n#-- |\n|T  |\n+---+';
    expect([placesOf(text), pictureOf(text)]).toEqual([['unknown-symbol 3:1'], BEND]);
    expect(messagesOf(`# = wall\n${text}`)).toEqual([]);
  });

  it.each(['     ', ''])('of nothing but %j is a corridor', (row) => {
    expect(pictureOf(`#####\n#   #\n# ###\n${row}\n### #\n#   #\n#####`)[3]).toBe('#C...T#');
  });

  it('of spaces is one in `+ - |` too, while a stray blank line is none', () => {
    expect(pictureOf('+---+\n|C| |\n     \n| |T|\n+---+')[2]).toBe('#...#');
    expect(pictureOf('#####\n#S  #\n\n### #\n#E  #\n#####')).toEqual(BEND);
  });

  it('of `+ - |` is no divider for starting with several #', () => {
    expect(pictureOf('# = wall\n+---+\n|C  |\n### #\n|T  |\n+---+')).toEqual(BEND);
  });

  it('that an editor may have trimmed away has a warning, where the rows beside it do not meet', () => {
    const text = '+-----+\n|C    |\n| --- |\n\n|-- - |\n|    T|\n+-----+';
    expect(placesOf(text)).toEqual(['blank-row 4:1']);
    expect(placesOf(text.replace('| --- |', '|     |'))).toEqual([]);
    expect(placesOf(text.replace('\n\n', '\n# a note\n'))).toEqual([]);
  });

  it('of one digit is no size, among walls of that digit', () => {
    expect(pictureOf('1111111\n      1\n1 111 1\n1 1   1\n1 1 111\n1\n1111111')[5]).toBe('##.....T#');
  });

  it('is no title for holding a marker and little wall', () => {
    expect(pictureOf('S     #\n##### #\n#E    #\n#######').slice(1, 3)).toEqual(['#C.....#', '######.#']);
  });

  it('is no title for holding a label', () => {
    expect(pictureOf('+START+-----+\n|           |\n+-----+     +\n| END       |\n+-----+-----+')[1]).toBe(
      '#C....#',
    );
    expect(mazeOf('#Run###\n#S    #\n#    E#\n#######').height).toBe(4);
  });

  it('is not shifted by a full-width character', () => {
    const text = '########\n#Ｓ #  #\n#   #  #\n# 　 Ｅ#\n########';
    expect([messagesOf(text), pictureOf(text).slice(1, 4)]).toEqual([
      [],
      ['#C..#..#', '#...#..#', '#....T.#'],
    ]);
  });
});

describe('a guess', () => {
  it.each([
    ['a field in which 1 is the way', 'S110\n1010\n0011\n010E', ['0 = wall', '1 = floor']],
    ['two signs and no border', 'S&&~\n~~&~\n~~&E', ['~ = wall', '& = floor']],
    ['more digits than two', '111111\n1S2001\n1020E1\n100001\n111111', ['2 = wall']],
    ['numbers for ends', '[[1,1,1,1],[1,2,-1,1],[1,0,0,1],[1,1,1,1]]', ['2 = hunter', '-1 = treasure']],
    ['emoji for ends', '🧱🧱🧱🧱🧱\n🧱🐭🟩🧀🧱\n🧱🟩🟩🟩🧱\n🧱🧱🧱🧱🧱', ['🐭 = hunter', '🧀 = treasure']],
    ['strokes that mark the way', '#######\n#S-.-.#\n#####|#\n#E-.-.#\n#######', ['- = floor', '| = floor']],
    ['two goals', '#######\n#S G E#\n#######', ['E = treasure', 'G = guardian']],
    ['a top wall of dashes', '-----\n+   +\n-----', POPULATE],
    [
      'a header that says no',
      `populate = no\r\n${ROOM.replace('C', ' ').replaceAll('\n', '\r\n')}`,
      POPULATE,
    ],
  ])('at %s is refused, with lines that settle it', (_, text, offer) => {
    expect(compile(text).maze).toBeUndefined();
    expect(offersOf(text)).toContainEqual(offer);
    expect(mazeOf(takeOffer(text, offer))).toEqual(mazeOf(text, { legend: offer }));
    expect(placesOf(takeOffer(text, offer)).filter((place) => !place.startsWith('open-wall'))).toEqual([]);
  });

  it('is put to the command as flags, and to the page as labels', () => {
    const text = 'S110\n1010\n0011\n010E';
    const { diagnostics } = compileMaze(text);
    expect(
      formatDiagnostics(diagnostics, { name: 'm', text }, { language: 'en', reader: 'command' }),
    ).toContain("\n  to read `0` as wall and `1` as floor: --legend '0 = wall' --legend '1 = floor'\n");
    expect(explain(diagnostics[0], { language: 'fr', reader: 'page' }).offers[0]).toEqual({
      label: 'lire `0` comme un mur et `1` comme du sol',
      lines: ['0 = wall', '1 = floor'],
    });
  });
});

describe('the legend', () => {
  it('overrules what is built in, and is overruled from outside', () => {
    const text = 'X = wall\nG = warden\nP = hunter\nC = secret\n+------+\n|PCG XT|\n|      |\n+------+';
    expect(messagesOf(text)).toEqual([]);
    expect(mazeOf(text)).toMatchObject({
      hunter: { x: 1 },
      secrets: [{ x: 2 }],
      guardians: [{ kind: 'warden' }],
      crates: [],
    });
    expect(compile(text, { legend: ['X = crate'] })).toMatchObject({
      diagnostics: [],
      maze: { crates: [{ x: 5 }] },
    });
  });

  it('changes nothing where it only explains the usual symbols', () => {
    expect(mazeOf(`+ = wall\n- = wall\n# = wall\nC = hunter\nT = treasure\n${ROOM}`)).toEqual(mazeOf(ROOM));
  });

  it.each([
    ['% = wall', undefined],
    ['populate = yes', undefined],
    ['% = wal', 'bad-meaning'],
    ['wall', 'not-a-legend-line'],
  ])('takes or refuses %j from outside', (line, cause) => {
    expect(faultOfLegendLine(line)?.cause).toBe(cause);
  });

  it('is still checked for slips above a plain maze, and is missed below one', () => {
    expect(placesOf('guardian.helth = 6\nK = key brown\nsize = 3\n####\n#SE#\n####\npar = 30')).toEqual([
      'unknown-setting 1:1',
      'bad-value 2:1',
      'stray-text 7:1',
    ]);
  });
});

it.each([
  ['\x89PNG\r\n\x1A\n\0\0\0\rIHDR', 'an image'],
  ['\xFF\xD8\xFF\xE0\0\x10JFIF\0', 'an image'],
  ['P1\n5 3\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1', 'an image'],
  ['<?xml version="1.0"?>\n<svg><path d="M0 0"/></svg>', 'an image'],
  ['%PDF-1.7\n', 'a document or an archive'],
  ['<?xml version="1.0"?>\n<map version="1.10">', 'a map of the editor Tiled'],
  ['type octile\nheight 3\nwidth 4\nmap\n@@@@\n@..T\n@@@@', 'a Moving AI pathfinding map'],
  ['######\n#@ $.#\n######', 'a level of Sokoban'],
  ['9153\nAC3A\nC546', 'a table that codes each room’s walls as a hexadecimal digit'],
])('calls %j what it is', (bytes, name) => {
  const { diagnostics, text } = readMaze(Buffer.from(bytes, 'latin1'));
  expect(diagnostics.map(summarise)).toEqual([
    expect.stringContaining(`this is ${name}, not the drawing of a maze`),
  ]);
  for (const offer of diagnostics[0].offers ?? []) expect(messagesOf(takeOffer(text, offer))).toEqual([]);
});

it('reads the first of two mazes with a C, and both islands of one', () => {
  expect([placesOf(`${ROOM}\nLevel two\n${ROOM}`), mazeOf(`${ROOM}\nLevel two\n${ROOM}`)]).toEqual([
    ['several-mazes 6:1'],
    mazeOf(ROOM),
  ]);
  for (const islands of [
    '+---+\n|C 1|\n+---+\n\n+---+\n|1 T|\n+---+',
    '#####\n#S 1#\n#####\n\n#####\n#1 E#\n#####',
  ])
    expect([messagesOf(islands), mazeOf(islands).teleporters.length]).toEqual([[], 1]);
});

it('never takes a half-drawn maze of its own for another kind', () => {
  for (let seed = 0; seed < 12; seed++) {
    const whole = generateMaze({ width: 31, height: 13, seed });
    for (const text of [whole, whole.replace(/C(?=.*\|)/, ' '), whole.replace(/(?<=\|.*)[^-+|\n]/g, ' ')]) {
      for (let length = text.indexOf('+--') + 3; length < text.length; length += 17)
        expect(compileMaze(text.slice(0, length)).layout?.dialect, text.slice(0, length)).toBe('classic');
    }
  }
});

it.each([
  [ROOM, true],
  ['+---+\n|   |\n+---+', true],
  ['S&&~\n~~&~\n~~&E', true],
  ['0,1,0\n0,1,0\n0,0,0', true],
  ['K = key red\nname = Knossos\ntheme = forge', false],
  ['+-----+', false],
  ['|C  |\n| | |\n|  T|', false],
  ['#.#.#\n#...#\n#.###\n#...#', false],
  ['Three lines\nof plain\nprose.', false],
])('tells whether %j is a whole maze', (text, isWhole) => {
  expect(holdsMaze(text)).toBe(isWhole);
});

it('tells a cub3D map to draw its treasure with a symbol that works there', () => {
  const map = 'NO north.xpm\n\n111111\n1N0001\n111111';
  expect(compileMaze(map).diagnostics).toMatchObject([{ cause: 'no-treasure', marker: 'T' }]);
  expect(compileMaze(map.replace('01\n', 'T1\n')).maze?.treasure).toEqual({ x: 4, y: 1 });
});
