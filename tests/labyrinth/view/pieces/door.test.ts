// A door is out of the eye's way by the time that the hunter gets there.
import { expect, test } from 'vitest';
import { since } from '../../../../src/labyrinth/rules/body.ts';
import { doorDepth } from '../../../../src/labyrinth/view/pieces/door.ts';
import { scene } from '../../rules/scene.ts';

test.each([2, 5.6, 12])(
  'a hunter at %d cells a second looks over an opening door, not through it',
  (speed) => {
    const play = scene('+--------+---+\n|CY      R  T|\n+--------+---+', { 'hunter.runSpeed': speed });
    const run = { forward: 1, heading: 0, pace: 'run' } as const;
    play.until(() => play.events('tile-opened').length > 0, run);
    const openedAt = play.world.tick;
    const top = () => 2 - doorDepth(since(play.world, openedAt), Math.max(0, 9 - play.hunter.x));
    expect(top()).toBeGreaterThan(1.8);
    play.until(() => play.hunter.x > 8.75, run);
    expect(top()).toBeLessThan(play.hunter.shape.eye - 0.2);
  },
);
