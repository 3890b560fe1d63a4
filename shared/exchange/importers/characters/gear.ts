/** Ordinary gear, which needs no rules, and what it weighs. */

/** Ruling: in pounds, as in a rolled character's pack. Rope is by the 50 feet, and food by the day. Clothes are not counted. */
const POUNDS: [number, string][] = [
  [0, 'tinder ?box|flint(?: and steel)?|garlic|wolfsbane|holy symbol|lock ?pick|candle|chalk|ink|quill|parchment|map'],
  [0, 'whistle|bandage|gem|cloak|robe|boot|clothe|helm(?:et)?|quiver|bridle|pouch'],
  [0.5, 'sack|spike|piton|stake|mirror|holy water'],
  [1, "torch|oil|ration|food|(?:thie(?:f|ves)['’]?s? )?tool"],
  [2, 'backpack|pack|lantern|mallet|wine'],
  [3, 'water ?skin|wine ?skin|blanket|spell ?book'],
  [4, 'grappling hook'],
  [5, 'rope|crowbar|bedroll|shovel'],
  [8, 'pole|saddle ?bag'],
  [20, 'tent'],
  [30, 'saddle'],
];

const QUALITIES =
  "(?:(?:\\d+ ?(?:['’]|ft\\.?|foot|feet|days?['’]?|weeks?['’]?)|of|small|large|iron|standard|silk|hemp|steel|wooden|silver|hand|" +
  'winter|flasks?|vials?|coils?|sets?|bags?|days?|weeks?|bunch)[ -]+)*';
const GEAR = POUNDS.map(([pounds, names]) => ({
  pounds,
  pattern: new RegExp(`^${QUALITIES}(?:${names})(?:e?s)?(?: flasks?)?$`, 'i'),
}));

/** How many of its measure the words give, as in "100' rope", "rations (2 weeks)" and "torches (6)". */
function measuresIn(name: string): number {
  const [, feet] = (/rope/i.test(name) && /(\d+) ?(?:['’]|ft|foot|feet)/i.exec(name)) || [];
  if (feet) return Number(feet) / 50;
  const [, count = '1', span] = (/ration|food/i.test(name) && /(?:(\d+) ?)?(day|week)/i.exec(name)) || [];
  if (span) return Number(count) * (/week/i.test(span) ? 7 : 1);
  return Number(/\((\d+)\)$| (\d+)$/.exec(name)?.slice(1).find(Boolean) ?? 1);
}

/** Undefined if the name is of no such gear. */
export function gearPounds(name: string): number | undefined {
  const bare = name.replace(/ ?\([^)]*\)| \d+ ?(?:['’]|ft|feet)?$/g, '');
  const gear = GEAR.find(({ pattern }) => pattern.test(bare));
  return gear && gear.pounds * measuresIn(name);
}
