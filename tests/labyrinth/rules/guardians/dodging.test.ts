// What the hunter's way of moving does to the share of shots that hit.
import { describe, expect, test } from 'vitest';
import { distance, headingTo } from '../../../../src/core/math.ts';
import { ticksIn } from '../../../../src/core/time.ts';
import { DAYLIGHT, IMMORTAL, onEverySeed, scene } from '../scene.ts';

const ARENA = `
  +-------------------+
  |T                  |
${'  |                   |\n'.repeat(7)}  |    C    <         |
${'  |                   |\n'.repeat(8)}  +-------------------+`;
const FIGHT = { ...DAYLIGHT, ...IMMORTAL };
/** A person's, in ticks. */
const REACTION = ticksIn(0.25);

/** `strafe` is given the tick, and the ticks since the latest aim was fixed. The hunter faces the guardian. */
function shareOfHits(symbol: string, strafe: (tick: number, sinceFixed: number) => number) {
  let [shots, hits] = [0, 0];
  for (let seed = 1; seed <= 4; seed++) {
    const play = scene(ARENA.replace('<', symbol), FIGHT, { seed });
    const { world, hunter, guardian } = play;
    let fixedAt = -1000;
    while (world.tick < ticksIn(30)) {
      const heading = headingTo(hunter, guardian);
      const forward = distance(hunter, guardian) > 6 ? 0.3 : 0;
      play.tick({ heading, forward, strafe: strafe(world.tick, world.tick - fixedAt) });
      if (world.events.some(({ type }) => type === 'guardian-fixed-aim')) fixedAt = world.tick;
    }
    shots += world.tally.guardianShots;
    hits += world.tally.guardianHits;
  }
  expect(shots).toBeGreaterThan(30);
  return hits / shots;
}

describe.each(['G', 'D', 'K', 'W'])('against a %s', (symbol) => {
  test('standing still is punished, and a step aside as the aim is fixed at least halves that', () => {
    const standing = shareOfHits(symbol, () => 0);
    let side = 1;
    const dodging = shareOfHits(symbol, (_, since) => {
      if (since === REACTION) side = -side;
      return since >= REACTION && since < ticksIn(0.5) ? side : 0;
    });
    expect(standing).toBeGreaterThan(0.65);
    expect(dodging).toBeLessThan(standing / 2);
  });
});

test.each([
  ['circles steadily', () => 1],
  ['sweeps from side to side', (tick: number) => (tick % 170 < 85 ? 1 : -1)],
  ['weaves round it', (tick: number) => (tick % 48 < 30 ? 1 : -0.6)],
  ['jigs on the spot', (tick: number) => (tick % 26 < 13 ? 1 : -1)],
])('a hunter who %s, whatever the guardian does, is still hit', (_, strafe) => {
  expect(shareOfHits('G', strafe)).toBeGreaterThan(0.35);
});

test('a hunter who rocks from one lean to the other is hit as often as one who stands', () => {
  const play = scene(ARENA, FIGHT);
  for (let lean = 1; play.world.tick < ticksIn(60); lean = -lean) play.play(0.42, { lean });
  expect(play.world.tally.guardianHits / play.world.tally.guardianShots).toBeGreaterThan(0.65);
});

test(
  'once fixed, the aim stays where it is, and a dodged shot goes along it',
  onEverySeed(() => {
    const play = scene(ARENA, FIGHT);
    play.until(() => play.guardian.isAimFixed);
    const aim = { ...play.guardian.aim };
    const warning = play.until(() => play.world.tally.guardianShots > 0, { heading: 0, strafe: 1 });
    const [{ trace }] = play.events('guardian-fired');
    expect(warning).toBeCloseTo(play.world.parameters['guardian.fixedAim'], 1);
    expect([play.guardian.aim, play.world.tally.guardianHits]).toEqual([aim, 0]);
    expect(headingTo(trace.from, trace.to)).toBeCloseTo(headingTo(trace.from, aim));
  }),
);
