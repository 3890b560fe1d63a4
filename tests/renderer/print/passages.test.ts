import { passagesOf } from '@renderer/print/layout/passages';
import { describe, expect, it } from 'vitest';

const texts = (text: string, most: number): string[] => passagesOf(text, most).map((passage) => passage.text);

describe('passagesOf', () => {
  it('keeps lines, and marks where a paragraph opens', () => {
    expect(passagesOf('One\r\ntwo\n \n\nThree\n')).toEqual([
      { text: 'One', opensParagraph: false },
      { text: 'two', opensParagraph: false },
      { text: 'Three', opensParagraph: true },
    ]);
  });

  it('cuts after a sentence, or else after a word', () => {
    expect(texts('The bell rang. No one came to the door at all', 20)).toEqual([
      'The bell rang.',
      'No one came to the',
      'door at all',
    ]);
  });

  it('cuts an endless word between whole letters', () => {
    const word = 'e\u0301🐺'.repeat(40);
    const pieces = texts(word, 15);
    expect(pieces.join('')).toBe(word);
    for (const piece of pieces) expect(piece).toMatch(/^(e\u0301|🐺){1,7}$/u);
  });

  it('gives one empty passage for no text', () => {
    expect(texts(' \n', 20)).toEqual(['']);
  });
});
