// What each mind of a replay has lately noted and heard.
import { distance, type Vector } from '../../core/math.ts';
import type { Moment } from '../replay/passing.ts';
import { countUpTo } from '../replay/track.ts';
import { since } from '../rules/body.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';
import type { World } from '../rules/world.ts';
import type { Subject } from './viewing.ts';

const SHOWN_NOTES = 4;
/** A noise is shown for so many seconds. */
const LATELY = 10;

interface Note {
  readonly tick: number;
  readonly text: string;
  readonly at: Vector | undefined;
  /** By which its place is found on the plan. */
  readonly letter: string;
}

const isSamePlace = (a?: Vector, b?: Vector): boolean => (a && b ? distance(a, b) < 1 : a === b);

export class Notebook {
  private readonly notes = new Map<Subject, Note[]>();

  constructor(moments: readonly Moment[]) {
    for (const { tick, event } of moments) {
      if (event.type !== 'noted') continue;
      const notes = this.notes.get(event.guardian) ?? [];
      this.notes.set(event.guardian, notes);
      const last = notes.at(-1);
      // A mind that says the same at every thought would soon push all else out of sight.
      if (last?.text === event.text && isSamePlace(last.at, event.at)) continue;
      notes.push({
        tick,
        text: event.text,
        at: event.at,
        letter: String.fromCharCode(65 + (notes.length % 26)),
      });
    }
  }

  /** The newest first. */
  latestOf(subject: Subject, tick: number): Note[] {
    const notes = this.notes.get(subject) ?? [];
    const count = countUpTo(notes.length, (index) => notes[index].tick, tick);
    return notes.slice(Math.max(0, count - SHOWN_NOTES), count).reverse();
  }
}

export const lateNoiseOf = (world: World, { lastNoise }: Guardian): Guardian['lastNoise'] | undefined =>
  since(world, lastNoise.tick) < LATELY ? lastNoise : undefined;
