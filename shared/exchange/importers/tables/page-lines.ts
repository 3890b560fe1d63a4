/** Tells what a page prints around a table, which a copy drops among its rows. */

const LONGEST_PAGE_LINE = 120;
const SURE = new RegExp(
  [
    String.raw`^[-–—~•·[(] ?\d{1,4} ?[-–—~•·\])]$`,
    String.raw`^\d{1,4}(?: ?(?:of|/) ?\d{1,4})?$`,
    String.raw`^(?:page|pg?\.) ?\d|\bpage \d+ of \d+$`,
    String.raw`^(?:\d{1,4} )?(?:chapter|part|appendix|section) (?:\d+|[ivx]+|[a-z]|one|two|three|four|five)(?: ?[:.–—-]|$)`,
    String.raw`©|^copyright\b|all rights reserved|\(order #\d+\)|^not for resale|^(?:https?://|www\.)\S+$`,
    String.raw`\(cont(?:\.|inued|['’]d)?\)$|^\(?(?:table )?continue[ds](?: (?:on|from|overleaf)\b.*)?[.…)]*$`,
  ].join('|'),
  'i',
);
const BARRED = /^\d{1,4} ?[|•·] ?\p{L}|\p{L} ?[|•·] ?\d{1,4}$|^\D+ [|•·] \p{L}/u;
const SMALL_WORD = /^(?:a|an|and|the|of|in|on|to|for|from|at)$/;

export function isInCapitals(text: string): boolean {
  return /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text);
}

/** "The Book of Gates" */
export function isWrittenAsTitle(text: string): boolean {
  const words = text.match(/\p{L}[\p{L}'’]*/gu) ?? [];
  const isCapitalised = (word: string, at: number): boolean =>
    /^\p{Lu}/u.test(word) || (at > 0 && SMALL_WORD.test(word));
  return text.length <= LONGEST_PAGE_LINE && words.length > 0 && words.every(isCapitalised) && !/[.,;!?)]$/.test(text);
}

export function isSurelyPageLine(text: string): boolean {
  return (
    text.length <= LONGEST_PAGE_LINE &&
    (SURE.test(text) || (BARRED.test(text) && /^\d|\d$/.test(text) && text.split(/[|•·]/).length === 2))
  );
}

/** A page's number, running head or footer. `row` is the words of a true row, which may be in capitals too. */
export function isPageLine(text: string, row: string): boolean {
  if (text.length > LONGEST_PAGE_LINE) return false;
  if (SURE.test(text) || (BARRED.test(text) && !/[|•·]/.test(row))) return true;
  const longWords = text.match(/\p{L}{3,}/gu)?.length ?? 0;
  if (isInCapitals(text) && !isInCapitals(row) && longWords > 1) return true;
  return longWords > 1 && / \d{1,4}$/.test(text) && !/\d$/.test(row) && isWrittenAsTitle(text);
}
