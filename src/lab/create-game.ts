// The library's `createGame`, for those who write their own loop: they give the hunter's orders, a thought at a time.
import { Recorder } from '../labyrinth/replay/recorder.ts';
import type { GuardianMind } from '../labyrinth/rules/agents/guardian-mind.ts';
import type { HunterKit, HunterOrders, HunterSenses } from '../labyrinth/rules/agents/hunter-mind.ts';
import { Pilot } from '../labyrinth/rules/agents/hunter/pilot.ts';
import { overheard } from '../labyrinth/rules/agents/overheard.ts';
import { createWorld } from '../labyrinth/rules/create-world.ts';
import { Progress } from '../labyrinth/rules/progress.ts';
import { PATIENCE } from '../labyrinth/rules/simulate.ts';
import { step } from '../labyrinth/rules/step.ts';
import { Cabinets } from './cabinets.ts';
import { type GameResult, resultOf } from './result.ts';
import { checkSetup, type MazeInput, type Setup } from './setup.ts';
import { checked } from './trusted.ts';

export interface GameOptions extends Setup {
  readonly guardians?: GuardianMind;
  /** Keeps what `replay` needs. */
  readonly record?: boolean;
}

export interface Game {
  readonly kit: HunterKit;
  /** What the hunter senses now. */
  readonly senses: HunterSenses;
  readonly outcome: 'playing' | 'won' | 'lost' | 'timeout';
  /** Once it has ended. */
  readonly result: GameResult | undefined;
  /** Plays a tenth of a second, and returns the new `senses`. Bad orders throw, and change nothing. */
  step(orders?: HunterOrders): HunterSenses;
  /** The game so far, as a file for the viewer. */
  replay(): Promise<Uint8Array>;
}

export function createGame(input: MazeInput, options: GameOptions = {}): Game {
  const { maze, ...setup } = checkSetup(input, options, ['guardians', 'record']);
  const { seed } = setup;
  const { guardians } = options;
  if (guardians !== undefined && typeof guardians !== 'function')
    throw new TypeError('guardians must be a function');
  const world = createWorld(maze, {
    ...setup,
    guardianMind: guardians && checked('guardian', guardians, maze, seed),
  });
  const recording = options.record ? new Recorder(world, { seed, bot: 'step' }) : undefined;
  const pilot = new Pilot(world, seed, new Cabinets(seed).play);
  const progress = new Progress(world);
  const isPlaying = (): boolean => world.outcome === 'playing' && progress.ticksWithout < PATIENCE;

  // The caller is a mind like any other, which is asked twice: once to be shown its senses, and once for its orders.
  let kit!: HunterKit;
  let shown!: HunterSenses;
  let given: HunterOrders | undefined;
  const caller = (ownKit: HunterKit) => {
    kit = ownKit;
    return (senses: HunterSenses): HunterOrders | undefined => ((shown = senses), given);
  };
  const ask = checked('hunter', caller, maze, seed, 'step(orders)')(pilot.kit);
  const askForOrders = overheard(() => ask, world)(pilot.kit);
  let sensed = pilot.sense();
  ask(sensed);

  return {
    kit,
    get senses() {
      return shown;
    },
    get outcome() {
      return world.outcome === 'playing' && !isPlaying() ? 'timeout' : world.outcome;
    },
    get result() {
      return isPlaying() ? undefined : resultOf(seed, world).game;
    },
    step(orders) {
      if (!isPlaying()) throw new Error('the game is over; create another');
      given = orders;
      pilot.obey(sensed, askForOrders(sensed));
      let next: HunterSenses | undefined;
      while (!next) {
        step(world, pilot.command());
        progress.follow(world);
        recording?.follow();
        next = isPlaying() ? pilot.perceive() : pilot.sense();
      }
      given = undefined;
      ask((sensed = next));
      return shown;
    },
    async replay() {
      if (!recording) throw new Error('this game was not recorded; create it with { record: true }');
      return recording.file();
    },
  };
}
