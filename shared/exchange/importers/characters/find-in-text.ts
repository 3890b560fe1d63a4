/** Finds the characters in lines of text: a line for each, or a sheet of several. */
import { diceIn } from '../tables/headings';
import { animalNamed, type ClassNames, isForeignClass, RETAINER, readCalling, readStrangeClass } from './calling';
import { isAbility, takeFigures } from './figures';
import { isKit, thingsIn } from './kit-words';
import {
  CLASS_LABEL,
  FIGURE_LABEL,
  FOLLOWERS_LABEL,
  HEADING_CELL,
  isKnownLabel,
  NAME_LABEL,
  type Phrase,
  phrasesOf,
  piecesOf,
  type Sheet,
  type Topic,
  topicOf,
} from './sheet';

const LONGEST_LINE = 4000;
const NAME = /^["“']?\p{L}[^\s\d:=#{}[\]<>]*(?: [^\s\d:=#{}[\]<>]+){0,5}(?: \d{1,2})?$/u;
const SENTENCE = /^\S+ (?!(?:the|of|from|o['’]|de[lnr]?|d[aiu]|l[ae]|v[ao]n|ap|al|ibn|bin|son) )\p{Ll}+ \S/u;
const ALL_SMALL = /^\p{Ll}+ \p{Ll}+ \p{Ll}+$/u;
const DICE = /\b\d?d(?:\d+|%)(?!\w)/i;
const HIT_DICE = /\b(?:HD|hit dice)\b\W{0,3}[\d½]|\d ?HD\b/i;
const ATTACKS = /#\s?AT|\b(?:att?|atk|attacks?|dmg|damage)\b\W{0,3}\d/i;
const MORALE = /\b(?:ML|morale)\b\W{0,3}\d/i;
const ONLY_OF_MONSTERS =
  /\bappearing\b|\btreasure(?: type|: (?:[A-Z]|nil)\b)|\bsave(?:s? as)?:? (?:[FCTEDH]|MU?|fighter|cleric|thief) ?:? ?\d+(?! ?,? ?W)\b|\b(?:NA|TT|CR)\b:? [\dA-Z]|\bhp:? \d+(?:, ?\d+){2}|\bhp:? \d+ each/iu;

const isName = (words: string): boolean =>
  words.length <= 80 &&
  NAME.test(words) &&
  (!SENTENCE.test(words) || ALL_SMALL.test(words)) &&
  !isKnownLabel(words) &&
  takeFigures(words).found.length === 0;

/** Without the marks of a heading, a list or emphasis. */
function plain(line: string): string {
  return line
    .replace(/\*\*|__|(?<!\w)[*_](?=\w)|(?<=\w)[*_](?!\w)/g, '')
    .replace(/^\s*(?:#+|[-*•+>]|\d{1,2}[.)])\s+/, '')
    .replace(/^([\p{L} ]+)\t+(?=[^\t]+$)/u, (whole, label: string) => (isKnownLabel(label) ? `${label}: ` : whole))
    .replace(/ {2,}/g, ' ')
    .trim();
}

interface Signs {
  hasClass: boolean;
  hasLevel: boolean;
  hasStrangeClass: boolean;
  /** It is labelled as a class, or is one in another game. */
  isSurelyClass: boolean;
  /** A word stands where a class would, and there is no armour class to suggest a creature. */
  mayHaveClass: boolean;
  hasHitPoints: boolean;
  scores: number;
  hasKit: boolean;
  isRetainer: boolean;
  isAnimal: boolean;
}

function signsOf(phrases: readonly Phrase[], names: ClassNames): Signs {
  const parts = phrases
    .filter(({ topic }) => topic === undefined || topic === 'class' || topic === 'kit')
    .map(({ text }) => takeFigures(text));
  const ids = parts.flatMap(({ found }) => found.map(({ id }) => id));
  const words = parts.flatMap(({ rest }) => piecesOf(rest.replace(RETAINER, ';')));
  // After a figure with no label, "Fighter 4" is a cell of a creature's row.
  const unlabelled = words.findIndex((each) => /^[\d\W]+$/.test(each));
  const callings = words
    .slice(0, unlabelled < 0 ? undefined : unlabelled)
    .flatMap((each) => readCalling(each, names) ?? [])
    .filter(({ rest }) => rest === '' || ids.length > 0 || thingsIn(rest).every(isKit));
  const strange =
    words[0] && !isKit(words[0]) && (phrases[0]?.text ?? '').includes(words[0]) ? readStrangeClass(words[0]) : null;
  const hasLevel = ids.includes('level') || callings.some(({ levels }) => levels.length > 0);
  const isLabelled = phrases.some(({ topic }) => topic === 'class');
  return {
    hasClass: callings.some(({ classes }) => hasLevel || classes.length > 0),
    hasLevel,
    hasStrangeClass: isLabelled || Boolean(strange && (hasLevel || strange.levels.length > 0)),
    isSurelyClass: isLabelled || isForeignClass(strange?.words ?? ''),
    mayHaveClass: strange !== null && !ids.includes('defence'),
    hasHitPoints: ids.some((id) => /hitPoints/i.test(id)),
    scores: new Set(ids.filter(isAbility)).size,
    hasKit: words.some(isKit),
    isRetainer: phrases.some(({ text, topic }) => topic !== 'notes' && RETAINER.test(text)),
    isAnimal: animalNamed(words[0] ?? '') !== undefined,
  };
}

const saysEnough = ({ hasClass, hasHitPoints, isAnimal, isRetainer }: Signs): boolean =>
  hasClass || hasHitPoints || isAnimal || isRetainer;

const isClass = (words: string, names: ClassNames): boolean =>
  readCalling(words, names) !== null || isForeignClass(words);

/** "Cleric, 5" is "Cleric 5". */
function withLevelJoined(pieces: string[], names: ClassNames): string[] {
  const at = pieces.findIndex(
    (piece, index) =>
      /^\d{1,2}(?:\/\d{1,2})*$/.test(pieces[index + 1] ?? '') && !/\d/.test(piece) && isClass(piece, names),
  );
  return at < 0 ? pieces : pieces.toSpliced(at, 2, `${pieces[at]} ${pieces[at + 1]}`);
}

/** The colon of "Odo: cleric 5" ends a name, and that of "Odo cleric 5 hp: 20" does not. */
function withNameParted(text: string): string {
  return text.replace(/^([^,;:(]+)\(([^()]*)\)[:.]?/, '$1, $2,').replace(/^([^,;:]+):/, (whole, before: string) => {
    const words = before.split(' ');
    const endsInLabel = [1, 2].some(
      (count) => count < words.length && FIGURE_LABEL.test(words.slice(-count).join(' ')),
    );
    return endsInLabel && /\d| [–—|-] /.test(before) ? whole : `${before},`;
  });
}

/** Al and Dex are people where a class and level follow, which no alignment or score has. */
function isLabelAName(label: string, next: string, names: ClassNames): boolean {
  const calling = readCalling(next, names);
  const isOfFigureOrNote = FIGURE_LABEL.test(label) || topicOf(label) === 'notes';
  return isOfFigureOrNote && Boolean(calling?.classes.length && calling.levels.length);
}

/** A name and what follows it on its line. */
export function readOpening(text: string, line: number, names: ClassNames): Sheet | null {
  const [, role, body = text] = new RegExp(`^(${RETAINER.source})s?:? (?=\\p{L})(.+)$`, 'iu').exec(text) ?? [];
  const [first = '', ...others] = withLevelJoined(piecesOf(withNameParted(body)), names);
  const sheetOf = (name: string, ...before: string[]): Sheet => ({
    name,
    line,
    phrases: phrasesOf([...before, ...others, role ?? ''].join('; '), line),
  });
  const isCalling = (words: string): boolean => {
    const { found, rest } = takeFigures(words);
    const [head = ''] = piecesOf(rest);
    const calling = readCalling(head, names);
    if (/^\s*;/.test(rest)) return found.length > 0;
    if (calling) return found.length > 0 || calling.levels.length > 0;
    // With an armour class, "Goblin shaman 3" is a creature's name.
    return words !== first && /^\S+ \d+$/.test(head) && isForeignClass(head) && !/\ba?ac\b/i.test(text);
  };
  if (isKnownLabel(first)) return isLabelAName(first, others[0] ?? '', names) ? sheetOf(first) : null;
  if (isCalling(first)) return sheetOf('', first);
  const words = first.split(' ');
  for (let count = 1; count < Math.min(words.length, 7); count++) {
    const [name, rest] = [
      words.slice(0, count).join(' '),
      words
        .slice(count)
        .join(' ')
        .replace(/^(?:the|is an?) /, ''),
    ];
    if (isName(name) && (isCalling(rest) || (words[count] === 'the' && animalNamed(rest)))) return sheetOf(name, rest);
  }
  if (!isName(first)) return null;
  // "Odo the Cleric, level 5" has its class nowhere else.
  const [, name, title = ''] = /^(.+) the (.+)$/.exec(first) ?? [];
  const { hasClass, hasStrangeClass, hasLevel } = signsOf(name ? sheetOf(first).phrases : [], names);
  return name && hasLevel && !hasClass && !hasStrangeClass && isClass(title, names)
    ? sheetOf(name, title)
    : sheetOf(first);
}

interface Entry extends Sheet {
  lines: number[];
  /** It began with a name alone. */
  isSheet: boolean;
  isUnderDice: boolean;
}

/** "STR INT WIS" above "12 9 16" becomes one line of labelled scores. */
function withScoresJoined(lines: string[]): string[] {
  for (const [index, line] of lines.entries()) {
    if (!/^(?:(?:str|int|wis|dex|con|cha)\s*){6}$/i.test(line)) continue;
    const scores = lines[index + 1]?.split(/\s+/) ?? [];
    if (scores.length !== 6) continue;
    const labelled = line.split(/\s+/).map((label, at) => `${label} ${scores[at]}`);
    lines.splice(index, 2, labelled.slice(0, 3).join(' '), labelled.slice(3).join(' '));
  }
  return lines;
}

function entriesIn(written: readonly string[], names: ClassNames): Entry[] {
  const lines = withScoresJoined(written.map((line) => (line.length > LONGEST_LINE ? '…' : plain(line))));
  const entries: Entry[] = [];
  let open: Entry | null = null;
  let topic: Topic | undefined;
  let [isUnderDice, areFollowers, isAfterGap] = [false, false, true];
  const nextAfter = (index: number): string => lines.slice(index + 1, index + 4).find(Boolean) ?? '';
  const labelOf = (text: string): string => /^([^:]{1,30}):/.exec(text)?.[1]?.trim() ?? '';
  function isDetail(text: string): boolean {
    const [first = ''] = piecesOf(text);
    const { rest, found } = takeFigures(first);
    if (NAME_LABEL.test(labelOf(text))) return false;
    return (
      isKnownLabel(labelOf(text)) ||
      (found.length > 0 && /^\s*;/.test(rest)) ||
      isKit(first) ||
      readCalling(piecesOf(rest)[0] ?? '', names) !== null
    );
  }
  function begin(sheet: Sheet, isSheet: boolean): Entry {
    if (areFollowers) sheet.phrases.push({ text: 'retainer', line: sheet.line });
    const entry = { ...sheet, lines: [sheet.line], isSheet, isUnderDice };
    entries.push(entry);
    topic = undefined;
    return entry;
  }

  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    if (!/[\p{L}\d…]/u.test(text)) {
      isAfterGap = true;
      continue;
    }
    const [label, title] = [labelOf(text), text.replace(/:$/, '')];
    const isHeading = /^\s*#/.test(written[index] ?? '');
    const isListed = /^(?:\s{2,}|\t|\s*[-*•+] )/.test(written[index] ?? '');
    if (isAfterGap && !/^\s*(?:\d|[-*•+] )/.test(written[index] ?? '')) isUnderDice = false;
    if (
      isAfterGap &&
      !isListed &&
      lines[index - 2]?.replace(/:$/, '') !== open?.name &&
      !topicOf(lines[index - 2]?.replace(/:$/, '') ?? '')
    )
      topic = undefined;
    const opening = isKnownLabel(label) && !FOLLOWERS_LABEL.test(label) ? null : readOpening(text, line, names);
    const signs = opening && signsOf(opening.phrases, names);
    const isNamedOpening =
      opening?.name &&
      signs &&
      (saysEnough(signs) || (signs.hasStrangeClass && !open?.isSheet && !topic)) &&
      // "Encounters (D6)" is no dwarf.
      (!DICE.test(text) || signs.hasHitPoints || signs.hasKit || signs.scores > 0) &&
      !(open && isKit(opening.name));
    const isNameAlone =
      isName(title) && !isDetail(title) && (topic === undefined || isHeading) && isDetail(nextAfter(index));

    if (FOLLOWERS_LABEL.test(title)) {
      entries.at(-1)?.lines.push(line);
      [open, areFollowers] = [null, true];
    } else if (NAME_LABEL.test(label)) {
      const [name = '', ...others] = piecesOf(
        text.slice(text.indexOf(':') + 1).replace(/ (?=(?:class|race|level|player):)/i, ';'),
      );
      areFollowers &&= !isHeading;
      open = begin({ name, line, phrases: phrasesOf(others.join('; '), line) }, true);
    } else if (open && topicOf(title)) {
      topic = topicOf(title);
      open.lines.push(line);
    } else if (opening && isNamedOpening && (topic !== 'notes' || signs.hasHitPoints)) {
      open = begin(opening, isHeading);
    } else if (
      isNameAlone &&
      !animalNamed(title) &&
      (isAfterGap || isHeading || !open?.isSheet || signsOf(phrasesOf(nextAfter(index), line), names).hasClass)
    ) {
      areFollowers &&= !isHeading || /^\s*###/.test(written[index] ?? '');
      open = begin({ name: title, line, phrases: [] }, true);
    } else if (
      opening?.name === '' &&
      signs?.hasClass &&
      signs.hasHitPoints &&
      (!open || signsOf(open.phrases, names).hasClass)
    ) {
      open = begin(opening, false);
    } else if (
      open &&
      !isHeading &&
      (isDetail(text) || topic || readFollower(text) || (!isAfterGap && (open.isSheet || isListed) && !diceIn(title)))
    ) {
      const isProse =
        !topic && !isDetail(text) && !isListed && !readFollower(text) && open.phrases.length > 0 && !/\d/.test(text);
      open.phrases.push(...phrasesOf(text, line, isProse ? 'notes' : isKnownLabel(label) ? undefined : topic));
      if (isKnownLabel(label)) topic = text.endsWith(',') ? topicOf(label) : undefined;
      if (CLASS_LABEL.test(label)) open.isSheet = true;
      open.lines.push(line);
    } else {
      // The rest of a stat block tells against the lines above it.
      if (open && !isAfterGap && !HIT_DICE.test(text) && ATTACKS.test(text) && MORALE.test(text)) entries.pop();
      open = null;
      areFollowers = false;
      isUnderDice ||= text.length < 80 && DICE.test(text) && !HIT_DICE.test(text);
    }
    isAfterGap = false;
  }
  return entries;
}

const COUNTS: Record<string, number> = { a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6 };

/** "a mule", "2 ponies", "mule named Bess (hp 9)" */
function readFollower(text: string): { count: number; kind: string; name: string; aside: string } | null {
  const [, count = '1', kind = '', name = '', aside = ''] =
    /^(?:(\d{1,2}|an?|one|two|three|four|five|six) )?([\p{L} -]+?)(?: (?:named |called |["“])([^"”(]+)["”]?)? ?(?:\((.*)\))?$/iu.exec(
      text,
    ) ?? [];
  if (!animalNamed(kind)) return null;
  const isAsideName = !name && /^\p{Lu}\p{Ll}+$/u.test(aside);
  return {
    count: COUNTS[count.toLowerCase()] ?? Number(count),
    kind,
    name: isAsideName ? aside : name.trim(),
    aside: isAsideName ? '' : aside,
  };
}

/** Where a line runs on to another name and class, with hit points of its own, that is someone else. */
function withOthersApart({ name, line, phrases }: Sheet, names: ClassNames): Sheet[] {
  const sheets: Sheet[] = [{ name, line, phrases: [] }];
  const saysHitPoints = ({ text }: Phrase): boolean => takeFigures(text).found.some(({ id }) => id === 'hitPoints');
  const lastHitPoints = phrases.findLastIndex(saysHitPoints);
  let hasHitPoints = false;
  for (const [index, phrase] of phrases.entries()) {
    const { text, topic } = phrase;
    const isAnother: boolean =
      hasHitPoints &&
      index < lastHitPoints &&
      !topic &&
      isName(text) &&
      !isKit(text) &&
      Boolean(readCalling(phrases[index + 1]?.text ?? '', names)?.levels.length);
    if (isAnother) sheets.push({ name: text, line: phrase.line, phrases: [] });
    else sheets.at(-1)?.phrases.push(phrase);
    hasHitPoints = !isAnother && (hasHitPoints || saysHitPoints(phrase));
  }
  return sheets;
}

/** The animals and retainers that are listed with a character are members in their own right. */
export function withFollowersApart(sheet: Sheet, names: ClassNames): Sheet[] {
  const own: Phrase[] = [];
  const followers: Sheet[] = [];
  const isPerson = !signsOf(sheet.phrases, names).isAnimal && !animalNamed(sheet.name);
  for (const phrase of sheet.phrases) {
    const { text, line, topic } = phrase;
    const isFree = isPerson && (topic === undefined || topic === 'kit');
    const animal = isFree && readFollower(text.replace(/^retainer /, ''));
    const isNamed = new RegExp(`^${RETAINER.source} `, 'i').test(text) && /^\S+ \p{Lu}/u.test(text);
    const retainer = isFree && isNamed ? readOpening(text, line, names) : null;
    if (animal && animal.count > 0) {
      const phrases = phrasesOf(`${animal.kind}; ${animal.aside}`, line);
      followers.push(...Array.from({ length: animal.count }, () => ({ name: animal.name, line, phrases })));
    } else if (retainer?.name) followers.push(retainer);
    else own.push(phrase);
  }
  return [{ ...sheet, phrases: own }, ...followers];
}

/** The books give their people a class and a stat block, and those are creatures. A player's sheet has scores as well. */
function isStatBlock(text: string, { scores, hasClass, hasStrangeClass, isRetainer }: Signs): boolean {
  const [hasDice, hasAttacks, hasMorale] = [HIT_DICE, ATTACKS, MORALE].map((sign) => sign.test(text));
  if (ONLY_OF_MONSTERS.test(text)) return true;
  if (isRetainer && !hasDice && !hasAttacks) return false;
  if (hasMorale && (hasDice || hasAttacks)) return true;
  if (!hasClass && !(hasStrangeClass && /\bclass:/i.test(text.replace(/armou?r class/gi, ''))))
    return Boolean(hasDice || hasAttacks || hasMorale);
  return Boolean(hasDice || hasAttacks) && scores < 3 && !/^\W*class\W*:/im.test(text);
}

function isSurelyCharacter(name: string, signs: Signs): boolean {
  const { hasClass, hasLevel, hasStrangeClass, mayHaveClass, hasHitPoints, scores, hasKit, isRetainer } = signs;
  if (hasClass) return hasHitPoints || scores > 1 || (hasLevel && hasKit && name !== '');
  if (hasStrangeClass) return hasHitPoints || scores > 1;
  return hasHitPoints && (isRetainer || (mayHaveClass && (hasKit || scores > 1)));
}

export interface FoundSheets {
  sheets: Sheet[];
  /** From 1. */
  lines: Set<number>;
}

/** What speaks for a party, besides the lines: characters found beside them, or that they can be read as nothing else. */
export type Hint = 'beside-others' | 'nothing-else' | null;

export function findInText(lines: readonly string[], names: ClassNames, hint: Hint): FoundSheets {
  const entries = entriesIn(lines, names).map((entry) => {
    const signs = signsOf(entry.phrases, names);
    const text = entry.lines.map((line) => lines[line - 1]).join('\n');
    return { entry, signs, isOut: entry.isUnderDice || isStatBlock(text, signs) };
  });
  const used = new Set(entries.flatMap(({ entry }) => entry.lines));
  const isOther = (index: number): boolean => /[\p{L}\d]/u.test(lines[index] ?? '') && !used.has(index + 1);
  const isNumbered = (index: number): boolean => /^\s*\d+[.)]? /.test(lines[index] ?? '');
  /** A row among others that are no characters is a table's. */
  const isRow = ({ lines: [first = 0], lines: own }: Entry): boolean =>
    isNumbered(first - 1) && [first - 2, own.at(-1) ?? 0].some((index) => isOther(index) && isNumbered(index));
  const candidates = entries.filter(({ entry, isOut }) => !isOut && !isRow(entry));
  const sure = candidates.filter(({ entry, signs }) => isSurelyCharacter(entry.name, signs));
  // "Mira (elf 3)" could be a row of a table, or a line of prose, so most of the text has to be of its kind.
  const otherLines = lines.filter((_, index) => isOther(index));
  const others = otherLines.length + entries.length - candidates.length;
  const isAnyWordAClass = hint === 'nothing-else' && others === 0;
  const named = candidates.filter(
    ({ entry, signs: { hasClass, hasLevel, hasStrangeClass, isSurelyClass, hasKit } }) =>
      entry.name && (hasClass ? hasLevel : hasStrangeClass && (isSurelyClass || hasKit || isAnyWordAClass)),
  );
  // Rows that are still under their headings were found to be no characters by those.
  const isUnderHeadings = otherLines.some((line) => HEADING_CELL.test(line) && piecesOf(line).length > 2);
  const isParty = !isUnderHeadings && (hint === 'beside-others' || sure.length + named.length > 0);
  const isMostlyParty = isParty && others <= Math.max(1, (candidates.length - 1) / 2);
  const takenLines = new Set<number>();
  const sureOnes = new Set(sure);
  const taken = candidates.filter((each) => {
    const { entry, signs } = each;
    const isTaken =
      sureOnes.has(each) ||
      ((saysEnough(signs) || signs.hasStrangeClass) && (isMostlyParty || takenLines.has(entry.line - 1)));
    if (isTaken) for (const line of entry.lines) takenLines.add(line);
    return isTaken;
  });
  return {
    sheets: taken.flatMap(({ entry }) => withOthersApart(entry, names)),
    lines: takenLines,
  };
}
