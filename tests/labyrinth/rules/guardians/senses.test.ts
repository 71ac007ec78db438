// What a guardian notices, and what escapes it.
import { describe, expect, test } from 'vitest';
import { distance } from '../../../../src/core/math.ts';
import { BLIND, IMMORTAL, onEverySeed, type Scene, scene } from '../scene.ts';

describe('sight', () => {
  test(
    'a hunter in the dark goes unseen where a lit one is noticed',
    onEverySeed(() => {
      const LIT = `
      +------------------+
      |CI         <     T|
      +------------------+`;
      const [lit, dark] = [scene(LIT), scene(LIT.replace('I', ' '))];
      lit.play(5);
      dark.play(5);
      expect(lit.thoughts()).toEqual(['glimpsed', 'spotted']);
      expect(dark.thoughts()).toEqual([]);
    }),
  );

  test(
    'a guardian sees ahead of it and not behind',
    onEverySeed(() => {
      const play = scene(
        `
      +------------+
      |T  <  CI  < |
      +------------+`,
        { 'noise.shout': 0, 'noise.blast': 0 },
      );
      play.play(3);
      expect(play.world.guardians.map((guardian) => guardian.alertness)).toEqual(['calm', 'fighting']);
    }),
  );

  test(
    'it senses a hunter who lingers at its very back',
    onEverySeed(() => {
      const play = scene(`
      +----------+
      |C>       T|
      +----------+`);
      play.play(0.8);
      expect(play.thoughts()).toEqual([]);
      play.until(() => play.guardian.alertness === 'fighting');
      expect(play.thoughts()).toEqual(['glimpsed', 'spotted']);
    }),
  );

  test(
    'a marksman sees farther than a sentinel',
    onEverySeed(() => {
      const GALLERY = `
      +------------------------------+
      |CI                        K  T|
      +------------------------------+`;
      const [marksman, sentinel] = [scene(GALLERY), scene(GALLERY.replace('K', 'G'))];
      marksman.play(10);
      sentinel.play(10);
      expect(marksman.events('guardian-fired')).not.toEqual([]);
      expect(sentinel.thoughts()).toEqual([]);
    }),
  );

  test(
    'suspicion fills faster when the hunter is near, lit or running',
    onEverySeed(() => {
      const suspicionAfter = (row: string, command = {}) => {
        const play = scene(`+${'-'.repeat(row.length)}+\n|${row}|\n+${'-'.repeat(row.length)}+`, {
          'sight.darkRange': 40,
          'noise.run': 0,
          'noise.walk': 0,
        });
        play.play(0.5, { heading: Math.PI, ...command });
        return play.guardian.suspicion;
      };
      const usual = suspicionAfter('     C            <        T');
      expect(usual).toBeGreaterThan(0);
      expect(suspicionAfter('     C   <                 T')).toBeGreaterThan(usual);
      expect(suspicionAfter('     CI           <        T')).toBeGreaterThan(usual);
      expect(suspicionAfter('     C            <        T', { forward: 1, pace: 'run' })).toBeGreaterThan(
        usual,
      );
    }),
  );

  test(
    'it never goes from calm to a hit, however quick it is to notice',
    onEverySeed(() => {
      const play = scene(
        `
      +------+
      |CI < T|
      +------+`,
        { 'sight.noticeTime': 0.1, 'guardian.baseMiss': 0 },
      );
      play.until(() => play.hunter.health < 100);
      const story = play.log.map((event) => (event.type === 'mind-changed' ? event.thought : event.type));
      expect(story).toEqual([
        'glimpsed',
        'spotted',
        'guardian-wound-up',
        'guardian-fixed-aim',
        'guardian-fired',
        'hunter-hit',
      ]);
    }),
  );
});

describe('hearing', () => {
  test(
    'a shot is heard round a corner, but not through a wall with a long way round',
    onEverySeed(() => {
      const play = scene(
        `
      +--------------------------+
      |CS                        |
      | +----------------------+ |
      | |>                      T|
      | +------------------------+
      |    >|
      +-----+`,
        BLIND,
      );
      const [behindTheWall, roundTheCorner] = play.world.guardians;
      play.walkTo(2, 1, 'sneak');
      play.shootAt({ x: 0, y: 1.5 });
      expect(distance(play.hunter, behindTheWall)).toBeLessThan(distance(play.hunter, roundTheCorner));
      expect(play.thoughts(roundTheCorner)).toEqual(['startled']);
      expect(play.thoughts(behindTheWall)).toEqual([]);
    }),
  );

  test.each([
    ['run', 6, ['heard']],
    ['walk', 6, []],
    ['walk', 12, ['heard']],
    ['sneak', 12, []],
  ] as const)(
    'a hunter who goes at a %s to column %i leaves it thinking %j',
    onEverySeed((pace, column, thoughts) => {
      const play = scene(
        `
      +------------------+
      |C           >    T|
      +------------------+`,
        BLIND,
      );
      play.walkTo(column, 1, pace);
      expect(play.thoughts()).toEqual(thoughts);
    }),
  );

  test(
    'a pebble draws a guardian to where it fell, which then shrugs and goes back',
    onEverySeed(() => {
      const play = scene(
        `
      +-----------------+
      |C                |
      +-------------+   |
                    |   |
                    | v |
                    | T |
                    +---+`,
        BLIND,
      );
      const post = { x: play.guardian.goal.x, y: play.guardian.goal.y };
      play.tick({ throwPebble: true, heading: 0 });
      play.until(() => play.events('pebble-landed').length > 0);
      const [{ at }] = play.events('pebble-landed');
      expect(at.x).toBeGreaterThan(9);
      play.until(() => distance(play.guardian, at) < 1.1);
      play.until(() => distance(play.guardian, post) < 0.5);
      expect(play.thoughts()).toEqual(['heard', 'dismissed']);
    }),
  );
});

describe('a fallen guardian', () => {
  const WATCH = `
    +-+------------------+
    |C|                  |
    | |  <I     <     > T|
    |                    |
    +--------------------+`;
  const UNHEARD = { 'noise.fall': 0 };

  test(
    'is heard to fall, as far as the noise carries',
    onEverySeed(() => {
      const play = scene(WATCH, { ...BLIND, 'noise.fall': 10 });
      const [victim, near, far] = play.world.guardians;
      play.kill(victim);
      play.play(1);
      expect([near.alertness, far.alertness]).toEqual(['searching', 'calm']);
    }),
  );

  test(
    'raises the alarm when another sees it, and the shout brings a third',
    onEverySeed(() => {
      const play = scene(WATCH, UNHEARD);
      const [victim, finder, third] = play.world.guardians;
      play.kill(victim);
      play.play(1);
      expect(play.events('alarm')).toEqual([{ type: 'alarm', cause: 'fallen' }]);
      expect([play.thoughts(finder), play.thoughts(third)]).toEqual([['found-fallen'], ['answering']]);
    }),
  );

  test(
    'lies unnoticed in the dark',
    onEverySeed(() => {
      const play = scene(WATCH.replace('I', ' '), UNHEARD);
      play.kill(play.guardian);
      play.play(5);
      expect(play.events('alarm')).toEqual([]);
    }),
  );
});

describe('scent', () => {
  /** The hunter sneaks past the mouth of a kennel, and round two corners. */
  function passBy(symbol: string, scent: number) {
    const play = scene(
      `
      +-----------------+
      |C                |
      +--+${symbol}+----------+ |
         +-+          | |
         +------------+ |
         |T             |
         +--------------+`,
      { ...BLIND, ...IMMORTAL, 'hound.scent': scent },
    );
    play.walkTo(17, 1, 'sneak');
    play.walkTo(17, 5, 'sneak');
    play.walkTo(12, 5, 'sneak');
    play.play(4);
    return play;
  }

  test(
    'a hound follows the trail of a hunter that it never saw or heard',
    onEverySeed(() => {
      const play = passBy('D', 15);
      expect(play.thoughts()).toEqual(['scented']);
      expect(distance(play.guardian, play.hunter)).toBeLessThan(2);
    }),
  );

  test(
    'a sentinel does not, nor a hound once the scent is gone',
    onEverySeed(() => {
      expect(passBy('G', 15).thoughts()).toEqual([]);
      expect(passBy('D', 0).thoughts()).toEqual([]);
    }),
  );
});

test(
  'a guarded maze can be won without being seen or firing',
  onEverySeed(() => {
    const VAULT = `
    +--------------------------+
    |C                     I   |
    +------------+ +-----------+
                 |^|
                 | |
                 | |
             +---+ +---+
             |       T |
             +---------+`;
    const sneakIn = (play: Scene) => {
      play.walkTo(14, 1, 'sneak');
      play.walkTo(14, 7, 'sneak');
      play.walkTo(17, 7, 'sneak');
      return play.world;
    };
    const [clever, blunt] = [scene(VAULT, IMMORTAL), scene(VAULT, IMMORTAL)];
    clever.walkTo(8, 1, 'sneak');
    clever.tick({ throwPebble: true, heading: 0, pitch: 0.1 });
    clever.until(() => clever.guardian.x > 16);
    expect(sneakIn(clever)).toMatchObject({ outcome: 'won', tally: { timesSeen: 0, shots: 0 } });
    expect(sneakIn(blunt).tally.timesSeen).toBe(1);
  }),
);
