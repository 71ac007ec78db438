// The floor and the ceiling of a cell: paving, inlays and water below, panels and skylights above.
import { CEILING } from '../../rules/dimensions.ts';
import { SIDES } from '../../rules/space/grid.ts';
import { BAY, bayOf, chanceAt, intoBay } from './architecture.ts';
import type { CellContext } from './cell-context.ts';
import { NORTH } from './mesh-builder.ts';
import { LAYER, type Patch, PATCH } from './texture-atlas.ts';

/** The inlay round the treasure reaches this many cells from it. */
const MEDALLION_REACH = 2;
/** How far a skylight's well rises above the ceiling, in cells. */
const WELL = 0.55;
const KERB = { width: 0.14, height: 0.035 } as const;

export function layFloor(cell: CellContext): void {
  const { stone, architecture, style, x, y } = cell;
  const fromTreasureX = x - architecture.maze.treasure.x;
  const fromTreasureY = y - architecture.maze.treasure.y;
  const bayX = bayOf(x);
  const bayY = bayOf(y);
  stone.face(x, y, NORTH);
  stone.shade = 1;
  stone.sharp = cell.light.bendsIn(x, y);
  if (architecture.inVault(x, y)) {
    if (Math.max(Math.abs(fromTreasureX), Math.abs(fromTreasureY)) > MEDALLION_REACH)
      pave(cell, LAYER.vaultFloor);
    else inlay(cell, LAYER.medallion, fromTreasureX - 0.5, fromTreasureY - 0.5, MEDALLION_REACH + 0.5);
  } else if (style.flooded && isFlooded(cell, x, y)) {
    pave(cell, LAYER.hallFloor);
    layKerbs(cell);
  } else if (!style.flooded && ((bayX + bayY) & 1) === 0 && isOpenBay(cell, bayX, bayY)) {
    const picture = chanceAt(bayX, bayY, 10) < 0.25 ? LAYER.medallion : LAYER.hallFloor;
    inlay(cell, picture, x - bayX * BAY, y - bayY * BAY, BAY / 2);
  } else pave(cell, chanceAt(x >> 1, y >> 1, 11) < 0.65 ? LAYER.floor : LAYER.wornFloor);
}

export function layCeiling(cell: CellContext): void {
  const { stone, ceiling, x, y } = cell;
  stone.face(x, y, NORTH);
  stone.shade = 1.15;
  if (!isSkylight(cell, x, y)) {
    const u = (x & 1) / 2;
    const v = (y & 1) / 2;
    stone.level(LAYER.ceiling, [0, 1], [0, 1], ceiling, [u, u + 0.5], [v, v + 0.5]);
    return;
  }
  stone.level(PATCH.sky, [0, 1], [0, 1], ceiling + WELL, [0.5, 0.5], [0.5, 0.5]);
  stone.shade = 2;
  for (let side = 0; side < SIDES.length; side++) {
    if (isSkylight(cell, x + SIDES[side].x, y + SIDES[side].y)) continue;
    stone.face(x, y, side);
    stone.upright(PATCH.block, [0, 0], [1, 0], [ceiling, ceiling + WELL]);
  }
}

/** One cell of a picture that repeats every two. */
function pave({ stone, x, y }: CellContext, picture: Patch): void {
  const u = (x & 1) / 2;
  const v = 1 - (y & 1) / 2;
  stone.level(picture, [0, 1], [1, 0], 0, [u, u + 0.5], [v - 0.5, v]);
}

/** One cell of a picture that is mirrored four ways about its top left corner, `radius` cells wide. */
function inlay({ stone }: CellContext, picture: Patch, left: number, top: number, radius: number): void {
  stone.level(
    picture,
    [0, 1],
    [1, 0],
    0,
    [left / radius, (left + 1) / radius],
    [1 - (top + 1) / radius, 1 - top / radius],
  );
}

/** Whether a whole bay is floor of one hall, outside the vault. */
function isOpenBay({ architecture }: CellContext, bayX: number, bayY: number): boolean {
  for (let y = (bayY - 0.5) * BAY; y < (bayY + 0.5) * BAY; y++) {
    for (let x = (bayX - 0.5) * BAY; x < (bayX + 0.5) * BAY; x++) {
      if (architecture.ceilings.at(x, y) === CEILING.corridor || architecture.inVault(x, y)) return false;
    }
  }
  return true;
}

/** Water fills a room but for a walk along its walls and a causeway every third bay. */
function isFlooded({ architecture }: CellContext, x: number, y: number): boolean {
  if ((bayOf(x) % 3 === 0 && intoBay(x) === 0) || architecture.inVault(x, y)) return false;
  if (architecture.isPaved(x, y)) return false;
  for (let near = 0; near < 9; near++) {
    if (architecture.ceilings.at(x + (near % 3) - 1, y + Math.floor(near / 3) - 1) === CEILING.corridor)
      return false;
  }
  return true;
}

function layKerbs(cell: CellContext): void {
  const { stone, x, y } = cell;
  const { width, height } = KERB;
  for (let side = 0; side < SIDES.length; side++) {
    if (isFlooded(cell, x + SIDES[side].x, y + SIDES[side].y)) continue;
    // Kerbs that cross at a corner differ a little in height, so that neither flickers through.
    const top = height + (side & 1) * 0.004;
    stone.face(x, y, side);
    stone.shade = 1.15;
    stone.level(PATCH.skirting, [-0.03, 1.03], [width, -0.03], top, [0, 0.5]);
    stone.shade = 0.6;
    stone.upright(PATCH.skirting, [-0.03, width], [1.03, width], [0, top], [0, 0.5], [0, 0.2]);
    stone.upright(PATCH.skirting, [1.03, -0.03], [-0.03, -0.03], [0, top], [0, 0.5], [0, 0.2]);
  }
}

/** The ceiling opens over the treasure, over a way out, and over the middle of a bay that has a shaft of light. */
function isSkylight(cell: CellContext, x: number, y: number): boolean {
  if (cell.lightIn(x, y)?.kind === 'treasure') return true;
  const { maze, things } = cell.architecture;
  const isStart = maze.exits.length === 0 && x === maze.hunter.x && y === maze.hunter.y;
  if (maze.goal === 'carry' && (isStart || things.at('exit', x, y))) return true;
  const isMiddle = (place: number): boolean => place > 0 && place < BAY - 1;
  return (
    isMiddle(intoBay(x)) &&
    isMiddle(intoBay(y)) &&
    cell.lightIn(bayOf(x) * BAY, bayOf(y) * BAY)?.kind === 'shaft'
  );
}
