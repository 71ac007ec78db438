// Light that shows in the air and on a polished floor: shafts from above, and the streak that a flame
// throws toward the eye. Both turn with the eye, so their corners all sit at the source, and the
// shader spreads them by their `u` and `v`.
import type { LightSource } from '../../rules/light/source.ts';
import type { Colour } from '../palette.ts';
import type { CellContext } from './cell-context.ts';
import { NORTH } from './mesh-builder.ts';
import { LAYER } from './texture-atlas.ts';

/** What a glow's `layer` tells the shader. */
export const GLOW = { shaft: 0, streak: 1 } as const;

export function addGlow(cell: CellContext, source: LightSource, colour: Readonly<Colour>): void {
  const { glows, style, ceiling, x, y } = cell;
  const brightest = Math.max(...colour);
  glows.face(x, y, NORTH);
  glows.dye = [colour[0] / brightest, colour[1] / brightest, colour[2] / brightest];
  if (source.kind === 'shaft' || source.kind === 'treasure') {
    const shaft = { ...LAYER.wall, layer: GLOW.shaft };
    // A skylight is centred on its bay, half a cell from where its light falls.
    const top = source.kind === 'shaft' ? 0 : 0.5;
    glows.shade = source.kind === 'shaft' ? 1 : 0.7;
    glows.corner(shaft, 0.5, 0.5, 0, 0, 0);
    glows.corner(shaft, 0.5, 0.5, 0, 1, 0);
    glows.corner(shaft, top, top, ceiling, 1, 1);
    glows.corner(shaft, top, top, ceiling, 0, 1);
  } else {
    glows.shade = style.gloss;
    const along = source.x - x;
    const out = source.y - y;
    glows.level({ ...LAYER.wall, layer: GLOW.streak }, [along, along], [out, out], 0.012);
  }
}
