/** Pairs each item with its position, as a React key for lists whose items have no identity of their own. */
export function keyed<Item>(items: readonly Item[]): [number, Item][] {
  return [...items.entries()];
}
