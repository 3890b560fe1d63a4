/** Cuts a creature's words into passages, each about one thing. */

import { affirmed } from './denials';
import type { Described } from './topics';
import { plainWords } from './wording';

export interface Passage {
  /** From its line of attacks, under a title of its own, in a list of powers, or in its description. */
  place: 'attacks' | 'titled' | 'listed' | 'prose';
  /** As it was written. */
  printed: string;
  title: string;
  /** Without the title, in `plainWords`. */
  text: string;
  /** Those of one paragraph have the same. */
  line: number;
}

const FIELD = /^(?:special(?: attacks| defen[cs]es)?|weaknesses): ?/i;
const OUTSIDE_BRACKETS = String.raw`(?![^(]{0,300}\))`;
/** No book's rule is longer, and patterns are slow over more. What is not read is still doubted. */
export const LONGEST_RULE = 1200;
const SENTENCE_END = new RegExp(String.raw`(?<=[.!]\)?)(?<!\b(?:vs|e\.g|i\.e|ft|v)\.)\s+${OUTSIDE_BRACKETS}`, 'i');
const ITEM_END = new RegExp(`[,;] ${OUTSIDE_BRACKETS}`);
const ATTACK_END = new RegExp(String.raw`(?:[,;] | or |(?<=\S)\/(?!r))${OUTSIDE_BRACKETS}`);

const OWN_ITEM =
  /\d|\b(?:to|from|by|bite|touch|sting|invisible|hugs?|constrict\w*|swallows?)\b|regenerat|poisonous|venomous|surpris/i;

export const sentencesOf = (text: string): string[] => text.split(SENTENCE_END).filter(Boolean);

/** "Immune to sleep, charm and hold" is one item, though it has a comma. */
function itemsOf(list: string): string[] {
  const items: string[] = [];
  for (const piece of list.split(ITEM_END)) {
    const last = items.at(-1) ?? '';
    const isOpen =
      /\b(?:immun\w+ to|(?:unaffected|unharmed|harmed only|only harmed) by|damage from|casts?|spells:) (?!.*\b(?:and|or)\b)/i.test(
        last,
      );
    const continues =
      /^(?:and |or |but |except |even |not |only (?:\d|by |in |if |when )|(?:double|half|none) from |save\b|saving\b|[+-]\d (?:on |to )?sav|\d+ ?(?:\/|x|times))/i.test(
        piece,
      );
    if (
      last &&
      (continues || (isOpen && !OWN_ITEM.test(piece) && (piece.split(' ').length <= 2 || /\b(?:and|or)\b/.test(piece))))
    )
      items[items.length - 1] = `${last}, ${piece}`;
    else items.push(piece);
  }
  return items;
}

/** Where attacks and damage are given apart, "1 gore or 1 breath" and "2d6 or petrification" are paired again. */
function attacksIn(line: string): string[] {
  const [attacks = [], damage = []] = line
    .split(/(?:^|\. )(?:attacks|damage): |\.$/i)
    .filter(Boolean)
    .map((field) => field.replace(/[[\]]/g, '').split(ATTACK_END));
  const arePaired = attacks.length === damage.length && !attacks.some((attack) => attack.includes('+'));
  return arePaired ? attacks.map((attack, index) => `${attack} (${damage[index]})`) : [...attacks, ...damage];
}

function passagesIn(written: string, line: number, place: 'listed' | 'prose'): Passage[] {
  const passage = (kind: Passage['place'], printed: string, title = '', text = printed): Passage => ({
    place: kind,
    printed,
    title,
    text: affirmed(plainWords(text)),
    line,
  });
  if (/^(?:attacks|damage): /i.test(written)) return attacksIn(written).map((attack) => passage('attacks', attack));
  const words = written.replace(FIELD, '');
  const [, title, text = ''] = (words === written && /^(\p{Lu}[^:.]{2,50}): (.+)/u.exec(words)) || [];
  if (title) return [passage('titled', words, title, text)];
  const sentences = sentencesOf(words);
  const isList =
    words !== written ||
    (place === 'listed' &&
      sentences.every(({ length }) => length < 200) &&
      !/\b(?:must|who|which|that|if|when)\b/i.test(words));
  return (isList ? sentences.flatMap(itemsOf) : sentences).map((piece) => passage(isList ? 'listed' : place, piece));
}

export function passagesOf({ special, description, routines }: Described): Passage[] {
  const lines = (text: string): string[] =>
    text
      .split('\n')
      .map((line) => line.replace(/^\s*[-*•] /, '').trim())
      .filter(Boolean);
  const own = lines(special);
  const strikes = routines.flatMap((routine) => routine.strikes);
  const attacks = strikes.map(({ name, damage }) => (damage.includes('d') ? `${name} (${damage})` : name));
  return [
    ...own.flatMap((line, index) => passagesIn(line, index, 'listed')),
    ...(own.some((line) => /^attacks: /i.test(line)) ? [] : passagesIn(`Attacks: ${attacks.join(', ')}`, -1, 'listed')),
    ...lines(description).flatMap((line, index) => passagesIn(line, own.length + index, 'prose')),
  ].filter(({ text }) => text.length <= LONGEST_RULE);
}
