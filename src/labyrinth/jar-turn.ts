// A jar is climbed into face first, and most stand against a wall. So a player who would end up staring at stone is
// turned on the way in, to where there is most to see.
import { highest } from '../core/lists.ts';
import { angleBetween, headingTo, type Vector } from '../core/math.ts';
import { outlooks } from './rules/space/outlook.ts';
import { castRay } from './rules/space/sight.ts';
import type { World } from './rules/world.ts';

/** Cells from the jar's middle. A view that ends within them is of a wall. */
const TOO_CLOSE = 2.5;
/** Views that differ by fewer cells are as good, and then that nearest the way in is taken. */
const AS_DEEP = 2;

/** Radians to the right. */
export function turnInJar({ terrain, hunter }: World, jar: Readonly<Vector>, heading: number): number {
  const [x, y] = [jar.x + TOO_CLOSE * Math.cos(heading), jar.y + TOO_CLOSE * Math.sin(heading)];
  if (castRay(terrain, jar.x, jar.y, x, y) > 1) return 0;
  const wayIn = headingTo(jar, hunter.feet);
  const deepest = highest(outlooks(terrain, jar), ({ depth }) => depth, AS_DEEP);
  const [best] = highest(deepest, (outlook) => -Math.abs(angleBetween(wayIn, outlook.heading)));
  return angleBetween(heading, best.heading);
}
