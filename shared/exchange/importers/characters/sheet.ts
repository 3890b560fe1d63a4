/** A character as it was written, cut into phrases. A line, a sheet and a spreadsheet's row all come to this. */

/** What a label or a column says that its phrases are. */
export type Topic = 'class' | 'kit' | 'spells' | 'book' | 'notes';

export interface Phrase {
  text: string;
  line: number;
  topic?: Topic | undefined;
  /** What the source had here, if the referee has typed over it. */
  written?: string;
}

export interface Sheet {
  /** Empty when none was written. */
  name: string;
  line: number;
  phrases: Phrase[];
}

const anyOf = (words: string): RegExp => new RegExp(`^(?:${words})$`, 'i');

export const NAME_LABEL = anyOf("name|(?:character|char|pc)(?:[’']s)?(?: name)?|adventurer|hero");
export const CLASS_LABEL = anyOf(
  '(?:(?:race|level|lvl) ?(?:/|&|and) ?)?(?:class(?:es)?|career|profession)(?: ?(?:/|&|and) ?(?:level|lvl|race))*',
);
/** A line that may head a grid of characters. */
export const HEADING_CELL =
  /(?:^|[,;|\t])[ "*]*(?:class(?:es)?|career|profession|character|pc|(?:race|level|lvl) ?[/&] ?class)\b/im;
export const FOLLOWERS_LABEL = anyOf('retainers?|hirelings?|hench(?:m[ae]n|wom[ae]n)|followers?');
/** The label is a part of the phrase, as in "hp 20". */
export const FIGURE_LABEL = anyOf(
  'str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?|chr|' +
    '(?:(?:max(?:imum)?|cur(?:rent)?)\\.? )?(?:hp|hit points|hits)(?: max)?|a?ac|dc|armou?r class|thac[0o]|' +
    'xp|exp|experience(?: points)?|level|lvl|lv|mv|move(?:ment)?|sv|saves|saving throws|[cegps]p|gold|arrows|bolts|shield',
);
const TOPICS: [Topic | undefined, RegExp][] = [
  ['class', CLASS_LABEL],
  [undefined, anyOf('race|ancestry|species|role|type|abilities|ability scores|attributes|stats|scores|combat')],
  [
    'kit',
    anyOf(
      'equipment|gear|kit|items|inventory|possessions|carr(?:ies|ying|ied)|(?:back)?pack|magic(?:al)? items|' +
        'weapons?(?: \\d)?|armou?r(?: worn)?|arms|melee|missiles?|ranged|money|coins|purse|wealth|mounts?|animals?',
    ),
  ],
  ['book', anyOf('spell ?book|spells known|known spells')],
  ['spells', anyOf('spells?(?: (?:prepared|memori[sz]ed))?|(?:prepared|memori[sz]ed)(?: spells)?|prayers')],
  [
    'notes',
    anyOf(
      'notes?|player(?: name)?|played by|alignment|al|languages?|background|description|appearance|personality|title|' +
        'deity|god|religion|age|sex|gender|height|weight|hair|eyes|(?:thief )?skills|proficiencies|special(?: abilities)?|' +
        'morale|ml|loyalty|wages?|pay|share|employer|hd|hit dice|next level',
    ),
  ],
];

export function isKnownLabel(label: string): boolean {
  return [NAME_LABEL, FIGURE_LABEL, FOLLOWERS_LABEL, ...TOPICS.map(([, words]) => words)].some((each) =>
    each.test(label),
  );
}

const LETTERED = { s: 'STR', i: 'INT', w: 'WIS', d: 'DEX', c: 'CON', co: 'CON', cn: 'CON', ch: 'CHA' };
const LETTERED_SCORE = /\b(S|I|W|D|C[ONHonh]?):? ?(\d{1,2}(?:\/\d\d)?)\b/g;
const SAVE_NAMES = ['D(?:eath)?|Poison', 'W(?:ands?)?', 'P(?:araly\\w+)?', 'B(?:reath)?', 'S(?:pells?)?'];
const SAVES = new RegExp(`\\b${SAVE_NAMES.map((name) => `(?:${name}):? ?(\\d+)`).join('[,;]? ')}`, 'i');

/** "C14" is a cleric, unless it stands among other scores. */
function withScoresSpelt(text: string): string {
  const saved = text.replace(SAVES, '$1/$2/$3/$4/$5');
  const letters = new Set([...saved.matchAll(LETTERED_SCORE)].map(([, letter]) => letter));
  if (letters.size < 3 || !['S', 'I', 'W'].some((letter) => letters.has(letter))) return saved;
  const firstScore = saved.search(/\b[SIW]:? ?\d/);
  return saved.replace(LETTERED_SCORE, (whole, letter: string, score: string, at: number) =>
    at < firstScore ? whole : `${LETTERED[letter.toLowerCase() as keyof typeof LETTERED]} ${score}`,
  );
}

const BREAK = /[;|\t·•]|,(?!\d{3}\b)|(?<!\d),|(?<=[\p{L}\d)]{4}|\d)\.(?= \D|$)| [–—-] (?!\d)/uy;

/** At commas and the like, but not within brackets or a number. */
export function piecesOf(text: string): string[] {
  const pieces = [''];
  for (let at = 0, depth = 0; at < text.length; at++) {
    const letter = text.charAt(at);
    if (letter === '(' && text.includes(')', at)) depth++;
    if (letter === ')' && depth > 0) depth--;
    BREAK.lastIndex = at;
    if (depth === 0 && BREAK.test(text)) {
      pieces.push('');
      at = BREAK.lastIndex - 1;
    } else pieces[pieces.length - 1] += letter;
  }
  return pieces.map((piece) => piece.trim().replace(/^and /, '')).filter((piece) => /[\p{L}\d]/u.test(piece));
}

export function topicOf(label: string): Topic | undefined {
  return TOPICS.find(([, words]) => words.test(label))?.[0];
}

const NOTHING = /^(?:none|nil|no|n\/a|false|[-–—])?$/i;

/**
 * Spreadsheets make a date of "9/12". The lesser figure of hit points is what is left. Levels may have been written
 * either way round, so the date stays beside them, to be doubted.
 */
function undated(label: string, value: string): string {
  const [month, day] = /^\d{4}-(\d\d)-(\d\d)$/.exec(value)?.slice(1).map(Number) ?? [];
  if (!month || !day) return value;
  if (/^h/i.test(label)) return `${Math.min(month, day)}/${Math.max(month, day)}`;
  return month === day ? `${month}/${day}` : `${month}/${day}; ${value}`;
}

/** A labelled field of a sheet, or a cell under its heading. */
export function fieldPhrases(label: string, value: string, line: number): Phrase[] {
  if (NOTHING.test(value) || (value === '0' && /^(?:[cegps]p|gold|shield)$/i.test(label))) return [];
  if (/^shield$/i.test(label)) {
    const isTick = /^(?:y|yes|x|true|1|✓)$/i.test(value);
    return phrasesOf(isTick ? 'shield' : value.replace(/^\+\d+$/, 'shield $&'), line, 'kit');
  }
  if (FIGURE_LABEL.test(label)) return phrasesOf(`${label} ${undated(label, value)}`, line);
  if (FOLLOWERS_LABEL.test(label)) return piecesOf(value).map((each) => ({ text: `retainer ${each}`, line }));
  const topic = isKnownLabel(label) ? topicOf(label) : 'notes';
  if (topic !== 'notes') return phrasesOf(value.replaceAll('\n', ', '), line, topic);
  return [{ text: /^(?:notes?)?$/i.test(label) ? value : `${label}: ${value}`, line, topic }];
}

/** Sheets set fields side by side, as in "Class: Cleric   Level: 5". */
function withFieldsParted(text: string): string {
  return text.replace(/ ((?:\p{L}+ )?\p{L}+):/gu, (whole, label: string, at: number) => {
    const sinceBreak = text.slice(0, at + whole.length - 1).split(/[,;]/);
    if (isKnownLabel(sinceBreak.at(-1)?.trim() ?? '')) return whole;
    if (isKnownLabel(label)) return `; ${label}:`;
    const [before, last = ''] = label.split(' ');
    return isKnownLabel(last) ? ` ${before}; ${last}:` : whole;
  });
}

/** A label among the phrases holds for those after it. */
export function phrasesOf(text: string, line: number, under?: Topic): Phrase[] {
  if (under === 'notes') return [{ text, line, topic: under }];
  const phrases: Phrase[] = [];
  let topic: Topic | undefined = under;
  let areFollowers = false;
  for (const piece of piecesOf(withFieldsParted(withScoresSpelt(text)))) {
    const [, label = '', value = ''] =
      /^([^:()]{1,30}): *(.*)$/.exec(piece) ??
      /^(spells?|spell ?book|morale|ml|loyalty|age|al) (?!book)(.+)$/i.exec(piece) ??
      [];
    const last = phrases.at(-1);
    areFollowers = FOLLOWERS_LABEL.test(label) || (areFollowers && /^\p{Lu}[^(]+\(/u.test(piece));
    if (areFollowers && !label) phrases.push({ text: `retainer ${piece}`, line });
    else if (isKnownLabel(label)) {
      phrases.push(...fieldPhrases(label, value, line));
      topic =
        /^(?:notes?|languages?|description|background)$/i.test(label) || topicOf(label) !== 'notes'
          ? topicOf(label)
          : undefined;
    } else if (topic === 'notes' && last?.topic === 'notes' && !FIGURE_LABEL.test(piece.replace(/ [\d/]+$/, ''))) {
      last.text += `, ${piece}`;
    } else phrases.push({ text: piece, line, topic: topic === 'notes' ? undefined : topic });
    if (topic === 'class') topic = undefined;
  }
  return phrases;
}
