// Beams, lintels and arches: whatever crosses overhead between two open cells. The theme's `haunch`
// gives them their curve. Each cell builds the half that is on its side of the edge.
import { CEILING } from '../../rules/dimensions.ts';
import { BAY, bayOf, chanceAt, intoBay } from './architecture.ts';
import type { Edge } from './cell-context.ts';
import { PATCH } from './texture-atlas.ts';

/** How far a beam's middle hangs below the ceiling of a room, in cells. */
export const BEAM_DEPTH = 0.28;
const HALF_WIDTH = 0.15;
/** In a corridor a beam is shallower, and its ends stay above every head. */
const LOW = { depth: 0.16, haunch: 0.42 } as const;
const BANNER = { share: 0.14, halfWidth: 0.4, bottom: 2.25 } as const;
/** A passage up to this wide is crossed in one span. */
const LONGEST_SPAN = 6;

/** How many cells the opening runs on to one side under the same ceilings, up to a limit. */
function openingToward(edge: Edge, toward: number): number {
  const lower = (right: number): number => Math.min(edge.ceiling(right, 0), edge.ceiling(right, 1));
  let cells = 0;
  for (let right = toward; cells < LONGEST_SPAN; right += toward, cells++) {
    if (edge.isSolid(right, 0) || edge.isSolid(right, 1) || lower(right) !== lower(0)) break;
  }
  return cells;
}

/** Some beams of a hall carry a banner, half of it in each middle cell and one face on each side. */
function hangBanner(edge: Edge, before: number): void {
  if (before === 0 || before === BAY - 1) return;
  const middle = Math.abs(bayOf(edge.along));
  if (chanceAt(middle, edge.line, edge.side & 1) > BANNER.share) return;
  const { u, cell } = edge;
  const top = CEILING.hall - BEAM_DEPTH;
  const left = before === 1 ? 1 - BANNER.halfWidth : 0;
  cell.stone.shade = 1.7;
  cell.stone.upright(
    PATCH.banner,
    [left, 0],
    [left + BANNER.halfWidth, 0],
    [BANNER.bottom, top],
    [u, u + 0.5],
  );
}

/** Spans the edge if it bounds a bay or the ceiling steps there. */
export function spanOpening(edge: Edge): void {
  const { stone, style, ceiling } = edge.cell;
  const top = Math.min(ceiling, edge.ceiling(0, 1));
  const isStep = ceiling !== edge.ceiling(0, 1);
  if (!isStep && intoBay(edge.line) !== 0) return;
  let before = openingToward(edge, -1);
  let after = openingToward(edge, 1);
  const isLow = top === CEILING.corridor;
  if (before + after >= LONGEST_SPAN) {
    // Nothing runs down the length of a corridor or a gallery.
    if (top < CEILING.hall && !isStep) return;
    before = Math.min(before, intoBay(edge.along));
    after = Math.min(after, BAY - 1 - intoBay(edge.along));
  }
  const span = before + 1 + after;
  if (span === BAY && top === CEILING.hall && !style.flooded) hangBanner(edge, before);
  const rise = isLow ? LOW.haunch : 1;
  const dropAt = (along: number): number =>
    (isLow ? LOW.depth : BEAM_DEPTH) + rise * style.haunch(Math.abs((2 * (before + along)) / span - 1));
  // A shallow beam still shows its whole band of ornament.
  const squeeze = isLow ? BEAM_DEPTH / LOW.depth : 1;
  // Short spans need more pieces to a cell to keep their curve.
  const pieces = style.haunch(1) === 0 ? 1 : Math.ceil((style.beamPieces * BAY) / Math.min(span, BAY));
  for (let piece = 0; piece < pieces; piece++) {
    const left = piece / pieces;
    const right = (piece + 1) / pieces;
    const leftDrop = dropAt(left);
    const rightDrop = dropAt(right);
    const u0 = edge.u + left / 2;
    const u1 = edge.u + right / 2;
    // Where the wall goes on above, the beam's top leans back to meet it.
    const back = ceiling > top ? 0.04 : HALF_WIDTH;
    stone.shade = 1.3;
    stone.corner(PATCH.beamSide, left, back, top - leftDrop, u0, 0);
    stone.corner(PATCH.beamSide, right, back, top - rightDrop, u1, 0);
    stone.corner(PATCH.beamSide, right, back, top, u1, Math.min(1, rightDrop * squeeze));
    stone.corner(PATCH.beamSide, left, back, top, u0, Math.min(1, leftDrop * squeeze));
    stone.shade = 1;
    stone.corner(PATCH.beamUnderside, left, 0, top - leftDrop, u0, 0);
    stone.corner(PATCH.beamUnderside, right, 0, top - rightDrop, u1, 0);
    stone.corner(PATCH.beamUnderside, right, back, top - rightDrop, u1, 1);
    stone.corner(PATCH.beamUnderside, left, back, top - leftDrop, u0, 1);
  }
}
