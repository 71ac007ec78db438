// The hunter's weapons, and what their shots meet.
import { describe, expect, test } from 'vitest';
import { angleBetween, headingTo } from '../../../../src/core/math.ts';
import { BLIND, DAYLIGHT, IMMORTAL, type Scene, scene } from '../scene.ts';

const RANGE = `
  +------------+
  |C    >     T|
  +------------+`;
const QUEUE = `
  +-------------+
  |CL   > > >  T|
  +-------------+`;

function armed(play: Scene) {
  play.walkTo(2, 1, 'sneak');
  play.play(0.5);
  return play;
}

describe('a bolt', () => {
  test('from close by kills a calm sentinel, but only wounds one that is on its guard', () => {
    const [calm, wary] = [0, 1].map(() => scene(RANGE, { 'crossbow.closeRange': 12 }));
    calm.shootAt(calm.guardian);
    expect(calm.events('guardian-hit')).toMatchObject([{ surprised: true, killed: true }]);

    wary.tick({ throwPebble: true, heading: 0 });
    wary.until(() => wary.guardian.alertness === 'suspicious');
    wary.shootAt(wary.guardian);
    expect(wary.guardian.health).toBe(60 - 18);
  });

  test('is stopped by the first body', () => {
    const play = scene(QUEUE);
    play.shootAt(play.guardian);
    expect(play.world.guardians.map((guardian) => guardian.health)).toEqual([60 - 18, 60, 60]);
  });

  test('flies over a head or into the floor if it is aimed there', () => {
    const play = scene(RANGE);
    expect(play.shootAt(play.guardian, 1.5).surface).toBe('ceiling');
    expect(play.shootAt(play.guardian, -0.5)).toMatchObject({ surface: 'floor', normal: { z: 1 } });
    expect(play.guardian.health).toBe(60);
  });

  test('flies over a hound unless it is aimed down', () => {
    const play = scene(RANGE.replace('>', 'D'), BLIND);
    expect(play.shootAt(play.guardian, play.hunter.shape.eye).surface).toBe('wall');
    expect(play.shootAt(play.guardian, 0.4).surface).toBe('guardian');
  });

  test('does not go through a crate or a diagonal seam', () => {
    const play = scene(`
      +--------+
      |C  X > T|
      |  +     |
      | +      |
      |   >    |
      +--------+`);
    const [behindCrate, behindSeam] = play.world.guardians;
    expect(play.shootAt(behindCrate)).toMatchObject({ surface: 'crate', normal: { x: -1, z: 0 } });
    expect(play.shootAt(behindSeam).surface).toBe('wall');
    expect(play.events('guardian-hit')).toEqual([]);
  });
});

describe("the hunter's aim", () => {
  /** The crosshair's spread, and the widest that any of 150 shots strayed from it. */
  function group(health: number) {
    const play = scene(RANGE.replace('>', ' '), {
      'hunter.recoveryRate': 0,
      'crossbow.reload': 0.05,
      'crossbow.endless': 1,
    });
    play.hunter.health = health;
    const strays = Array.from({ length: 150 }, () => {
      const { from, to } = play.shootAt({ x: 9, y: 1.5 }, play.hunter.shape.eye);
      return Math.hypot(angleBetween(0, headingTo(from, to)), Math.atan2(to.z - from.z, to.x - from.x));
    });
    return { spread: play.hunter.spread, widest: Math.max(...strays) };
  }

  test('is true at full health', () => {
    expect(group(100)).toEqual({ spread: 0, widest: 0 });
  });

  test('spreads with wounds, exactly as far as the crosshair shows', () => {
    const [hurt, dying] = [group(60), group(20)];
    expect(dying.spread).toBeCloseTo(2 * hurt.spread);
    for (const { spread, widest } of [hurt, dying]) expect(widest / spread).toBeCloseTo(1, 1);
  });
});

describe('the other weapons', () => {
  test('the sun lance goes through every body in line', () => {
    const play = armed(scene(QUEUE));
    expect(play.shootAt(play.world.guardians[2]).surface).not.toBe('guardian');
    expect(play.world.tally.kills).toBe(3);
  });

  test('the scattergun hits far harder close by than at a distance', () => {
    const [near, far] = [4, 22].map((gap) => {
      const play = armed(
        scene(
          `
        +------------------------+
        |CS${'>'.padStart(gap).padEnd(22)}|
        |T                       |
        +------------------------+`,
          { 'guardian.surprise': 1 },
        ),
      );
      play.shootAt(play.guardian, 0.7);
      return play.events('guardian-hit')[0]?.damage ?? 0;
    });
    expect(near).toBeGreaterThan(60);
    expect(far).toBeLessThan(24);
  });

  test('an empty weapon gives way to the crossbow, and cannot be taken up again', () => {
    const play = armed(scene(QUEUE, { 'lance.ammunition': 2 }));
    play.play(4, { fire: true, weapon: 'lance', heading: Math.PI });
    const fired = play.events('hunter-fired').map((event) => event.weapon);
    expect(fired.slice(0, 4)).toEqual(['lance', 'lance', 'crossbow', 'crossbow']);
  });
});

describe("a warden's shield", () => {
  const GATE = `
    +------------+
    |CL   W     T|
    +------------+`;

  test('stops a bolt from the front, but not from behind', () => {
    const [front, behind] = [scene(GATE), scene(GATE)];
    expect(front.shootAt(front.guardian).surface).toBe('shield');
    expect(front.guardian.health).toBe(120);
    behind.spirit(10, 1);
    behind.shootAt(behind.guardian);
    expect(behind.guardian.health).toBe(120 - 18 * 3.5);
  });

  test('is aside while the warden takes aim', () => {
    const play = scene(GATE, { ...DAYLIGHT, ...IMMORTAL });
    play.until(() => play.guardian.windUp > 0);
    expect(play.shootAt(play.guardian).surface).toBe('guardian');
  });

  test('is no help against the sun lance', () => {
    const play = armed(scene(GATE, BLIND));
    play.shootAt(play.guardian);
    expect(play.guardian.health).toBe(0);
  });
});

describe('the tally counts as a hit', () => {
  const YARD = `
    +------------+
    |CS  I   *  T|
    +------------+`;

  test('a shot into a cracked wall, once however many pellets strike it', () => {
    const play = scene(YARD);
    play.shootAt({ x: 9.5, y: 1.5 });
    armed(play).shootAt({ x: 9.5, y: 1.5 });
    expect(play.hunter.weapon).toBe('scattergun');
    expect(play.world.tally).toMatchObject({ shots: 2, hits: 2 });
  });

  test('a shot that puts a torch out, but not one at a torch that is out already', () => {
    const play = scene(YARD);
    const [torch] = play.world.lights.within(0, 0, 8, 3);
    play.shootAt(torch, torch.z);
    play.shootAt(torch, torch.z);
    expect(play.world.tally).toMatchObject({ shots: 2, hits: 1 });
  });

  test('no shot that a plain wall or a shield stops', () => {
    const play = scene(YARD.replace('I', 'W'));
    play.shootAt(play.guardian);
    play.shootAt({ x: 0.5, y: 1.5 });
    expect(play.world.tally).toMatchObject({ shots: 2, hits: 0 });
  });
});
