/** Pairs each item with a React key made from its name; a name that repeats is numbered. */
export function keyed<Item>(items: readonly Item[], nameOf: (item: Item) => string): [key: string, item: Item][] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const name = nameOf(item);
    const times = seen.get(name) ?? 0;
    seen.set(name, times + 1);
    return [`${times}:${name}`, item];
  });
}
