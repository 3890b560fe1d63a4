import { minus, rangeText } from '../../base/text/wording';
import type { RowDraft } from '../../model/tables/table';

/** A spreadsheet makes no date of a range with an en dash, and no formula of a real minus sign. */
export function rollCell({ min, max }: RowDraft): string {
  return min < 0 && min !== max ? `${minus(min)} to ${minus(max)}` : rangeText(min, max);
}

export function hasTags(rows: readonly RowDraft[]): boolean {
  return rows.some(({ tag }) => tag !== undefined);
}
