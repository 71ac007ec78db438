// A guardian falling apart. Each part's flight follows from the time since the death alone, so a
// wreck lies the same way whenever it is first seen.
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import { clamp, lerp, type Vector } from '../../../core/math.ts';
import type { Guardian } from '../../rules/guardians/guardian.ts';
import { moveTo } from '../../rules/space/grid.ts';
import { slide } from '../../rules/space/slide.ts';
import { ease, scatter } from './curves.ts';
import type { Model } from './model.ts';

/** By then every part lies still. */
export const SETTLING_SECONDS = 2;

/** In cells a second, each second. */
const GRAVITY = 7;
/** The side of the square, in cells, over which the parts are strewn. */
const SPREAD = 0.8;

const landing: Vector = { x: 0.5, y: 0.5 };

/** Moves the joints of a model, which has been placed standing where it fell, to where its parts are. */
export function scatterParts(
  model: Model,
  fallen: Pick<Guardian, 'x' | 'y' | 'heading' | 'id'>,
  terrain: Terrain,
  age: number,
): void {
  let seed = fallen.id;
  for (const { place, centre, halfSize } of model.joints) {
    const thinnest = Math.min(halfSize.x, halfSize.y, halfSize.z);
    seed += 1.7;
    place.move(centre.x, centre.y, centre.z);
    const leap = place.z * (0.4 + 1.4 * scatter(seed));
    const lying = thinnest * 0.8;
    const flight = (leap + Math.sqrt(leap * leap + 2 * GRAVITY * Math.max(0, place.z - lying))) / GRAVITY;
    const bounce = age - flight;
    const height =
      bounce < 0
        ? place.z + age * (leap - (GRAVITY * age) / 2)
        : lying + Math.max(0, bounce * (0.9 - (GRAVITY * bounce) / 2));
    const share = ease(age + flight, 0, 2 * flight + 0.3) * 2 - 1;
    const turn = Math.max(0, share) * (scatter(seed + 0.1) < 0.5 ? -1 : 1);
    // Walls stop a part as they would a round body of its size.
    moveTo(landing, fallen);
    slide(
      terrain,
      landing,
      clamp(halfSize.length(), 0.1, 0.49),
      (place.x - fallen.x) / 2 + SPREAD * (scatter(seed + 0.2) - 0.5),
      (place.y - fallen.y) / 2 + SPREAD * (scatter(seed + 0.3) - 0.5),
    );
    const [x, y] = [lerp(place.x, landing.x, Math.abs(turn)), lerp(place.y, landing.y, Math.abs(turn))];
    // It comes to rest on its flattest side.
    const pitch = thinnest === halfSize.z ? -1.45 * Math.abs(turn) : 0;
    const roll = thinnest === halfSize.x ? 1.45 * turn : 0.1 * turn;
    place.stand(x, y, height, fallen.heading + turn * 3 * scatter(seed + 0.4), pitch, roll);
    place.move(-centre.x, -centre.y, -centre.z);
  }
}
