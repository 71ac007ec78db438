// What the hunter's tools do to a guardian: jars, smoke, pebbles and the pin.
import { describe, expect, test } from 'vitest';
import { angleBetween, distance, headingTo } from '../../../../src/core/math.ts';
import { alert } from '../../../../src/labyrinth/rules/guardians/alertness.ts';
import { findUsable } from '../../../../src/labyrinth/rules/hunter/hands.ts';
import { BLIND, DAYLIGHT } from '../scene.ts';
import { actsOf, onSeeds, stage } from './staging.ts';

describe('a jar', () => {
  const STORE = '+--------------+\n|UC        <  T|\n|              |\n+--------------+';

  test(
    'is turned out by one who saw the hunter climb in',
    onSeeds(() => {
      const play = stage(STORE, { ...DAYLIGHT, 'guardian.jarChance': 0 });
      play.until(() => play.guardian.alertness === 'fighting');
      play.use(1, 1);
      expect(play.until(() => !play.hunter.hiding)).toBeLessThan(6);
      expect(play.events('came-out')).toMatchObject([{ by: play.guardian }]);
    }),
  );

  test.each([0, 1])(
    'is tried by a searcher who did not, with a chance of %i',
    onSeeds((chance) => {
      const play = stage(STORE, { ...BLIND, 'guardian.jarChance': chance });
      play.use(1, 1);
      alert(play.world, play.guardian, 'startled', { x: 4.5, y: 2.5 });
      play.until(() => play.guardian.alertness === 'calm');
      expect(actsOf(play, play.guardian).includes('jar')).toBe(chance === 1);
      expect(play.events('came-out')).toHaveLength(chance);
    }),
  );

  describe('at the end of a trail', () => {
    const KENNEL = `
      +-----------+
      |C         U|
      |T++h+------+
      +-++-+`;

    test.each([
      ['is found by a hound', false, 1],
      ['is not, after smoke', true, 0],
    ])(
      '%s',
      onSeeds((_, throwSmoke, found) => {
        const play = stage(KENNEL, {
          ...BLIND,
          'guardian.jarChance': 0,
          'hound.speed': 0.5,
          'smoke.time': 3,
        });
        play.walkTo(8, 1, 'sneak');
        play.tick({ throwSmoke });
        play.walkTo(10, 1, 'sneak');
        play.use(11, 1);
        play.play(15);
        expect(play.thoughts()).toContain('scented');
        expect(play.events('came-out')).toHaveLength(found);
      }),
    );
  });
});

test.each([true, false])(
  'with smoke (%s), and only then, a hunter can walk away from a fight',
  onSeeds((throwSmoke) => {
    const play = stage(
      `
      +------------------------------------+
      |                        C      <   T|
      +------------------------------------+`,
      DAYLIGHT,
    );
    play.until(() => play.guardian.alertness === 'fighting');
    play.tick({ throwSmoke });
    play.walkTo(3, 1);
    expect(play.guardian.alertness).toBe(throwSmoke ? 'searching' : 'fighting');
    expect(play.world.tally.guardianShots > 0).toBe(!throwSmoke);
  }),
);

describe('a pebble', () => {
  const COURT = `
    +--------------------+
    |C                   |
    |                    |
    |           n       T|
    +--------------------+`;
  const toss = (play: ReturnType<typeof stage>) => {
    play.tick({ throwPebble: true, heading: 0, pitch: 0 });
    play.until(() => play.world.pebbles.length === 0);
    play.tick();
  };

  test(
    'keeps a guardian with its back to the thrower for long enough to walk up and pull its pin',
    onSeeds(() => {
      const play = stage(COURT);
      toss(play);
      play.until(() => play.guardian.gesture);
      const heading = headingTo(play.hunter, play.guardian);
      play.until(() => play.hunter.task, { heading, forward: 1, pace: 'sneak', use: true });
      play.until(() => play.guardian.state === 'stopped');
      expect(angleBetween(play.guardian.heading, 0)).toBeCloseTo(0);
      expect(play.world.tally.timesSeen).toBe(0);
    }),
  );

  test.each([
    [3, 'tricked'],
    [35, 'heard'],
  ])('thrown for a third time, %i seconds apart, leaves it %s', (seconds, thought) => {
    const play = stage(COURT, BLIND);
    for (let times = 0; times < 2; times++) {
      toss(play);
      play.play(seconds);
    }
    toss(play);
    expect(play.thoughts().at(-1)).toBe(thought);
    expect(distance(play.guardian.lead, play.hunter) < 4).toBe(thought === 'tricked');
  });
});

describe.each([
  ['stands', '>             '],
  ['walks a beat', 'G.............'],
])('a calm guardian that %s, in full light', (_, guardian) => {
  /** The hunter comes right up to it before pressing Use. */
  function stalk(pace: 'sneak' | 'walk') {
    const play = stage(
      `+---------------------+\n|C  ${guardian}   T|\n+---------------------+`.replace('|C ', '|CI'),
    );
    const press = () => distance(play.hunter, play.guardian) < 1 && findUsable(play.world)?.deed === 'pin';
    for (let tick = 0; tick < 400 && play.guardian.state === 'awake'; tick++)
      play.tick({
        heading: headingTo(play.hunter, play.guardian),
        forward: Number(!play.hunter.task),
        pace,
        use: press(),
      });
    return play;
  }

  test(
    'loses its pin to a sneak, and never knows',
    onSeeds(() => {
      const play = stalk('sneak');
      expect([play.guardian.state, play.thoughts()]).toEqual(['stopped', []]);
    }),
  );

  test('hears one who walks', () => {
    expect(stalk('walk').thoughts()).toContain('heard');
  });
});
