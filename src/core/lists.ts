// What several games ask of a list.

/** Removes, in place, the items that pass the test. The others keep their order, and no garbage is made. */
export function removeWhere<Item>(items: Item[], test: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) if (!test(item)) items[kept++] = item;
  truncate(items, kept);
}

/** Keeps the first so many items. Popping is far quicker than setting the length, and keeps the list's room. */
export function truncate(items: unknown[], kept: number): void {
  while (items.length > kept) items.pop();
}

/** The items whose score is the highest, or within `margin` of it, in order. Each is scored once. */
export function highest<Item>(items: readonly Item[], score: (item: Item) => number, margin = 0): Item[] {
  const scores: number[] = [];
  let best = -Infinity;
  for (const item of items) {
    const worth = score(item);
    scores.push(worth);
    best = Math.max(best, worth);
  }
  return items.filter((_, index) => scores[index] >= best - margin);
}
