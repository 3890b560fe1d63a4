/** The bulleted rules of an entry, and those that it takes from the entry which heads its family. */
import { singularOf } from '../../../../model/bestiary/plurals';
import type { PlainLine } from './plain-lines';

export interface Passage {
  /** The index of each line that it takes up. */
  lines: number[];
  text: string;
  /** Its sub-bullets. */
  parts: string[];
}

/** The bullets from line `from` up to `to`, each with the lines that it wraps on to. */
export function passagesIn(lines: readonly PlainLine[], from: number, to: number): Passage[] {
  const passages: Passage[] = [];
  let outer = 0;
  for (const [offset, { text, kind, depth = 0 }] of lines.slice(from, to).entries()) {
    const line = from + offset;
    const last = passages.at(-1);
    if (kind === 'bullet' && (!last || depth <= outer)) {
      passages.push({ lines: [line], text, parts: [] });
      outer = depth;
    } else if (kind === 'bullet' && last) {
      last.lines.push(line);
      last.parts.push(text);
    } else if (kind === 'text' && last?.lines.at(-1) === line - 1) {
      last.lines.push(line);
      if (last.parts.length > 0) last.parts.push(`${last.parts.pop()} ${text}`);
      else last.text += ` ${text}`;
    }
  }
  return passages;
}

export function labelOf(text: string): string {
  return /^([^:.]{1,80}):/.exec(text)?.[1]?.toLowerCase() ?? '';
}

export function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map(singularOf);
}

export const REFERENCE = /\b(?:see|as(?: per)?) (?:the )?main entry\.?/i;

export interface Family {
  name: string;
  rules: Passage[];
  members: string[];
}

const SENTENCE_END = /(?<=[.!?]\)?) +(?=[(\p{Lu}])/u;

/** Whether words are only about other members, as "For example, a red dragon is immune to oil" is to a white one. */
function ofOthers(name: string, family: Family): (text: string) => boolean {
  const spoken = (member: string): string[] => wordsOf(member.split(', ').reverse().join(' '));
  const shared = wordsOf(family.name);
  const own = spoken(name);
  const others = family.members
    .map(spoken)
    .filter((words) => words.some((word) => !own.includes(word) && !shared.includes(word)));
  return (text) => {
    const said = ` ${wordsOf(text).join(' ')} `;
    const labelled = wordsOf(labelOf(text)).filter((word) => !shared.includes(word));
    const names = (member: string[]): boolean =>
      said.includes(` ${member.join(' ')} `) ||
      (labelled.length > 0 && labelled.every((word) => member.includes(word)));
    return others.some(names) && !names(own);
  };
}

/** What the family's running text says that holds for this member. */
export function proseFor(name: string, prose: string, family: Family): string {
  const isOfOthers = ofOthers(name, family);
  const kept = (paragraph: string): string[] => paragraph.split(SENTENCE_END).filter((each) => !isOfOthers(each));
  return prose
    .split('\n')
    .map((paragraph) => kept(paragraph).join(' '))
    .join('\n');
}

function rulesFor(name: string, own: readonly Passage[], family: Family): Passage[] {
  const isOfOthers = ofOthers(name, family);
  return family.rules.flatMap((rule) => {
    const label = labelOf(rule.text);
    if (isOfOthers(`${label}:`)) return [];
    const sentences = rule.text.slice(label.length + 1).split(SENTENCE_END);
    const kept = sentences.filter((sentence) => !isOfOthers(sentence));
    if (kept.length === 0) return [];
    // Sub-bullets are a menu, such as the shapes of breath, when the member has a passage that picks from them.
    const mention = own.find(({ text }) => labelOf(text) === label && !REFERENCE.test(text))?.text.toLowerCase();
    const parts = rule.parts.filter((part) => !isOfOthers(part) && (mention?.includes(labelOf(part)) ?? true));
    if (parts.length === 0 && kept.length > 1 && kept.at(-1)?.endsWith(':')) kept.pop();
    return { ...rule, text: `${rule.text.slice(0, label.length + 1)} ${kept.join(' ').trim()}`, parts };
  });
}

function wordingOf({ text, parts }: Passage): string {
  return [text, ...parts.map((part) => (/[.!?]\)?$/.test(part) ? part : `${part}.`))].join(' ');
}

/** A passage to a line: the creature's own, and then its family's. A bare "See main entry" gives way to what it names. */
export function specialOf(name: string, own: readonly Passage[], family: Family | undefined): string {
  const inherited = family ? rulesFor(name, own, family) : [];
  const passages = own.flatMap((passage) => {
    const labels = labelOf(passage.text).split(/[;,] /);
    const named = inherited.filter(({ text }) => [labelOf(passage.text), ...labels].includes(labelOf(text)));
    const isBare = /^[^:]*: *$/.test(passage.text.replace(REFERENCE, '')) && passage.parts.length === 0;
    return isBare && named.length > 0 ? named : passage;
  });
  return [...new Set([...passages, ...inherited])].map(wordingOf).join('\n');
}
