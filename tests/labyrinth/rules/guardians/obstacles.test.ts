// Guardians among doors, bars, spikes and gongs.
import { describe, expect, test } from 'vitest';
import { distance } from '../../../../src/core/math.ts';
import { isShut } from '../../../../src/labyrinth/rules/barriers.ts';
import { alert } from '../../../../src/labyrinth/rules/guardians/alertness.ts';
import { stopGuardian } from '../../../../src/labyrinth/rules/guardians/states.ts';
import { dropAlarmGates } from '../../../../src/labyrinth/rules/pieces/gates.ts';
import { BLIND, currentSeed, DAYLIGHT } from '../scene.ts';
import { createInspector } from './inspector.ts';
import { evidenceIn, onSeeds, stage } from './staging.ts';

test.each([
  ['heard', true],
  ['startled', false],
] as const)('one that has %s something opens a door, and shuts it behind it: %s', (clue, shuts) => {
  const play = stage('+------+-----+\n|C     O  < T|\n+------+-----+', BLIND);
  alert(play.world, play.guardian, clue, { x: 2.5, y: 1.5 });
  play.until(() => play.guardian.x < 4);
  expect(isShut(play.world, { x: 7, y: 1 })).toBe(shuts);
  play.until(() => play.guardian.behaviour === 'keepPost' && play.guardian.x > 10);
  expect([isShut(play.world, { x: 7, y: 1 }), evidenceIn(play)]).toEqual([true, []]);
});

describe('a grille', () => {
  const cage = (guardian: string) => `
    +---+------+
    | C : ${guardian}    |
    |   +----+ |
    |T         |
    +----------+`;

  test('is shot through', () => {
    const play = stage(cage('<'), DAYLIGHT);
    play.until(() => play.world.tally.guardianHits > 0);
    expect(play.guardian.x).toBeGreaterThan(5);
  });

  test(
    'is not bitten through, nor walked at: a hound goes round',
    onSeeds(() => {
      const play = stage(cage('h'), DAYLIGHT);
      const inspector = createInspector(play.world);
      play.until(() => (inspector.afterTick(), play.world.tally.guardianShots > 0));
      expect([play.guardian.x < 4, inspector.faults]).toEqual([true, []]);
    }),
  );
});

describe('a gate', () => {
  const ring = (gate: string) => `
    +-+
    |C+-+--------------+
    | L ${gate}           <  |
    | +--------------+ |
    |T                 |
    +------------------+`;
  const START = { x: 3.5, y: 2.5 };

  test('that drops ahead turns a guardian back at once', () => {
    const play = stage(ring('A'), BLIND, 'goal = carry');
    alert(play.world, play.guardian, 'startled', START);
    play.until(() => play.guardian.x < 14);
    dropAlarmGates(play.world);
    play.until(() => play.guardian.y > 4);
    expect(play.guardian.walked).toBeLessThan(12);
  });

  test.each([true, false])('that rises (%s) is taken at once as a short cut', (rises) => {
    const play = stage(ring('Y'), BLIND);
    alert(play.world, play.guardian, 'startled', START);
    if (rises) play.spirit(1, 2);
    if (rises) play.use(2, 2);
    play.until(() => distance(play.guardian, START) < 1.2);
    expect(play.guardian.walked < 18).toBe(rises);
  });
});

describe('spikes', () => {
  test.each([2, 60, 130])('never strike those who walk a beat over them, %i cells from the hunter', (gap) => {
    const wall = `+${'-'.repeat(gap + 19)}+`;
    const play = stage(`${wall}\n|C${' '.repeat(gap)}G..^^..^...G..^. T|\n${wall}`, BLIND);
    play.play(120);
    expect(play.events('guardian-hit')).toEqual([]);
    for (const { walked } of play.world.guardians) expect(walked).toBeGreaterThan(60);
  });

  test(
    'are not stood on, even by one whose lead is there',
    onSeeds(() => {
      const play = stage('+-----------+\n|C  ^^^  < T|\n|   ^^^     |\n+-----------+', BLIND);
      play.play(currentSeed() / 2);
      alert(play.world, play.guardian, 'startled', { x: 5.5, y: 1.5 });
      play.until(() => play.guardian.alertness === 'calm');
      expect(play.events('guardian-hit')).toEqual([]);
    }),
  );

  test('may catch one in a fight', () => {
    const play = stage('+------------+\n|C^^^^^^^ h T|\n+------------+', DAYLIGHT);
    play.until(() => play.events('guardian-hit').length > 0);
    expect(play.guardian.alertness).toBe('fighting');
  });
});

describe('a gong', () => {
  const TOWER = `
    +--------------------------------+
    |C     <       @                 |
    +------------------------------+ |
    |z                            T  |
    +--------------------------------+`;
  const spotted = (overrides = {}) => {
    const play = stage(TOWER, { ...DAYLIGHT, 'noise.gong': 60, 'wariness.gain': 0, ...overrides });
    play.until(() => play.guardian.alertness === 'fighting');
    return play;
  };

  test(
    'is run to and rung, which rouses the garrison',
    onSeeds(() => {
      const play = spotted();
      play.play(7);
      expect(play.events('gong-rung')).toHaveLength(1);
      expect([play.world.garrison.wariness.state, play.world.guardians[1].state]).toEqual([
        'roused',
        'awake',
      ]);
    }),
  );

  test.each(['unhooked', 'stopped', 'too far'])('is not, if %s', (reason) => {
    const play = spotted(reason === 'too far' ? { 'guardian.gongRange': 5 } : {});
    if (reason === 'unhooked') play.world.unhookedGongs.add(play.world.maze.gongs[0]);
    if (reason === 'stopped') {
      play.until(() => play.guardian.gesture?.act === 'gong');
      stopGuardian(play.world, play.guardian);
    }
    play.play(7);
    expect([play.events('gong-rung'), play.world.garrison.wariness.state]).toEqual([[], 'at-ease']);
  });
});
