// The thief's means: the pin, theft, smoke, leaning, and bolts that are few.
import { describe, expect, test } from 'vitest';
import { hurtHunter } from '../../../../src/labyrinth/rules/hunter/hurt.ts';
import { heist } from '../pieces/heist.ts';
import { BLIND, DAYLIGHT, IMMORTAL, onEverySeed } from '../scene.ts';

const hall = (guardian: string, gap = 6) => `
  +${'-'.repeat(gap + 5)}+
  |C${guardian.padStart(gap)}    |
  |T+${'-'.repeat(gap + 3)}+
  +-+`;

describe('the pin', () => {
  test(
    'stops a guardian from behind, in silence, and is no kill',
    onEverySeed(() => {
      const play = heist(hall('>'), DAYLIGHT);
      play.until(() => play.hunter.task, { heading: 0, forward: 1, pace: 'sneak', use: true });
      play.play(20);
      expect(play.guardian).toMatchObject({ state: 'stopped', health: 60, x: 7.5 });
      expect(play.world.tally).toMatchObject({ pins: 1, kills: 0, timesSeen: 0 });
      expect(play.events('noise')).toEqual([]);
    }, 5),
  );

  test.each([
    ['turning', { heading: Math.PI }],
    ['distance', { x: 10.5 }],
  ])('says so when it is foiled by %s', (by, change) => {
    const play = heist(hall('>'), BLIND);
    play.until(() => play.hunter.task, { heading: 0, forward: 1, pace: 'sneak', use: true });
    Object.assign(play.guardian, change);
    play.tick();
    expect(play.events('hunter-foiled')).toMatchObject([{ by }]);
    expect(play.guardian.state).toBe('awake');
  });

  test('cannot be had from the front, from a statue, or from one who is fighting', () => {
    for (const symbol of '<P') {
      const play = heist(hall(symbol), BLIND);
      play.spirit(symbol === '<' ? 6 : 8, 1);
      expect(play.deedToward(play.guardian)).toBeUndefined();
    }
    const fight = heist(hall('<'), { ...DAYLIGHT, ...IMMORTAL });
    fight.until(() => fight.guardian.alertness === 'fighting');
    Object.assign(fight.hunter, { x: fight.guardian.x + 1, y: fight.guardian.y });
    expect(fight.deedToward(fight.guardian)).toBeUndefined();
  });

  test('leaves a body that the hunter can squeeze past', () => {
    const play = heist(hall('>'));
    play.spirit(6, 1);
    play.use(7, 1);
    expect(play.pushEast(6)).toBeGreaterThan(8);
  });
});

describe('what a guardian carries', () => {
  test('is stolen before its pin, and it sleeps on', () => {
    const play = heist(hall('Z'));
    play.walkTo(6, 1, 'sneak');
    expect(play.hunter.keys.size).toBe(0);
    play.use(7, 1);
    expect([[...play.hunter.keys], play.world.tally.loot, play.guardian.state]).toEqual([
      ['red'],
      20,
      'asleep',
    ]);
    expect(play.deedToward(play.guardian)).toBe('pin');
  });

  test('drops where it falls, with shots for a weapon that is not forced into the hand', () => {
    const play = heist(hall('Z'));
    play.kill(play.guardian);
    expect(play.hunter.keys.size).toBe(0);
    play.walkTo(7, 1);
    expect([[...play.hunter.keys], play.world.tally.loot]).toEqual([['red'], 20]);
    expect(play.hunter.ammunition.scattergun).toBe(play.world.parameters['scattergun.spoils']);
    expect(play.hunter.weapon).toBe('crossbow');
  });
});

describe('one bolt', () => {
  test.each([
    ['>', 3, 0.7, true],
    ['>', 9, 0.7, false],
    ['>', 9, 0.15, true],
    ['<', 9, 0.15, false],
  ])('at a calm %s from %i cells, %f high, kills: %s', (symbol, gap, height, kills) => {
    const play = heist(hall(symbol, gap), BLIND);
    play.shootAt(play.guardian, height);
    expect(play.events('guardian-hit')).toMatchObject([{ killed: kills }]);
  });

  test('does nothing to a statue', () => {
    const play = heist(hall('P', 3));
    play.shootAt(play.guardian);
    expect(play.guardian).toMatchObject({ health: 60, state: 'dormant' });
  });
});

describe('bolts', () => {
  const empty = (header = '', overrides = {}) => {
    const play = heist(hall(' '), { 'crossbow.reload': 0.05, ...overrides }, header);
    play.play(5, { heading: 0, fire: true });
    return play;
  };

  test('run out, unless the header makes them endless', () => {
    expect(empty().world.tally.shots).toBe(6);
    expect(empty().events('hunter-misfired').length).toBeGreaterThan(0);
    const endless = empty('crossbow.endless = 1');
    expect(endless.world.tally.shots).toBeGreaterThan(50);
    expect(endless.events('dropped')).toEqual([]);
  });

  test.each([0, 1])('can be picked up again with a chance of %i', (chance) => {
    const play = empty('', { 'crossbow.recovery': chance });
    play.pushEast(6);
    expect(play.hunter.ammunition.crossbow).toBe(6 * chance);
  });
});

test(
  'smoke breaks a fight, which goes on without it',
  onEverySeed(() => {
    const shotsAfter = (throwSmoke: boolean) => {
      const play = heist(hall('<', 12), { ...DAYLIGHT, ...IMMORTAL });
      play.until(() => play.guardian.alertness === 'fighting');
      play.tick({ throwSmoke });
      play.play(5);
      return play.world.tally.guardianShots;
    };
    expect(shotsAfter(true)).toBe(0);
    expect(shotsAfter(false)).toBeGreaterThan(1);
  }, 5),
);

describe('leaning', () => {
  const CORNER = `
    +----------+
    |         <|
    | +--------+
    |C|
    |T|
    +-+`;

  /** From just short of the corner, facing the guardian's way. */
  function peek(isLeaning: boolean) {
    const play = heist(CORNER, { ...DAYLIGHT, ...IMMORTAL });
    Object.assign(play.hunter, { x: 1.5, y: isLeaning ? 2.3 : 1.7 });
    const seconds = play.until(() => play.guardian.alertness !== 'calm', {
      heading: 0,
      lean: -Number(isLeaning),
    });
    return { play, seconds };
  }

  test('shows a head, which is noticed in the end, but far later than a body', () => {
    expect(peek(true).seconds).toBeGreaterThan(4 * peek(false).seconds);
  });

  test('gives a shot round the corner, and comes back to the same spot', () => {
    const { play } = peek(true);
    play.tick({ lean: -1, fire: true, heading: -0.02 });
    expect(play.events('guardian-hit')).toHaveLength(1);
    play.play(0.5);
    expect(play.hunter).toMatchObject({ x: 1.5, y: 2.3, lean: 0 });
  });

  test('goes through no wall', () => {
    const play = heist(CORNER);
    play.play(1, { heading: -Math.PI / 2, lean: 1 });
    expect(play.hunter.x).toBeCloseTo(2 - play.hunter.shape.radius);
  });
});

test.each([
  ['Q', '_', true],
  ['P', '_', false],
])('the statue %s, after a step on %s, is awake: %s', (statue, plate, isAwake) => {
  const play = heist(`+--------+\n|C ${plate}   ${statue} |\n|T+Y+----+\n+-+-+`, IMMORTAL);
  play.play(2);
  expect(play.guardian.state).toBe('dormant');
  play.walkTo(3, 1);
  expect(play.guardian.state === 'awake').toBe(isAwake);
});

test.each([
  ['sentinel', 'walk'],
  ['fire', 'run'],
] as const)('hurt by %s, a hunter who tries to run goes at a %s', (by, pace) => {
  const play = heist(hall(' '));
  hurtHunter(play.world, by, play.hunter, 1);
  play.tick({ forward: 1, pace: 'run' });
  expect(play.hunter.pace).toBe(pace);
});

describe('a guardian that is out of action is no lasting shelter', () => {
  test('for one who leans from behind it', () => {
    const play = heist('+------------+\n|            |\n| C >     < T|\n|            |\n+------------+', {
      ...DAYLIGHT,
      ...IMMORTAL,
    });
    play.spirit(3.35, 2);
    play.use(4, 2);
    play.play(20, { heading: 0, lean: 1 });
    expect(play.world.tally.guardianHits).toBeGreaterThan(3);
  });

  test('for one who stands inside it', () => {
    const play = heist('+-+--------+\n+-+        |\n|P  C   < T|\n+-+        |\n+-+--------+', {
      ...DAYLIGHT,
      ...IMMORTAL,
    });
    play.spirit(0.85, 2);
    play.play(20);
    expect(play.world.tally.guardianHits).toBeGreaterThan(3);
  });
});
