// What minds have noted, as lines of a log.
import { TICK_SECONDS } from '../core/time.ts';
import type { WorldEvent } from '../labyrinth/rules/events.ts';

/** The most lines that are kept of one game, and the most characters in each. */
const MOST = { lines: 10_000, characters: 2000 } as const;

interface Note {
  readonly seconds: number;
  /** Its id. The hunter has none. */
  readonly guardian: number | undefined;
  readonly text: string;
}

/** In a game that has had `written` lines so far. Past the limit there is none. */
export function lineOf({ seconds, guardian, text }: Note, seed: number, written: number): string | undefined {
  const when = `seed ${seed}, ${seconds.toFixed(1)} s`;
  if (written >= MOST.lines)
    return written === MOST.lines ? `${when}: the later notes are left out` : undefined;
  return `${when}, ${guardian === undefined ? 'hunter' : `guardian ${guardian}`}: ${text.slice(0, MOST.characters)}`;
}

/** The same for those among the events of a tick. */
export function notesOf(
  events: readonly WorldEvent[],
  tick: number,
  seed: number,
  written: number,
): string[] {
  const seconds = tick * TICK_SECONDS;
  return events
    .filter((event) => event.type === 'noted')
    .flatMap(
      ({ guardian, text }, index) =>
        lineOf({ seconds, guardian: guardian?.id, text }, seed, written + index) ?? [],
    );
}
