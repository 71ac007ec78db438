// A pithos as wide as its cell. Its lid lies ajar; a hidden hunter peeps out between that and the rim.
import { distance } from '../../../core/math.ts';
import { JAR_HEIGHT } from '../../rules/dimensions.ts';
import { centreOf } from '../../rules/space/grid.ts';
import { ease, scatter } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import { chanceAt } from '../scenery/architecture.ts';
import { LAYER } from '../scenery/texture-atlas.ts';
import type { PieceLook } from './look.ts';

const RIM = JAR_HEIGHT - 0.07;
/** Radius, height and `v`: up the outside, and over the lip. */
const PROFILE = [
  [0.36, 0, 0],
  [0.5, 0.45, 0.29],
  [0.53, 0.85, 0.55],
  [0.5, 1.2, 0.78],
  [0.33, RIM - 0.15, 0.93],
  [0.41, RIM - 0.03, 0.97],
  [0.31, RIM, 1],
] as const;
const COARSE = [0, 1, 3, 4, 5].map((point) => PROFILE[point]);
/** Among so many others a jar is mostly hidden, and is built coarser, so that a storeroom fits the batch. */
const CROWD = 4;
/** Cells between the eye and the lid that it lifts. */
const HEADROOM = 0.13;

const root = new Placement();

export const jar: PieceLook = {
  files: ['jar'],
  build({ stone, architecture, x, y }) {
    let others = -1;
    for (let near = 0; near < 9; near++)
      if (architecture.things.at('jar', x + (near % 3) - 1, y + Math.floor(near / 3) - 1)) others++;
    const [profile, facets] = others < CROWD ? [PROFILE, 5] : [COARSE, 3];
    const turn = Math.floor(chanceAt(x, y, 21) * 4);
    stone.shade = 1.35;
    for (const half of [0, 2]) {
      stone.face(x, y, (turn + half) % 4);
      stone.lathe(LAYER.pithos, [0.5, 0.5], profile, [0, Math.PI], facets);
    }
  },
  draw({ models, eye }, cell) {
    const centre = centreOf(cell);
    const lifted = ease(eye.z, 1.2, 1.6) * ease(distance(eye, centre), 1.3, 0.8);
    const z = RIM + 0.03 + lifted * (eye.z + HEADROOM - RIM);
    root.stand(centre.x, centre.y, z, scatter(cell.x + 7 * cell.y) * 7, 0.14 * (1 - lifted));
    models.lid.place(root.move(0, 0, 0.07 * (1 - lifted))).draw({ dimmest: 0.3 });
  },
};
