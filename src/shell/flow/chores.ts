// What must be done to the running games for them to match a change of flow.
import { type Flow, isRun, type Run } from './flow.ts';

export interface Chore {
  /** `record` keeps what the run has earned so far, and `waive` does the action for which the player gave its record up. */
  readonly type: 'record' | 'dispose' | 'load' | 'waive' | 'go-on';
  readonly run: Run;
}

/** Every run, the title's demo included. */
export function runsOf({ places, backdrop }: Flow): Run[] {
  if (typeof backdrop !== 'object') return places.filter(isRun);
  return [
    { kind: 'run', id: backdrop.id, level: { kind: 'palace' }, isDemo: true, phase: { name: 'playing' } },
  ];
}

/** However a run is left, it first stops being played. So recording then loses nothing, even to a closed tab. */
export function choresBetween(before: Flow, after: Flow): Chore[] {
  const [old, current] = [runsOf(before), runsOf(after)];
  const chores: Chore[] = [];
  for (const was of old.toReversed()) {
    const run = current.find(({ id }) => id === was.id);
    const hasStopped = run?.phase.name !== 'playing' || run.outcome !== was.outcome;
    if (was.phase.name === 'playing' && hasStopped && !was.isDemo)
      chores.push({ type: 'record', run: run ?? was });
    if (!run) chores.push({ type: 'dispose', run: was });
    else if (run.waivedBy !== was.waivedBy) chores.push({ type: 'waive', run });
    else if (was.outcome && !run.outcome) chores.push({ type: 'go-on', run });
  }
  for (const run of current) if (!old.some(({ id }) => id === run.id)) chores.push({ type: 'load', run });
  return chores;
}
