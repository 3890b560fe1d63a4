import { singularOf } from '../../../../model/bestiary/plurals';
import { NUMBER_WORDS } from '../number-words';
import { isFieldLine, isPageFurniture } from './page-layout';
import type { PlainLine } from './plain-lines';

export interface FoundName {
  name: string;
  isGuessed: boolean;
  /** How many there are, where the name says so. */
  number?: string;
}

const LONGEST_TITLE = 60;
const MOST_WORDS = 5;
const NUMBER = String.raw`\d{0,3}d\d{1,3}(?:\+\d{1,3})?|\d{1,4}(?:[-–]\d{1,4})?|${NUMBER_WORDS.join('|')}`;
const NUMBER_AFTER = new RegExp(String.raw` ?(?:\([x×]?(${NUMBER})\)| [x×] ?(\d{1,4}))$`, 'i');
const NUMBER_BEFORE = new RegExp(String.raw`(?:^|.* )(${NUMBER})[x×]? (?=\p{L})`, 'iu');
const SUBHEADING =
  /^(?:contents|combat|habitat.{0,10}|ecology|description|stats?|statistics|stat block|(?:special )?abilities|tactics):?$/i;
const SMALL_WORDS = /^.*\b(?:an?|the|some|several|and|are|is|by|with) /i;

/** "Lair Group: 4d6", "AC 5" or a bare figure. */
export function looksLikeField(text: string): boolean {
  return !/\p{L}/u.test(text) || /: *\S|\b\d*d\d+\b|\b(?:AC|MV|ML|XP|THAC0|hp) ?-?\d|^HD ?\d| [+-]\d/u.test(text);
}

const SENTENCE =
  /^(?:they|their|its?|he|his|she|her|there|these|this|those|if|when|each|all|see|use|treat)\b|\b(?:is|are|was|were|has|have|will|may|can|that|which|who|here|lives?|dwells?|attacks|as)\b(?!-)|\b(?:the|an?|of|in|and|or|with|to)$|[.!?]$/;
const SECTION =
  /^(?:(?:new|wandering|random|the) )?(?:monsters?|creatures?|bestiary|encounters?|npcs?|notes?|contents|index)(?: (?:descriptions?|list|roster|statistics|[A-Z] ?[-–] ?[A-Z]))?$|^(?:chapter|appendix|part|section|level|room|area|page)\b.{0,2}[\dA-Z]\b|^\d+[a-z]?[.):] |^[A-Z]$/i;

function looksLikeSentence(text: string): boolean {
  const small = text.replace(/\([^()]*\)/g, '').match(/(?<= )\p{Ll}{3,}/gu) ?? [];
  return small.length > 3 || SENTENCE.test(text.charAt(0).toLowerCase() + text.slice(1));
}

/** Whether it is more like a field, a sentence or the heading of a chapter than a creature's name. */
export function isUnlikeAName(text: string): boolean {
  return looksLikeField(text) || looksLikeSentence(text) || SECTION.test(text);
}

/** The name in the words that lead up to a block: "Bog imps (3):" or "Here lurk four bog imps (". */
export function nameInLead(lead: string): FoundName | null {
  const tail = lead
    .slice(-200)
    .replace(/\s+/g, ' ')
    // A class and level, or ability scores, may stand between the name and the first label.
    .replace(/: (?:[^:.()]+[,;]|[A-Za-z]{1,4} ?\d{1,2}) ?$/, '')
    .replace(/[\s:(—–,;.|[-]{1,9}$/, '');
  const sentence = (tail.split(/(?<!\b(?:St|Mr|Dr))[.!?;] |: /).at(-1) ?? '').replace(/^[\s).,;]+/, '');
  const after = NUMBER_AFTER.exec(sentence);
  const words = sentence.slice(0, after?.index);
  const before = after ? null : NUMBER_BEFORE.exec(words);
  const counted = words.slice(before?.[0].length);
  const isProse =
    counted.split(' ').length > MOST_WORDS || /^(?:and|with|an?|some|several) |\b(?:is|are) /i.test(counted);
  const picked = isProse ? counted.replace(SMALL_WORDS, '').split(' ').slice(-3).join(' ') : counted;
  if (!/\p{L}/u.test(picked) || SUBHEADING.test(picked)) return null;

  const written = after?.[1] ?? after?.[2] ?? before?.[1];
  const isGuessed =
    isProse ||
    (/^the \p{Ll}+ \p{Ll}/iu.test(picked) && !/ \p{Lu}/u.test(picked)) ||
    (before?.[0].trim().includes(' ') ?? false);
  if (!written) return { name: picked, isGuessed };
  const number = String(NUMBER_WORDS.indexOf(written.toLowerCase()) + 1 || written);
  if (number === '1') return { name: picked, isGuessed, number };
  // In "six men sit here", the name ends at its plural.
  const noun = /^(.*?(?:[^su]s|men)) (?!of |\p{Lu}|\()/u.exec(picked)?.[1];
  return { name: singularOf(noun ?? picked), isGuessed: isGuessed || noun !== undefined, number };
}

export function isTitle({ text, kind }: PlainLine): boolean {
  const isShort = text.split('\t').every((cell) => cell.length <= LONGEST_TITLE);
  return (
    (kind === 'text' || kind === 'bullet') && isShort && /^[\p{Lu}\d]/u.test(text.trimStart()) && !/[.,;!?]$/.test(text)
  );
}

/** The headings within one monster's entry, which never name another. */
export function isSubheading({ text }: PlainLine): boolean {
  return SUBHEADING.test(text);
}

const KIND_OF_CREATURE =
  /^(?:tiny|small|medium|large|huge|gargantuan)(?:-sized?)? (?:\w+ )?(?:humanoid|beast|animal|undead|monstrosity|construct|fey|fairy|fiend)\b/i;

/** A phrase in small letters straight under another title may be either a name or a caption. */
export function mayBeCaption(lines: readonly PlainLine[], line: number, top: number): boolean {
  const above = line > top ? lines[line - 1] : undefined;
  const isUnderTitle = above?.kind === 'text' && isTitle(above) && !isUnlikeAName(above.text) && !/\d/.test(above.text);
  return isUnderTitle && lines[line]?.kind === 'text' && /^[^\s,]+(?: \p{Ll}+)+$/u.test(lines[line].text);
}

/** "Whirling columns of fire", just under the real title. */
function isCaption(lines: readonly PlainLine[], line: number, top: number): boolean {
  const above = lines.slice(Math.max(top, line - 2), line).findLast(({ text }) => text !== '');
  const isUnderTitle =
    above !== undefined && (above.kind === 'heading' || isTitle(above)) && !isUnlikeAName(above.text);
  return isUnderTitle && /^\S+(?: \p{Ll}\S*){3,}$/u.test(lines[line]?.text ?? '');
}

/**
 * The index of the line that names a block which starts its own line, looking no higher than `top`.
 * A title just above the block comes first, then a heading, and then a title above the creature's description.
 */
export function titleAbove(lines: readonly PlainLine[], line: number, top: number): number | null {
  let isNearest = true;
  let title: number | null = null;
  let doubtful: number | null = null;
  for (let index = line - 1; index >= top; index -= 1) {
    const above = lines[index];
    if (!above || above.text === '' || isSubheading(above)) continue;
    const { text, kind } = above;
    if (kind === 'heading') return isUnlikeAName(text) ? (title ?? index) : index;
    const isFooter = /[\d©]/.test(text) && isPageFurniture(text, '', true);
    if (isFooter && isNearest && /\p{L}/u.test(text)) doubtful ??= index;
    if (isFooter || KIND_OF_CREATURE.test(text) || (isFieldLine(text) && !text.includes('\t'))) continue;
    const before = lines[index - 1];
    const standsApart = index === top || !before?.text || /[.!?]$/.test(before.text) || !/\p{L}/u.test(before.text);
    if (isTitle(above) && (isUnlikeAName(text) || isCaption(lines, index, top))) doubtful ??= index;
    else if (isTitle(above) && isNearest) return index;
    else if (isTitle(above) && kind === 'text' && standsApart) title ??= index;
    isNearest = false;
  }
  return title ?? doubtful;
}
