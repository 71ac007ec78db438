// Makes a mind's kit. Its functions close over the world, and hand out nothing but fresh, plain answers.
import { clamp } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import { isClear } from '../space/sight.ts';
import type { World } from '../world.ts';
import type { Kit, Place } from './mind.ts';

/** The nearest place within the outer wall. A mind may name any, and a search must not leave the grid. */
export function inside({ terrain }: World, { x, y }: Place): Place {
  return { x: clamp(x, 1, terrain.width - 1.001), y: clamp(y, 1, terrain.height - 1.001) };
}

/**
 * `maze` is what this side may know, and `random` a stream that nobody else draws from. `author` signs the
 * notes: the hunter, or a guardian's id.
 */
export function createKit<KnownMaze>(
  world: World,
  maze: KnownMaze,
  random: Random,
  author: 'hunter' | number,
): Kit<KnownMaze> {
  return {
    maze,
    parameters: world.parameters,
    random: () => random.next(),
    isClear: (a, b) => isClear(world.terrain, a.x, a.y, b.x, b.y),
    path: (a, b, limit) => world.paths.between(inside(world, a), inside(world, b), limit),
    lightAt: ({ x, y }) => world.lights.at(x, y),
    note(text, at) {
      const guardian = author === 'hunter' ? undefined : world.guardians[author];
      world.said.push({ type: 'noted', guardian, text, at: at && { x: at.x, y: at.y } });
    },
  };
}
