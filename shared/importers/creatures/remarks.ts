import { counted } from '../../text/wording';
import type { ImportNote } from '../reading';
import type { StatBlock } from './stat-block';

/** Says what was done to one creature. */
export type Remark = (kind: ImportNote['kind'], text: string) => void;

const LONGEST_QUOTE = 60;

export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

/** Gathers remarks, so that one which many creatures share is said once. */
export class Remarks {
  private readonly byText = new Map<string, { kind: ImportNote['kind']; blocks: Set<StatBlock> }>();

  about(block: StatBlock): Remark {
    return (kind, text) => {
      const remark = this.byText.get(text) ?? { kind, blocks: new Set() };
      remark.blocks.add(block);
      this.byText.set(text, remark);
    };
  }

  notes(creatureCount: number): ImportNote[] {
    return [...this.byText].map(([text, { kind, blocks }]) => {
      const [first] = blocks;
      if (first && blocks.size === 1) return { kind, line: first.line, text: `${first.name}: ${text}` };
      if (blocks.size === creatureCount) return { kind, line: null, text: `Every creature: ${text}` };
      const lines = [...new Set([...blocks].map(({ line }) => line))];
      const where = `${lines.length > 1 ? 'lines' : 'line'} ${lineRuns(lines)}`;
      return { kind, line: first?.line ?? null, text: `${counted(blocks.size, 'creature')}: ${text} (See ${where}.)` };
    });
  }
}

/** "3, 5–9, 12" */
function lineRuns(lines: readonly number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && run[1] + 1 === line) run[1] = line;
    else runs.push([line, line]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ');
}
