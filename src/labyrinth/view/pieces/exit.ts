// The way out for a treasure that must be carried. It shines once that is taken.
import { exitsOf } from '../../../../maze-compiler/maze.ts';
import { distance, headingTo } from '../../../core/math.ts';
import { centreOf } from '../../rules/space/grid.ts';
import { DAYLIGHT } from '../actors/colours.ts';
import { ease } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import { SPRITE } from '../actors/sprite-atlas.ts';
import type { PieceLook } from './look.ts';
import { drawUpdraught } from './sparkle.ts';

const root = new Placement();

export const exit: PieceLook = {
  files: ['exit'],
  isImplied: ({ goal }) => goal === 'carry',
  near: ({ world: { maze } }) => (maze.goal === 'carry' ? exitsOf(maze).map(centreOf) : []),
  draw(context, { x, y }) {
    const { eye, world, models, sprites } = context;
    models.exit.place(root.stand(x, y, 0.005)).draw({ tint: DAYLIGHT, dimmest: 0.5 });
    if (!world.hunter.hasTreasure) return;
    drawUpdraught(context, x, y, DAYLIGHT);
    // A column of daylight, which fades before it can fill the screen.
    const strength = 0.4 * ease(distance({ x, y }, eye), 1.5, 4);
    const height = world.ceilings.at(x, y);
    root.stand(x, y, 0, headingTo(eye, { x, y }));
    if (strength > 0) sprites.ink(SPRITE.streak, DAYLIGHT, strength).panel(root, 0, height / 2, 0.9, height);
  },
};
