// The moments of a replay that are worth jumping to.
import { ticksIn } from '../../core/time.ts';
import type { Moment } from '../replay/passing.ts';
import type { Guardian } from '../rules/guardians/guardian.ts';

export const MARK_KINDS = ['shot', 'glimpse', 'sighting', 'death'] as const;

export interface Mark {
  readonly tick: number;
  readonly kind: (typeof MARK_KINDS)[number];
  /** Who saw, shot or fell, unless it was the hunter. */
  readonly guardian?: Guardian;
}

/** One mark stands for all the shots, or all of one guardian's sightings, within so many ticks of it. */
const SPELL = ticksIn(2);

export const isSighting = ({ kind }: Mark): boolean => kind === 'glimpse' || kind === 'sighting';

function markOf({ tick, event }: Moment): Mark | undefined {
  switch (event.type) {
    case 'mind-changed':
      if (event.thought === 'glimpsed') return { tick, kind: 'glimpse', guardian: event.guardian };
      return event.thought === 'spotted' ? { tick, kind: 'sighting', guardian: event.guardian } : undefined;
    case 'hunter-fired':
      return { tick, kind: 'shot' };
    case 'guardian-fired':
      return { tick, kind: 'shot', guardian: event.guardian };
    case 'guardian-hit':
      return event.killed ? { tick, kind: 'death', guardian: event.guardian } : undefined;
    case 'ended':
      return event.outcome === 'lost' ? { tick, kind: 'death' } : undefined;
    default:
      return undefined;
  }
}

export function marksIn(moments: readonly Moment[]): Mark[] {
  const markedAt = new Map<string, number>();
  return moments.flatMap((moment) => {
    const mark = markOf(moment);
    if (!mark) return [];
    const key = mark.kind === 'shot' ? 'shot' : `${mark.kind} ${mark.guardian?.id}`;
    if (mark.tick - (markedAt.get(key) ?? -Infinity) < SPELL) return [];
    markedAt.set(key, mark.tick);
    return mark;
  });
}
