// How a level takes its place in the flow: when it is chosen, when agents are dropped, and when a served file is saved.
import { isServedPack } from '../../platform/pack/pack.ts';
import { agentsOn, hasHunterAgent, mergeAgents } from './agents.ts';
import { type EventOf, type Flow, type FlowPlace, isReplay, isRun, type Run } from './flow.ts';
import { isOwnMaze, type Level } from './level.ts';
import { changeRun, isPassing, leaveFrom, pushRun } from './places.ts';

const isMenuOfLevels = ({ kind }: FlowPlace): boolean =>
  kind === 'title' || kind === 'library' || kind === 'pack' || kind === 'arcade';

export function remember(flow: Flow, level: Level): Flow {
  if (!isOwnMaze(level) && (!level.agents || level.kind === 'draft')) return flow;
  return { ...flow, ownMazes: [level, ...flow.ownMazes.filter(({ kind }) => kind !== level.kind)] };
}

const isForfeit = (place: FlowPlace): boolean => place.kind === 'error' && place.failure.cause === 'agent';

export function open(flow: Flow, { level, isDemo = false, skipsCard = false }: EventOf<'open'>): Flow {
  // Watching gives nothing up: whatever was showing waits underneath.
  if (level.kind === 'replay') {
    const waiting = leaveFrom(flow, (place) => (isPassing(place) && !isForfeit(place)) || isReplay(place));
    return pushRun(waiting, level, true, true);
  }
  // A cabinet stands on its maze, and a draft or its pack on the workshop.
  if (level.kind === 'cabinet') return pushRun(flow, level, isDemo, skipsCard);
  const base = leaveFrom(
    flow,
    (place) => !isMenuOfLevels(place) && !(place.kind === 'workshop' && /draft|pack/.test(level.kind)),
  );
  const opened = pushRun(level.kind === 'served' ? remember(base, level) : base, level, isDemo, skipsCard);
  return level.kind === 'arcade' ? opened : { ...opened, lastMaze: level };
}

/** The run just opened gets the seed of another. */
export const withSeedOf = ({ seed }: Run, flow: Flow): Flow => changeRun(flow, flow.nextId - 1, { seed });

const waitsOnCard = ({ phase }: Run): boolean =>
  (phase.name === 'loading' ? phase.next : phase.name) === 'ready';

/** A mended agent meets the same game, and whoever was in that game goes straight back in. */
const mend = (flow: Flow, run: Run, level: Level): Flow =>
  withSeedOf(run, open(flow, { type: 'open', level, isDemo: run.isDemo, skipsCard: !waitsOnCard(run) }));

/** Those that have failed too. */
const runsIn = ({ places }: Flow): Run[] =>
  places.map((place) => (place.kind === 'error' && place.retry) || place).filter(isRun);

/** They join those that the maze has, but take no part in a descent. A hunter sets off at once. */
export function takeAgents(flow: Flow, event: EventOf<'agents'>): Flow {
  const { lastMaze, places } = flow;
  const isGone = lastMaze?.kind === 'draft' && places.every(({ kind }) => kind !== 'workshop');
  const maze = event.level ?? (lastMaze && !isGone ? lastMaze : { kind: 'palace' });
  const agents = mergeAgents(maze.agents, event.agents);
  const level: Level = maze.kind === 'descent' ? { kind: 'endless', agents } : { ...maze, agents };
  const run = runsIn(flow).find((each) => each.level === maze);
  const isMended = event.agents.every(({ name }) => maze.agents?.some((agent) => agent.name === name));
  return run && isMended
    ? mend(flow, run, level)
    : open(flow, { type: 'open', level, isDemo: hasHunterAgent(level) });
}

const isServed = (level: Level): boolean =>
  level.kind === 'served' ||
  agentsOn(level).some(({ file }) => !file) ||
  (level.kind === 'replay' && !level.file) ||
  (level.kind === 'pack' && isServedPack(level.pack));

/** A save does not interrupt a player who has gone on to something else. */
export function reloadServed(flow: Flow): Flow {
  const served = runsIn(flow).find(({ level }) => isServed(level));
  if (served && agentsOn(served.level).length > 0) return mend(flow, served, served.level);
  if (served) return open(flow, { type: 'open', level: served.level, isDemo: served.isDemo });
  // A pack's page reads the pack again whenever its place is new.
  return { ...flow, places: flow.places.map((place) => (place.kind === 'pack' ? { ...place } : place)) };
}
