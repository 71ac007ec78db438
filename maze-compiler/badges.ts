// The small marks that a plan puts around a thing's own: the sign of its colour, and a guardian's orders.
import { disc } from './kinds.ts';
import { PIECES } from './pieces.ts';
import { badgeOf, type Details } from './things.ts';

export interface Badge {
  /** A path as for a piece's glyph. */
  readonly glyph: string;
  readonly colour: string;
  /** From the middle of the thing's cell to the badge's, in cells. */
  readonly x: number;
  readonly y: number;
}

/** In cells. */
export const BADGE_SIZE = 0.5;

const ASIDE = 0.42;
const AHEAD = 0.8;
const ARROW_COLOUR = PIECES.guardian.colour;

const ARROWS = {
  east: { glyph: 'M6 1l16 11L6 23z', x: AHEAD, y: 0 },
  south: { glyph: 'M1 6l11 16L23 6z', x: 0, y: AHEAD },
  west: { glyph: 'M18 1L2 12l16 11z', x: -AHEAD, y: 0 },
  north: { glyph: 'M1 18L12 2l11 16z', x: 0, y: -AHEAD },
};
const SLEEP = { glyph: 'M3 2h18v4L10 17h11v5H3v-4L14 7H3z', colour: '#b8e6ff' };
/** A pedestal. */
const STATUE = { glyph: 'M3 2h18v5h-4v10h4v5H3v-5h4V7H3z', colour: '#c9d2e0' };
const BELL = { glyph: `M12 1c5 0 7 4 7 9l4 8H1l4-8c0-5 2-9 7-9z${disc(12, 21, 2.5)}`, colour: '#ff7a60' };

type Look = Pick<Badge, 'glyph' | 'colour'>;

function signOf(lock: unknown): Look | undefined {
  const badge = badgeOf(lock);
  return badge && { glyph: badge.sign, colour: badge.colour };
}

/** Takes any thing or meaning. What keeps a guardian still is at its top left, and a key at its foot. */
export function badgesOf(details: object): Badge[] {
  const { lock, prize, facing, asleep, dormant, key, loot } = details as Partial<
    Details<'gate'> & Details<'cabinet'> & Details<'guardian'>
  >;
  const held = signOf(key);
  const corners: [Look | undefined, number, number][] = [
    [asleep ? SLEEP : dormant && (signOf(dormant) ?? STATUE), -ASIDE, -ASIDE],
    [loot ? PIECES.loot : undefined, ASIDE, -ASIDE],
    [held && { ...held, glyph: PIECES.key.glyph }, -ASIDE / 3, ASIDE],
    [lock === 'alarm' ? BELL : signOf(lock ?? prize ?? key), ASIDE, ASIDE],
  ];
  return [
    ...(facing ? [{ ...ARROWS[facing], colour: ARROW_COLOUR }] : []),
    ...corners.flatMap(([look, x, y]) => (look ? { glyph: look.glyph, colour: look.colour, x, y } : [])),
  ];
}
