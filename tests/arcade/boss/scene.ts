// Sets up duels for tests, and plays them.
import { DUEL } from '../../../src/arcade/boss/rules/tuning.ts';
import { enterState } from '../../../src/core/state-machine.ts';
import { type BossState, type Command, createDuel, type Duel } from '../../../src/arcade/boss/rules/duel.ts';
import { BOSS_STATES } from '../../../src/arcade/boss/rules/minotaur.ts';
import { stepDuel } from '../../../src/arcade/boss/rules/step.ts';

export const STILL: Command = { x: 0, y: 0, swing: false, dash: false };

/** A duel in which the Minotaur has just entered `state`, against a hero who outlasts it. */
export function duelIn(state: BossState, seed = 1) {
  const duel = createDuel(seed, { ...DUEL, heroHearts: 1000 });
  enterState(duel.boss, BOSS_STATES, state, duel);
  return duel;
}

/** Returns the kinds of the events that came of it. */
export function play(duel: Duel, ticks: number, command: Partial<Command> = {}) {
  return Array.from({ length: ticks }).flatMap(() => {
    stepDuel(duel, { ...STILL, ...command });
    return duel.events.map(({ kind }) => kind);
  });
}

export function skipWindUp(duel: Duel) {
  play(duel, duel.boss.windUp);
  return duel;
}
