// Guardians put right what they come upon, and nothing that they do not.
import { describe, expect, test } from 'vitest';
import { distance } from '../../../../src/core/math.ts';
import { isShut } from '../../../../src/labyrinth/rules/barriers.ts';
import { stopGuardian } from '../../../../src/labyrinth/rules/guardians/states.ts';
import { actsOf, evidenceIn, onSeeds, stage } from './staging.ts';

/** The hunter does something at column 2 of a hall, and is gone before anyone looks. */
function tamper(thing: string, watchers: string) {
  const play = stage(`+-+-------------+\n|C${thing}  ${watchers.padEnd(10)}T|\n+-+-------------+\n| |\n+-+`, {
    'sight.noticeTime': 60,
    'sight.darkRange': 12,
  });
  if (thing === '%') play.walkTo(2, 1, 'sneak');
  else if (thing === 'O') play.use(2, 1);
  else play.use(2, 0.7);
  play.spirit(1, 3);
  play.play(20);
  return play;
}

describe.each([
  ['I', 'dark-torch', 'relight'],
  ['O', 'open-door', 'door'],
  ['%', 'missing-loot', 'stoop'],
])('where "%s" has been tampered with', (thing, evidence, act) => {
  test(
    'one of those who see it points, sees to it, and goes back calm',
    onSeeds(() => {
      const play = tamper(thing, '<<');
      const acts = play.world.guardians.flatMap((guardian) => actsOf(play, guardian));
      expect([evidenceIn(play), acts]).toEqual([[evidence], ['point', act]]);
      expect(play.world.alertCounts.calm).toBe(2);
      expect(distance(play.guardian, { x: 5.5, y: 1.5 })).toBeLessThan(1);
      if (thing === 'I') expect(play.events('light-on')).toHaveLength(1);
      if (thing === 'O') expect(isShut(play.world, { x: 2, y: 1 })).toBe(true);
    }),
  );

  test.each(['>', '        <'])('"%s" has its back to it or is too far, and does nothing', (watcher) => {
    const play = tamper(thing, watcher);
    expect([evidenceIn(play), play.guardian.walked]).toEqual([[], 0]);
  });
});

describe('a stopped guardian', () => {
  const WARD = `
    +-+-----------------+
    |C|                 |
    | |v  ......G.....  |
    | +---------------+ |
    |                  T|
    +-------------------+`;

  test(
    'is started again by a comrade who comes close; they search, and settle without being roused',
    onSeeds(() => {
      const play = stage(WARD, { 'sight.darkRange': 6 });
      const { world, guardian } = play;
      stopGuardian(world, guardian);
      expect(world.alertCounts.calm).toBe(1);
      play.until(() => guardian.state === 'awake');
      expect([evidenceIn(play), world.alertCounts.searching]).toEqual([['stopped-comrade'], 2]);
      play.until(() => world.alertCounts.calm === 2);
      play.until(() => distance(guardian, { x: 3.5, y: 2.5 }) < 0.5);
      expect(world.garrison.wariness.state).toBe('wary');
    }),
  );

  test('stays so while nobody does', () => {
    const play = stage(WARD.replace('......G', '      G'), { 'sight.darkRange': 20 });
    stopGuardian(play.world, play.guardian);
    play.play(30);
    expect([play.guardian.state, evidenceIn(play)]).toEqual(['stopped', []]);
  });
});
