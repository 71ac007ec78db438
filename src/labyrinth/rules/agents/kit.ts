// Makes a mind's kit. Its functions close over the world, and hand out nothing but fresh, plain answers.
import type { Random } from '../../../core/random.ts';
import { isClear } from '../space/sight.ts';
import type { World } from '../world.ts';
import type { Kit } from './mind.ts';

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
    path: (a, b, limit) => world.paths.between(a, b, limit),
    lightAt: ({ x, y }) => world.lights.at(x, y),
    note(text, at) {
      const guardian = author === 'hunter' ? undefined : world.guardians[author];
      world.notes.push({ type: 'noted', guardian, text, at: at && { x: at.x, y: at.y } });
    },
  };
}
