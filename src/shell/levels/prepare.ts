// Fetches, generates or compiles whatever a level needs, and settles what it left open.
import type { JSX } from 'preact';
import firstMaze from '../../../assets/mazes/first.txt?raw';
import { type AgentFiles, CHALLENGE, type Game, type Mode } from '../../platform/game.ts';
import type { Opponent } from '../../platform/ghost.ts';
import type { Pack } from '../../platform/pack/pack.ts';
import type { Save } from '../../platform/save/save.ts';
import type { Settings } from '../../platform/settings.ts';
import { CATALOGUE } from '../catalogue.ts';
import type { Keeper } from '../descent/keeper.ts';
import { type Agent, agentsOn } from '../flow/agents.ts';
import type { Failure } from '../flow/flow.ts';
import { gameOf, type Level, type OpenedMaze } from '../flow/level.ts';
import type { RunProps } from '../menus/run-parts.tsx';
import type { PackLibrary } from '../packs/library.ts';
import { WORDS } from '../words.ts';
import { openMaze } from './open-maze.ts';
import { firstModeToPlay } from './progress.ts';
import { randomSeed, today } from './unseeded.ts';

export interface PreparedMaze extends Partial<OpenedMaze> {
  readonly level: Level;
  /** That of a pack's maze, as it was when the maze was read. */
  readonly pack?: Pack;
  /** Given where everyone must play the same game. */
  readonly seed?: number;
  /** These two come with a ghost's link. */
  readonly difficulty?: Settings['difficulty'];
  readonly opponent?: Opponent;
  /** That of the descent to which the maze belongs. */
  readonly keeper?: Keeper;
  /** The card that a descent shows in place of the usual one, if it has one for now. */
  readonly ownCard?: (props: RunProps) => JSX.Element | undefined;
}

export interface PreparedLevel extends PreparedMaze {
  readonly game: Game;
  readonly mode: Mode;
  readonly agents?: AgentFiles;
}

const CHALLENGE_MODE: Mode = { id: CHALLENGE, label: WORDS.challenge, goal: WORDS.challengeGoal };

/** `fixedSeed` is the address's. */
export async function prepareMaze(
  level: Level,
  save: Save,
  packs: PackLibrary,
  fixedSeed?: number,
): Promise<PreparedMaze | Failure> {
  if (level.raceLink)
    return (await import('../races/open.ts')).openRace(level.raceLink, (named) =>
      prepareMaze(named, save, packs),
    );
  switch (level.kind) {
    case 'palace':
      return { level, ...openMaze({ name: 'first', text: firstMaze }), source: undefined, warnings: [] };
    case 'pack':
      return (await import('../packs/open.ts')).openPackMaze(level, packs, save);
    case 'daily': {
      const { date = today() } = level;
      const { dailyMaze, openGenerated } = await import('./generated.ts');
      const request = dailyMaze(date);
      return { level: { ...level, date }, seed: request.seed, ...openGenerated(request) };
    }
    case 'endless': {
      const { depth = 1, seed = randomSeed() } = level;
      const { openGenerated } = await import('./generated.ts');
      return { level: { ...level, depth, seed }, ...openGenerated({ depth, seed }) };
    }
    case 'descent':
      return (await import('../descent/open.ts')).openDescent(save, fixedSeed);
    case 'link': {
      const link = await (await import('../../workshop/link.ts')).readLink(level.fragment);
      if (!link.ok) return { cause: 'refused', reason: link.refusal };
      const opened = openMaze({ name: 'link', text: link.text });
      return 'cause' in opened ? opened : { level: { ...level, name: opened.maze.maze.name }, ...opened };
    }
    case 'served':
      return { level, ...(await (await import('./served.ts')).openServedMaze(level.name, level.legend)) };
    case 'file':
      return { level, ...level.opened };
    case 'draft':
      return { level, maze: level.maze, seed: level.maze.start?.seed };
    default:
      return { level };
  }
}

/** A replay's game is the viewer. */
async function prepareReplay(level: Extract<Level, { kind: 'replay' }>): Promise<PreparedLevel | Failure> {
  const [{ openViewer }, file] = await Promise.all([
    import('../../labyrinth/game.ts').then(({ loadViewer }) => loadViewer()),
    level.file ?? import('./served.ts').then(({ fetchServedReplay }) => fetchServedReplay()),
  ]);
  const game = await openViewer({ ...level, file });
  return 'refusal' in game
    ? { cause: 'refused', reason: game.refusal }
    : { level, game, mode: game.modes[0] };
}

async function prepareAgents(agents: readonly Agent[]): Promise<AgentFiles | undefined> {
  return agents.length > 0 ? (await import('../agents/files.ts')).filesOf(agents) : undefined;
}

export async function prepareLevel(
  level: Level,
  save: Save,
  packs: PackLibrary,
  fixedSeed?: number,
): Promise<PreparedLevel | Failure> {
  if (level.kind === 'replay') return prepareReplay(level);
  const [{ default: game }, prepared, agents] = await Promise.all([
    CATALOGUE[gameOf(level)].load(),
    prepareMaze(level, save, packs, fixedSeed),
    prepareAgents(agentsOn(level)),
  ]);
  if ('cause' in prepared) return prepared;
  if (level.kind === 'cabinet' || (level.kind === 'arcade' && level.mode === CHALLENGE))
    return { level, game, mode: CHALLENGE_MODE };
  if (level.kind !== 'arcade')
    return {
      ...prepared,
      level: { ...prepared.level, agents: level.agents },
      game,
      mode: game.modes[0],
      agents,
    };
  const mode = game.modes.find(({ id }) => id === level.mode) ?? firstModeToPlay(level.game, game, save);
  return { level: { ...level, mode: mode.id }, game, mode };
}
