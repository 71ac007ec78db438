// What the garrison makes of evidence, and how it forgets.
import { describe, expect, test } from 'vitest';
import { distance } from '../../../../src/core/math.ts';
import { alert, makeNoise } from '../../../../src/labyrinth/rules/guardians/alertness.ts';
import { Disturbances } from '../../../../src/labyrinth/rules/guardians/disturbances.ts';
import { sendHome } from '../../../../src/labyrinth/rules/guardians/states.ts';
import { type Evidence, weighEvidence } from '../../../../src/labyrinth/rules/guardians/vigilance.ts';
import { BLIND, DAYLIGHT } from '../scene.ts';
import { evidenceIn, onSeeds, stage } from './staging.ts';

const CELL = '+-+--------+\n|C|>      T|\n| +------+ |\n|          |\n+----------+';
const HALL = '+------------+\n|C      <   T|\n+------------+';

function after(evidence: readonly Evidence[], drawing = CELL, overrides = {}) {
  const play = stage(drawing, overrides);
  for (const each of evidence) weighEvidence(play.world, each, play.hunter);
  return play;
}

test.each<[Evidence[], string]>([
  [[], 'at-ease'],
  [['dark-torch'], 'wary'],
  [Array(20).fill(['dark-torch', 'open-door', 'missing-loot', 'stopped-comrade']).flat(), 'wary'],
  [['missing-comrade', 'fallen-comrade'], 'wary'],
  [['fallen-comrade', 'intruder', 'fallen-comrade'], 'roused'],
  [['gong'], 'roused'],
])('the evidence of row %# leaves the garrison in its state', (evidence, state) => {
  expect(after(evidence).world.garrison.wariness.state).toBe(state);
});

test('wariness fades slowly through each state, and never to nothing', () => {
  const play = after(['gong'], CELL, { 'wariness.fadeTime': 30 });
  const { wariness } = play.world.garrison;
  expect(play.until(() => wariness.state === 'wary')).toBeGreaterThan(10);
  expect(play.until(() => wariness.state === 'at-ease')).toBeGreaterThan(10);
  play.play(30);
  expect(wariness.level).toBeCloseTo(0.12);
  expect(play.events('garrison-stirred').map(({ was }) => was)).toEqual(['roused', 'wary']);
});

test('it does not fade while the treasure is gone', () => {
  const play = stage('+-----+\n|C   T|\n+-----+', { 'wariness.fadeTime': 1 }, 'goal = carry');
  play.walkTo(5, 1);
  play.play(3);
  expect(play.world.garrison.wariness).toMatchObject({ level: 1, cause: { evidence: 'treasure' } });
});

test('a wary garrison notices sooner, and searches for longer', () => {
  const [calm, keen] = [[], Array<Evidence>(2).fill('stopped-comrade')].map((evidence) => {
    const seeing = after(evidence, HALL, DAYLIGHT);
    const searching = after(evidence, HALL, BLIND);
    alert(searching.world, searching.guardian, 'startled', searching.guardian);
    return [
      seeing.until(() => seeing.guardian.alertness === 'fighting'),
      searching.until(() => searching.guardian.alertness === 'calm'),
    ];
  });
  expect(keen[0]).toBeLessThan(0.9 * calm[0]);
  expect(keen[1]).toBeGreaterThan(1.4 * calm[1]);
});

test('gunfire counts only if it is heard, and the intruder only once shouted of', () => {
  const play = stage(HALL, DAYLIGHT);
  makeNoise(play.world, play.hunter, 3, 'startled');
  play.until(() => play.guardian.alertness === 'fighting');
  expect(play.world.garrison.wariness.level).toBe(0);
  play.play(6.5);
  expect(evidenceIn(play)).toEqual(['intruder']);
  makeNoise(play.world, play.hunter, 20, 'startled');
  expect(play.world.garrison.wariness.cause?.evidence).toBe('gunfire');
});

describe('a death that nobody sees or hears', () => {
  const WARD = `
    +-+-------------------------------+
    |C|                               |
    | | +---------------------------+ |
    |   <|                     G.....T|
    +----+----------------------------+`;

  test(
    'is soon noticed: one comes to look, and then takes over the post',
    onSeeds(() => {
      const play = stage(WARD.replace('G.....', '   G  '), { 'protection.low': -9, 'protection.high': -9 });
      const [victim, comrade] = play.world.guardians;
      play.spirit(1, 1);
      play.world.outcome = 'lost';
      play.kill(victim);
      expect(play.until(() => evidenceIn(play).length > 0)).toBeCloseTo(8, 0);
      play.until(() => evidenceIn(play).length > 1);
      expect(evidenceIn(play)).toEqual(['missing-comrade', 'fallen-comrade']);
      play.until(() => comrade.behaviour === 'keepPost' && distance(comrade, victim) < 0.5);
      expect(play.thoughts(comrade)).toEqual(expect.arrayContaining(['missed', 'covering']));
    }),
  );

  test('takes nobody from a far post of their own', () => {
    const play = stage(WARD.replace('G.....', '   >  '), BLIND);
    const [victim, comrade] = play.world.guardians;
    play.kill(victim);
    play.play(15);
    expect([evidenceIn(play), comrade.walked]).toEqual([['missing-comrade'], 0]);
  });
});

test('going on from a shrine leaves nothing burning, aimed or on any mind, and the garrison only wary', () => {
  const play = stage('+----------------+\n|C    <     <   T|\n+----------------+');
  const { world } = play;
  const [first, second] = world.guardians;
  play.kill(first);
  weighEvidence(world, 'gong', first);
  alert(world, second, 'ambushed', { x: 1.5, y: 1.5, isSure: true });
  play.until(() => world.firePots.length > 0);
  sendHome(world);
  play.play(12);
  expect(second).toMatchObject({ x: 12.5, alertness: 'calm', hasLamp: false, behaviour: 'keepPost' });
  expect([world.firePots, play.events('hunter-hit'), world.garrison.wariness.state]).toEqual([
    [],
    [],
    'wary',
  ]);
});

test('looking for evidence reads only what is near', () => {
  const disturbances = new Disturbances();
  let reads = 0;
  for (let y = 0; y < 1000; y += 10)
    for (let x = 0; x < 1000; x += 10)
      disturbances.add({
        evidence: 'missing-loot',
        x,
        get y() {
          reads++;
          return y;
        },
      });
  reads = 0;
  expect(disturbances.near({ x: 500, y: 500 }, 10)).toHaveLength(5);
  expect(reads).toBeLessThan(30);
});
