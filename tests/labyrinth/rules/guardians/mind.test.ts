// What guardians decide to do, scene by scene.
import { describe, expect, test } from 'vitest';
import { distance } from '../../../../src/core/math.ts';
import { wound } from '../../../../src/labyrinth/rules/body.ts';
import { isClear } from '../../../../src/labyrinth/rules/space/sight.ts';
import { BLIND, currentSeed, DAYLIGHT, IMMORTAL, onEverySeed, type Scene, scene } from '../scene.ts';

const FIGHT = { ...DAYLIGHT, ...IMMORTAL };

function isHidden({ world, hunter, guardian }: Scene) {
  return !isClear(world.terrain, hunter.x, hunter.y, guardian.x, guardian.y);
}

describe('a guardian that loses the hunter', () => {
  /** The hunter is spotted, and then spirited away to a cell. */
  function vanishTo(x: number, y: number, seed = currentSeed()) {
    const play = scene(
      `
      +-------------------+---+
      |  C           <   T|   |
      |   +---------------+---+
      |   |
      +-+ +-+
        |   |
        +---+`,
      FIGHT,
      { seed },
    );
    play.until(() => play.guardian.alertness === 'fighting');
    const lastSeen = { x: play.hunter.x, y: play.hunter.y };
    play.spirit(x, y);
    return { play, lastSeen };
  }

  test(
    'goes to the last known place, not the true one',
    onEverySeed(() => {
      const { play, lastSeen } = vanishTo(22, 1);
      play.until(() => play.guardian.alertness === 'searching');
      expect(distance(play.guardian, lastSeen)).toBeLessThan(1.1);
    }),
  );

  test(
    'searches, gives up and returns to its post',
    onEverySeed(() => {
      const { play } = vanishTo(22, 1);
      play.until(() => play.guardian.alertness === 'searching');
      expect(play.until(() => play.guardian.alertness === 'calm')).toBeCloseTo(12, -0.5);
      play.until(() => play.guardian.x > 15);
      expect(play.thoughts()).toEqual(['glimpsed', 'spotted', 'lost', 'gave-up']);
    }),
  );

  test('mostly finds a hunter who hides just round the corner', () => {
    const found = Array.from({ length: 100 }, (_, seed) => {
      const { play } = vanishTo(5, 5, seed);
      play.play(17);
      return play.thoughts().join() === 'glimpsed,spotted,lost,spotted';
    });
    // About nine times in ten.
    expect(found.filter(Boolean).length).toBeGreaterThan(75);
  });

  test(
    'follows through a teleporter to a noise on the other side',
    onEverySeed(() => {
      const play = scene(
        `
      +-------+------+
      |T >   1|1   C |
      +-------+------+`,
        BLIND,
      );
      play.walkTo(11, 1, 'run');
      play.until(() => play.guardian.x > 10);
      expect(play.events('teleported')).toMatchObject([{ guardian: play.guardian }]);
    }),
  );
});

test(
  'a guardian shot from hiding makes for where the shot came from',
  onEverySeed(() => {
    const play = scene(
      `
    +-------------------+
    |C             >   T|
    +-------------------+`,
      { 'guardian.health': 200 },
    );
    play.shootAt(play.guardian);
    play.until(() => play.guardian.alertness === 'fighting');
    expect(play.thoughts()).toEqual(['ambushed', 'spotted']);
    expect(play.guardian.x).toBeLessThan(8);
  }),
);

describe('a shout', () => {
  const BARRACKS = `
    +--------------------------------+
    |C     <                         |
    +--------+ +-------------------+ |
             | |>                   T|
             |v+---------------------+
             +-+`;

  test(
    'alerts those in earshot, and not those beyond it',
    onEverySeed(() => {
      const play = scene(BARRACKS, FIGHT);
      const [, far, near] = play.world.guardians;
      play.play(8);
      expect(play.thoughts(near)).toContain('spotted');
      expect(play.thoughts(far)).toEqual([]);
    }),
  );

  test(
    'never comes if the guardian is killed quickly',
    onEverySeed(() => {
      const play = scene(BARRACKS, FIGHT);
      play.until(() => play.guardian.alertness === 'fighting');
      play.play(0.5);
      play.kill(play.guardian);
      play.play(3);
      expect(play.events('guardian-shouted')).toEqual([]);
    }),
  );
});

describe('flanking', () => {
  const RING = `
    +--------------------+
    |      C       <     |
    | +----------------+ |
    | +----------------+v|
    |                   T|
    +--------------------+`;
  const QUIET_SHOTS = { ...FIGHT, 'noise.blast': 0 };

  test(
    'where there is a second route, one of those who answer takes it',
    onEverySeed(() => {
      const play = scene(RING, QUIET_SHOTS);
      const [, second] = play.world.guardians;
      play.until(() => second.windUp > 0);
      expect(play.thoughts(second)).toEqual(['answering', 'flanking', 'spotted']);
      expect(second.x).toBeLessThan(play.hunter.x);
    }),
  );

  test(
    'where there is none, it comes the direct way',
    onEverySeed(() => {
      const play = scene(RING.replace('| +---', '+-+---'), QUIET_SHOTS);
      const [, second] = play.world.guardians;
      play.until(() => second.alertness === 'fighting');
      expect(play.thoughts(second)).toEqual(['answering', 'spotted']);
      expect(second.x).toBeGreaterThan(play.hunter.x);
    }),
  );
});

describe('a wounded guardian', () => {
  const WITH_COVER = `
    +-------------+
    |C      <     |
    +---------+   |
              |  T|
              +---+`;

  function woundedIn(drawing: string, damage: number) {
    const play = scene(drawing, FIGHT);
    play.until(() => play.guardian.alertness === 'fighting');
    wound(play.guardian, damage, play.world.tick);
    play.play(4);
    return play;
  }

  test(
    'breaks off after the shot in hand when badly hurt, hides, heals and comes back',
    onEverySeed(() => {
      const play = woundedIn(WITH_COVER, 50);
      expect([isHidden(play), play.world.tally.guardianShots]).toEqual([true, 1]);
      play.until(() => !isHidden(play));
      expect(play.guardian.health).toBeGreaterThan(45);
      play.until(() => play.guardian.windUp > 0);
      expect(play.thoughts()).toEqual(['glimpsed', 'spotted', 'retreating', 'lost', 'healed', 'spotted']);
    }),
  );

  test(
    'fights on when lightly hurt',
    onEverySeed(() => {
      expect(woundedIn(WITH_COVER, 30).world.tally.guardianShots).toBeGreaterThan(1);
    }),
  );

  test(
    'fights on when it has nowhere to hide',
    onEverySeed(() => {
      const play = woundedIn(
        `
      +---------+
      |C     < T|
      +---------+`,
        50,
      );
      expect(play.thoughts()).not.toContain('retreating');
      expect(play.world.tally.guardianShots).toBeGreaterThan(1);
    }),
  );
});
