/** A page of dragons or bears opens with an entry that has no figures, whose rules hold for all below it. */
import { isSubheading, isTitle } from './block-names';
import { type Family, labelOf, passagesIn, REFERENCE, wordsOf } from './passages';
import type { PlainLine } from './plain-lines';

export interface Member {
  name: string;
  /** The line of its name. */
  top: number;
  /** The first line after the figures of the entry above. */
  ceiling: number;
}

export interface FoundFamily extends Family {
  line: number;
  /** The index of each line of its running text. */
  prose: number[];
}

const MOST_MEMBERS = 60;
const LONGEST_ENTRY = 300;

/** The family of each entry, where it has one. */
export function familiesOf(lines: readonly PlainLine[], members: readonly Member[]): (FoundFamily | undefined)[] {
  const depthOf = (line: number): number => (lines[line]?.kind === 'heading' && lines[line].depth) || 9;
  let open: FoundFamily | undefined;
  return members.map(({ name, top, ceiling }, index) => {
    const below = lines.slice(top, members[index + 1]?.top);
    const refersUp = below.some(({ text }) => REFERENCE.test(text));
    const belongsTo = (head: number): boolean =>
      wordsOf(lines[head]?.text ?? '').some((word) => wordsOf(name).includes(word)) || refersUp;
    for (let line = Math.max(ceiling, top - LONGEST_ENTRY); line <= top; line += 1) {
      const above = lines[line];
      if (!above || isSubheading(above)) continue;
      if (open && above.kind === 'heading' && depthOf(line) <= depthOf(open.line)) open = undefined;
      const mayHead =
        above.kind === 'heading'
          ? depthOf(line) < depthOf(top)
          : depthOf(top) === 9 && above.kind === 'text' && isTitle(above) && belongsTo(line);
      if (line === top || !mayHead) continue;
      const next = lines.slice(line + 1, top).findIndex((each) => each.kind === 'heading' && !isSubheading(each));
      const end = next < 0 ? top : line + 1 + next;
      const passages = passagesIn(lines, line + 1, end);
      const rules = passages.filter(({ text }) => labelOf(text));
      const bulleted = new Set(passages.flatMap((passage) => passage.lines));
      const prose = lines
        .slice(line + 1, end)
        .flatMap(({ kind }, offset) => (kind === 'text' && !bulleted.has(line + 1 + offset) ? line + 1 + offset : []));
      // "Bear" heads "Bear, Black" with only a paragraph, but "Dragon Age Table" heads nothing.
      const isKind = wordsOf(above.text).every((word) => wordsOf(name).includes(word));
      const hasSentence = prose.some((each) => /\p{Ll}[.!]$/u.test(lines[each]?.text ?? ''));
      if (rules.length > 0 || (isKind && hasSentence)) open = { line, name: above.text, rules, prose, members: [] };
    }
    // A chapter's bullets are no creature's rules.
    if (!open || !belongsTo(open.line)) return undefined;
    if (open.members.length < MOST_MEMBERS) open.members.push(name);
    return open;
  });
}
