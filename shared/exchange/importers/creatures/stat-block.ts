import { counted } from '../../../base/text/wording';
import type { ImportNote } from '../../../play/importing/import-note';
import { linesText } from '../reading';
import type { Figure } from './figure-doubt';
import type { Field } from './labels';

/** Says what was done to one creature. */
export type Remark = (kind: ImportNote['kind'], text: string) => void;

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
      return {
        kind,
        line: first?.line ?? null,
        text: `${counted(blocks.size, 'creature')}: ${text} (See ${linesText(lines)}.)`,
      };
    });
  }
}

export type Fields = Partial<Record<Field, string>>;

/** One creature as its source words it, before any figure is read. */
export interface StatBlock {
  line: number;
  name: string;
  /** The name was picked out of a sentence, or borrowed from the file. */
  isNameGuessed: boolean;
  fields: Fields;
  sourceText: string;
  /** Raised while its fields were being found. */
  doubts?: { figure: Figure; why: string }[];
}

/** Holds nothing, as books and spreadsheets say it. */
export function isNil(text: string): boolean {
  return /^(?:nil|none|n\/?a|no|null|[-?]*)\.?$/i.test(text);
}
