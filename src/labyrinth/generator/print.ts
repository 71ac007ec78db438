// The last step: finds a symbol for each meaning in a sketch, and prints the legend and the drawing.
import { CLEAR, FLOOR, type Sketch, WALL } from './sketch.ts';

/** These need no line in the legend. */
const BUILT_IN: Record<string, string> = {
  [FLOOR]: ' ',
  [CLEAR]: ' ',
  cracked: '*',
  hunter: 'C',
  treasure: 'T',
  sentinel: 'G',
  crate: 'X',
  medkit: 'H',
  mark: 'M',
  teleporter: '1',
};

/** These look the same in every generated maze. A `wall` is rock, which touches no floor. */
const CUSTOMARY: Record<string, string> = {
  [WALL]: '/',
  beat: '.',
  pause: ',',
  door: 'O',
  grille: ':',
  jar: 'U',
  torch: '!',
  spikes: '^',
  gravel: ';',
  carpet: '~',
  gong: '@',
  smoke: '&',
  secret: '?',
  exit: 'E',
  'gate alarm': 'A',
  'loot 50': '$',
  'loot 30': '%',
};

/** For any other meaning whose initials are all taken. Few mazes get as far as the Greek. */
const SPARE = 'BDFIJKLNPQRSVWYZabdefijklmnopqrsuvwyz23456789<>(){}_αβγδεζηθικλμνξπρστφχψω';
const IN_WALL = /^(cracked|fresco|grille|door|gate)/;

/** How to write a wall with so many others (0 to 2) beside it, and so many above and below it. */
export function wallSymbol(beside: number, upright: number): string {
  return beside === 2 && upright === 0 ? '-' : upright === 2 && beside === 0 ? '|' : '+';
}

function chooseSymbols(meanings: readonly string[]): string[] {
  const spare = new Set(SPARE);
  return meanings.map((meaning) => {
    const initials = meaning.split(' ').flatMap(([initial]) => [initial.toUpperCase(), initial]);
    const wishes = [...initials, ...spare].filter((wish) => spare.has(wish));
    const symbol = BUILT_IN[meaning] ?? CUSTOMARY[meaning] ?? wishes[0];
    spare.delete(symbol);
    return symbol;
  });
}

/** Marks the cells that are drawn as lines: the outer wall, the walls that touch a room, and what is set in them. */
function findLines({ width, height, cells, meanings, ring }: Sketch): Uint8Array {
  const wall = meanings.indexOf(WALL);
  const isInWall = meanings.map((meaning) => IN_WALL.test(meaning));
  const isOpen = meanings.map((_, code) => code !== wall && !isInWall[code]);
  const lines = new Uint8Array(cells.length).fill(1);
  for (let y = 1; y < height - 1; y++) {
    for (let cell = y * width + 1; cell < (y + 1) * width - 1; cell++) {
      const code = cells[cell];
      lines[cell] = Number(code === wall ? ring.some((step) => isOpen[cells[cell + step]]) : isInWall[code]);
    }
  }
  return lines;
}

export function print(sketch: Sketch): { legend: string[]; drawing: string } {
  const { width, height, cells, meanings } = sketch;
  const symbols = chooseSymbols(meanings);
  const lines = findLines(sketch);
  const wall = meanings.indexOf(WALL);
  const isDrawn = meanings.map(() => false);
  const text = new Uint16Array((width + 1) * height).fill('\n'.charCodeAt(0));
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      let symbol = symbols[cells[cell]];
      if (cells[cell] === wall && lines[cell]) {
        const beside = (x && lines[cell - 1]) + (x < width - 1 ? lines[cell + 1] : 0);
        const upright = (y && lines[cell - width]) + (y < height - 1 ? lines[cell + width] : 0);
        symbol = wallSymbol(beside, upright);
      } else isDrawn[cells[cell]] = true;
      text[cell + y] = symbol.charCodeAt(0);
    }
  }
  const legend = meanings
    .map((meaning, code) => ({ meaning, code }))
    .filter(({ meaning, code }) => isDrawn[code] && !(meaning in BUILT_IN))
    .sort((a, b) => (a.meaning < b.meaning ? -1 : 1))
    .map(({ meaning, code }) => `${symbols[code]} = ${meaning}`);
  return { legend, drawing: new TextDecoder('utf-16le').decode(text) };
}
