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
/** Radius, height and `v`: up the outside, over the lip, and down inside. */
const PROFILE = [
  [0.28, 0, 0],
  [0.46, 0.42, 0.27],
  [0.55, 0.88, 0.56],
  [0.51, 1.18, 0.75],
  [0.29, RIM - 0.2, 0.9],
  [0.39, RIM - 0.03, 0.97],
  [0.3, RIM, 1],
  [0, RIM - 0.8, 0.87],
] as const;
const COARSE = [0, 2, 4, 5, 7].map((point) => PROFILE[point]);
/** Among so many others a jar is mostly hidden, and is built coarser, so that a storeroom fits the batch. */
const CROWD = 4;
/** Cells between the eye and the lid that it lifts. */
const HEADROOM = 0.11;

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
    const { lid } = models.jar.joint;
    lid.up = RIM + 0.03 + lifted * (eye.z + HEADROOM - RIM);
    lid.ahead = 0.06 * (1 - lifted);
    lid.pitch = -0.16 * (1 - lifted);
    models.jar
      .place(root.stand(centre.x, centre.y, 0, scatter(cell.x + 7 * cell.y) * 7))
      .draw({ dimmest: 0.3 });
  },
};
