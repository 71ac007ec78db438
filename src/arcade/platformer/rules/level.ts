// Reads a level file: a grid of characters, one for each tile. Lines that start with `;` are comments.
// The first fault stops the reading, with its line and column.

const TERRAIN = {
  '.': 'air',
  '#': 'stone',
  '%': 'ice',
  ':': 'sand',
  '=': 'ledge',
  '^': 'spikes',
  v: 'hangingSpikes',
  '~': 'sea',
  '<': 'windLeft',
  '>': 'windRight',
  A: 'updraft',
  '-': 'railAcross',
  '|': 'railUp',
} as const;

const PIECES = {
  '@': 'hero',
  E: 'exit',
  o: 'coin',
  '!': 'checkpoint',
  '?': 'sign',
  c: 'basket',
  C: 'block',
  x: 'mark',
  _: 'plate',
  G: 'gate',
  S: 'spring',
  B: 'balloon',
  R: 'raft',
  M: 'platform',
  k: 'crab',
} as const;

export type Terrain = (typeof TERRAIN)[keyof typeof TERRAIN];
export type PieceKind = (typeof PIECES)[keyof typeof PIECES];

export interface Piece {
  readonly kind: PieceKind;
  readonly column: number;
  readonly row: number;
}

export interface Level {
  readonly columns: number;
  readonly rows: number;
  /** Row by row. */
  readonly terrain: readonly Terrain[];
  /** From left to right. */
  readonly pieces: readonly Piece[];
}

const MAX_COLUMNS = 2000;
const MAX_ROWS = 100;
const GLYPHS = Object.keys({ ...TERRAIN, ...PIECES }).join(' ');

/** Beyond the level there is only stone. */
export function terrainAt(level: Level, column: number, row: number): Terrain {
  const inside = column >= 0 && row >= 0 && column < level.columns && row < level.rows;
  return inside ? level.terrain[row * level.columns + column] : 'stone';
}

export function isSolid(terrain: Terrain): boolean {
  return terrain === 'stone' || terrain === 'ice' || terrain === 'sand';
}

export function isWind(terrain: Terrain | undefined): boolean {
  return terrain === 'windLeft' || terrain === 'windRight' || terrain === 'updraft';
}

/** `file` names the text in error messages. */
export function readLevel(text: string, file: string): Level {
  const lines = text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .map((line, index) => ({ glyphs: Array.from(line.trimEnd()), number: index + 1 }))
    .filter(({ glyphs }) => glyphs.length > 0 && glyphs[0] !== ';');
  const fail = (at: { column: number; row: number }, cause: string): never => {
    throw new Error(`${file}:${lines[at.row]?.number ?? 1}:${at.column + 1}: ${cause}`);
  };
  const start = { column: 0, row: 0 };
  if (lines.length === 0) fail(start, 'The file holds no rows of tiles.');
  if (lines.length > MAX_ROWS) fail({ column: 0, row: MAX_ROWS }, `A level has at most ${MAX_ROWS} rows.`);
  // The middle width, so that one row of the wrong length is blamed even if it is the first.
  const columns = lines.map(({ glyphs }) => glyphs.length).toSorted((a, b) => a - b)[lines.length >> 1];
  if (columns > MAX_COLUMNS) fail({ column: MAX_COLUMNS, row: 0 }, `A row has at most ${MAX_COLUMNS} tiles.`);

  const terrain: Terrain[] = [];
  const pieces: Piece[] = [];
  for (const [row, { glyphs }] of lines.entries()) {
    for (const [column, glyph] of glyphs.entries()) {
      if (glyph in TERRAIN) terrain.push(TERRAIN[glyph as keyof typeof TERRAIN]);
      else if (glyph in PIECES) {
        pieces.push({ kind: PIECES[glyph as keyof typeof PIECES], column, row });
        const left = column > 0 ? terrain[terrain.length - 1] : 'air';
        terrain.push(isWind(left) ? left : 'air');
      } else
        fail({ column, row }, `${describe(glyph)} is not a tile. Write "." for air, or one of ${GLYPHS}`);
    }
    if (glyphs.length !== columns) {
      const cause = `This row has ${glyphs.length} tiles, but the level is ${columns} wide.`;
      fail({ column: Math.min(glyphs.length, columns), row }, cause);
    }
  }

  for (const glyph of ['@', 'E'] as const) {
    const [first, second] = pieces.filter(({ kind }) => kind === PIECES[glyph]);
    if (!first) fail(start, `The level has no ${PIECES[glyph]}. Place one "${glyph}".`);
    if (second) fail(second, `This is a second ${PIECES[glyph]}. A level has one "${glyph}".`);
  }
  const level = {
    columns,
    rows: lines.length,
    terrain,
    pieces: pieces.toSorted((a, b) => a.column - b.column),
  };
  for (const piece of pieces) {
    const fault = faultOf(level, piece);
    if (fault) fail(piece, fault);
  }
  return level;
}

function describe(glyph: string): string {
  if (glyph === ' ') return 'A space';
  if (glyph === '\t') return 'A tab';
  return /[!-~]/.test(glyph)
    ? `"${glyph}"`
    : `U+${glyph.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

const STANDING: readonly PieceKind[] = [
  'exit',
  'checkpoint',
  'sign',
  'mark',
  'plate',
  'gate',
  'spring',
  'crab',
];

/** Why a piece cannot work where it is. */
function faultOf(level: Level, { kind, column, row }: Piece): string | undefined {
  const beside = (dx: number, dy: number): Terrain => terrainAt(level, column + dx, row + dy);
  const has = (other: PieceKind): boolean => level.pieces.some((piece) => piece.kind === other);
  if (STANDING.includes(kind) && !isSolid(beside(0, 1)) && beside(0, 1) !== 'ledge') {
    return `This ${kind} has no ground under it.`;
  }
  if ((kind === 'hero' || kind === 'checkpoint') && isSolid(beside(0, -1))) {
    return 'The hero needs a free tile above this one to stand here.';
  }
  if (kind === 'gate' && !has('plate')) return 'Nothing opens this gate. Place a plate, "_".';
  if (kind === 'plate' && !has('gate')) return 'This plate opens nothing. Place a gate, "G".';
  const railed =
    [beside(-1, 0), beside(1, 0)].includes('railAcross') || [beside(0, -1), beside(0, 1)].includes('railUp');
  if (kind === 'platform' && !railed)
    return 'This platform has no rail. Draw "-" beside it, or "|" above or below it.';
  return undefined;
}
