// Exits, and going on from a shrine.
import { describe, expect, test } from 'vitest';
import { hurtHunter } from '../../../../src/labyrinth/rules/hunter/hurt.ts';
import { heist } from './heist.ts';

const ROAD = `
  +-------------+
  |E C  V  A T  |
  +--------+   E|
           |    |
           | V  |
           +----+`;

function killed(play: ReturnType<typeof heist>) {
  hurtHunter(play.world, 'fire', play.hunter, 1000);
  play.tick();
  expect(play.world.outcome).toBe('lost');
  play.tick({ resume: true });
  return play;
}

describe('an exit', () => {
  const play = () => heist('+---------+\n|E  C  T  |\n+---------+', {}, 'goal = carry');

  test('ends the carrying, instead of the start', () => {
    const run = play();
    run.walkTo(7, 1);
    run.walkTo(4, 1);
    expect(run.world.outcome).toBe('playing');
    run.walkTo(1, 1);
    expect(run.world.outcome).toBe('won');
  });

  test('ends nothing for empty hands', () => {
    const run = play();
    run.walkTo(1, 1);
    expect(run.world.outcome).toBe('playing');
  });
});

describe('a shrine', () => {
  const road = () => heist(ROAD, {}, 'goal = carry');

  test('lets a defeat go on from there, once it has been touched', () => {
    expect(killed(road()).world.outcome).toBe('lost');
    const play = road();
    play.walkTo(8, 1);
    expect(killed(play).world).toMatchObject({ outcome: 'playing', tally: { resumes: 1 } });
    expect(play.hunter).toMatchObject({ x: 6.5, y: 1.5, health: 100 });
  });

  test('is touched from two cells away, but not across a plate, a pad or bars', () => {
    for (const between of ' _1:') {
      const play = heist(
        `+-------+\n|C ${between}V  T|\n| +---+ |\n|LY  ${between === '1' ? 1 : ' '}  |\n+-------+`,
      );
      play.hunter.standAt({ x: 2.7, y: 1.5 });
      play.tick();
      expect([between, play.world.refuge !== undefined]).toEqual([between, between === ' ']);
    }
  });

  test('is not touched by leaning over a plate', () => {
    const play = heist('+----------+--+\n|C _V A T Y E |\n+----------+--+', {}, 'goal = carry');
    play.spirit(2.45, 1);
    play.play(1, { heading: -Math.PI / 2, lean: 1 });
    expect([play.world.refuge, play.world.tripped.size]).toEqual([undefined, 0]);
  });

  test('puts a statue back as it stood', () => {
    const play = heist(ROAD.replace('T  |', 'T P|'), {}, 'goal = carry');
    play.until(() => play.hunter.hasTreasure, { heading: 0, forward: 1 });
    play.guardian.heading = 1;
    expect(killed(play).guardian).toMatchObject({ state: 'dormant', heading: Math.PI });
  });

  test('does nothing for the living', () => {
    const play = road();
    play.walkTo(8, 1);
    play.tick({ resume: true });
    expect(play.world.tally.resumes).toBe(0);
  });

  test('puts back a treasure stolen since, and raises the gates that it dropped', () => {
    const play = road();
    play.until(() => play.hunter.hasTreasure, { heading: 0, forward: 1 });
    expect(killed(play).hunter).toMatchObject({ x: 6.5, hasTreasure: false });
    play.until(() => play.hunter.hasTreasure, { heading: 0, forward: 1 });
    expect(play.events('tile-shut')).toHaveLength(2);
  });

  test('leaves the treasure with a hunter who touched it after the theft', () => {
    const play = road();
    play.walkTo(11, 1);
    play.walkTo(11, 3);
    expect(killed(play).hunter).toMatchObject({ x: 11.5, y: 4.5, hasTreasure: true });
  });
});
