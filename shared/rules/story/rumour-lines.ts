import type { Rumour } from '../../model/story/people';

/** A bullet, or a table's number: "3.", "4-5:", or a bare one before a tab. "3 wolves" and "1.5 miles" keep theirs. */
const LIST_MARK = /^(?:[-*•–]\s+|\d{1,3}(?:[-–]\d{1,3})?(?:[.):]\s+|\t))/;
const VERDICT_FIRST = /^\((true|false|t|f)\)/i;
const VERDICT_LAST = /\((true|false|t|f)\)\.?$/i;

/** One a line, as a module lists them. Each is true unless it is marked "(false)" or "(F)". */
export function readRumours(text: string): Pick<Rumour, 'text' | 'isTrue'>[] {
  return text.split(/[\r\n]+/).flatMap((line) => {
    const words = line.trim().replace(LIST_MARK, '').trim();
    const [mark = '', verdict = 'true'] = VERDICT_LAST.exec(words) ?? VERDICT_FIRST.exec(words) ?? [];
    const told = (mark && words.endsWith(mark) ? words.slice(0, -mark.length) : words.slice(mark.length)).trim();
    return told ? { text: told, isTrue: /^t/i.test(verdict) } : [];
  });
}
