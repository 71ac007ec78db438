// Lists that change on every tick, without making garbage.

/** Removes, in place, the items that pass the test. The others keep their order. */
export function removeWhere<Item>(items: Item[], test: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) if (!test(item)) items[kept++] = item;
  if (kept < items.length) items.length = kept;
}
