// The few ways in which the list of places changes.
import { hasHunterAgent } from './agents.ts';
import { type Flow, isRun, type Phase, type FlowPlace, placeShown, type Run } from './flow.ts';
import type { Level } from './level.ts';

export function changeRun(flow: Flow, id: number, change: Partial<Run>): Flow {
  const places = flow.places.map((place) =>
    isRun(place) && place.id === id ? { ...place, ...change } : place,
  );
  return { ...flow, places };
}

/** Stands still the run that is showing. One that is already decided has nothing to resume. */
export function pause(flow: Flow): Flow {
  const run = placeShown(flow);
  if (!isRun(run)) return flow;
  const { phase } = run;
  if (phase.name === 'loading' && phase.next === 'playing')
    return changeRun(flow, run.id, { phase: { name: 'loading', next: 'paused' } });
  if (phase.name !== 'playing') return flow;
  return changeRun(flow, run.id, { phase: { name: run.outcome ? 'ended' : 'paused' } });
}

export function push(flow: Flow, place: FlowPlace): Flow {
  return { ...flow, places: [...pause(flow).places, place], ahead: [] };
}

export function pushRun(flow: Flow, level: Level, isDemo: boolean, skipsCard: boolean): Flow {
  const phase: Phase = { name: 'loading', next: isDemo || skipsCard ? 'playing' : 'ready' };
  return push(
    { ...flow, nextId: flow.nextId + 1 },
    { kind: 'run', id: flow.nextId, level, isDemo: isDemo || hasHunterAgent(level), phase },
  );
}

/** Goes to a place again. A run starts afresh. */
export function revisit(flow: Flow, place: FlowPlace): Flow {
  return isRun(place) ? pushRun(flow, place.level, place.isDemo, false) : push(flow, place);
}

/** Such a place gives way to whatever comes next. */
export const isPassing = ({ kind }: FlowPlace): boolean =>
  kind === 'error' || kind === 'import' || kind === 'reading';

/** Forward has no way back to a passing place, a cabinet or an old state of a draft. */
function canRevisit(place: FlowPlace): boolean {
  if (isRun(place)) return place.level.kind !== 'cabinet' && place.level.kind !== 'draft';
  return !isPassing(place);
}

/** Leaves the first place that `isLeft`, and all beyond it. The title is never left. */
export function leaveFrom(flow: Flow, isLeft: (place: FlowPlace) => boolean): Flow {
  const first = flow.places.findIndex(isLeft);
  if (first < 1) return flow;
  const ahead = [...flow.places.slice(first), ...flow.ahead];
  return { ...flow, places: flow.places.slice(0, first), ahead: ahead.every(canRevisit) ? ahead : [] };
}

export function pop(flow: Flow): Flow {
  return leaveFrom(flow, (place) => place === placeShown(flow));
}

/** Starts the title's demo where there is no other run and no workshop, and stops it elsewhere. */
export function withBackdrop(flow: Flow): Flow {
  const isWanted = !flow.places.some((place) => isRun(place) || place.kind === 'workshop');
  if (flow.backdrop === 'failed' || isWanted === (flow.backdrop !== undefined)) return flow;
  if (!isWanted) return { ...flow, backdrop: undefined };
  // A second failure must not take the place of the one being read.
  if (placeShown(flow).kind === 'error') return flow;
  return { ...flow, backdrop: { id: flow.nextId, isLoading: true }, nextId: flow.nextId + 1 };
}
