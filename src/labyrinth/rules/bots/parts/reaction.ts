// A person's reaction time. Whatever guardians do reaches a bot this late, though its eye keeps up with one that it follows.
import type { HunterSenses, Sighting } from '../../agents/hunter-mind.ts';

/** In seconds, and in thoughts. */
export const REACTION = 0.3;
const THOUGHTS = 3;

export function createReaction(): (now: HunterSenses) => HunterSenses {
  const past: HunterSenses[] = [];
  return (now) => {
    past.push(now);
    const then = past.length > THOUGHTS ? past.shift() : undefined;
    if (!then) return { ...now, seen: [], heard: [], watchers: [] };
    const { heard, watchers, isHunted, fires } = then;
    const seen: Sighting[] = [];
    for (const { id, x, y } of now.seen) {
      const was = then.seen.find((each) => each.id === id);
      if (was) seen.push({ ...was, x, y });
    }
    return { ...now, seen, heard, watchers, isHunted, fires };
  };
}
