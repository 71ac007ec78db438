// Doors, gates and grilles: what each lets through, and what moves it.
import { describe, expect, test } from 'vitest';
import { isShut } from '../../../../src/labyrinth/rules/barriers.ts';
import { BLIND, DAYLIGHT, IMMORTAL } from '../scene.ts';
import { heist } from './heist.ts';

const window = (symbol: string) => `
  +--+-----+
  |C ${symbol}    <|
  |T +-----+
  +--+`;

describe('a grille', () => {
  test('passes a shot and a look, where a wall does not', () => {
    for (const [symbol, passes] of [
      [':', true],
      ['|', false],
    ] as const) {
      const play = heist(window(symbol), { ...DAYLIGHT, ...IMMORTAL });
      play.play(6);
      expect(play.world.tally.guardianShots > 0).toBe(passes);
      expect(play.shootAt(play.guardian).surface).toBe(passes ? 'guardian' : 'wall');
    }
  });

  test('passes light and sound, and stops a body', () => {
    const play = heist(window(':   I').replace('I    <', 'I<'), BLIND);
    expect(play.world.lights.at(2 + play.world.maze.hunter.x - 0.5, 1.5)).toBeGreaterThan(0);
    play.play(2, { heading: 0, forward: 1, pace: 'run' });
    play.tick({ fire: true, heading: Math.PI, throwPebble: true });
    play.play(2);
    expect(play.hunter.x).toBeLessThan(3);
    expect(play.guardian.alertness).not.toBe('calm');
  });

  test('lets no hand through', () => {
    const pinnable = (symbol: string) => {
      const play = heist(`+----+\n|C${symbol}Z |\n|T+--+\n+-+`);
      play.spirit(1.25, 1);
      play.guardian.x = 3.3;
      return play.deedToward(play.guardian);
    };
    expect([pinnable(':'), pinnable(' ')]).toEqual([undefined, 'rob']);
  });
});

describe('a plain door', () => {
  test('hides the hunter while it is shut, and not once it is open', () => {
    const play = heist(window('O'), { ...DAYLIGHT, ...IMMORTAL });
    play.spirit(2, 1);
    play.play(5);
    expect(play.guardian.suspicion).toBe(0);
    play.use(3, 1);
    play.until(() => play.world.tally.timesSeen > 0);
  });

  test('stops a body until it is opened, and can be shut again but not on anyone', () => {
    const play = heist('+--+----+\n|C O   T|\n+--+----+');
    expect(play.pushEast()).toBe(2);
    play.use(3, 1);
    play.walkTo(3, 1);
    expect(play.deedToward({ x: 3.5, y: 1.5 })).toBeUndefined();
    play.walkTo(4, 1);
    play.use(3, 1);
    expect(isShut(play.world, { x: 3, y: 1 })).toBe(true);
  });

  test('moves once for a press, however long', () => {
    const play = heist('+-+--+\n|CO T|\n+-+--+');
    play.play(3, { heading: 0, use: true });
    expect([play.events('tile-opened').length, play.events('tile-shut').length]).toEqual([1, 0]);
  });

  test.each([
    [10, false, false],
    [10, true, true],
    [20, false, true],
  ])('lets a noise of %i cells, open %s, be heard: %s', (range, isOpen, isHeard) => {
    const play = heist(window('O'), { ...BLIND, 'crossbow.noise': range });
    play.spirit(2, 1);
    if (isOpen) play.use(3, 1);
    play.tick({ heading: Math.PI, fire: true });
    expect(play.events('noise').at(-1)?.hearers).toBe(Number(isHeard));
  });
});

describe('a gate', () => {
  const GATES = (trigger: string) =>
    `
    +-----+--+--+
    |C ${trigger}  Y  | T|
    +-+ +-+--+  |
      |         |
      +---------+`.replace('Y  |', 'Y  W');

  test('stops a body and no shot', () => {
    const play = heist(GATES('L'));
    expect(play.pushEast(4)).toBe(5);
    expect(play.shootAt({ x: 12, y: 1.5 }, 1).to.x).toBeGreaterThan(10);
  });

  test.each(['L', '_'])('rises for good to the %s of its colour, and no other does', (trigger) => {
    const play = heist(GATES(trigger));
    play.walkTo(trigger === 'L' ? 2 : 3, 1);
    if (trigger === 'L') play.use(3, 1);
    expect(play.deedToward({ x: 3.5, y: 1.5 })).toBeUndefined();
    expect(play.pushEast(6)).toBe(8);
    expect(play.events('tripped')).toMatchObject([{ lock: 'blue' }]);
  });

  const VAULT = `
    +------+---+
    |C     A T |
    +------+ E |
           +---+`;

  test('of the alarm is open until the treasure is taken', () => {
    const play = heist(VAULT, {}, 'goal = carry');
    play.walkTo(9, 1);
    expect(play.hunter.hasTreasure).toBe(true);
    play.play(3, { heading: Math.PI, forward: 1 });
    expect(Math.floor(play.hunter.x)).toBe(8);
  });

  test('of the alarm throws a hunter who is under it toward the treasure', () => {
    const play = heist(VAULT.replace('A T ', 'AT  '), {}, 'goal = carry');
    play.until(() => play.hunter.hasTreasure, { heading: 0, forward: 1 });
    expect(play.hunter).toMatchObject({ x: 8.5, y: 1.5 });
  });
});

describe('a cracked wall', () => {
  const WALL = '+--+--+\n|C * T|\n+--+--+';

  test('falls to bare hands, slowly and loudly', () => {
    const play = heist(WALL, { 'crossbow.ammunition': 0 });
    play.walkTo(2, 1);
    const seconds = play.until(() => play.events('tile-opened').length, { heading: 0, use: true });
    expect(seconds).toBeGreaterThan(4);
    expect(play.events('noise').filter(({ range }) => range === 12)).toHaveLength(6);
  });

  test('is not touched from afar, and nor is a sound one', () => {
    const play = heist(WALL);
    expect(play.deedToward({ x: 3.5, y: 1.5 })).toBeUndefined();
    expect(play.deedToward({ x: 1.5, y: 0.5 })).toBeUndefined();
  });
});
