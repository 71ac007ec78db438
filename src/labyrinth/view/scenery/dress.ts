// Turns one open cell into faces. A cell builds all that is seen from within it (its floor, its
// ceiling, the walls around it), so drawing just the cells in view draws just what shows.
import { ROW_SYMBOL } from '../../../../maze-compiler/maze.ts';
import { SIDES } from '../../rules/space/grid.ts';
import { PALETTES } from '../palette.ts';
import { spanOpening } from './beams.ts';
import { Edge, type CellContext } from './cell-context.ts';
import { layCeiling, layFloor } from './floors.ts';
import { addGlow } from './glows.ts';
import { colourOf } from './light-map.ts';
import { CellMeshBuilder } from './mesh-builder.ts';
import { strewRubble } from './rubble.ts';
import { STYLES, VAULT_DYE } from './style.ts';
import type { Patch } from './texture-atlas.ts';
import { dressWall, raiseUpperWall } from './walls.ts';

/** The faces of one cell, by the material that draws them. */
export interface CellFaces {
  readonly stone: Float32Array;
  readonly fineStone: Float32Array;
  readonly pictures: Float32Array;
  readonly glows: Float32Array;
}

const [stone, pictures, glows] = [new CellMeshBuilder(), new CellMeshBuilder(), new CellMeshBuilder()];

export function dressCell(
  given: Omit<CellContext, keyof CellFaces | 'style' | 'ceiling'>,
  cutOuts: ReadonlySet<Patch>,
): CellFaces {
  const { architecture, light, gallery, lightIn, x, y } = given;
  const style = STYLES[architecture.maze.theme];
  const ceiling = architecture.ceilings.at(x, y);
  const cell = { architecture, light, style, gallery, stone, pictures, glows, lightIn, x, y, ceiling };
  stone.cutOuts = cutOuts;
  stone.dye = architecture.inVault(x, y)
    ? VAULT_DYE
    : style.dyes[architecture.region(x, y, style.dyes.length)];
  if (!architecture.isPaved(x, y)) layFloor(cell);
  layCeiling(cell);
  for (let side = 0; side < SIDES.length; side++) {
    const edge = new Edge(cell, side);
    stone.face(x, y, side);
    if (edge.isSolid(0, 1)) dressWall(edge);
    else {
      raiseUpperWall(edge, edge.ceiling(0, 1));
      spanOpening(edge);
    }
  }
  if (architecture.drawn(x, y) === ROW_SYMBOL.cracked) strewRubble(cell);
  // From afar, the edge of a cut-out picture would take the region's dye.
  stone.dye = [1, 1, 1];
  for (const { name, look } of architecture.built) {
    if (!(look.covers?.(cell) ?? architecture.things.at(name, x, y))) continue;
    look.pave?.(cell);
    look.build?.(cell);
  }
  const source = cell.lightIn(x, y);
  if (source?.lit) addGlow(cell, source, colourOf(source, PALETTES[architecture.maze.theme], style));
  return {
    stone: stone.plain.take(),
    fineStone: stone.fine.take(),
    pictures: pictures.plain.take(),
    glows: glows.plain.take(),
  };
}
