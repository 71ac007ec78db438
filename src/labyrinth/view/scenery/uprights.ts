// Columns and pilasters. All are engaged in the wall and shallower than a body is wide, so they never
// stand where the rules let someone walk. One that straddles two cells is built half by each.
import { ROW_SYMBOL } from '../../../../maze-compiler/maze.ts';
import { CEILING } from '../../rules/dimensions.ts';
import { intoBay } from './architecture.ts';
import { BEAM_DEPTH } from './beams.ts';
import type { Edge } from './cell-context.ts';
import type { Style } from './style.ts';
import { PATCH } from './texture-atlas.ts';

export const PILASTER = { half: 0.17, depth: 0.06 } as const;
/** A corner column's axis lies this far inside both faces, so that it juts out no more than a pier. */
const CORNER_SET_BACK = 0.1;
const SHADE = 1.2;

/** Whether the wall turns away at its left end, -1, or at its right, 1. */
export function isOuterCorner(edge: Edge, toward: number): boolean {
  return !edge.isSolid(toward, 0) && !edge.isSolid(toward, 1);
}

type Upright = 'cornerColumn' | 'pier' | 'column' | 'pilaster';

const isPost = (edge: Edge, right: number): boolean =>
  edge.cell.architecture.drawn(edge.x(right, 1), edge.y(right, 1)) === ROW_SYMBOL.post;

/**
 * What stands at one end of a wall. An outer corner gets a column in a room, and a pier by a corridor or a poster.
 * The end of a bay gets a column in a room, and else a pilaster. The two faces that meet there agree.
 */
export function uprightAt(edge: Edge, toward: number): Upright | undefined {
  if (edge.isSolid(toward, 0)) return undefined;
  const { ceiling } = edge.cell;
  const beside = edge.ceiling(toward, 0);
  if (isOuterCorner(edge, toward)) {
    const isInRoom = ceiling > CEILING.corridor && beside === ceiling && edge.ceiling(toward, 1) === ceiling;
    return isInRoom && !edge.poster(0) ? 'cornerColumn' : 'pier';
  }
  if (intoBay(edge.along + (toward + 1) / 2) !== 0) return undefined;
  if ([0, toward].some((right) => edge.poster(right) || edge.isCracked(right))) return undefined;
  if (Math.min(ceiling, beside) > CEILING.corridor) return 'column';
  return isPost(edge, 0) || isPost(edge, toward) ? undefined : 'pilaster';
}

/** How much of the wall an upright covers at every height, in cells. */
export function widthOf(upright: Upright, { column }: Style): number {
  return upright === 'column' ? Math.min(column.foot, column.neck) : PILASTER.half;
}

export function raiseUprights(edge: Edge): void {
  const { half, depth } = PILASTER;
  for (let end = 0; end < 2; end++) {
    const upright = uprightAt(edge, end * 2 - 1);
    const jut = upright === 'pier' ? depth : 0;
    if (upright === 'cornerColumn') raiseCornerColumn(edge, end);
    else if (upright === 'column') raiseColumn(edge, end);
    else if (upright && end === 0) raisePilaster(edge, -jut, half, false, true);
    else if (upright) raisePilaster(edge, 1 - half, 1 + jut, true, false);
  }
  if (isPost(edge, 0) && !isOuterCorner(edge, -1) && !isOuterCorner(edge, 1))
    raisePilaster(edge, 0.5 - half, 0.5 + half, true, true);
}

function raisePilaster(
  edge: Edge,
  left: number,
  right: number,
  leftCheek: boolean,
  rightCheek: boolean,
): void {
  const { stone, ceiling } = edge.cell;
  const { depth } = PILASTER;
  const u0 = leftCheek ? 0 : 0.5;
  const u1 = rightCheek ? 1 : 0.5;
  for (let bottom = 0; bottom < ceiling; bottom += CEILING.corridor) {
    const top = Math.min(ceiling, bottom + CEILING.corridor);
    const v = (top - bottom) / CEILING.corridor;
    stone.shade = SHADE;
    stone.upright(PATCH.pilaster, [left, depth], [right, depth], [bottom, top], [u0, u1], [0, v]);
    stone.shade = SHADE * 0.7;
    if (leftCheek)
      stone.upright(PATCH.pilaster, [left, 0], [left, depth], [bottom, top], [0.2, 0.35], [0, v]);
    if (rightCheek)
      stone.upright(PATCH.pilaster, [right, depth], [right, 0], [bottom, top], [0.65, 0.8], [0, v]);
  }
}

function raiseCornerColumn(edge: Edge, end: number): void {
  const { stone, style, ceiling } = edge.cell;
  const foot = Math.max(style.column.foot, 0.17);
  const neck = Math.max(style.column.neck, 0.17) + 0.02;
  const profile = [
    [foot, 0, 0],
    [neck, ceiling - 0.42, 0.82],
    [neck + 0.13, ceiling - 0.24, 0.9],
    [neck + 0.08, ceiling, 1],
  ] as const;
  const along = end === 0 ? CORNER_SET_BACK : 1 - CORNER_SET_BACK;
  const from = end === 0 ? Math.PI / 4 : 0;
  stone.shade = SHADE;
  stone.lathe(PATCH.column, [along, -CORNER_SET_BACK], profile, [from, from + Math.PI * 0.75], 3);
}

/** Half of a column, with its base, its cushion capital and the block that carries the beam. */
function raiseColumn(edge: Edge, end: number): void {
  const { stone, style } = edge.cell;
  const { foot, neck } = style.column;
  const ceiling = Math.min(edge.cell.ceiling, edge.ceiling(end * 2 - 1, 0));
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
  stone.lathe(PATCH.column, [end, 0], profile, [from, from + Math.PI / 2], 2);
  const reach = neck + 0.13;
  const left = end === 0 ? 0 : 1 - reach;
  const side = end === 0 ? reach : left;
  const v = Math.min(1, ceiling - top + 0.1);
  stone.upright(
    PATCH.beamSide,
    [left, reach],
    [left + reach, reach],
    [top - 0.1, ceiling],
    [left / 2, (left + reach) / 2],
    [0, v],
  );
  stone.upright(
    PATCH.beamSide,
    [side, reach * (1 - end)],
    [side, reach * end],
    [top - 0.1, ceiling],
    [0, reach / 2],
    [0, v],
  );
  stone.shade = SHADE * 0.6;
  stone.level(PATCH.block, [left, left + reach], [0, reach], top - 0.1);
}
