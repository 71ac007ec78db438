// How the tick of the duel and of the platformer grows with ten times the objects.
import { readFileSync } from 'node:fs';
import { FLOOR } from '../../../src/arcade/boss/rules/arena.ts';
import { createDuel } from '../../../src/arcade/boss/rules/duel.ts';
import { fireShot } from '../../../src/arcade/boss/rules/hazards.ts';
import { callMinions } from '../../../src/arcade/boss/rules/minions.ts';
import { stepDuel } from '../../../src/arcade/boss/rules/step.ts';
import { DUEL } from '../../../src/arcade/boss/rules/tuning.ts';
import { readLevel } from '../../../src/arcade/platformer/rules/level.ts';
import { stepWorld } from '../../../src/arcade/platformer/rules/step.ts';
import { PHYSICS } from '../../../src/arcade/platformer/rules/tuning.ts';
import { createWorld } from '../../../src/arcade/platformer/rules/world.ts';
import { type Figure, timeMs, within } from '../figure.ts';

const TICKS = 6000;

/** The most that a duel holds is 6 serpents and about 20 shots. Those that die are replaced. */
function duelTick(times: number) {
  const tuning = { ...DUEL, heroHearts: 1e9, bossHealth: 1e9, maxMinions: 6 * times, lootSeconds: 1 };
  const duel = createDuel(1, tuning);
  const { random } = duel;
  const run = () => {
    for (let tick = 0; tick < TICKS; tick++) {
      while (duel.minions.length < tuning.maxMinions) callMinions(duel);
      while (duel.shots.length < 20 * times) {
        const from = {
          x: random.between(FLOOR.left, FLOOR.right),
          y: random.between(FLOOR.top, FLOOR.bottom),
        };
        fireShot(duel, from, random.between(0, 7));
      }
      stepDuel(duel, { x: tick % 240 < 120 ? 1 : -1, y: tick % 170 < 85 ? 1 : -1, swing: true, dash: true });
    }
  };
  return timeMs(run) / TICKS;
}

/** The level with the most crates, laid end to end so many times. */
function platformerTick(times: number) {
  const rows = readFileSync('assets/levels/stores.txt', 'utf8').trim().split('\n').slice(1);
  const text = rows.map((row) => row + row.replace(/[@E]/g, '.').repeat(times - 1)).join('\n');
  const world = createWorld(readLevel(text, 'stores.txt'), PHYSICS);
  const run = () => {
    for (let tick = 0; tick < TICKS; tick++) {
      stepWorld(world, {
        left: tick % 200 > 120,
        right: tick % 200 <= 120,
        jump: tick % 50 < 20,
        retry: false,
      });
    }
  };
  return timeMs(run) / TICKS;
}

export function measure(): Figure[] {
  return Object.entries({ boss: duelTick, platformer: platformerTick }).map(([game, tick]) =>
    within(`${game}: tick with ten times the objects`, tick(10), tick(1), 12),
  );
}
