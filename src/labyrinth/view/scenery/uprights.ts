// Columns and pilasters. All are engaged in the wall and shallower than a body is wide, so they never
// stand where the rules let someone walk. One that straddles two cells is built half by each.
import { ROW_SYMBOL } from '../../../../maze-compiler/maze.ts';
import { BEAM_DEPTH } from './beams.ts';
import { HEIGHT, intoBay } from './layout.ts';
import { PATCH } from './sheet.ts';
import type { Edge } from './site.ts';

export const PILASTER = { half: 0.17, depth: 0.06 } as const;
const SHADE = 1.3;

/** Whether the wall turns away at its left end, -1, or at its right, 1. */
export function isOuterCorner(edge: Edge, toward: number): boolean {
  return !edge.isSolid(toward, 0) && !edge.isSolid(toward, 1);
}

export function raiseUprights(edge: Edge): void {
  const { layout, ceiling } = edge.site;
  const { half, depth } = PILASTER;
  const hasPoster = (right: number): boolean => !!layout.poster(edge.x(right, 1), edge.y(right, 1));
  let isCorner = false;
  for (let end = 0; end < 2; end++) {
    const toward = end * 2 - 1;
    if (edge.isSolid(toward, 0)) continue;
    if (isOuterCorner(edge, toward)) {
      isCorner = true;
      // An outer corner: this face's half of the pier, and its cheek on the inner side.
      if (end === 0) raisePilaster(edge, -depth, half, false, true);
      else raisePilaster(edge, 1 - half, 1 + depth, true, false);
    } else if (intoBay(edge.along + end) === 0 && !hasPoster(0) && !hasPoster(toward)) {
      if (Math.min(ceiling, edge.ceiling(toward, 0)) > HEIGHT.corridor) raiseColumn(edge, end);
      else raisePilaster(edge, end === 0 ? 0 : 1 - half, end === 0 ? half : 1, end === 1, end === 0);
    }
  }
  const isPost = layout.drawn(edge.x(0, 1), edge.y(0, 1)) === ROW_SYMBOL.post;
  if (isPost && !isCorner) raisePilaster(edge, 0.5 - half, 0.5 + half, true, true);
}

function raisePilaster(
  edge: Edge,
  left: number,
  right: number,
  leftCheek: boolean,
  rightCheek: boolean,
): void {
  const { stone, ceiling } = edge.site;
  const { depth } = PILASTER;
  const u0 = leftCheek ? 0 : 0.5;
  const u1 = rightCheek ? 1 : 0.5;
  for (let bottom = 0; bottom < ceiling; bottom += HEIGHT.corridor) {
    const top = Math.min(ceiling, bottom + HEIGHT.corridor);
    const v = (top - bottom) / HEIGHT.corridor;
    stone.shade = SHADE;
    stone.upright(PATCH.pilaster, left, depth, right, depth, bottom, top, u0, u1, 0, v);
    stone.shade = SHADE * 0.7;
    if (leftCheek) stone.upright(PATCH.pilaster, left, 0, left, depth, bottom, top, 0, 0.12, 0, v);
    if (rightCheek) stone.upright(PATCH.pilaster, right, depth, right, 0, bottom, top, 0.88, 1, 0, v);
  }
}

/** Half of a column, with its base, its cushion capital and the block that carries the beam. */
function raiseColumn(edge: Edge, end: number): void {
  const { stone, style } = edge.site;
  const { foot, neck } = style.column;
  const ceiling = Math.min(edge.site.ceiling, edge.ceiling(end * 2 - 1, 0));
  const top = ceiling - BEAM_DEPTH - style.haunch(1);
  const profile = [
    [foot + 0.08, 0, 0],
    [foot, 0.16, 0.06],
    [neck, top - 0.34, 0.82],
    [neck + 0.12, top - 0.22, 0.9],
    [neck + 0.07, top - 0.1, 1],
  ] as const;
  const from = end === 0 ? Math.PI / 2 : 0;
  stone.shade = SHADE;
  stone.lathe(PATCH.column, end, 0, profile, from, from + Math.PI / 2, 2);
  const reach = neck + 0.13;
  const left = end === 0 ? 0 : 1 - reach;
  const side = end === 0 ? reach : left;
  const v = Math.min(1, ceiling - top + 0.1);
  stone.upright(
    PATCH.beamSide,
    left,
    reach,
    left + reach,
    reach,
    top - 0.1,
    ceiling,
    left / 2,
    (left + reach) / 2,
    0,
    v,
  );
  stone.upright(
    PATCH.beamSide,
    side,
    reach * (1 - end),
    side,
    reach * end,
    top - 0.1,
    ceiling,
    0,
    reach / 2,
    0,
    v,
  );
  stone.shade = SHADE * 0.6;
  stone.level(PATCH.block, left, left + reach, 0, reach, top - 0.1);
}
