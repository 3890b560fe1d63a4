import { singularOf } from '../../../../model/bestiary/plurals';
import type { PlainLine } from './plain-lines';

export interface FoundName {
  name: string;
  isGuessed: boolean;
  /** How many there are, where the name says so. */
  number?: string;
}

const LONGEST_TITLE = 60;
const MOST_WORDS = 5;
const NUMBER_WORDS = [
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'eleven',
  'twelve',
];
const NUMBER = String.raw`\d{0,3}d\d{1,3}(?:\+\d{1,3})?|\d{1,4}(?:[-–]\d{1,4})?|${NUMBER_WORDS.join('|')}`;
const NUMBER_AFTER = new RegExp(String.raw` ?(?:\([x×]?(${NUMBER})\)| [x×] ?(\d{1,4}))$`, 'i');
const NUMBER_BEFORE = new RegExp(String.raw`(?:^|.* )(${NUMBER})[x×]? (?=\p{L})`, 'iu');
const SMALL_WORDS = /^.*\b(?:an?|the|some|several|and|are|is|by|with) /i;

/** "Lair Group: 4d6", "AC 5" or a bare figure. */
export function looksLikeField(text: string): boolean {
  return !/\p{L}/u.test(text) || /: *\S|\b\d*d\d+\b|\b(?:AC|MV|ML|XP|THAC0|hp) ?-?\d|^HD ?\d| [+-]\d/u.test(text);
}

/** The name in the words that lead up to a block: "Bog imps (3):" or "Here lurk four bog imps (". */
export function nameInLead(lead: string): FoundName | null {
  const tail = lead
    .slice(-200)
    .replace(/\s+/g, ' ')
    .replace(/[\s:(—–,;.|[-]{1,9}$/, '');
  const sentence = (tail.split(/(?<!\b(?:St|Mr|Dr))[.!?;] |: /).at(-1) ?? '').replace(/^[\s).,;]+/, '');
  const after = NUMBER_AFTER.exec(sentence);
  const words = sentence.slice(0, after?.index);
  const before = after ? null : NUMBER_BEFORE.exec(words);
  const counted = words.slice(before?.[0].length);
  const isProse =
    counted.split(' ').length > MOST_WORDS || /^(?:and|with|an?|some|several) |\b(?:is|are) /i.test(counted);
  const picked = isProse ? counted.replace(SMALL_WORDS, '').split(' ').slice(-3).join(' ') : counted;
  if (!/\p{L}/u.test(picked)) return null;

  const written = after?.[1] ?? after?.[2] ?? before?.[1];
  const isGuessed = isProse || (before?.[0].trim().includes(' ') ?? false);
  if (!written) return { name: picked, isGuessed };
  const number = String(NUMBER_WORDS.indexOf(written.toLowerCase()) + 1 || written);
  return { name: number === '1' ? picked : singularOf(picked), isGuessed, number };
}

export function isTitle({ text, kind }: PlainLine): boolean {
  const isShort = text.split('\t').every((cell) => cell.length <= LONGEST_TITLE);
  return (
    (kind === 'text' || kind === 'bullet') && isShort && /^[\p{Lu}\d]/u.test(text.trimStart()) && !/[.,;!?]$/.test(text)
  );
}

/** The headings within one monster's entry, which never name another. */
export function isSubheading({ text }: PlainLine): boolean {
  return /^(?:contents|combat|habitat.{0,10}|ecology|description|stats?|statistics|stat block|(?:special )?abilities|tactics):?$/i.test(
    text,
  );
}

/** The index of the line that names a block which starts its own line, looking no higher than `top`. */
export function titleAbove(lines: readonly PlainLine[], line: number, top: number): number | null {
  let isNearest = true;
  let title: number | null = null;
  for (let index = line - 1; index >= top; index -= 1) {
    const above = lines[index];
    if (!above || above.text === '' || isSubheading(above)) continue;
    if (above.kind === 'heading' || (isNearest && isTitle(above))) return index;
    const standsApart = !lines[index - 1]?.text || /[.!?]$/.test(lines[index - 1]?.text ?? '') || index === top;
    if (isTitle(above) && above.kind === 'text' && standsApart) title ??= index;
    isNearest = false;
  }
  return title;
}
