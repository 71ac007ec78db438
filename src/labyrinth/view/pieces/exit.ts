// The way out for a treasure that must be carried: a hatch overhead, whose ladder unrolls once that is taken.
import { exitsOf } from '../../../../maze-compiler/maze.ts';
import { distance, headingTo } from '../../../core/math.ts';
import { centreOf } from '../../rules/space/grid.ts';
import { DAYLIGHT } from '../actors/colours.ts';
import { ease } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import { SPRITE } from '../actors/sprite-atlas.ts';
import type { PieceLook } from './look.ts';
import { standAside } from './placing.ts';
import { drawUpdraught } from './sparkle.ts';

/** Cells above the floor at which the ladder ends, out of reach and then within it. */
const FOOT = { drawnUp: 1.5, letDown: 0.2 } as const;

const root = new Placement();

export const exit: PieceLook = {
  files: ['exit'],
  isImplied: ({ goal }) => goal === 'carry',
  near({ world: { maze }, nearby }) {
    if (maze.goal !== 'carry') return [];
    return (maze.exits.length > 0 ? nearby.things.exit : exitsOf(maze)).map(centreOf);
  },
  draw(context, { x, y }) {
    const { eye, world, models, sprites, now } = context;
    const { hasTreasure } = world.hunter;
    const height = world.ceilings.at(x, y);
    const shading = { tint: DAYLIGHT, dimmest: hasTreasure ? 1 : 0.6 };
    models.exit.place(root.stand(x, y, 0.005)).draw(shading);
    standAside(root, world.maze, { x: Math.floor(x), y: Math.floor(y) }).move(0, height + 0.55, 0);
    root.turn(0, 0, 0.012 * Math.sin(now.time * 1.4));
    const length = height + 0.55 - (hasTreasure ? FOOT.letDown : FOOT.drawnUp);
    for (let hung = 0; hung < Math.round(length); hung++)
      models.ladder.place(root.move(0, hung ? -1 : 0, 0)).draw(shading);
    if (hasTreasure) drawUpdraught(context, x, y, DAYLIGHT);
    // A column of daylight, which fades before it can fill the screen.
    const strength = (hasTreasure ? 0.4 : 0.1) * ease(distance({ x, y }, eye), 1.5, 4);
    root.stand(x, y, 0, headingTo(eye, { x, y }));
    if (strength > 0) sprites.ink(SPRITE.streak, DAYLIGHT, strength).panel(root, 0, height / 2, 0.9, height);
  },
};
