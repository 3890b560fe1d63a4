import { readFile } from 'node:fs/promises';
import { getDocument, OPS, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';

export interface Line {
  mm: number;
  /** From the horizontal, 0 to 179. */
  degrees: number;
}

const OPERANDS = { [OPS.moveTo]: 2, [OPS.lineTo]: 2, [OPS.curveTo]: 6, [OPS.rectangle]: 4, [OPS.closePath]: 0 };

function linesOfPath([operators, numbers]: number[][], [a, b, c, d]: number[]): Line[] {
  const lines: Line[] = [];
  let end = 0;
  for (const operator of operators) {
    end += OPERANDS[operator];
    if (operator !== OPS.lineTo) continue;
    const [x, y] = [numbers[end - 2] - numbers[end - 4], numbers[end - 1] - numbers[end - 3]];
    const [across, up] = [a * x + c * y, b * x + d * y];
    const degrees = Math.round((Math.atan2(up, across) * 180) / Math.PI + 360) % 180;
    lines.push({ mm: (Math.hypot(across, up) * 25.4) / 72, degrees });
  }
  return lines;
}

/** The straight lines of each path on the first page, as they measure on paper. */
export async function pdfLines(path: string): Promise<Line[][]> {
  const pdf = await getDocument({ data: new Uint8Array(await readFile(path)), isEvalSupported: false }).promise;
  try {
    const { fnArray, argsArray } = await (await pdf.getPage(1)).getOperatorList();
    const saved: number[][] = [];
    const paths: Line[][] = [];
    let matrix = [1, 0, 0, 1, 0, 0];
    for (const [index, operator] of fnArray.entries()) {
      if (operator === OPS.save) saved.push(matrix);
      if (operator === OPS.restore) matrix = saved.pop() ?? matrix;
      if (operator === OPS.transform) matrix = Util.transform(matrix, argsArray[index]);
      if (operator === OPS.constructPath) paths.push(linesOfPath(argsArray[index], matrix));
    }
    return paths;
  } finally {
    await pdf.destroy();
  }
}
