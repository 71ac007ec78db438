// What each boon changes: the same scene is played with it and without.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readParameter } from '../../../../maze-compiler/parameters.ts';
import { type Command, idleCommand } from '../../../../src/labyrinth/rules/command.ts';
import { BOON_NAMES, type BoonName, BOONS } from '../../../../src/labyrinth/rules/descent/boons.ts';
import { enterDepth, stepDepth } from '../../../../src/labyrinth/rules/descent/depth.ts';
import { beginDescent, type Descent } from '../../../../src/labyrinth/rules/descent/descent.ts';
import { stopGuardian } from '../../../../src/labyrinth/rules/guardians/states.ts';
import { hurtHunter } from '../../../../src/labyrinth/rules/hunter/hurt.ts';
import { DAYLIGHT, draw, IMMORTAL, Scene } from '../scene.ts';

class DescentScene extends Scene {
  readonly descent: Descent;

  constructor(descent: Descent, drawing: string) {
    super(enterDepth(descent, draw(drawing)));
    this.descent = descent;
  }

  tick(command: Partial<Command> = {}) {
    stepDepth(this.descent, this.world, { ...idleCommand(this.hunter.heading), ...command });
    this.log.push(...this.world.events);
  }
}

const hall = (row: string) => `+${'-'.repeat(row.length)}+\n|${row}|\n+${'-'.repeat(row.length)}+`;
const AT_THEIR_POSTS = { 'protection.low': 10, 'protection.high': 10 };

interface Trial {
  readonly row: string;
  readonly overrides?: object;
  /** False without the boon, and true with it. */
  readonly holds: (play: Scene) => boolean;
}

const isCalm = ({ world }: Scene) => world.guardians.every(({ alertness }) => alertness === 'calm');

function throwPebbles(play: Scene, count: number) {
  for (let thrown = 0; thrown < count; thrown++) {
    play.tick({ throwPebble: true });
    play.play(3);
  }
}

const TRIALS: Record<Exclude<BoonName, 'wager' | 'bounty'>, Trial> = {
  sandals: {
    row: 'C             >     T',
    holds: (play) => (play.play(1, { forward: 1, pace: 'run' }), isCalm(play)),
  },
  helm: { row: 'C <                 T', holds: (play) => (play.play(8), play.guardian.suspicion === 0) },
  lethe: {
    row: 'C           >  >    T',
    overrides: DAYLIGHT,
    holds(play) {
      stopGuardian(play.world, play.world.guardians[1]);
      play.play(3);
      return play.world.garrison.wariness.state === 'at-ease';
    },
  },
  shroud: {
    row: 'C           >   >   T',
    holds: (play) => (play.kill(play.guardian), play.play(10), play.world.guardians[1].alertness === 'calm'),
  },
  eye: {
    row: 'C         >         T',
    holds: (play) => (play.shootAt(play.guardian), play.guardian.health === 0),
  },
  quiver: {
    row: 'C                   T',
    holds: (play) => (play.play(7, { fire: true }), play.world.things.dropped().length === 8),
  },
  muffler: {
    row: 'CS              >   T',
    holds(play) {
      play.play(0.3, { forward: 1, pace: 'sneak' });
      play.play(1, { weapon: 'scattergun', fire: true, heading: Math.PI });
      return play.world.tally.shots > 0 && isCalm(play);
    },
  },
  echo: {
    row: 'C                             >  T',
    overrides: { 'noise.pebble': 30, 'sight.darkRange': 0, 'guardian.walkSpeed': 0.2 },
    holds: (play) => (throwPebbles(play, 4), !play.thoughts().includes('tricked')),
  },
  gust: {
    row: 'C        I                  T',
    holds: (play) => (throwPebbles(play, 1), play.events('light-out').length === 1),
  },
  philtre: {
    row: 'C >       >         T',
    holds(play) {
      play.tick({ throwSmoke: true });
      return play.world.guardians.map(({ state }) => state).join() === 'stopped,awake';
    },
  },
  mist: {
    row: 'C    <              T',
    overrides: DAYLIGHT,
    holds(play) {
      play.until(() => play.hunter.health < 30);
      return play.events('smoke-burst').length === 1 && play.hunter.smokePots === 2;
    },
  },
  ichor: {
    row: 'C>                  T',
    holds(play) {
      play.hunter.health = 60;
      play.play(1, { use: true });
      return play.hunter.health === 85;
    },
  },
  salve: {
    row: 'C                   T',
    holds: (play) => (
      hurtHunter(play.world, 'fire', play.hunter, 50),
      play.play(20),
      play.hunter.health === 100
    ),
  },
  pelt: {
    row: 'C                   T',
    holds(play) {
      hurtHunter(play.world, 'sentinel', play.hunter, 50);
      play.play(0.5, { forward: 1, pace: 'run' });
      return play.hunter.speed > 5 && play.hunter.spread === 0;
    },
  },
  scales: {
    row: 'C      <            T|\n|       <             |\n|       <             ',
    overrides: { ...DAYLIGHT, ...IMMORTAL },
    holds(play) {
      let most = 0;
      const aiming = () => play.world.guardians.filter(({ windUp }) => windUp > 0).length;
      play.play(6, {}, () => (most = Math.max(most, aiming())));
      return most === 1;
    },
  },
  fennel: {
    row: 'C >                 T',
    holds(play) {
      play.guardian.hasLamp = true;
      play.world.garrison.lamps++;
      play.tick();
      return play.hunter.visibility < 0.1;
    },
  },
};

test.each(Object.entries(TRIALS))('%s', (boon, { row, overrides, holds }) => {
  const drawing = hall(row).replace(/\+-+\+/g, `+${'-'.repeat(row.split('|')[0].length)}+`);
  const descent = beginDescent(1, 'normal', { ...AT_THEIR_POSTS, ...overrides });
  const held = [[], [boon as BoonName]].map((boons) =>
    holds(new DescentScene({ ...descent, boons }, drawing)),
  );
  expect(held).toEqual([false, true]);
});

test('every boon sets its parameters within their limits, so that a replay keeps them', () => {
  for (const name of BOON_NAMES)
    for (const entry of Object.entries(BOONS[name].parameters ?? {}))
      expect(readParameter(...entry).ok, name).toBe(true);
});

test('the manual lists every boon', async () => {
  const page = 'docs/daily-and-descent.md';
  const rows = Object.values(BOONS)
    .toSorted((a, b) => a.price - b.price)
    .map(({ name, price, sentence }) => `| ${name.en} | ${price} | ${sentence.en} |`);
  const table = ['| Boon | Price | What it does |', '|---|---|---|', ...rows].join('\n');
  const written = readFileSync(page, 'utf8').replace(
    /(?<=<!-- boons -->\n).*(?=<!-- end -->)/s,
    `${table}\n`,
  );
  await expect(written).toMatchFileSnapshot(`../../../../${page}`);
});
