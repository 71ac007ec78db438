// Draws one random maze of rooms in each spelling that people publish, for the tests and the benchmark.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/**
 * A maze as cells, `2 * rooms + 1` each way, in which `#` is wall and a space is floor. `ends` holds the
 * rooms of the start and the end. With `gaps`, the outer wall is open beside each.
 */
export interface Model {
  readonly cells: string[][];
  readonly ends: [x: number, y: number][];
  readonly gaps: [x: number, y: number][];
  /** The cells between the two ends. */
  readonly solution: [x: number, y: number][];
}

export function randomModel(seed: number, across: number, down: number, loops = 0): Model {
  const generator = xoroshiro128plus(Math.imul(seed + 1, 0x9e3779b1));
  const below = (count: number) => uniformInt(generator, 0, count - 1);
  const [width, height] = [2 * across + 1, 2 * down + 1];
  const cells = Array.from({ length: height }, () => Array<string>(width).fill('#'));
  const [row, column] = [() => 2 * below(down) + 1, () => 2 * below(across) + 1];
  const gaps: Model['gaps'] = below(2)
    ? [
        [column(), 0],
        [column(), height - 1],
      ]
    : (
        [
          [0, row()],
          [width - 1, row()],
        ] as Model['gaps']
      ).sort((a, b) => a[1] - b[1]);
  const inside = (at: number, length: number) => Math.max(1, Math.min(length - 2, at));
  const ends = gaps.map(([x, y]): [number, number] => [inside(x, width), inside(y, height)]);

  const stack = [ends[0]];
  let solution: Model['solution'] = [];
  cells[ends[0][1]][ends[0][0]] = ' ';
  while (stack.length > 0) {
    const [x, y] = stack.at(-1)!;
    if (x === ends[1][0] && y === ends[1][1] && solution.length === 0) solution = stack.slice(1, -1);
    const ways = [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ].filter(([dx, dy]) => cells[y + 2 * dy]?.[x + 2 * dx] === '#');
    if (ways.length === 0) stack.splice(-2);
    else {
      const [dx, dy] = ways[below(ways.length)];
      cells[y + dy][x + dx] = cells[y + 2 * dy][x + 2 * dx] = ' ';
      stack.push([x + dx, y + dy], [x + 2 * dx, y + 2 * dy]);
    }
  }
  for (let loop = 0; loop < loops; loop++) cells[row()][2 * below(across - 1) + 2] = ' ';
  return { cells, ends, gaps, solution };
}

/** The model's rows with two letters for its ends, or else with its gaps open; perhaps with its solution. */
export function marked({ cells, ends, gaps, solution }: Model, letters: string, trail = '') {
  const rows = cells.map((row) => [...row]);
  const way = letters ? solution : [...gaps, ...ends, ...solution];
  if (!letters) for (const [x, y] of gaps) rows[y][x] = ' ';
  if (trail) for (const [x, y] of way) rows[y][x] = trail;
  ends.forEach(([x, y], rank) => letters && (rows[y][x] = letters[rank]));
  return rows;
}

type Spelling = (rows: string[][]) => string;

const lines = (rows: string[]) => `${rows.join('\n')}\n`;

function grid(wall: string, floor: string, between = '', wrap = (row: string) => row): Spelling {
  const width = Array.from(wall).length;
  const cellOf = (cell: string) => (cell === '#' ? wall : cell === ' ' ? floor : cell.padEnd(width));
  return (rows) => lines(rows.map((row) => wrap(row.map(cellOf).join(between))));
}

function code(opening: string, rowsOf: Spelling, closing: string): Spelling {
  return (rows) => `${opening}${rowsOf(rows).trim()}${closing}\n`;
}

/** Indexed by the arms of a post: 1 left, 2 right, 4 up, 8 down. */
const PENS = {
  light: ' ╴╶─╵┘└┴╷┐┌┬│┤├┼',
  heavy: ' ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋',
  double: ' ═══║╝╚╩║╗╔╦║╣╠╬',
  sparse: ' ++-++++++++|+++',
};

function rooms(
  pen: string,
  roomWidth: number,
  across = pen[3],
  upright = pen[12],
  isSquat = false,
): Spelling {
  return (rows) => {
    const isWall = (x: number, y: number) => Number(rows[y]?.[x] === '#');
    const draw = (cell: string, x: number, y: number) => {
      if (x % 2 === 1)
        return cell === '#'
          ? across.repeat(roomWidth)
          : cell.padStart((roomWidth + 1) >> 1).padEnd(roomWidth);
      if (y % 2 === 1) return cell === '#' ? upright : cell;
      return pen[isWall(x - 1, y) + 2 * isWall(x + 1, y) + 4 * isWall(x, y - 1) + 8 * isWall(x, y + 1)];
    };
    const drawn = rows.map((row, y) =>
      row.map((cell, x) => (x % 2 && !roomWidth ? '' : draw(cell, x, y))).join(''),
    );
    return lines(drawn.filter((_, y) => !isSquat || y % 2 === 0));
  };
}

const posts = (post: string, roomWidth: number) => rooms(post.repeat(16), roomWidth, '-', '|');

function underscores(roomWidth: number, isJoined: boolean): Spelling {
  return (rows) => {
    const draw = (x: number, y: number) => {
      if (x % 2 === 1) return (rows[y][x] === '#' ? '_' : ' ').repeat(roomWidth);
      if (rows[y - 1]?.[x] === '#') return '|';
      return isJoined && rows[y][x - 1] === '#' && rows[y][x + 1] === '#' ? '_' : ' ';
    };
    return lines(rows.flatMap((row, y) => (y % 2 === 0 ? row.map((_, x) => draw(x, y)).join('') : [])));
  };
}

const quoted = (rows: string[][]) => rows.map((row) => row.map((cell) => `'${cell}'`).join(', '));

/** One character to a cell, once read. */
export const GRIDS: Record<string, Spelling> = {
  '`#`': grid('#', ' '),
  '`#` and dots': grid('#', '.'),
  '`#`, spaced': grid('#', ' ', ' '),
  '`#` and dots, with tabs': grid('#', '.', '\t'),
  '`X`': grid('X', ' '),
  '`X` and `O`': grid('X', 'O'),
  '`w` and dots': grid('w', '.'),
  '`*`': grid('*', ' '),
  '`%` and dashes': grid('%', '-'),
  '`@` and `_`, spaced': grid('@', '_', ' '),
  '`1` and `0`': grid('1', '0'),
  '`0` and `1`': grid('0', '1'),
  '`1` and `0`, spaced': grid('1', '0', ' '),
  '`-1` and `0`, spaced': (rows) =>
    lines(rows.map((row) => row.map((cell) => ({ '#': '-1', ' ': '0' })[cell] ?? cell).join(' '))),
  CSV: grid('1', '0', ','),
  'CSV in quotes': grid('1', '0', '","', (row) => `"${row}"`),
  'CSV with semicolons and empty cells': grid('x', '', ';'),
  '`█`': grid('█', ' '),
  '`██`': grid('██', '  '),
  '`[]`': grid('[]', '  '),
  squares: grid('⬛', '⬜'),
  emoji: grid('🧱', '🟩'),
  'full-width characters': grid('＃', '\u3000'),
  'a Python list': code(
    'maze = [',
    grid('1', '0', ', ', (row) => `        [${row}],`),
    ']',
  ),
  'a NumPy array': code(
    '[',
    grid('1', '0', ' ', (row) => ` [${row}]`),
    ']',
  ),
  'JSON on one line': (rows) =>
    `{"maze": [${grid(
      '1',
      '0',
      ',',
      (row) => `[${row}]`,
    )(rows)
      .trim()
      .replaceAll('\n', ',')}]}`,
  'a C array': (rows) => `char maze[][] = {\n${lines(quoted(rows).map((row) => `  {${row}},`))}};\n`,
  'JavaScript strings': code(
    'const level = [\n  ',
    grid('#', ' ', '', (row) => `  "${row}",`),
    '\n];',
  ),
  'a long string': code('MAZE = """', grid('#', '.'), '"""'),
};

/** Rooms of 2 × 2 cells, once read. */
export const LATTICES: Record<string, Spelling> = {
  '`+-+`': posts('+', 1),
  '`+--+`': posts('+', 2),
  '`+---+`': posts('+', 3),
  '`o---o`': posts('o', 3),
  '`#---#`': posts('#', 3),
  '`*--*`': posts('*', 2),
  '`.--.`': posts('.', 2),
  'box drawing between `+`': rooms('+'.repeat(16), 2, '─', '│'),
  'no posts': posts(' ', 1),
  'posts at corners alone': rooms(PENS.sparse, 2),
  'box drawing': rooms(PENS.light, 3),
  'heavy box drawing': rooms(PENS.heavy, 1),
  'double box drawing': rooms(PENS.double, 3),
};

/** The same, but a room has no character of its own, so its ends are gaps. */
export const TIGHT_LATTICES: Record<string, Spelling> = {
  'squat box drawing': rooms(PENS.light, 1, '─', '│', true),
  'tight box drawing': rooms(PENS.light, 0, '─', '│', true),
  underscores: underscores(1, false),
  'joined underscores': underscores(1, true),
  'wide underscores': underscores(2, true),
};
