// The ornaments of the Bronze Age Aegean, as shapes. Friezes repeat from side to side; emblems are
// centred on the origin, ready to be `placed`.
import { TURN } from '../../../src/core/math.ts';
import {
  along,
  blob,
  curve,
  disc,
  line,
  minus,
  mirrored,
  placed,
  polygon,
  radial,
  rect,
  repeated,
  ring,
  type Shape,
  union,
} from './shapes.ts';

/** The Greek key, 14 texels high. */
export function meander(top: number): Shape {
  const strokes = [
    [0, 12, 16, 2],
    [0, 0, 2, 14],
    [0, 0, 14, 2],
    [12, 0, 2, 10],
    [4, 8, 10, 2],
    [4, 4, 2, 6],
    [4, 4, 6, 2],
  ];
  return repeated(union(...strokes.map(([x, y, width, height]) => rect(x, top + y, width, height))), 16);
}

export function spiral(radius: number, turns: number, width: number): Shape {
  const points = Array.from({ length: 41 }, (_, step) => {
    const angle = (step / 40 - 1) * turns * TURN - TURN / 4;
    return [Math.cos(angle) * radius * (step / 40), Math.sin(angle) * radius * (step / 40)];
  });
  return along(points, width);
}

/** Breaking waves on a base line, one to each `period`. */
export function waves(top: number, period: number): Shape {
  const wave = union(
    curve('0,12 3,9 5,4 9,1.5 13,3.5 12.5,7 9.5,6.5', 3.2, 1.6),
    polygon('0,13 5,4 7,9 11,11 16,11.5 16,13'),
  );
  return repeated(placed(wave, 0, top, period / 16), period);
}

export function dots(y: number, period: number, radius: number): Shape {
  return repeated(disc(period / 2, y, radius), period);
}

export function rosette(radius: number, petals = 8): Shape {
  return radial(disc(radius * 0.64, 0, radius * 0.38, (radius * 1.6) / petals), petals);
}

/** The blades of the double axe, 56 texels across. */
export const LABRYS = mirrored(blob('0,-4 12,-7 23,-18 23,-18 28,-7 28,7 23,18 23,18 12,7 0,4 -3,0'));

/** A bull's head from the front, 48 texels across, and its horns. */
export const BULL_HEAD = mirrored(
  union(blob('0,-9 9,-8 11,2 7,13 6,21 0,24 -4,8'), blob('9,-4 17,-7 22,-3 16,1')),
);
export const BULL_HORNS = mirrored(curve('7,-8 17,-12 20,-20 15,-29', 5.5, 1));

export const LILY = mirrored(
  union(curve('0,0 1.5,-6 5,-10 8,-8.5 7,-5.5', 2.8, 1.4), line('0,-2 0,-12', 1.4), disc(3, -14, 1.1)),
);

export function gear(radius: number, teeth: number): Shape {
  const wheel = union(
    disc(0, 0, radius - 3.5),
    radial(rect(radius - 6, -radius / teeth - 0.6, 6, (2 * radius) / teeth + 1.2), teeth),
  );
  return minus(
    wheel,
    minus(ring(0, 0, radius * 0.28, radius * 0.62), radial(rect(0, -radius / 12, radius, radius / 6), 6)),
  );
}

/** The walls of a round labyrinth, each with a gap, and the bars that turn the path back. */
export function labyrinth(radius: number, circuits: number): Shape {
  const step = radius / (circuits + 0.4);
  return union(
    ...Array.from({ length: circuits }, (_, circuit) => {
      const outer = radius - circuit * step;
      const wall = minus(
        ring(0, 0, outer - step * 0.42, outer),
        rect(step * 0.25, 0, step * 0.62, radius + 1),
      );
      const bar = rect(-step * 0.25, outer - step - 0.5, step * 0.42, circuit < circuits - 1 ? step : 0);
      return placed(union(wall, bar), 0, 0, circuit % 2 ? -1 : 1, circuit * 0.25 * (circuit % 3));
    }),
  );
}
