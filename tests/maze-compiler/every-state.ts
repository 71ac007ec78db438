// Random small heists, and a search of every state of play that shares no code with the solver.
import type { Random } from '../../src/core/random.ts';

/** What a symbol of `heist` gives, and what each needs, as a bit of the hunter's holdings. */
const GIVES: Record<string, number> = { K: 1, Z: 1, S: 1, k: 2, L: 4, P: 4, l: 8 };
const NEEDS: Record<string, number> = { D: 1, d: 2, Y: 4, y: 8 };
const ROBBED = 16;
/** These are taken by whoever steps on them. */
const UNAVOIDABLE = 'KkP';

/** Four rooms in a row, or rooms of a cell, with doors and gates between them and things all over. */
export function randomHeist(random: Random): string[] {
  const pick = (symbols: string) => symbols[random.integer(0, symbols.length - 1)];
  const hasCorridors = random.chance(0.5);
  const cells = [0, 1, 2].map((y) =>
    Array.from({ length: 9 }, (_, x): string =>
      x % 2 === 1 ? pick('XXXAAADdYyO: ') : hasCorridors && y === 1 ? pick('XXU ADY') : ' ',
    ),
  );
  const things = [
    'C',
    'T',
    ...['E ', 'KK ', 'ZS  ', 'kk ', 'LP ', 'P  ', 'l '].map(pick),
    ...(random.chance(0.25) ? ['1', '1'] : []),
  ];
  for (const thing of things.filter((each) => each !== ' ')) {
    const free = cells.flatMap((row, y) => row.flatMap((symbol, x) => (symbol === ' ' ? [[x, y]] : [])));
    const [x, y] = free[random.integer(0, free.length - 1)] ?? [];
    if (y !== undefined) cells[y][x] = thing;
  }
  const rows = cells.map((row) => row.join(''));
  return rows.join('').split('1').length === 2 ? randomHeist(random) : rows;
}

/** Whether the heist can be won from every state that any play leads to. */
export function isNeverStuck(rows: readonly string[]): boolean {
  const width = rows[0].length + 1;
  const grid = ['X'.repeat(width), ...rows.map((row) => `${row}X`), 'X'.repeat(width)].join('');
  const twinOf = (cell: number) => (grid.indexOf('1') === cell ? grid.lastIndexOf('1') : grid.indexOf('1'));
  const isOpen = (cell: number, held: number) =>
    grid[cell] === 'A' ? !(held & ROBBED) : !'XU:'.includes(grid[cell]) && !(NEEDS[grid[cell]] & ~held);

  function stepsFrom(cell: number, held: number) {
    const sides = [cell + 1, cell - 1, cell + width, cell - width].filter((side) => isOpen(side, held));
    const landings = sides.map((side) => (grid[side] === '1' ? twinOf(side) : side));
    // A teleporter that is shut in sends back whoever pushes on.
    return grid[cell] === '1' && landings.every((each) => each === cell) ? [twinOf(cell)] : landings;
  }

  /** Where the key's carrier may be as the gates drop. */
  function wanderings(drawn: number, held: number) {
    const found = new Set([drawn]);
    if (grid[drawn] === 'Z')
      for (const cell of found) for (const next of stepsFrom(cell, held)) found.add(next);
    return [...found].filter((cell) => grid[cell] !== 'A');
  }

  const stateOf = (cell: number, held: number, carrier: number) => (carrier << 16) | (held << 8) | cell;
  function movesFrom(state: number): number[] {
    const [cell, held, carrier] = [state & 255, (state >> 8) & 255, state >> 16];
    const optional = (cell === carrier ? 1 : 0) | ('Ll'.includes(grid[cell]) ? GIVES[grid[cell]] : 0);
    const moves = stepsFrom(cell, held).flatMap((next) => {
      const now = held | (UNAVOIDABLE.includes(grid[next]) ? GIVES[grid[next]] : 0);
      if (grid[next] !== 'T' || held & ROBBED) return stateOf(next, now, carrier);
      const places = carrier && !(now & 1) ? wanderings(carrier, now) : [0];
      return places.map((place) => stateOf(next, now | ROBBED, place));
    });
    return [...moves, stateOf(cell, held | optional, carrier)];
  }

  const start = stateOf(grid.indexOf('C'), 0, Math.max(0, grid.search(/[ZS]/)));
  const sources = new Map([[start, [] as number[]]]);
  const winning = new Set<number>();
  const exit = grid.includes('E') ? 'E' : 'C';
  for (const [state] of sources) {
    if (grid[state & 255] === exit && (state >> 8) & ROBBED) winning.add(state);
    else for (const next of movesFrom(state)) if (!sources.get(next)?.push(state)) sources.set(next, [state]);
  }
  for (const state of winning) for (const source of sources.get(state)!) winning.add(source);
  return winning.size === sources.size;
}
