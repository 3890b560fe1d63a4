/** Finds the creature that some words begin with, and how many of it there are. */
import { diceProblem } from '../../base/dice/parse-dice';
import type { Creature } from '../../model/bestiary/creature';
import { singularOf } from '../../model/bestiary/plurals';
import type { PlainPart } from '../../model/tables/table';
import type { Names } from './names';

export interface Found {
  part: PlainPart;
  length: number;
  /** For "roll twice on". */
  times?: number;
  /** Words from among those taken, which go after the part. */
  after?: string;
}

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;

export const DICE = String.raw`\d{0,4}[dD](?:\d{1,5}|%)(?: ?[x×*] ?\d{1,6})?(?:[+\-−]\d{0,4}[dD]?\d{1,5})?`;
const NUMBER = String.raw`${DICE}|\d{1,4}(?:[-–]\d{1,4})?`;
const LEADING_DICE = new RegExp(String.raw`^(?:${DICE})(?= \S)`);
const COUNT = new RegExp(String.raw`^(?:(${NUMBER})(?: ?[x×])?|\[(${NUMBER})\]) `);
const SPAN_IN_WORDS = /^(\S+) (?:to|or) (\S+) /;
const COUNT_AFTER = new RegExp(
  String.raw`^([*†‡]*)(?: ?\(\[?(${NUMBER})\]?\)| \[(${DICE})\](?=$|[,;])| [x×] ?(${NUMBER})(?=$|[ ,;.])|[,:]? (${DICE}|\d{1,2}[-–]\d{1,3})(?=$|[,;])|[,:] (\d{1,3})$)`,
);
/** "(1d6, asleep)" */
const COUNT_IN_ASIDE = new RegExp(String.raw`^ \((${DICE}|\d{1,2}[-–]\d{1,3})[,;] `);
const WORD = /[\p{L}\p{M}\p{N}]+\)?/gu;
const LONGEST_NAME = 60;

const NUMBER_WORDS = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const COUNTS_IN_WORDS = new Map([
  ['a pair of', 2],
  ['a couple of', 2],
  ['a trio of', 3],
  ['half a dozen', 6],
  ['a dozen', 12],
  ['two dozen', 24],
  ['a score of', 20],
  ['a hundred', 100],
  ['one hundred', 100],
  ['a single', 1],
  ['a', 1],
  ['an', 1],
  ...['twenty', 'thirty', 'forty', 'fifty', 'sixty'].flatMap((tens, ten) =>
    ['', ...NUMBER_WORDS.slice(0, 9)].map(
      (unit, units) => [unit ? `${tens}-${unit}` : tens, 20 + 10 * ten + units] as const,
    ),
  ),
  ...NUMBER_WORDS.map((word, index) => [word, index + 1] as const),
]);
const COUNT_IN_WORDS = new RegExp(`^(${[...COUNTS_IN_WORDS.keys()].join('|')}) `, 'i');
const BAND = anyOf(
  'pack band herd flock gang group party patrol warband troop pride family horde mob company school tribe clan nest colony squad',
);
const BAND_OF = new RegExp(String.raw`^(?:(?:an? )?(?:\p{L}+ )?(?:${BAND}|swarm) of|several|some|a few|many) `, 'iu');
/** Only these may stand before a name, since "winter" or "stuffed" would make it something else. */
const MOOD =
  anyOf(`hungry starving ravenous angry enraged wounded injured sleeping sleepy drunk drunken lost lone lonely
  solitary old young friendly hostile curious frightened wary weary bored wandering roaming prowling hunting fleeing
  rabid mounted armed huge large big enormous massive hulking towering burly fat tall small little tiny scrawny gaunt
  thin lean mangy filthy ragged scarred ugly one-eyed blind lame limping sick sickly dying starved famished thirsty
  tired exhausted elderly aged grizzled grumpy surly sullen furious irate fierce ferocious vicious savage mad crazed
  aggressive nervous scared terrified cowardly timid desperate cunning sly greedy cheerful sad lazy noisy rowdy stray
  trapped captive caged chained hidden lurking snarling howling growling charging rampaging marauding raiding foraging
  grazing feeding resting dozing snoring patrolling travell?ing squabbling quarrell?ing bickering`);
const MOODS = new RegExp(`^(?:very )?${MOOD}(?:(?:,| and)? ${MOOD}){0,2}(?= )`, 'i');
const ROLE = new RegExp(
  `^ (${BAND}|${anyOf('raider scout warrior archer guard hunter rider slaver soldier')}s?)(?![\\p{L}'’])`,
  'iu',
);

const NOUN_IN_ING = anyOf('carving painting drawing etching engraving dwelling building offering earring clothing');
const DOING = String.raw`(?!${NOUN_IN_ING}s?(?! an? | the )\b)\p{Ll}*[aeiouy]\p{Ll}*ing`;
/** What can follow a creature's name without turning it into something else, as "pelt" does to "wolf". */
const ENDS_NAME = new RegExp(
  String.raw`^[*†‡]*(?:$|[,;:.!?)…]| [-–—(]| (?:with|and|or|on|in|at|who|that|led|${DOING})(?![\p{L}'’-]))`,
  'u',
);
const PLACED =
  anyOf(`here nearby ahead asleep awake alone astride atop under beneath below above by near beside behind among amid inside
  outside from over across along around up out off to for which whose is has caught stuck hidden bound`);
const GOES_ON = new RegExp(
  String.raw`^,? (?:${PLACED}|${MOOD}|${DOING}|(?!shaped|sized)\p{Ll}{3,}ed)(?![\p{L}'’-])`,
  'u',
);
const IS_PLACED = new RegExp(`^ ${PLACED}(?: |$)`, 'i');
/** After "an ogre", a word in -s can only be a verb. */
const VERB = /^ \p{Ll}+[^\P{Ll}su]s(?![\p{L}'’])/u;
/** "Troll demands a toll", but not "Troll bones the size of oars". */
const VERB_AND_OBJECT = /^ \p{Ll}+[^\P{Ll}su]s (?:an?|the) (?!\p{L}+ (?:of|old|ago|long|wide|deep|high)\b)/u;
/** "Wolf, Winter" is another creature than the wolf. */
const KIND_AFTER_COMMA = /^, [\p{L}-]+(?: [\p{L}-]+)?[*†‡]*(?=$| ?\()/u;
const KIND_IN_BRACKETS = /^ \((?:dire|giant|great|greater|lesser|cave|polar|sea|winter|fire|frost|ice|stone)\)/i;

const TRACE =
  anyOf(`tracks? trails? prints footprints spoor droppings dung signs? traces? bones skulls? skeletons? remains
  corpses? bod(?:y|ies) carcass(?:es)? pelts? hides? skins? heads? statues? statuettes? figurines? carvings? graves?`);
const TRACE_OF = new RegExp(String.raw`\b${TRACE} of $`, 'i');
const IS_NOT_THERE = new RegExp(
  String.raw`^(?:,? \(?(?:(?:lies?|lying|long|all|now) )?(?:dead|slain|stuffed|carved|painted|embroidered|engraved|made of)|` +
    String.raw`(?:,| (?:and|or) \p{L}+)? \(?(?:tracks|footprints|spoor|droppings|pelts|carcass|statue)(?! the| an?\b))\b`,
  'iu',
);

function isCount(number: string | undefined): number is string {
  return number !== undefined && number !== '0' && diceProblem(number) === null;
}

interface Named {
  creature: Creature;
  isPlural: boolean;
  rest: string;
}

/** The longest name at the start of the text. */
function nameAtStart(text: string, names: Names): Named | null {
  const ends: number[] = [];
  for (const { index, 0: word } of text.slice(0, LONGEST_NAME).matchAll(WORD)) {
    const bare = word.replace(')', '');
    if (!names.knowsWord(bare)) break;
    ends.push(...new Set([index + bare.length, index + word.length]));
  }
  for (const length of ends.toReversed()) {
    const [words, rest] = [text.slice(0, length), text.slice(length)];
    const creature = names.creature(words);
    if (!creature) continue;
    const said = words.toLowerCase();
    const isPlural =
      said !== creature.name.toLowerCase() && (said === creature.plural.toLowerCase() || singularOf(said) !== said);
    const kind = KIND_AFTER_COMMA.exec(rest)?.[0];
    const isOtherKind = kind && !isPlural && !GOES_ON.test(kind.toLowerCase()) && !ENDS_NAME.test(kind.slice(1));
    return isOtherKind || KIND_IN_BRACKETS.test(rest) || IS_NOT_THERE.test(rest) ? null : { creature, isPlural, rest };
  }
  return null;
}

/** "2d4 ", and in a sentence "Two " or "A pair of ". */
function countAtStart(text: string, isSentence: boolean): { number: string; length: number } | null {
  const [span = '', ...ends] = SPAN_IN_WORDS.exec(text) ?? [];
  const [least = 0, most = 0] = ends.map((end) => COUNTS_IN_WORDS.get(end.toLowerCase()) ?? Number(end));
  const isSpan = least < most && (span.includes(' to ') || most === least + 1) && isCount(`${least}-${most}`);
  if (isSpan && (isSentence || /^\d/.test(span))) return { number: `${least}-${most}`, length: span.length };
  const figures = COUNT.exec(text);
  const number = figures?.[1] ?? figures?.[2];
  if (figures) return isCount(number) ? { number, length: figures[0].length } : null;
  const words = isSentence && COUNT_IN_WORDS.exec(text)?.[1];
  return words ? { number: String(COUNTS_IN_WORDS.get(words.toLowerCase())), length: words.length + 1 } : null;
}

function countAfter(text: string): { number: string; length: number; marks: string } | null {
  const [all = '', marks = '', ...numbers] = COUNT_AFTER.exec(text) ?? [];
  const number = numbers.find(Boolean);
  const [opening = '', among] = COUNT_IN_ASIDE.exec(text) ?? [];
  if (isCount(among)) return { number: among, length: opening.length, marks: ' (' };
  return isCount(number) ? { number, length: all.length, marks } : null;
}

export interface Place {
  /** The row's words up to here. */
  before: string;
  /** A name needs no count. */
  takesBareName: boolean;
  /** "An ogre asleep" and "2d4 hungry wolves" are read too. */
  isSentence: boolean;
}

/** "2d4 wolves", "Wolf (2d4)" or "Wolves", at the start of the text. */
export function creatureAt(text: string, names: Names, { before, takesBareName, isSentence }: Place): Found | null {
  const count = countAtStart(text, isSentence);
  if (!(count || takesBareName) || TRACE_OF.test(before)) return null;
  const article = !count && isSentence && /^the /i.test(text) && !nameAtStart(text, names) ? 'the '.length : 0;
  const words = text.slice(count?.length ?? article);
  const direct = nameAtStart(words, names);
  const mood = !direct && isSentence ? MOODS.exec(words)?.[0] : undefined;
  const named = mood ? nameAtStart(words.slice(mood.length + 1), names) : direct;
  if (!named) return null;
  const role = isSentence && !named.isPlural ? ROLE.exec(named.rest)?.[1] : undefined;
  // "An ogre guards the bridge" has no guards in it.
  const roleTaken = role && !(count?.number === '1' && role.endsWith('s')) ? role : undefined;
  const rest = named.rest.slice(roleTaken ? roleTaken.length + 1 : 0);
  const isBand = roleTaken !== undefined && new RegExp(`^${BAND}$`, 'i').test(roleTaken);
  const later = !count || (isBand && count.number === '1') ? countAfter(rest) : null;
  const isOne = count?.number === '1' || (article > 0 && !named.isPlural);
  const isWhole =
    later ||
    ENDS_NAME.test(rest) ||
    (named.isPlural && rest.startsWith(' ') && (count || isSentence)) ||
    (isSentence &&
      (GOES_ON.test(rest) ||
        IS_PLACED.test(rest) ||
        (isOne && VERB.test(rest)) ||
        (!count && VERB_AND_OBJECT.test(rest))));
  if (!isWhole) return null;
  const alone = (isOne && !roleTaken) || /^(?:lone|solitary)\b/i.test(mood ?? '') ? '1' : null;
  const number = later?.number ?? (isBand && count?.number === '1' ? null : (count?.number ?? alone));
  const asides = [mood, roleTaken].filter(Boolean).join(' ').toLowerCase();
  return {
    part: { kind: 'creature', creatureId: named.creature.id, number },
    length: text.length - rest.length + (later?.length ?? 0),
    after: `${asides && ` (${asides})`}${later?.marks ?? ''}`,
  };
}

/** The length of "A pack of ", after which a row begins afresh. */
export function bandLength(text: string): number {
  return BAND_OF.exec(text)?.[0].length ?? 0;
}

/** "2d6 pedlars". Dice further into a row are usually damage, and are left for the referee. */
export function leadingDice(text: string): Found | null {
  const dice = LEADING_DICE.exec(text)?.[0];
  return isCount(dice) ? { part: { kind: 'dice', dice }, length: dice.length } : null;
}

const HAPPENING =
  anyOf(`fog mist haze rain rainfall drizzle downpour hail sleet snow snowfall blizzard (?:thunder|sand|snow|hail|rain)?storm
  thunder lightning wind gale weather heat(?:wave)? frost flood(?:ing)? earthquake tremor (?:land|rock|mud)slide rockfall avalanche
  cave-in quicksand wildfire smoke trap hazard omen event noise silence camp(?:site|fire)? ruin shrine ${TRACE.replace('|skeletons?', '')}`);
const DEGREE = anyOf(
  'a an the heavy light thick dense sudden strong high bad cold freezing flash distant old fresh abandoned ruined strange',
);
const IS_HAPPENING = new RegExp(
  String.raw`^(?:(?:${DEGREE} )*${HAPPENING}s?|\p{L}+ (?:tracks|spoor|droppings|footprints))(?:$|[,;:.!]| [-–—(]| (?:of|and|rolls|falls|blocks|begins|rises)\b)`,
  'iu',
);

/** "Thick fog" and "Wolf tracks" are no one to meet, though a "Fog giant" is, and a "Crimson mist" may be. */
export function isHappening(text: string): boolean {
  return IS_HAPPENING.test(text) && !KIND_AFTER_COMMA.test(text.replace(/^[^,]*/, ''));
}

/** What a row is about, when no creature has that name: "bog lurkers", in "2d4 bog lurkers wading". */
export function subjectOf(text: string): { words: string; number: string | null; rest: string } {
  const count = /^\S+ [-–—] /.test(text) ? null : countAtStart(text, true);
  const tail = text.slice(count?.length ?? 0);
  const endsAt = (rest: string): boolean =>
    countAfter(rest) !== null ||
    (!KIND_AFTER_COMMA.test(rest) && !/^ [-–—]/.test(rest) && (ENDS_NAME.test(rest) || GOES_ON.test(rest)));
  const ends = [...tail.slice(0, LONGEST_NAME).matchAll(WORD)].map(({ index, 0: word }) => index + word.length);
  const length = ends.find((end) => endsAt(tail.slice(end))) ?? tail.length;
  const later = count ? null : countAfter(tail.slice(length));
  return {
    words: tail.slice(0, length),
    number: count?.number ?? later?.number ?? null,
    rest: (later?.marks ?? '') + tail.slice(length + (later?.length ?? 0)),
  };
}
