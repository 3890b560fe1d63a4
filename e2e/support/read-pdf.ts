import { readFile } from 'node:fs/promises';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

export interface PdfContents {
  pages: number;
  /** The text of every page, with each run of white space as one space. */
  text: string;
  widthMm: number;
  heightMm: number;
  pageTexts: string[];
  smallestPoints: number;
  /** From any letter to the nearest edge of the paper. */
  narrowestMarginMm: number;
  embedsFonts: boolean;
  hasBitmaps: boolean;
}

const MM_PER_POINT = 25.4 / 72;

export async function readPdf(path: string): Promise<PdfContents> {
  const bytes = await readFile(path);
  const source = bytes.toString('latin1');
  const pdf = await getDocument({ data: new Uint8Array(bytes), isEvalSupported: false }).promise;
  try {
    const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
    const pageTexts: string[] = [];
    let [smallestPoints, narrowestMargin] = [Infinity, Infinity];
    for (let number = 1; number <= pdf.numPages; number++) {
      const items = (await (await pdf.getPage(number)).getTextContent()).items.filter((item) => 'str' in item);
      pageTexts.push(
        items
          .map(({ str, hasEOL }) => str + (hasEOL ? ' ' : ''))
          .join('')
          .replace(/\s+/g, ' ')
          .trim(),
      );
      for (const { transform, width: length } of items.filter(({ str }) => str.trim() !== '')) {
        const [a, b, c, d, x, y] = transform;
        const [size, run] = [Math.hypot(c, d), length / Math.hypot(a, b)];
        const corners = [
          [x, y],
          [x + a * run + c, y + b * run + d],
        ];
        smallestPoints = Math.min(smallestPoints, size);
        narrowestMargin = Math.min(
          narrowestMargin,
          ...corners.flatMap(([across, up]) => [across, width - across, up, height - up]),
        );
      }
    }
    return {
      pages: pdf.numPages,
      text: pageTexts.join(' '),
      pageTexts,
      widthMm: Math.round(width * MM_PER_POINT),
      heightMm: Math.round(height * MM_PER_POINT),
      smallestPoints,
      narrowestMarginMm: narrowestMargin * MM_PER_POINT,
      embedsFonts:
        source.includes('/FontFile') &&
        source.split('/Type /FontDescriptor').length === source.split('/FontFile').length,
      hasBitmaps: source.includes('/Subtype /Image'),
    };
  } finally {
    await pdf.destroy();
  }
}
