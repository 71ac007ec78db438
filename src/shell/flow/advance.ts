// The shell's state machine: what each event does to the flow.
import { isServedPack } from '../../platform/pack/pack.ts';
import { agentsOn, hasHunterAgent, mergeAgents } from './agents.ts';
import {
  type Flow,
  type FlowEvent,
  hasBegun,
  isReplay,
  isRun,
  type FlowPlace,
  placeShown,
  type Run,
  type Sacrifice,
} from './flow.ts';
import { gameOf, isOwnMaze, type Level } from './level.ts';
import {
  changeRun,
  isPassing,
  leaveFrom,
  pause,
  pop,
  push,
  pushRun,
  revisit,
  withBackdrop,
} from './places.ts';

type EventOf<Type> = Extract<FlowEvent, { type: Type }>;

const isMenuOfLevels = ({ kind }: FlowPlace): boolean =>
  kind === 'title' || kind === 'library' || kind === 'pack' || kind === 'arcade';

function play(flow: Flow): Flow {
  const run = placeShown(flow);
  const isWaiting = isRun(run) && (run.phase.name === 'ready' || run.phase.name === 'paused');
  return isWaiting ? changeRun(flow, run.id, { phase: { name: 'playing' } }) : flow;
}

function goOn(flow: Flow): Flow {
  const run = placeShown(flow);
  if (!isRun(run) || run.phase.name !== 'ended' || !run.canGoOn) return flow;
  return changeRun(flow, run.id, { phase: { name: 'playing' }, outcome: undefined, canGoOn: false });
}

function remember(flow: Flow, level: Level): Flow {
  if (!isOwnMaze(level) && (!level.agents || level.kind === 'draft')) return flow;
  return { ...flow, ownMazes: [level, ...flow.ownMazes.filter(({ kind }) => kind !== level.kind)] };
}

const isForfeit = (place: FlowPlace): boolean => place.kind === 'error' && place.failure.cause === 'agent';

function open(flow: Flow, { level, isDemo = false, skipsCard = false }: EventOf<'open'>): Flow {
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
const withSeedOf = ({ seed }: Run, flow: Flow): Flow => changeRun(flow, flow.nextId - 1, { seed });

const waitsOnCard = ({ phase }: Run): boolean =>
  (phase.name === 'loading' ? phase.next : phase.name) === 'ready';

/** A mended agent meets the same game, and whoever was in that game goes straight back in. */
const mend = (flow: Flow, run: Run, level: Level): Flow =>
  withSeedOf(run, open(flow, { type: 'open', level, isDemo: run.isDemo, skipsCard: !waitsOnCard(run) }));

/** Those that have failed too. */
const runsIn = ({ places }: Flow): Run[] =>
  places.map((place) => (place.kind === 'error' && place.retry) || place).filter(isRun);

/** They join those that the maze has, but take no part in a descent. A hunter sets off at once. */
function takeAgents(flow: Flow, event: EventOf<'agents'>): Flow {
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

/** A pack's page takes the place of any run, as a maze does. Other pages stand over it. */
function visit(flow: Flow, place: FlowPlace): Flow {
  const isLeft = ({ kind }: FlowPlace): boolean =>
    kind !== 'title' && kind !== 'library' && kind !== 'workshop';
  return push(leaveFrom(flow, place.kind === 'pack' ? isLeft : isPassing), place);
}

/** A demo has nothing to lose, and an author tries a draft dozens of times. A descent waits where it is left. */
function hasProgress({ places }: Flow, run: Run, { type }: Sacrifice): boolean {
  if (run.level.kind === 'descent' && type === 'leave') return false;
  return hasBegun(run) && !run.outcome && !run.isDemo && !places.some(({ kind }) => kind === 'workshop');
}

function leaveRun(flow: Flow, run: Run): Flow {
  return run.level.kind === 'cabinet' ? play(pop(flow)) : pop(flow);
}

function sacrifice(flow: Flow, event: Sacrifice): Flow {
  const run = placeShown(flow);
  if (isRun(run) && !event.isSure && hasProgress(flow, run, event))
    return changeRun(flow, run.id, { phase: { name: 'asking', about: event } });
  if (event.type === 'edit') {
    const base = leaveFrom(flow, ({ kind }) => kind !== 'title');
    return push({ ...base, edited: event.maze ?? flow.edited }, { kind: 'workshop' });
  }
  if (!isRun(run)) return event.type === 'leave' ? pop(flow) : flow;
  if (event.type === 'waive')
    return changeRun(flow, run.id, { waivedBy: event.action, phase: { name: 'playing' } });
  // Playing a won cabinet again would throw its prize away.
  if (event.type === 'leave' || (run.level.kind === 'cabinet' && run.outcome === 'won'))
    return leaveRun(flow, run);
  // An arcade game could be learnt by heart, and a demo would only repeat itself.
  const keepsSeed = !event.reshuffled && !run.isDemo && gameOf(run.level) === 'labyrinth';
  const again = pushRun(pop(flow), run.level, run.isDemo, true);
  return keepsSeed ? withSeedOf(run, again) : again;
}

function cancel(flow: Flow): Flow {
  const run = placeShown(flow);
  if (!isRun(run)) return pop(flow);
  const { phase } = run;
  if (phase.name === 'playing') return isReplay(run) ? pop(flow) : pause(flow);
  if (phase.name === 'paused') return play(flow);
  if (phase.name !== 'asking') return leaveRun(flow, run);
  return changeRun(flow, run.id, { phase: { name: phase.about.type === 'waive' ? 'playing' : 'paused' } });
}

/** Back pauses a game, then asks, then leaves: pressing it again and again always gets out. */
function browseBack(flow: Flow): Flow {
  const run = placeShown(flow);
  if (!isRun(run)) return pop(flow);
  const { phase } = run;
  if (phase.name === 'playing' && !run.isDemo) return pause(flow);
  const isSure = phase.name === 'asking' && phase.about.type === 'leave';
  return pause(sacrifice(flow, { type: 'leave', isSure }));
}

function browse(flow: Flow, steps: number): Flow {
  if (steps > 0 && flow.ahead.length > 0) {
    const [next, ...ahead] = flow.ahead;
    return browse({ ...revisit(flow, next), ahead }, steps - 1);
  }
  if (steps >= 0) return flow;
  const back = browseBack(flow);
  return back.places.length < flow.places.length ? browse(back, steps + 1) : back;
}

const isServed = (level: Level): boolean =>
  level.kind === 'served' ||
  agentsOn(level).some(({ file }) => !file) ||
  (level.kind === 'replay' && !level.file) ||
  (level.kind === 'pack' && isServedPack(level.pack));

/** A save does not interrupt a player who has gone on to something else. */
function reloadServed(flow: Flow): Flow {
  const served = runsIn(flow).find(({ level }) => isServed(level));
  if (served && agentsOn(served.level).length > 0) return mend(flow, served, served.level);
  if (served) return open(flow, { type: 'open', level: served.level, isDemo: served.isDemo });
  // A pack's page reads the pack again whenever its place is new.
  return { ...flow, places: flow.places.map((place) => (place.kind === 'pack' ? { ...place } : place)) };
}

function fail(flow: Flow, { failure, of }: EventOf<'failed'>): Flow {
  const retry = flow.places.find((place) => (isRun(place) ? place.id : place.kind) === of);
  const isBackdrop = typeof flow.backdrop === 'object' && flow.backdrop.id === of;
  if (of !== undefined && !retry && !isBackdrop) return flow;
  const base = leaveFrom(flow, (place) => place === retry || isPassing(place));
  return push(isBackdrop ? { ...base, backdrop: 'failed' } : base, { kind: 'error', failure, retry });
}

/** News from a run, which may have been left since. */
function hear(flow: Flow, event: EventOf<'loaded' | 'decided' | 'finished'>): Flow {
  const { id } = event;
  if (typeof flow.backdrop === 'object' && flow.backdrop.id === id) {
    if (event.type !== 'finished') return { ...flow, backdrop: { id, isLoading: false } };
    // It starts over behind whichever menu is open.
    return { ...flow, backdrop: { id: flow.nextId, isLoading: false }, nextId: flow.nextId + 1 };
  }
  const run = flow.places.filter(isRun).find((each) => each.id === id);
  if (!run) return flow;
  if (event.type === 'decided')
    return changeRun(flow, id, { outcome: event.outcome, canGoOn: event.canGoOn });
  const isMaze = event.type === 'loaded' && gameOf(event.level) === 'labyrinth' && !isReplay(run);
  if (event.type === 'loaded' && run.phase.name === 'loading')
    return changeRun(remember(isMaze ? { ...flow, lastMaze: event.level } : flow, event.level), id, {
      level: event.level,
      seed: event.seed,
      outcome: event.outcome,
      phase: { name: event.outcome ? 'ended' : run.phase.next },
    });
  if (event.type !== 'finished' || run.phase.name !== 'playing') return flow;
  return run.isDemo && run.level.kind === 'cabinet' ? leaveRun(flow, run) : pause(flow);
}

function react(flow: Flow, event: FlowEvent): Flow {
  const shown = placeShown(flow);
  switch (event.type) {
    case 'visit':
      return visit(flow, event.place);
    case 'open':
      return open(flow, event);
    case 'agents':
      return takeAgents(flow, event);
    case 'play':
      return play(flow);
    case 'go-on':
      return goOn(flow);
    case 'pause':
      return pause(flow);
    case 'cancel':
      return cancel(flow);
    case 'restart':
    case 'leave':
    case 'edit':
    case 'waive':
      return sacrifice(flow, event);
    case 'retry':
      return shown.kind === 'error' && shown.retry ? revisit(pop(flow), shown.retry) : flow;
    case 'browse':
      return browse(flow, event.steps);
    case 'saved':
      return reloadServed(flow);
    case 'loaded':
    case 'decided':
    case 'finished':
      return hear(flow, event);
    case 'failed':
      return fail(flow, event);
  }
}

export function advance(flow: Flow, event: FlowEvent): Flow {
  return withBackdrop(react(flow, event));
}
