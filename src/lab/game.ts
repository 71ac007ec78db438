// Plays one game between any two minds, with no renderer. Whatever an agent does, the game has a result.
import type { Maze } from '../../maze-compiler/maze.ts';
import { Recorder } from '../labyrinth/replay/recorder.ts';
import type { GuardianMind } from '../labyrinth/rules/agents/guardian-mind.ts';
import type { HunterMind } from '../labyrinth/rules/agents/hunter-mind.ts';
import { createBot } from '../labyrinth/rules/agents/hunter/create-bot.ts';
import { overheard } from '../labyrinth/rules/agents/overheard.ts';
import { type BotName, BOTS } from '../labyrinth/rules/bots/index.ts';
import { createWorld, type WorldOptions } from '../labyrinth/rules/create-world.ts';
import type { WorldEvent } from '../labyrinth/rules/events.ts';
import { builtInMind } from '../labyrinth/rules/guardians/mind/mind.ts';
import { playWhileProgressing } from '../labyrinth/rules/simulate.ts';
import type { World } from '../labyrinth/rules/world.ts';
import { type AgentFile, BUILT_IN, type Side } from './agent-file.ts';
import type { Minds } from './bridge/host.ts';
import { Cabinets } from './cabinets.ts';
import { Forfeit } from './forfeit.ts';
import { notesOf } from './notes.ts';
import { forfeited, type Played, resultOf } from './result.ts';
import type { Pulse } from './sandbox/pulse.ts';
import { checked, trusted } from './trusted.ts';

export interface Match extends Pick<WorldOptions, 'difficulty' | 'overrides'> {
  readonly maze: Maze;
  readonly hunter: BotName | AgentFile | HunterMind;
  readonly guardians?: typeof BUILT_IN | AgentFile | GuardianMind;
  /** Files run natively, and not in the sandbox. */
  readonly trust?: boolean;
}

export interface Extras {
  readonly wantsReplay?: boolean;
  readonly wantsNotes?: boolean;
  readonly pulses?: Partial<Record<Side, Pulse>>;
}

function nameOf(mind: string | { readonly name: string }): string {
  return typeof mind === 'string' ? mind : mind.name;
}

export async function playGame(match: Match, seed: number, extras: Extras = {}): Promise<Played> {
  const { maze, hunter, guardians, difficulty, overrides } = match;
  const loans: (() => void)[] = [];
  async function load<Which extends Side>(
    side: Which,
    agent: AgentFile | Minds[Which],
  ): Promise<Minds[Which]> {
    if (typeof agent === 'function') return checked(side, agent, maze, seed);
    if (match.trust) return trusted(side, agent, maze, seed);
    const { lendSandbox } = await import('./sandbox/lender.ts');
    const { mind, giveBack } = await lendSandbox(side, agent, maze, seed, extras.pulses?.[side]);
    loans.push(giveBack);
    return mind;
  }

  const cabinets = new Cabinets(seed);
  const notes: string[] = [];
  let world: World | undefined;
  let recording: Recorder | undefined;
  let hasNotes = false;
  function takeNotes(events: readonly WorldEvent[], tick: number): void {
    if (!events.some(({ type }) => type === 'noted')) return;
    hasNotes = true;
    if (extras.wantsNotes) notes.push(...notesOf(events, tick, seed, notes.length));
  }
  const follow = (): void => {
    recording?.follow();
    if (world) takeNotes(world.events, world.tick);
  };
  let played: Played;
  try {
    const hunterMind = typeof hunter === 'string' ? BOTS[hunter] : await load('hunter', hunter);
    const guardianMind =
      guardians === BUILT_IN ? builtInMind : guardians && (await load('guardian', guardians));
    world = createWorld(maze, { seed, difficulty, overrides, guardianMind });
    if (extras.wantsReplay) recording = new Recorder(world, { seed, bot: nameOf(hunter) });
    const mind = typeof hunter === 'string' ? hunterMind : overheard(hunterMind, world);
    playWhileProgressing(world, createBot(mind, world, seed, cabinets.play), follow);
    played = resultOf(seed, world, cabinets);
    for (const giveBack of loans) giveBack();
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    if (world) takeNotes(world.said, world.tick);
    recording?.endInForfeit(error.message);
    played = forfeited(resultOf(seed, world, cabinets), error);
  }
  const replay = await recording?.file();
  return { ...played, replay, notes, hasNotes, hasStoodStill: world?.hunter.walked === 0 };
}
