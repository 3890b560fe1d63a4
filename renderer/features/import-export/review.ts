import type { Amendment, ItemKind } from '@shared/exchange/importers/amendments';
import type { Preview } from '@shared/exchange/importers/read-import';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { ImportPlan } from '@shared/play/importing/plan-import';

/** An import as the referee is looking it over. */
export interface Review {
  campaign: Campaign;
  /** With its corrections, and with all that is unticked still in it. */
  shown: Preview;
  /** Of what is ticked. */
  plan: ImportPlan;
  amendmentOf(kind: ItemKind, index: number): Amendment;
  amend(kind: ItemKind, index: number, changes: Amendment): void;
  /** Opens the source for editing, at that line. */
  showLine(line: number): void;
}
