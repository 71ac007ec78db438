// When a guardian shoots, and how often it hits.
import { expect, test } from 'vitest';
import { distance } from '../../../../src/core/math.ts';
import { DAYLIGHT, IMMORTAL, onEverySeed, scene } from '../scene.ts';

const FIGHT = { ...DAYLIGHT, ...IMMORTAL };
const DUEL = `
  +-----------+
  |C       < T|
  | +---------+
  | |
  +-+`;

test(
  'a shot comes only after the whole wind-up',
  onEverySeed(() => {
    const play = scene(DUEL, FIGHT);
    play.until(() => play.guardian.windUp > 0);
    const warning = play.until(() => play.events('guardian-fired').length > 0);
    expect(warning).toBeCloseTo(play.world.parameters['guardian.windUp'], 1);
  }),
);

test(
  'breaking the line of sight during the wind-up stops the shot',
  onEverySeed(() => {
    const play = scene(DUEL, FIGHT);
    play.until(() => play.guardian.windUp > 0.4);
    play.play(1, { forward: 1, heading: Math.PI / 2 });
    expect(play.events('guardian-fired')).toEqual([]);
    expect(play.guardian.windUp).toBe(0);
  }),
);

test.each([
  { health: 60, baseMiss: 0, woundedAim: 1, miss: 0 },
  { health: 60, baseMiss: 0.2, woundedAim: 0.6, miss: 0.2 },
  { health: 30, baseMiss: 0.2, woundedAim: 0.6, miss: 0.44 },
  { health: 6, baseMiss: 0.2, woundedAim: 1, miss: 0.92 },
  { health: 6, baseMiss: 0.2, woundedAim: 0, miss: 0.2 },
])('with $health of 60 health and woundedAim $woundedAim, a share of $miss misses', (row) => {
  const play = scene(DUEL, {
    ...FIGHT,
    'guardian.baseMiss': row.baseMiss,
    'guardian.woundedAim': row.woundedAim,
    'guardian.recoveryRate': 0,
    'guardian.retreatBelow': 0,
    'guardian.windUp': 0.1,
    'guardian.reload': 0,
  });
  play.guardian.health = row.health;
  play.play(200);
  const { guardianShots, guardianHits } = play.world.tally;
  expect(guardianShots).toBeGreaterThan(900);
  // Three standard deviations.
  const tolerance = 3 * Math.sqrt((row.miss * (1 - row.miss)) / guardianShots);
  expect(Math.abs(1 - guardianHits / guardianShots - row.miss)).toBeLessThanOrEqual(tolerance);
  expect(play.events('guardian-fired').filter(({ trace }) => trace.surface === 'hunter')).toHaveLength(
    guardianHits,
  );
});

test(
  'a guardian holds fire while another is in the way, and fires once it has fallen',
  onEverySeed(() => {
    const play = scene(
      `
    +-----------+
    |C   <  <  T|
    +-----------+`,
      FIGHT,
    );
    const [front, back] = play.world.guardians;
    const shotsBy = (guardian: unknown) =>
      play.events('guardian-fired').filter((shot) => shot.guardian === guardian);
    play.play(8);
    expect(shotsBy(front).length).toBeGreaterThan(3);
    expect([back.alertness, shotsBy(back)]).toEqual(['fighting', []]);
    play.kill(front);
    play.play(2);
    expect(shotsBy(back)).not.toEqual([]);
  }),
);

test.each([2, 3])(
  'with %i shooters allowed, six guardians take turns',
  onEverySeed((shooters) => {
    const play = scene(
      `
    +-----------------+
    |   G    G    G   |
    |                 |
    |        C       T|
    |                 |
    |   G    G    G   |
    +-----------------+`,
      { ...FIGHT, 'guardian.shooters': shooters, 'guardian.reload': 0.65 },
    );
    let most = 0;
    play.play(
      30,
      {},
      () => (most = Math.max(most, play.world.guardians.filter(({ windUp }) => windUp > 0).length)),
    );
    expect(most).toBe(shooters);
    expect(new Set(play.events('guardian-fired').map((shot) => shot.guardian)).size).toBe(6);
  }),
);

test(
  'a hound must run up to bite',
  onEverySeed(() => {
    const play = scene(DUEL.replace('<', 'D'), FIGHT);
    play.until(() => play.events('guardian-fired').length > 0);
    expect(distance(play.guardian, play.hunter)).toBeLessThanOrEqual(play.world.parameters['hound.range']);
  }),
);

test('a shot that is begun at the edge of sight is seen through, as the hunter walks off into the dark', () => {
  const play = scene(`+${'-'.repeat(40)}+\n|T >  CI${' '.repeat(33)}|\n+${'-'.repeat(40)}+`, IMMORTAL);
  play.until(() => play.guardian.alertness === 'fighting');
  play.play(1);
  play.spirit(15, 1);
  play.walkTo(39, 1);
  expect(play.world.tally.guardianShots).toBeGreaterThan(2);
  expect(play.events('guardian-wound-up').length - play.world.tally.guardianShots).toBeLessThan(2);
});
