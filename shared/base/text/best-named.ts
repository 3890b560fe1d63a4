/** How well a name answers a search: 0 for the name itself, and more for each looser way. */
function looseness(name: string, words: string[]): number {
  const text = name.toLowerCase();
  const own = text.split(/[\s\p{P}]+/u);
  const ways = [
    text === words.join(' '),
    words.every((word) => own.includes(word)),
    text.startsWith(words.join(' ')),
    words.every((word) => own.some((each) => each.startsWith(word))),
    words.every((word) => text.includes(word)),
    true,
  ];
  return ways.indexOf(true);
}

/** Those that hold every word, the best named first: Enter on "rat" must not take a pirate, or whatever regenerates. */
export function bestNamed<Item extends { label: string; keywords?: string }>(
  items: readonly Item[],
  query: string,
): Item[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return items
    .filter(({ label, keywords = '' }) => words.every((word) => `${label} ${keywords}`.toLowerCase().includes(word)))
    .map((item) => ({ item, looseness: looseness(item.label, words) }))
    .sort((a, b) => a.looseness - b.looseness)
    .map(({ item }) => item);
}
