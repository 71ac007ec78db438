// Lets each arcade game's own bot play the cabinets that a simulated hunter uses, and keeps the count.
import type { ArcadeGame } from '../../maze-compiler/maze.ts';
import { playChallenge as asteroids } from '../arcade/asteroids/rules/challenge.ts';
import { playChallenge as boss } from '../arcade/boss/rules/challenge.ts';
import { playChallenge as invaders } from '../arcade/invaders/rules/challenge.ts';
import { playChallenge as platformer } from '../arcade/platformer/rules/challenge.ts';
import { LARGEST_SEED, Random } from '../core/random.ts';
import type { Attempt } from '../core/rules.ts';
import type { PlayCabinet } from '../labyrinth/rules/agents/hunter/pilot.ts';

const CHALLENGES: Record<ArcadeGame, (seed: number) => Attempt> = {
  asteroids,
  invaders,
  boss,
  platformer,
};

export class Cabinets {
  played = 0;
  won = 0;
  ticks = 0;
  /** Each try in a run gets a seed of its own, so that a lost game is not lost again for ever. */
  private readonly seeds: Random;

  constructor(runSeed: number) {
    this.seeds = new Random(runSeed);
  }

  readonly play: PlayCabinet = (game) => {
    const { won, ticks } = CHALLENGES[game](this.seeds.integer(0, LARGEST_SEED));
    this.played++;
    this.won += Number(won);
    this.ticks += ticks;
    return won;
  };
}
