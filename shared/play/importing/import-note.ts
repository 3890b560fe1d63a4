export interface ImportNote {
  /** `flagged` is a doubt: something may be wrong or lost, and the referee should look. The rest are routine. */
  kind: 'skipped' | 'repaired' | 'assumed' | 'flagged';
  /** From 1. Null when it is about the whole file. */
  line: number | null;
  text: string;
  /** The table that it is about, by the name that it was read with, and the place of the row in it. */
  table?: string;
  row?: number;
}
