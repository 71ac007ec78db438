// The face of a wall: which picture it wears, its niches, its skirting and cornice, and what hangs on it.
import { ROW_SYMBOL } from '../../../../maze-compiler/maze.ts';
import { BLOCKS } from '../../../../maze-compiler/terrain.ts';
import { CEILING } from '../../rules/dimensions.ts';
import { TEXELS_PER_CELL } from './ambient-occlusion.ts';
import { BAY, bayOf, chanceAt, intoBay } from './architecture.ts';
import type { Edge } from './cell-context.ts';
import { hangPoster } from './pictures.ts';
import { FRESCOES, LAYER, NICHE, type Patch, PATCH } from './texture-atlas.ts';
import { isOuterCorner, PILASTER, raiseUprights, uprightAt, widthOf } from './uprights.ts';

/** The height of the lower storey of every wall, which one layer covers. */
const STOREY = CEILING.corridor;
/** Walls take their light from the floor at their foot, where it is darkened; this makes up for it. */
const WALL_SHADE = 1.2;
const NICHE_DEPTH = 0.34;
/** A face runs this far behind the one that covers its edge, so that no crack shows. */
const OVERLAP = 0.01;
/** Every face of the lower storey ends here, behind the cornice or the ceiling. */
const TOP = STOREY + OVERLAP;
const TEXEL_CENTRES = Array.from({ length: TEXELS_PER_CELL }, (_, at) => (at + 0.5) / TEXELS_PER_CELL);

/** Radius, height and `v` of a storage jar. */
const JAR = [
  [0.06, 0, 0],
  [0.16, 0.22, 0.4],
  [0.17, 0.36, 0.65],
  [0.07, 0.47, 0.87],
  [0.11, 0.53, 1],
].map(([radius, z, v]) => [radius, NICHE.bottom + z, v] as const);

export function dressWall(edge: Edge): void {
  const { stone, architecture, ceiling, x, y } = edge.cell;
  const { u } = edge;
  const isCracked = edge.isCracked(0);
  const picture = isCracked ? PATCH.cracked : choosePicture(edge);
  stone.shade = WALL_SHADE;
  // A cabinet hides all but the wall itself.
  const isDressed = architecture.drawn(x, y) !== ROW_SYMBOL.cabinet;
  const isCovered = isDressed && !isCracked;
  const [left, right] = isCovered ? [hiddenAtEnd(edge, -1), 1 - hiddenAtEnd(edge, 1)] : [0, 1];
  const bends = edge.cell.light.bendsAlong(x, y, edge.side);
  if (isCovered && picture !== LAYER.nicheWall) raiseStrips(edge, picture, left, right, bends);
  else {
    stone.sharp = bends;
    if (picture === LAYER.nicheWall) carveNiche(edge);
    else stone.upright(picture, [0, 0], [1, 0], [0, TOP], isCracked ? [0, 1] : [u, u + 0.5]);
    stone.sharp = false;
  }
  // Only a corner column is solid all the way up.
  const upper = (toward: number, hidden: number): number =>
    uprightAt(edge, toward) === 'cornerColumn' ? hidden : 0;
  raiseUpperWall(edge, STOREY, upper(-1, left), 1 - upper(1, 1 - right));
  if (!isDressed) return;
  if (!isCracked) mould(edge, PATCH.skirting, 0, 0.11, 0.15, 0.045);
  if (ceiling > STOREY) mould(edge, PATCH.cornice, STOREY - 0.06, STOREY, STOREY + 0.12, 0.08);
  if (isCracked) return;
  raiseUprights(edge);
  const poster = edge.poster(0);
  if (BLOCKS.sight[architecture.tile(x, y)] || architecture.drawn(x, y) === ROW_SYMBOL.door) return;
  if (poster) hangPoster(edge, poster, isBare(edge, -1) && isBare(edge, 1));
  else if (isBare(edge, 0) && picture.layer <= LAYER.ruinedWall.layer) hangCreeper(edge);
}

/** Light changes only along a wall. Where it bends, a strip from each of its texels to the next is as true as a sharp face. */
function raiseStrips({ cell, u }: Edge, picture: Patch, left: number, right: number, bends: boolean): void {
  const cuts = [left, ...TEXEL_CENTRES.filter((at) => bends && at > left && at < right), right];
  for (let at = 1; at < cuts.length; at++) {
    const [from, to] = [cuts[at - 1], cuts[at]];
    cell.stone.upright(picture, [from, 0], [to, 0], [0, TOP], [u + from / 2, u + to / 2]);
  }
}

/** The wall from `bottom` up to the ceiling: over the lower storey, or over an opening. */
export function raiseUpperWall(edge: Edge, bottom: number, left = 0, right = 1): void {
  const { stone, ceiling } = edge.cell;
  if (ceiling <= bottom) return;
  const { u } = edge;
  const isPanel = ceiling === CEILING.hall && fillsPanel(edge, (step) => isWall(edge, step));
  const chance = panelChance(edge, 1);
  const picture = isPanel && (bayOf(edge.along) & 1) === 0 ? LAYER.windowWall : LAYER.upperWall;
  stone.shade = WALL_SHADE;
  stone.upright(
    picture,
    [left, 0],
    [right, 0],
    [bottom, ceiling],
    [u + left / 2, u + right / 2],
    [(bottom - STOREY) / 2, (ceiling - STOREY) / 2],
  );
  if (!isPanel || picture === LAYER.windowWall) return;
  // The other panels of a hall hold a banner or a fresco, half of it in each cell.
  const isFresco = chance < 0.4;
  const hanging = isFresco
    ? LAYER[FRESCOES[Math.floor(panelChance(edge, 2) * FRESCOES.length)]]
    : PATCH.banner;
  const half = isFresco ? 0.72 : 0.42;
  const from = u === 0 ? 1 - half : 0;
  stone.shade = WALL_SHADE * 1.2;
  stone.upright(hanging, [from, 0.03], [from + half, 0.03], [isFresco ? 2.26 : 2.16, 3.7], [u, u + 0.5]);
}

/** How much of one end of the wall an upright covers. It is left out: hidden pixels cost as much as any. */
function hiddenAtEnd(edge: Edge, toward: number): number {
  const { architecture, style } = edge.cell;
  const upright = uprightAt(edge, toward);
  // Its other half belongs to the next face, in line or round the corner, and not every face builds one.
  const ahead = isOuterCorner(edge, toward) ? 1 : 0;
  const isWhole = architecture.drawn(edge.x(toward, ahead), edge.y(toward, ahead)) === ROW_SYMBOL.floor;
  return upright && isWhole ? widthOf(upright, style) - OVERLAP : 0;
}

/** Whether this wall runs on, unbroken, so many cells to the right. */
function isWall(edge: Edge, right: number): boolean {
  return edge.isSolid(right, 1) && !edge.isSolid(right, 0);
}

/** Whether the wall there is plain, with no poster, post or torch. */
function isBare(edge: Edge, right: number): boolean {
  const light = edge.cell.lightIn(edge.x(right, 0), edge.y(right, 0));
  const isPlain = edge.cell.architecture.drawn(edge.x(right, 1), edge.y(right, 1)) === ROW_SYMBOL.wall;
  return isPlain && !edge.poster(right) && isWall(edge, right) && light?.kind !== 'wall-torch';
}

/** Whether this is one of the two middle cells of a bay, and both pass a test. */
function fillsPanel(edge: Edge, test: (right: number) => boolean): boolean {
  const place = intoBay(edge.along);
  return place > 0 && place < BAY - 1 && test(0) && test(place === 1 ? 1 : -1);
}

/** The same for both cells that share a picture. */
function panelChance(edge: Edge, question: number): number {
  return chanceAt((edge.along + 1) >> 1, edge.line * 4 + edge.side, question);
}

function choosePicture(edge: Edge): Patch {
  const { architecture, x, y } = edge.cell;
  if (architecture.inVault(x, y)) return LAYER.vaultWall;
  const chance = panelChance(edge, 0);
  if (fillsPanel(edge, (right) => isBare(edge, right))) {
    // Features take turns along a wall, so that no two neighbours are alike.
    const turn = (bayOf(edge.along) + edge.line) & 3;
    if (chance < 0.85 && turn < 3) return [LAYER.emblemWall, LAYER.nicheWall, LAYER.muralWall][turn];
  }
  const showsWhole = [0, edge.u === 0 ? 1 : -1].every(
    (right) => isWall(edge, right) && !edge.isCracked(right) && !edge.poster(right),
  );
  if (chance < 0.55 || !showsWhole) return LAYER.wall;
  return chance < 0.82 ? LAYER.wornWall : LAYER.ruinedWall;
}

function carveNiche(edge: Edge): void {
  const { stone, x, y } = edge.cell;
  const { left, right, bottom, top } = NICHE;
  const outer = [0, 0, 1, 0, 1, TOP, 0, TOP];
  const inner = [left, bottom, right, bottom, right, top, left, top];
  const onWall = (ring: number[], at: number): void =>
    stone.corner(LAYER.nicheWall, ring[at], 0, ring[at + 1], edge.u + ring[at] / 2, ring[at + 1] / TOP);
  for (let at = 0; at < 8; at += 2) {
    const next = (at + 2) % 8;
    stone.shade = WALL_SHADE;
    onWall(outer, at);
    onWall(outer, next);
    onWall(inner, next);
    onWall(inner, at);
    stone.shade = at === 0 ? 1.3 : 0.9;
    stone.corner(PATCH.block, inner[at], 0, inner[at + 1], 0, 0);
    stone.corner(PATCH.block, inner[next], 0, inner[next + 1], 1, 0);
    stone.shade = 0.5;
    stone.corner(PATCH.block, inner[next], -NICHE_DEPTH, inner[next + 1], 1, 0.6);
    stone.corner(PATCH.block, inner[at], -NICHE_DEPTH, inner[at + 1], 0, 0.6);
  }
  stone.shade = 1.1;
  stone.upright(PATCH.nicheBack, [left, -NICHE_DEPTH], [right, -NICHE_DEPTH], [bottom, top]);
  stone.shade = 1.6;
  if (chanceAt(x, y, 3) < 0.85) stone.lathe(PATCH.jar, [0.5, -0.19], JAR, [-0.6, Math.PI + 0.6], 5);
}

/** A band that stands out from the wall. Its slope is on top when low, and underneath when overhead. */
function mould(edge: Edge, patch: Patch, bottom: number, fold: number, top: number, depth: number): void {
  const { stone } = edge.cell;
  const { u } = edge;
  const overhead = bottom > 0;
  const v = (fold - bottom) / (top - bottom);
  // It is mitred round a pier, and runs into a column.
  const overhang = (toward: number): number =>
    uprightAt(edge, toward) === 'cornerColumn' ? -PILASTER.half : isOuterCorner(edge, toward) ? depth : 0;
  const left = -overhang(-1);
  const right = 1 + overhang(1);
  const wallLeft = Math.max(left, 0);
  const wallRight = Math.min(right, 1);
  stone.shade = WALL_SHADE;
  if (overhead) {
    stone.upright(patch, [left, depth], [right, depth], [fold, top], [u, u + 0.5], [v, 1]);
    stone.corner(patch, wallLeft, 0, bottom, u, 0);
    stone.corner(patch, wallRight, 0, bottom, u + 0.5, 0);
    stone.corner(patch, right, depth, fold, u + 0.5, v);
    stone.corner(patch, left, depth, fold, u, v);
  } else {
    stone.upright(patch, [left, depth], [right, depth], [bottom, fold], [u, u + 0.5], [0, v]);
    stone.corner(patch, left, depth, fold, u, v);
    stone.corner(patch, right, depth, fold, u + 0.5, v);
    stone.corner(patch, wallRight, 0, top, u + 0.5, 1);
    stone.corner(patch, wallLeft, 0, top, u, 1);
  }
}

function hangCreeper(edge: Edge): void {
  const { stone, style, ceiling, architecture, x, y } = edge.cell;
  const chance = chanceAt(x, y, 4 + edge.side) / style.creepers;
  if (chance >= 1 || architecture.inVault(x, y)) return;
  const mirrored = chanceAt(x, y, 8) < 0.5 ? 1 : 0;
  stone.shade = WALL_SHADE;
  stone.upright(
    PATCH.creeper,
    [0, 0.1],
    [1, 0.1],
    [ceiling - 1.3 - chance * 0.7, ceiling],
    [mirrored, 1 - mirrored],
  );
}
