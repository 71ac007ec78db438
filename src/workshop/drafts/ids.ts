// The ids of drafts and of packs, and the labels that tell apart those of one name.

/** Opens the id of the starter, which is stored only once it is changed. */
export const STARTER = 'starter-';

let latest = 0;

/** Ids sort in the order in which they were made. */
export function newId(): string {
  latest = Math.max(latest + 1, Date.now());
  return `${latest.toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
}

/** From ids and names to a label for each id, oldest first. Of those that have one name, the later are numbered. */
export function toldApart(names: readonly (readonly [id: string, name: string])[]): Map<string, string> {
  const age = (id: string): string => id.replace(STARTER, '');
  const [labels, taken] = [new Map<string, string>(), new Set(names.map(([, name]) => name))];
  const counts = new Map<string, number>();
  for (const [id, name] of names.toSorted(([a], [b]) => (age(a) < age(b) ? -1 : 1))) {
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && taken.has(`${name} (${count})`)) count++;
    counts.set(name, count);
    labels.set(id, count > 1 ? `${name} (${count})` : name);
  }
  return labels;
}
