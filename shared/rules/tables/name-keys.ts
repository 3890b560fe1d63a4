/** The ways in which books write one creature's name: "Giant, Hill", "hill giants", "Dwarf (Monster)". */
import { singularOf } from '../../model/bestiary/plurals';

/** Headings that books file creatures under, and that are no part of a name: "Snake, Pit Viper". */
const FAMILY =
  /^(?:(?:great|big|large|wild) )?(?:cat|feline|dog|canine|snake|serpent|lizard|reptile|amphibian|frog|toad|fish|shark|whale|bird|insect|beetle|spider|worm|vermin|rodent|ape|horse|cattle|animal|beast|monster|dinosaur|pterosaur|lycanthrope|man|human|humanoid|demihuman|npc|undead|spirit|demon|devil|fey|fairy|faerie|genie|construct|ooze|slime|fungus|plant)$/;
/** Names that other animals borrow: a tiger beetle is no tiger, though "Cat, Tiger" is. */
const BORROWED =
  /^(?:tiger|lion|leopard|wolf|fox|bear|crab|bull|stag|elephant|rhinoceros|zebra|camel|horse|rat|eagle|hawk|whale|crocodile|spider|scorpion|dragon|giant|dwarf|goblin|ogre|troll|ghost|vampire|skeleton|zombie|devil|unicorn|hunter|fisher|shepherd|pirate)$/;
const BORROWER = /(?:dog|snake|serpent|lizard|frog|toad|fish|shark|whale|beetle|spider|worm|ape|horse|plant|fungus)$/;

const FILING = /^(?:normal|great|big|large|wild|saber|tooth(?:ed)?|tiger|sabert.*|sabret.*)$/;

const SPELLINGS: [RegExp, string][] = [
  [/\bgray\b/, 'grey'],
  [/\bspecter\b/, 'spectre'],
  [/\bmould\b/, 'mold'],
  [/\bgr(?:yph|iff)[oi]n\b/, 'griffon'],
  [/\bdoppleganger\b/, 'doppelganger'],
  [/\brhino\b/, 'rhinoceros'],
  [/\bsab(?:er|re) ?tooth(?:ed)? (?:tiger|cat)\b/, 'sabretooth'],
];

/** Without case, accents or hyphens. */
export function plainName(name: string): string {
  return name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('’', "'").replaceAll('-', ' ').trim();
}

function keyOf(words: string): string {
  return SPELLINGS.reduce((text, [other, usual]) => text.replace(other, usual), words).replaceAll(' ', '');
}

/** Names that share a key mean one creature. The surest come first: the whole name, and then it without its family. */
export function creatureKeys(name: string): string[] {
  const [family = '', ...kinds] = plainName(name.replace(/: | [-–—] /, ','))
    .replace(/ ?\(([^()]*)\)$/, ',$1')
    .split(',')
    .map((piece) => singularOf(piece.trim().replace(/^normal /, '')))
    .filter((piece, index) => index === 0 || !/^(?:normal|monster)$/.test(piece));
  const kind = kinds.toReversed().join(' ');
  const isKindEnough =
    kind.endsWith(` ${family}`) || (kind && FAMILY.test(family) && !(BORROWER.test(family) && BORROWED.test(kind)));
  const others = kind ? [...(isKindEnough ? [kind] : []), `${family} ${kind}`] : [];
  return [`${kind} ${family}`, ...others].map(keyOf);
}

/** A quick test of whether a word could be part of any form of these names. Nearly every word of a row fails it. */
export function vocabularyOf(names: readonly string[]): (word: string) => boolean {
  const letters = names.flatMap((name) => [plainName(name), ...creatureKeys(name)]).join(' ');
  const answers = new Map<string, boolean>();
  const isKnown = (plain: string): boolean =>
    [plain, singularOf(plain)].some((each) => letters.includes(keyOf(each)) || FAMILY.test(each) || FILING.test(each));
  return (word) => {
    const answer = answers.get(word) ?? isKnown(plainName(word));
    answers.set(word, answer);
    return answer;
  };
}
