const UNSEEN = /[\u200b\u2060\ufeff]|(?<=\p{L})\u00ad(?=\p{L})/gu;
const LINE_BREAK = /[\u0085\u2028\u2029]/g;
const ODD_SPACE = /[^\S \t\n]/g;

/** Web pages, PDFs and word processors have a score of spaces, and marks that take up no room at all. */
export function withPlainSpaces(text: string): string {
  return text.replace(UNSEEN, '').replace(LINE_BREAK, '\n').replace(ODD_SPACE, ' ');
}
