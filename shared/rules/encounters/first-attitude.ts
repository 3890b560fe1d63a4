import type { Attitude } from '../../model/story/people';
import { roleTable } from '../tables/role-table';
import { LINE_KINDS } from './lines';
import type { LineSetting } from './lines/line-kind';

/** Ruling: from the first row of the reaction table to its last. Nobody is devoted at first sight. */
const FIRST_ATTITUDES: readonly Attitude[] = ['hostile', 'hostile', 'wary', 'neutral', 'friendly'];

/** What the card's reaction makes of someone who is kept from it. */
export function firstAttitude(setting: LineSetting): Attitude {
  const rows = roleTable(setting.world, 'encounter-reaction')?.rows ?? [];
  const { reaction } = setting.encounter.lines;
  if (!reaction || rows.length < 2) return 'neutral';
  const { total, text } = reaction;
  const row =
    total === null
      ? (LINE_KINDS.reaction.options(setting) ?? []).findIndex(({ label }) => label === text)
      : Math.max(
          0,
          rows.findLastIndex(({ min }) => min <= total),
        );
  if (row < 0) return 'neutral';
  return FIRST_ATTITUDES[Math.round((row / (rows.length - 1)) * (FIRST_ATTITUDES.length - 1))] ?? 'neutral';
}
