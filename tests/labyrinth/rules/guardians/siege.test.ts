// What guardians do about a hunter who lies in wait.
import { describe, expect, test } from 'vitest';
import { distance } from '../../../../src/core/math.ts';
import { alert } from '../../../../src/labyrinth/rules/guardians/alertness.ts';
import { isClear } from '../../../../src/labyrinth/rules/space/sight.ts';
import { BLIND } from '../scene.ts';
import { onSeeds, stage } from './staging.ts';

const DEN = `
  +---------+------------+
  |         |            |
  |C         <           |
  |         |            |
  +---------+            |
            |     v  v  T|
            +------------+`;
const NO_FIRE = { 'fire.range': 0 };

/** The guardian in the doorway falls, unless spared, and the rest are told where the hunter is. */
function ambush(drawing: string, overrides = {}, isSpared = false) {
  const play = stage(drawing, { ...BLIND, ...overrides });
  const { world, hunter } = play;
  const [first, ...others] = world.guardians;
  const lair = { x: hunter.x, y: hunter.y, isSure: true };
  if (!isSpared) play.kill(first);
  for (const other of others) alert(world, other, 'answering', lair);
  const isInView = ({ x, y }: { x: number; y: number }) => isClear(world.terrain, x, y, lair.x, lair.y);
  return { play, others, isInView };
}

describe('a doorway', () => {
  test(
    'where one has fallen is not entered by the next, until it has waited long for company',
    onSeeds(() => {
      const { play, others, isInView } = ambush(DEN.replace('v  v', 'v   '), NO_FIRE);
      expect(play.until(() => isInView(others[0]))).toBeGreaterThan(14);
      expect(play.thoughts(others[0])).toContain('waiting');
    }),
  );

  test('where nobody has is run straight through', () => {
    const { play, others, isInView } = ambush(DEN, NO_FIRE, true);
    expect(play.until(() => others.some(isInView))).toBeLessThan(3);
  });

  test(
    'is stormed by two together',
    onSeeds(() => {
      const { play, others, isInView } = ambush(DEN, NO_FIRE);
      expect(play.until(() => others.some(isInView))).toBeGreaterThan(4);
      expect(play.until(() => others.every(isInView))).toBeLessThan(0.7);
    }),
  );

  test(
    'is left to one while the other goes round, if there is a second side',
    onSeeds(() => {
      const { play, others } = ambush(
        `
        +---------+------------+
        |         |            |
        |   C      <           |
        |         |            |
        | +-------+            |
        | |       |     v  v  T|
        | +-------+            |
        |                      |
        +----------------------+`,
        NO_FIRE,
      );
      play.until(() => others.some(({ x, y }) => x < 2 && y < 5));
      expect(play.thoughts(others[1])).toContain('flanking');
      expect(others[0].y).toBeLessThan(5);
    }),
  );
});

describe('a fire pot', () => {
  test(
    'is seen to fly, and burns a hunter who stays',
    onSeeds(() => {
      const { play } = ambush(DEN);
      play.until(() => play.world.firePots.length > 0);
      expect(play.until(() => play.events('fire-landed').length > 0)).toBeGreaterThan(0.9);
      play.play(5.1);
      const burnt = play.events('hunter-hit').reduce((sum, { damage }) => sum + damage, 0);
      expect(burnt).toBeGreaterThan(4 * play.world.parameters['fire.damage']);
      expect(play.world.firePots).toEqual([]);
    }),
  );

  test(
    'can be walked away from, and lights whoever is near',
    onSeeds(() => {
      const { play } = ambush(DEN);
      play.until(() => play.world.firePots.length > 0);
      play.play(0.3);
      play.walkTo(5, 1);
      expect(play.hunter.visibility).toBeLessThan(0.6);
      play.play(2);
      expect(play.events('hunter-hit')).toEqual([]);
      expect(play.hunter.visibility).toBeGreaterThan(0.1);
    }),
  );

  test('is not thrown where nobody has fallen, nor on a guess', () => {
    const guessing = stage(DEN, BLIND);
    guessing.kill(guessing.guardian);
    for (const play of [ambush(DEN, {}, true).play, guessing]) {
      play.play(15);
      expect(play.events('fire-thrown')).toEqual([]);
    }
  });
});

describe('searchers', () => {
  const YARD = `
    +-+--------------------+
    |C|                    |
    | |   X    X     X     |
    | |        v v         |
    | |   X       X       T|
    | +------------------+ |
    |                      |
    +----------------------+`;

  function search(gain: number) {
    const play = stage(YARD, { ...BLIND, 'wariness.gain': gain });
    const { world } = play;
    const [first, second] = world.guardians;
    world.garrison.wariness.level = 0.5 * gain;
    play.tick();
    for (const each of world.guardians) alert(world, each, 'startled', { x: 10.5, y: 2.5 });
    play.play(2);
    let farthest = 0;
    play.play(9, {}, () => (farthest = Math.max(farthest, distance(first, second))));
    return { farthest, lamps: world.guardians.map(({ hasLamp }) => hasLamp), play };
  }

  test(
    'of a wary garrison keep together, with one lamp that lights the hunter',
    onSeeds(() => {
      const { farthest, lamps, play } = search(1);
      expect(lamps).toEqual([true, false]);
      expect(farthest).toBeLessThan(5);
      play.spirit(Math.floor(play.guardian.x), Math.floor(play.guardian.y));
      play.tick();
      expect(play.hunter.visibility).toBe(1);
    }),
  );

  test('of one at ease go their own ways in the dark', () => {
    const { lamps, play } = search(0);
    expect([lamps, play.world.guardians[1].behaviour]).toEqual([[false, false], 'search']);
  });
});
