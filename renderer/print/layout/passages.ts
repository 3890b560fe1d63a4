const LETTERS = new Intl.Segmenter();

/** About a dozen lines of the narrowest column. */
const MOST_LETTERS = 480;

function endOfLast(pattern: RegExp, text: string): number | null {
  const match = [...text.matchAll(pattern)].at(-1);
  const end = match ? match.index + match[0].length : 0;
  return end > text.length / 3 ? end : null;
}

/** After a sentence if there is one, or else after a word, or else between whole letters. */
function cutIn(text: string): number {
  return (
    endOfLast(/[.!?…]["”’)]?\s+|[。！？]/g, text) ??
    endOfLast(/\s+/g, text) ??
    (LETTERS.segment(text).containing(text.length - 2)?.index || text.length)
  );
}

export interface Passage {
  text: string;
  /** An empty line came before it. */
  opensParagraph: boolean;
}

/** Text of any length as one or more pieces that each fit a column, since a row is never broken. */
export function passagesOf(text: string, mostLetters = MOST_LETTERS): Passage[] {
  const passages: Passage[] = [];
  let opensParagraph = false;
  for (const line of text.trim().split(/\r\n|[\n\r]/)) {
    let rest = line.trim();
    if (rest === '') opensParagraph = passages.length > 0;
    while (rest !== '') {
      const cut = rest.length > mostLetters ? cutIn(rest.slice(0, mostLetters)) : rest.length;
      passages.push({ text: rest.slice(0, cut).trim(), opensParagraph });
      opensParagraph = false;
      rest = rest.slice(cut);
    }
  }
  return passages.length > 0 ? passages : [{ text: '', opensParagraph }];
}
