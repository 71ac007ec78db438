// What several models are adorned with.
import { BRASS, ENAMEL, IRON, SOOT } from './paints.ts';
import { circlePoint, join, type Shape } from './shape.ts';
import { barrel, plate } from './solids.ts';

/** The horns of consecration. */
export const HORNS = '-16,0 16,0 18,12 16,26 11,12 6,7 -6,7 -11,12 -16,26 -18,12';

/** One blade of the double axe, the sign of the palace. */
export const AXE_BLADE = '1,3 8,5 14,11 17,4 17,-4 14,-11 8,-5 1,-3';

/** A toothed wheel that faces ahead. */
export function gear(radius: number, teeth: number): Shape {
  const outline = Array.from({ length: teeth * 4 }, (_, corner) =>
    circlePoint((corner * 90) / teeth).map((side) => side * radius * (corner % 4 < 2 ? 1 : 0.76)),
  );
  return join(
    plate(BRASS, 2.5, outline.join(' ')),
    barrel(IRON, 6, `${radius * 0.35},-2.2 ${radius * 0.35},2.2`),
  );
}

/** A dark disc with a coloured rim, on both faces of which a sign stands out. */
export function roundel(radius: number): Shape {
  return join(
    barrel(ENAMEL, 12, '17,-2 20,-2.5 20,2.5 17,2 17,-2'),
    barrel(SOOT, 12, '17.4,-1 17.4,1'),
  ).scale(radius / 20);
}
