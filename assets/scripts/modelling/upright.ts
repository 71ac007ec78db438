// The skeleton and limbs that the three upright guardians share. The view poses parts by these names.
import { model, type Part, part } from './glb.ts';
import { BRASS, BRONZE, IRON, LAMP, OLD_BRONZE, SOOT } from './paints.ts';
import { join, type Point, repeat, type Shape } from './shape.ts';
import { ball, barrel, box, fin, lathe } from './solids.ts';

interface Upright {
  /** How thick and how long the limbs are, beside a sentinel's. */
  readonly girth: number;
  readonly legLength: number;
  /** Where the right arm and the head join the torso. */
  readonly shoulder: Point;
  readonly neck: Point;
  readonly hips: Shape;
  readonly torso: Shape;
  readonly head: Shape;
  readonly eye: Point;
  /** Held in the right hand, pointing ahead. */
  readonly weapon: Shape;
  readonly muzzle: Point;
  /** Held in the left hand, facing ahead. */
  readonly shield?: Shape;
}

const THIGH = join(
  lathe(BRONZE, 6, '5.5,2 7,-8 4.2,-25'),
  barrel(IRON, 6, '4.4,-4 4.4,4').yaw(90).at(0, -28, 0),
);
const SHIN = join(
  lathe(BRONZE, 6, '4,-2 5.8,-10,6.2,-1 3,-26 3.8,-29'),
  fin(BRASS, 6.5, '3,6 7,1 6,-8 4,-25 0,-25 0,0', 2),
  fin(OLD_BRONZE, 8.5, '-5,-34 14,-34 13,-31 4,-27 -4,-27', 1.5),
);
const ARM = join(lathe(IRON, 5, '3,0 3,-21'), lathe(BRONZE, 6, '5,-3 5.2,-10 3.8,-16'));
const FOREARM = join(
  ball(IRON, 4),
  barrel(BRONZE, 6, '3.8,2 5,6 3.4,15'),
  box(OLD_BRONZE, 7, 8, 7, 1.6).at(0, 0, 18),
);

/** A glowing lens in a dark socket, facing ahead. */
export function lens(radius: number): Shape {
  return join(
    barrel(SOOT, 8, '1.45,-1 1.35,0.2').scale(radius),
    barrel(LAMP, 8, '1,0 0.7,0.55 0,0.75').scale(radius),
  );
}

/** A skirt of hanging straps, each made by `strap` as if it hung in front. */
export function skirt(count: number, radius: number, strap: (index: number) => Shape): Shape {
  return repeat(count, (index) =>
    strap(index)
      .pitch(-14)
      .at(0, 2, radius)
      .yaw((360 * index) / count),
  ).scale(1, 1, 0.85);
}

export function buildUpright(name: string, body: Upright): Part {
  const { girth, legLength, shoulder } = body;
  const [thigh, shin] = [THIGH, SHIN].map((shape) => shape.scale(girth, legLength, girth));
  const upperArm = ARM.scale(girth, 1, girth);
  const forearm = FOREARM.scale(girth, girth, 1);
  const leg = (side: string, sign: number): Part =>
    part(`thigh${side}`, [sign * 8 * girth, 0, 0], thigh, part(`shin${side}`, [0, -28 * legLength, 0], shin));
  const arm = (side: string, sign: number, ...held: Part[]): Part =>
    part(
      `arm${side}`,
      [sign * shoulder[0], shoulder[1], shoulder[2]],
      upperArm,
      part(`forearm${side}`, [0, -20, 0], forearm, ...held),
    );
  const torso = part(
    'torso',
    [0, 5, 0],
    body.torso,
    part('head', body.neck, body.head, part('eye', body.eye)),
    arm('Right', 1, part('weapon', [0, 0, 18], body.weapon, part('muzzle', body.muzzle))),
    arm('Left', -1, ...(body.shield ? [part('shield', [0, 0, 22], body.shield)] : [])),
  );
  return model(
    name,
    undefined,
    part('hips', [0, 62 * legLength, 0], body.hips, torso, leg('Left', -1), leg('Right', 1)),
  );
}
