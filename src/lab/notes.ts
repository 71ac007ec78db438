// What minds have noted, as lines of a log.
import { TICK_SECONDS } from '../core/time.ts';
import type { WorldEvent } from '../labyrinth/rules/events.ts';

/** The most lines that are kept of one game, and the most characters in each. */
const MOST = { lines: 10_000, characters: 2000 } as const;

/** Those among the events of a tick, in a game that has had `written` lines so far. */
export function notesOf(
  events: readonly WorldEvent[],
  tick: number,
  seed: number,
  written: number,
): string[] {
  const when = `seed ${seed}, ${(tick * TICK_SECONDS).toFixed(1)} s`;
  return events
    .filter((event) => event.type === 'noted')
    .slice(0, Math.max(0, MOST.lines + 1 - written))
    .map(({ guardian, text }, index) =>
      written + index === MOST.lines
        ? `${when}: the later notes are left out`
        : `${when}, ${guardian ? `guardian ${guardian.id}` : 'hunter'}: ${text.slice(0, MOST.characters)}`,
    );
}
