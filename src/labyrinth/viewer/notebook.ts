// What each mind of a replay has lately noted, ordered and heard.
import { distance, type Vector } from '../../core/math.ts';
import type { Playback } from '../replay/playback.ts';
import { countUpTo } from '../replay/track.ts';
import { since } from '../rules/body.ts';
import type { EventOf } from '../rules/events.ts';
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

interface Given {
  readonly tick: number;
  readonly orders: object;
}

const isSamePlace = (a?: Vector, b?: Vector): boolean => (a && b ? distance(a, b) < 1 : a === b);

function listIn<Item>(lists: Map<Subject, Item[]>, subject: Subject): Item[] {
  const list = lists.get(subject) ?? [];
  lists.set(subject, list);
  return list;
}

/** The last so many at or before a tick, the newest first. */
function latestIn<Item extends { tick: number }>(all: readonly Item[], tick: number, most: number): Item[] {
  const count = countUpTo(all.length, (index) => all[index].tick, tick);
  return all.slice(Math.max(0, count - most), count).reverse();
}

export class Notebook {
  private readonly notes = new Map<Subject, Note[]>();
  private readonly given = new Map<Subject, Given[]>();
  /** The tick at which the replay ran out of room for orders. */
  private readonly ordersEnd: number = Infinity;

  constructor({ moments, replay }: Playback) {
    for (const { tick, event } of moments) {
      if (event.type === 'noted') this.addNote(tick, event);
      if (event.type !== 'ordered') continue;
      listIn(this.given, event.guardian).push({ tick, orders: event.orders });
      if (replay.leftOut.includes('orders')) this.ordersEnd = tick;
    }
  }

  /** The newest first. */
  notesOf(subject: Subject, tick: number): Note[] {
    return latestIn(listIn(this.notes, subject), tick, SHOWN_NOTES);
  }

  /** Those in force, as an agent gave them. */
  ordersOf(subject: Subject, tick: number): Given | undefined {
    return tick < this.ordersEnd ? latestIn(listIn(this.given, subject), tick, 1)[0] : undefined;
  }

  private addNote(tick: number, { guardian, text, at }: EventOf<'noted'>): void {
    const notes = listIn(this.notes, guardian);
    const last = notes.at(-1);
    // A mind that says the same at every thought would soon push all else out of sight.
    if (last?.text === text && isSamePlace(last.at, at)) return;
    notes.push({ tick, text, at, letter: String.fromCharCode(65 + (notes.length % 26)) });
  }
}

/** As an agent's author would type it. */
export function asCode(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(asCode).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).map(([name, each]) => `${name}: ${asCode(each)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

export const lateNoiseOf = (world: World, { lastNoise }: Guardian): Guardian['lastNoise'] | undefined =>
  since(world, lastNoise.tick) < LATELY ? lastNoise : undefined;
