// The colour and the glyph of each piece, shared by the plan, the palette and the text.
import type { Lock, Theme } from '../../../maze-compiler/maze.ts';
import { LOCK_INK } from '../../labyrinth/view/plan/inks.ts';
import { familyOf, type Piece } from '../maze/pieces.ts';

export interface Look {
  readonly colour: string;
  /** An SVG path on a 24 × 24 grid, filled by the even-odd rule. */
  readonly glyph: string;
}

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const FOE = '#ff7a60';
const ARMS = '#9fd0f5';

/** In the order of the palette. */
export const LOOKS = {
  wall: {
    colour: '#d8b078',
    glyph: 'M2 4h9v4H2zM13 4h9v4h-9zM2 10h3v4H2zM7 10h10v4H7zM19 10h3v4h-3zM2 16h9v4H2zM13 16h9v4h-9z',
  },
  floor: { colour: '#c4b090', glyph: 'M14 3l8 8-9 9H7l-5-5zM8 12l-3 3 3 3h4l1-1z' },
  cracked: { colour: '#e89a58', glyph: 'M2 2h11l-4 7 4 4-4 9H2zM16 2h6v20H12l4-10-4-3z' },
  crate: {
    colour: '#c9925a',
    glyph: 'M2 2h20v20H2zM7 4.5l5 5 5-5zM7 19.5l5-5 5 5zM4.5 7l5 5-5 5zM19.5 7l-5 5 5 5z',
  },
  hunter: { colour: '#6fe0bc', glyph: `${disc(12, 12, 11)}M12 4l6 14-6-3.5L6 18z` },
  treasure: { colour: '#ffd24a', glyph: 'M6 3h12l5 6-11 13L1 9zM5 8.2v1.4h14V8.2z' },
  sentinel: { colour: FOE, glyph: 'M12 1C6 1 4 5 4 10v9l6 4v-9l-4-2V9h12v3l-4 2v9l6-4v-9c0-5-2-9-8-9z' },
  hound: {
    colour: FOE,
    glyph: 'M3 1l6 6h6l6-6v12l-6 6-1 4h-4l-1-4-6-6zM6.5 10.5l1 3H11zM17.5 10.5l-1 3H13z',
  },
  marksman: { colour: FOE, glyph: `M12 0l4 8 8 4-8 4-4 8-4-8-8-4 8-4z${disc(12, 12, 3)}` },
  warden: {
    colour: FOE,
    glyph: `M12 1l10 3v8c0 6-5 9-10 11C7 21 2 18 2 12V4z${disc(12, 11, 4.5)}${disc(12, 11, 2)}`,
  },
  medkit: { colour: '#8fe070', glyph: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z' },
  scattergun: { colour: ARMS, glyph: `M1 17l8-4 4-5 4 7-7 1-7 5z${disc(19, 5, 2)}${disc(21.5, 11, 2)}` },
  lance: { colour: ARMS, glyph: 'M23 1l-3 10-3-2L3 23l-2-2L15 7l-2-3z' },
  torch: {
    colour: '#ffab40',
    glyph: 'M13 0c0 4 5 5 5 9 0 3-3 4-6 4S6 12 6 9c0-2 1-3 2-4l2 2c0-3 1-5 3-7zM8 15h8l-3 9h-2z',
  },
  key: { colour: '#f4e7cb', glyph: `${disc(6, 12, 6)}${disc(6, 12, 2.5)}M12 10h12v8h-3v-4h-2v3h-3v-3h-4z` },
  door: { colour: '#f4e7cb', glyph: 'M1 1h22v22H1zM10.5 13l-1 6h5l-1-6a3.6 3.6 0 1 0-3 0z' },
  teleporter: { colour: '#c89cff', glyph: `${disc(12, 12, 11)}${disc(12, 12, 7.5)}${disc(12, 12, 4)}` },
  cabinet: {
    colour: '#ff9ad0',
    glyph: `M4 1h16v13l2 3v6H2v-6l2-3zM7 4v8h10V4z${disc(8, 18, 1.8)}${disc(16, 18, 1.8)}`,
  },
  secret: { colour: '#fff0b0', glyph: 'M12 1l3 8h8.5l-7 5.5L19 23l-7-5-7 5 2.5-8.5L.5 9H9z' },
  fresco: { colour: '#6ab4e8', glyph: `M1 2h22v20H1zM4 19l6-9 4 5 2-2 4 6z${disc(17, 7.5, 2)}` },
  mark: { colour: '#c4b090', glyph: 'M12 2l10 10-10 10L2 12zM12 7l-5 5 5 5 5-5z' },
  hint: { colour: '#c4b090', glyph: 'M2 3h20v14H12l-6 5v-5H2zM6 7v2h12V7zM6 11v2h8v-2z' },
} satisfies Record<string, Look>;

export type Family = keyof typeof LOOKS;

export function lookOf(piece: Piece): Look {
  const family = familyOf(piece);
  const look = family in LOOKS ? LOOKS[family as Family] : LOOKS.lance;
  const lock = family === 'key' || family === 'door' ? LOCK_INK[piece.split(' ')[1] as Lock] : undefined;
  return lock ? { ...look, colour: lock } : look;
}

/** The colours of the ground, as 0xRRGGBB: two of floor, the shade of a wall, and its side and top. */
export const GROUND: Readonly<Record<Theme, readonly number[]>> = {
  palace: [0x2f2018, 0x34241b, 0x221710, 0x8a5230, 0xd8b078],
  cistern: [0x12282c, 0x152e32, 0x0d1d20, 0x35685c, 0x8cbfa4],
  forge: [0x272024, 0x2d2529, 0x1b1518, 0x9a4420, 0xa8968e],
};
