/** How often each item occurs, in the order in which they first do. */
export function timesEach<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The places of the items that have occurred before. */
export function* repeatsIn<Item>(items: Iterable<Item>): Generator<number, undefined> {
  const seen = new Set<Item>();
  let place = 0;
  for (const item of items) {
    if (seen.has(item)) yield place;
    seen.add(item);
    place++;
  }
}
