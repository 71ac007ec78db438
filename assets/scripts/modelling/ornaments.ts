// What several pieces are adorned with.
import { ENAMEL, SOOT } from './paints.ts';
import { join, type Shape } from './shape.ts';
import { barrel } from './solids.ts';

/** The horns of consecration. */
export const HORNS = '-16,0 16,0 18,12 16,26 11,12 6,7 -6,7 -11,12 -16,26 -18,12';

/** A dark disc with a coloured rim, on both faces of which a sign stands out. */
export function roundel(radius: number): Shape {
  return join(
    barrel(ENAMEL, 12, '17,-2 20,-2.5 20,2.5 17,2 17,-2'),
    barrel(SOOT, 12, '17.4,-1 17.4,1'),
  ).scale(radius / 20);
}
