// A run from tick to tick: what the hunter can do in a maze, and how it ends.
import { describe, expect, test } from 'vitest';
import { findUsable } from '../../../src/labyrinth/rules/hunter/hands.ts';
import { hurtHunter } from '../../../src/labyrinth/rules/hunter/hurt.ts';
import { wound } from '../../../src/labyrinth/rules/body.ts';
import { createWorld } from '../../../src/labyrinth/rules/create-world.ts';
import { BLIND, DAYLIGHT, draw, freeScene, IMMORTAL, Scene, scene } from './scene.ts';

const EAST = { forward: 1, heading: 0 };
const WEST = { forward: 1, heading: Math.PI };

describe('the end', () => {
  test('reaching the treasure wins, and stops the clock', () => {
    const play = scene(`
      +------+
      |C    T|
      +------+`);
    play.play(3, EAST);
    expect(play.world.outcome).toBe('won');
    expect(play.world.tally.ticks).toBeLessThan(80);
    expect(play.events('ended')).toHaveLength(1);
  });

  test('running out of health loses, and the guardians stop firing', () => {
    const play = scene(
      `
      +--------+
      |C    < T|
      +--------+`,
      DAYLIGHT,
    );
    play.until(() => play.world.outcome === 'lost');
    const shots = play.world.tally.guardianShots;
    play.play(5);
    expect([play.hunter.health, play.world.tally.guardianShots]).toEqual([0, shots]);
  });

  test('a treasure that must be carried out rings the alarm, and wins only back at the start', () => {
    const maze = draw(
      `
      +--------+
      |C      T|
      +---+ +--+
          |G|
          +-+`,
      'goal = carry',
    );
    const play = new Scene(createWorld(maze, { seed: 1, overrides: { ...BLIND, 'noise.walk': 0 } }));
    play.until(() => play.hunter.hasTreasure, EAST);
    expect(play.world.outcome).toBe('playing');
    expect(play.events('alarm')).toEqual([{ type: 'alarm', cause: 'treasure' }]);
    expect(play.thoughts()).toEqual(['robbed']);
    play.until(() => play.world.outcome === 'won', WEST);
    expect(play.hunter.x).toBeLessThan(2.5);
  });

  test.each([
    ['sneak', 1],
    ['walk', 3],
  ])('chimes as it is lifted, and on the way out at a %s makes that %i in all', (pace, chimes) => {
    const maze = draw(
      '+------------------------------+\n|C                            T|\n+------------------------------+',
      'goal = carry',
    );
    const play = new Scene(createWorld(maze, { seed: 1 }));
    play.until(() => play.hunter.hasTreasure, EAST);
    play.until(() => play.world.outcome === 'won', { ...WEST, pace });
    expect(play.events('noise').filter(({ clue }) => clue === 'robbed')).toHaveLength(chimes);
  });
});

describe('health', () => {
  const WARD = `
    +-----------+
    |C H     > T|
    +-----------+`;

  test.each(['hunter', 'guardian'] as const)('the %s heals after a time unhurt, up to the stock', (who) => {
    const play = scene(WARD, { [`${who}.recoveryDelay`]: 2, [`${who}.recoveryRate`]: 10 });
    const body = play[who];
    wound(body, 30, 0);
    play.play(2);
    expect(body.health).toBe(body.stock - 30);
    play.play(1);
    expect(body.health).toBeCloseTo(body.stock - 20);
    play.play(5);
    expect(body.health).toBe(body.stock);
  });

  test('a dead guardian stays dead', () => {
    const play = scene(WARD);
    play.kill(play.guardian);
    play.play(30);
    expect(play.guardian).toMatchObject({ health: 0, x: 9.5, y: 1.5 });
  });

  test('a medkit waits for a wound, and heals once', () => {
    const play = scene(WARD);
    play.walkTo(3, 1);
    expect(play.events('picked-up')).toEqual([]);
    wound(play.hunter, 90, play.world.tick);
    play.play(1);
    expect(play.hunter.health).toBe(60);
  });

  test('a hit keeps the hunter from running for a moment', () => {
    const play = scene(WARD);
    hurtHunter(play.world, 'sentinel', play.hunter, 1);
    play.play(1, { ...WEST, pace: 'run' });
    expect(play.hunter.pace).toBe('walk');
    play.play(2, { ...WEST, pace: 'run' });
    expect(play.hunter.pace).toBe('run');
  });
});

describe('things in a maze', () => {
  test('a teleporter carries the hunter both ways, but not back until they have stepped off', () => {
    const play = scene(`
      +----+-------+
      |C  1|1     T|
      +----+-------+`);
    play.until(() => play.hunter.x > 5, EAST);
    play.play(2);
    expect(play.events('teleported')).toHaveLength(1);
    play.walkTo(8, 1);
    play.until(() => play.hunter.x < 5, WEST);
    expect(play.events('teleported')).toHaveLength(2);
  });

  test('a teleporter with no room to step off is no trap', () => {
    const play = scene(`
      +-------+-+
      |C 1   T|1|
      |       +-+
      +-------+`);
    play.until(() => play.world.outcome === 'won', EAST);
    expect(play.events('teleported')).toHaveLength(2);
  });

  test('nor is a pair of teleporters at the end of a blind alley', () => {
    const play = scene(`
      +------+
      |T C 11|
      +------+`);
    play.until(() => play.hunter.x > 6, EAST);
    play.until(() => play.world.outcome === 'won', WEST);
    expect(play.events('teleported')).toHaveLength(1);
  });

  test('a cracked wall stands until it has taken enough shots', () => {
    const play = scene(`
      +---+---+
      |C  *  T|
      +---+---+`);
    for (let shot = 0; shot < 3; shot++) {
      play.play(1, EAST);
      expect(play.hunter.x).toBeLessThan(4);
      play.shootAt({ x: 4.5, y: 1.5 });
    }
    play.play(2, EAST);
    expect(play.world.outcome).toBe('won');
  });

  test('a locked door says so once, and opens to its key', () => {
    const play = scene(`
      +------+---+
      |Y  C  R  T|
      +------+---+`);
    play.play(3, EAST);
    expect(play.events('door-locked')).toHaveLength(1);
    expect(play.hunter.x).toBeLessThan(7);
    play.walkTo(1, 1);
    play.play(3, EAST);
    expect(play.world.outcome).toBe('won');
  });

  test('secrets are counted, and a hint shows near its place and for a moment after', () => {
    const maze = draw(
      `
      +-------------+
      |C   ?  $    T|
      +-------------+`,
      '? = hint sneak',
    );
    const play = new Scene(createWorld(maze, { seed: 1 }));
    play.tick();
    expect(play.world.hint).toBeUndefined();
    play.walkTo(10, 1);
    expect([play.world.hint, play.world.tally.secrets]).toEqual(['sneak', 1]);
    play.play(4);
    expect(play.world.hint).toBeUndefined();
  });
});

describe('a cabinet', () => {
  const ARCADE = `
    +--------+--+
    |AC      R T|
    |    G   +--+
    +--------+`;

  function enter() {
    const play = freeScene(ARCADE, IMMORTAL);
    play.play(1, { heading: Math.PI });
    play.tick({ use: true });
    return play;
  }

  test('starts only when the hunter faces it', () => {
    const play = freeScene(ARCADE);
    play.play(1, { heading: 0, use: true });
    expect(play.world.cabinetInUse).toBeUndefined();
    expect(enter().world.cabinetInUse?.game).toBe('boss');
  });

  test('holds the maze exactly still, and a loss costs nothing', () => {
    const [brief, long] = [enter(), enter()];
    long.play(10, { ...EAST, fire: true });
    for (const play of [brief, long]) {
      play.tick({ cabinetResult: 'lost' });
      play.play(5);
    }
    // Minds are closures, which no two worlds share. What they remember shows in the play that follows.
    long.world.garrison.minds = brief.world.garrison.minds;
    expect(long.world).toEqual(brief.world);
    expect(long.events('tile-opened')).toEqual([]);
    expect(findUsable(long.world)?.deed).toBe('play');
  });

  test('gives its prize for a win, and does not start again', () => {
    const play = enter();
    play.tick({ cabinetResult: 'won' });
    play.play(1, { use: true });
    expect(play.events('tile-opened')).toMatchObject([{ was: 'door', cell: { x: 9, y: 1 } }]);
    expect(play.events('cabinet-entered')).toHaveLength(1);
  });
});
