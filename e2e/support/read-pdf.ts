import { readFile } from 'node:fs/promises';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

export interface PdfContents {
  pages: number;
  /** The text of every page, with each run of white space as one space. */
  text: string;
  widthMm: number;
  heightMm: number;
}

const MM_PER_POINT = 25.4 / 72;

export async function readPdf(path: string): Promise<PdfContents> {
  const pdf = await getDocument({ data: new Uint8Array(await readFile(path)), isEvalSupported: false }).promise;
  try {
    let text = '';
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      for (const item of items) if ('str' in item) text += item.str + (item.hasEOL ? ' ' : '');
      text += ' ';
    }
    const { width, height } = (await pdf.getPage(1)).getViewport({ scale: MM_PER_POINT });
    return {
      pages: pdf.numPages,
      text: text.replace(/\s+/g, ' ').trim(),
      widthMm: Math.round(width),
      heightMm: Math.round(height),
    };
  } finally {
    await pdf.destroy();
  }
}
