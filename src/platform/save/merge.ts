// How two versions of an entry become one, for an import and for two tabs alike.
import { findConflict } from '../../../maze-compiler/parameters.ts';
import type { Draft, DraftPack, Results, Settings } from './schema.ts';

const KEPT_RESULTS = 5;

export function mergeResults({ unit, values }: Results, added: Results): Results {
  const all = [...new Set([...values, ...added.values])];
  return { unit, values: all.sort((a, b) => (unit === 'points' ? b - a : a - b)).slice(0, KEPT_RESULTS) };
}

/** Drafts that differ in their text, or in an image of the same name, are both kept. */
export function mergeDrafts(here: Draft, added: Draft): Draft | undefined {
  const images = { ...added.images, ...here.images };
  const agree = Object.entries(added.images).every(([name, image]) => images[name] === image);
  return agree && here.text === added.text ? { ...here, images } : undefined;
}

/** Packs that differ are both kept. */
export const mergeDraftPacks = (here: DraftPack, added: DraftPack): DraftPack | undefined =>
  JSON.stringify(here) === JSON.stringify(added) ? here : undefined;

/** The game or the pad that a binding is for. */
export const ownerOfBinding = (id: string): string => id.slice(0, id.lastIndexOf('/'));

/** A game's bindings are taken together or not at all, so that no key comes to do two things. */
function mergeBindings(under: Settings['bindings'], over: Settings['bindings']): Settings['bindings'] {
  const claimsOf = (id: string, keys: readonly string[]): string[] =>
    keys.map((key) => `${ownerOfBinding(id)}/${key}`);
  const claimed = new Set(Object.entries(over).flatMap(([id, keys]) => claimsOf(id, keys)));
  const extra = Object.entries(under).filter(([id]) => !Object.hasOwn(over, id));
  const clashing = extra.filter(([id, keys]) => claimsOf(id, keys).some((claim) => claimed.has(claim)));
  const refused = new Set(clashing.map(([id]) => ownerOfBinding(id)));
  return { ...Object.fromEntries(extra.filter(([id]) => !refused.has(ownerOfBinding(id)))), ...over };
}

/** All of `over`, and whatever of `under` can stand beside it. */
export function mergeSettings(under: Partial<Settings>, over: Partial<Settings>): Partial<Settings> {
  const custom = { ...under.custom, ...over.custom };
  return {
    ...under,
    ...over,
    ...(under.custom && over.custom && !findConflict(custom) && { custom }),
    ...(under.bindings && over.bindings && { bindings: mergeBindings(under.bindings, over.bindings) }),
  };
}
