// What the names of a pack's files say: the order of its mazes, and what each is called and saved under.

/** A fixed locale, so that a pack plays in the same order everywhere. */
const COLLATOR = new Intl.Collator('en', { numeric: true });

const withoutExtension = (path: string): string => path.replace(/\.\w+$/, '');

/** `2.txt` comes before `10.txt`, and `hall.txt` before `hall 2.txt`. */
export const byName = (one: string, other: string): number =>
  COLLATOR.compare(withoutExtension(one), withoutExtension(other)) || (one < other ? -1 : 1);

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** `act 1/03-The Keep.txt` gives `The Keep`, and `3.txt` gives `3`. */
export const stemOf = (path: string): string =>
  withoutExtension(path.slice(folderOf(path).length)).replace(/^\d+[-_. ]+(?=.)/, '');

/** A maze keeps its id when it is numbered anew. Those that would share one go by their whole paths. */
export function idsOf(paths: readonly string[]): string[] {
  const counts = new Map<string, number>();
  const stems = paths.map(stemOf);
  for (const name of [...stems, ...paths]) counts.set(name, (counts.get(name) ?? 0) + 1);
  return stems.map((stem, at) => (counts.get(stem) === 1 ? stem : paths[at]));
}
