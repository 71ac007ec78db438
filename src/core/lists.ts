// What several games ask of a list.

/** Removes, in place, the items that pass the test. The others keep their order, and no garbage is made. */
export function removeWhere<Item>(items: Item[], test: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) if (!test(item)) items[kept++] = item;
  if (kept < items.length) items.length = kept;
}

/** The items whose score is the highest, or within `margin` of it, in order. Each is scored once. */
export function highest<Item>(items: readonly Item[], score: (item: Item) => number, margin = 0): Item[] {
  const scores = items.map(score);
  const least = scores.reduce((a, b) => Math.max(a, b), -Infinity) - margin;
  return items.filter((_, index) => scores[index] >= least);
}
