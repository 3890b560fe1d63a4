/** Words about one power, which keep account of the figures that have been taken out of them. */
import { findDice } from '../../../base/dice/printed-dice';
import { TalliedText } from '../../../base/text/tallied-text';
import { listed } from '../../../base/text/wording';
import type { Save } from '../../../model/powers/effect';
import type { Duration } from '../../../model/powers/scaled';
import type { HarmType, Threat } from '../../../model/powers/vocabulary';

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMBER_WORD = new RegExp(
  String.raw`\b(${NUMBERS.join('|')})(?= (?:round|turn|hour|day|week|month|minute|level|time|hit point|hp|point|target|opponent|extra|experience|energy|life|in \w|or more)|-in-)|(?<=\b(?:one|two|three)[ -]in[ -])(?:${NUMBERS.join('|')})\b`,
  'g',
);

/** One spelling, so that each pattern need know only that. */
export function plainWords(text: string): string {
  return text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/[‐-―−]/g, '-')
    .replace(/[’‘`′]/g, "'")
    .replace(/(?<=\d)[ -]?(?:ft\b\.?|feet\b|foot\b)/g, "'")
    .replace(/(?<![\w-])(\d+)[ -](?:yards?|yds?)\b/g, (_, yards) => `${3 * yards}'`)
    .replace(/\b(\d)[ -]point (penalty|bonus)/g, '$2 of $1')
    .replace(/\bsav(?:ing throws?|es)(?= (?:vs|versus|against|v\.|or\b|at\b|\())/g, 'save')
    .replace(/\b(?:versus|vs?\.|(?<=save )against)/g, 'vs')
    .replace(/\b(penalty|bonus) of [+-]?(\d)\b/g, (_, kind, size) => `${kind === 'bonus' ? '+' : '-'}${size} ${kind}`)
    .replace(/paralyz/g, 'paralys')
    .replace(/\bat the (?:start|beginning|end) of (?=(?:each|every) round)/g, '')
    .replace(/\bwith the exception of\b/g, 'except')
    .replace(/\bto-hit/g, 'to hit')
    .replace(
      /\b(once|twice|thrice)(?= ?(?:a (?:day|week)|per |every |\/))/g,
      (word) => `${['once', 'twice', 'thrice'].indexOf(word) + 1} times`,
    )
    .replace(NUMBER_WORD, (word) => String(NUMBERS.indexOf(word)))
    .replace(/\s+/g, ' ')
    .trim();
}

/** Terms that no reading plays. "Unless a save is made" is only the save. */
export const UNPLAYED_TERMS =
  /\b(?:while (?:in|on|it|they|under|submerged|\w+ing)|unless(?![^,]*\b(?:sav|avert|cured))|in \w+ form|in a storm|under ?water|at night|no longer|only (?:the )?(?:fe)?males|only (?:in|if|when|against|affects)|if (?:it )?surpris\w*)\b/;

/** Dice, a span or a plain number. */
export const AMOUNT = String.raw`(?<![\w+-])(\d*d\d+(?: ?[+-] ?\d+(?![\d'd]))?|\d+ ?(?:-|to) ?\d+|\d+)(?![\d%'])`;

export const amountOf = (printed: string): string => findDice(printed)?.dice ?? printed;

/** Figures that decide nothing in a fight: what follows it, and what befalls gear. */
const BESIDE_THE_FIGHT =
  /^(?:after|within|typically for about) [\dd]+ (?:hours|days?)$|\barmou?r is (?:dissolved|destroyed)|\bharmless after|^inside .* has ac\b|\bdrained of all levels\b/;

export class Wording extends TalliedText {
  /** Sentences on what had to be guessed, or could not be played. */
  readonly guesses: string[] = [];
  private readonly left: string[] = [];

  /** Words are often given twice, on the line of attacks and below it, so the same dice count as taken everywhere. */
  takeAmount(pattern: RegExp | string): string | undefined {
    const printed = this.takeOne(pattern);
    if (printed?.includes('d')) this.rest = this.rest.replaceAll(printed, '#'.repeat(printed.length));
    return printed && amountOf(printed);
  }

  /** For figures that hold only in some cases, and must not be taken for the rule. */
  setAside(pattern: RegExp): void {
    for (const [words] of this.rest.matchAll(new RegExp(pattern, 'g'))) this.leave(words);
    this.pass(pattern);
  }

  /** `unsaid` follows "Its words do not say". */
  assume<Value>(value: Value, unsaid: string): Value {
    this.guesses.push(`Its words do not say ${unsaid}.`);
    return value;
  }

  /** For words that matter though they have no figures. */
  leave(words: string): void {
    this.left.push(words.replace(/^[^\w+-]+|\W+$/g, ''));
  }

  /** The guesses, and then the phrases whose figures or terms nothing took. */
  get caveats(): string[] {
    const unread = [...this.unread, ...this.phrasesLeft(UNPLAYED_TERMS)].filter((each) => !BESIDE_THE_FIGHT.test(each));
    const quoted = [...new Set([...unread, ...this.left])].map((phrase) => `“${phrase}”`);
    return [...this.guesses, ...(quoted.length > 0 ? [`Not played: ${listed(quoted)}.`] : [])];
  }
}

const THREAT_WORDS: [Threat, RegExp][] = [
  ['poison', /^poison/],
  ['death', /^death/],
  ['paralysis', /^paralys/],
  ['petrification', /^(?:petrif|stone|turn)/],
  ['breath', /^(?:breath|dragon)/],
  ['spell', /^(?:spell|magic\b(?! wand))/],
  ['wand', /^(?:wand|magic wand|rod)/],
];

/** In "save vs death or paralysis or take 1d6", the paralysis is only the save's name. */
export const NAMED_SAVE =
  /save vs (?:the )?(\w+(?: wand| ray| breath)?)(?:(?: or |\/)(?:paralys|petrif|poison|death)\w*(?= or ))?/;
const SOME_FOLK =
  /\b(?:dwar[fv]|el[fv]|halfling|gnome|cleric|paladin)[^.;,()]*\bsave\b[^.;,()]*|[+-]\d (?:\w+ ){0,3}(?:for|if|when) (?!\d|half)[^.;,()]*/;

/** `usual` is what the books save against for such a power, where they do not say. */
export function saveIn(words: Wording, usual: Threat | undefined): Save | undefined {
  if (words.has(/\bno sav(?:e|ing)|without a sav/)) return undefined;
  const named = words.takeOne(NAMED_SAVE) ?? '';
  const threat =
    THREAT_WORDS.find(([, word]) => word.test(named))?.[0] ??
    usual ??
    // "Loses its spells, saving throws and so on" calls for none.
    (words.has(/\bsav(?:e|ing(?! throws))\b/) ? 'spell' : undefined);
  if (!threat) return undefined;
  words.setAside(SOME_FOLK);
  const bonus = words.takeNumber(
    /\bsave\b[^.;]{0,45}?(?:\bat|\bwith|\bof|\(|,)(?: an?)? ?([+-]\d)\b(?! (?:penalty |bonus )?(?:to|on) (?:hit|attack|all))|(?<!\w)([+-]\d) (?:bonus |penalty )?(?:(?:to|on) (?:the )?)?sav(?:e|ing throw)\b|\bsave ([+-]\d)\b/,
  );
  return { threat, ...(bonus && { bonus }) };
}

/** Each in the unit that powers count it in. A minute is a round in the books that print minutes. */
const UNITS: Record<string, [Duration['unit'], number]> = {
  round: ['rounds', 1],
  minute: ['rounds', 1],
  turn: ['turns', 1],
  hour: ['hours', 1],
  day: ['days', 1],
  week: ['days', 7],
  month: ['days', 30],
};

/** `lead` is the words that come before it, such as "for". */
export function durationIn(words: Wording, lead: string): Duration | undefined {
  const [printed, name = ''] =
    words.take(`(?:${lead}) ?${AMOUNT} (?:melee |combat |more )?(${Object.keys(UNITS).join('|')})`) ?? [];
  const [unit, times = 1] = UNITS[name] ?? [];
  if (!printed || !unit) return undefined;
  const amount = amountOf(printed);
  if (/^\d+$/.test(amount)) return { amount: String(Number(amount) * times), unit };
  return { amount: times === 1 ? amount : `(${amount})*${times}`, unit };
}

/** "3-in-4", "50% chance" or "1-2 on 1d6", in a hundred. */
export function chanceIn(words: Wording): number | undefined {
  const [chance, outOf = '100'] =
    words.take(/\b(\d)[- ]in[- ](\d\d?)\b/) ??
    words.take(/\b(\d\d?)%(?= chance(?! (?:of|to) (?:not|fail))| of the time|\))/) ??
    [];
  const percent = Math.round((100 * Number(chance)) / Number(outOf));
  return percent >= 1 && percent <= 99 ? percent : undefined;
}

/** Whether words that come before a verb, such as "is immune" or "casts", leave it the creature's own. */
export function isItself(lead: string, name: string): boolean {
  const [subject = '', verb] = lead.split(/\b(is|are|becomes?|can|may|has|have|takes?|suffers?)\b/);
  const own: string[] = plainWords(name).match(/\p{L}{3,}/gu) ?? [];
  const nearest = subject.replace(/^.*[,:;] (?=\S)/, '').trim();
  const isQualified = /\b(?:who|whose|its|their|some|certain|rare|greater|lesser|young|old\w*|\w+'s)\b/g;
  if (/\bwho\b/.test(lead) || nearest.match(isQualified)?.some((word) => !own.includes(word))) return false;
  return (
    !verb ||
    /^$|^(?:in|while|when|like|as|being|due|because) .*,$|\b(?:it|they|he|she|this|these|the (?:creature|monster|beast)s?)\b/.test(
      nearest,
    ) ||
    own.some((word) => nearest.includes(word.slice(0, 4)))
  );
}

export const HARM_WORDS: [HarmType, RegExp][] = [
  ['fire', /\b(?:fire(?! ?balls?)|fiery|flames?|heat)\b/],
  ['cold', /\b(?:cold|frost|freezing)\b/],
  ['lightning', /\b(?:lightning|electric\w*)/],
  ['acid', /\bacid/],
  ['gas', /\bgas(?:es|ses)?\b/],
];

/** In the order that they are named. */
export function harmTypesIn(text: string): HarmType[] {
  return HARM_WORDS.filter(([, word]) => word.test(text))
    .sort(([, a], [, b]) => text.search(a) - text.search(b))
    .map(([type]) => type);
}

export const yardsOf = (feet: number): number => Math.max(1, Math.round(feet / 3));
