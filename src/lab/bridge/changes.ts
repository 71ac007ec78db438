// What has changed from one thought's senses to the next. Most of them have not, and a sandbox is slow to read.

export type Data = Readonly<Record<string, unknown>>;

const NOTHING: Data = {};

/** A record has its changed fields alone, with null for one that has gone. A list comes whole. */
export function changesBetween(before: Data, after: Data): Data | undefined {
  let changes: Record<string, unknown> | undefined;
  for (const key in after) {
    const change = after[key] === before[key] ? undefined : changeOf(before[key], after[key]);
    if (change !== undefined) (changes ??= {})[key] = change;
  }
  for (const key in before)
    if (after[key] === undefined && before[key] !== undefined) (changes ??= {})[key] = null;
  return changes;
}

function changeOf(before: unknown, after: unknown): unknown {
  if (typeof after !== 'object') return after;
  if (!Array.isArray(after)) return changesBetween((before as Data) ?? NOTHING, after as Data);
  const isSame = (item: unknown, index: number): boolean => {
    const old = (before as unknown[])[index];
    return item === old || changeOf(old, item) === undefined;
  };
  return Array.isArray(before) && before.length === after.length && after.every(isSame) ? undefined : after;
}
