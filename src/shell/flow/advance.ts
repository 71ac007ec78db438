// The shell's state machine: what each event does to the flow.
import {
  type EventOf,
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
import { gameOf } from './level.ts';
import { open, reloadServed, remember, takeAgents, withSeedOf } from './opening.ts';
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

/** Asks first where there is something to lose, and else does it. */
function sacrifice(flow: Flow, event: Sacrifice): Flow {
  const run = placeShown(flow);
  if (isRun(run) && !event.isSure && hasProgress(flow, run, event))
    return changeRun(flow, run.id, { phase: { name: 'asking', about: event } });
  if (event.type === 'edit') {
    const base = leaveFrom(flow, ({ kind }) => kind !== 'title');
    return push({ ...base, edited: event.maze ?? event.pack ?? flow.edited }, { kind: 'workshop' });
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
