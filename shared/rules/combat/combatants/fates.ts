/** What has become of each member of a fight. The ending, the report, the journal and experience all read it here. */

import { type Combatant, type Fight, fateSchema, type Member } from '../../../model/combat/fight';
import { hasCondition } from '../effects/conditions';
import { isStandingMember } from './combatants';
import { kindName } from './sheets';

export type Fate = (typeof fateSchema.options)[number];

/** How many met each fate. A fate that nobody met is left out. */
export type FateCounts = Partial<Record<Fate, number>>;

const HELPLESS_FATES = ['petrified', 'charmed', 'asleep', 'held', 'paralysed', 'too-weak'] as const;

export function fateOf(row: Combatant, member: Member): Fate {
  if (member.state === 'dead') return 'dead';
  if (!isStandingMember(member)) return 'unconscious';
  if (row.presence === 'fled' || row.presence === 'surrendered') return row.presence;
  // Sleepers who were taken out, or whom a chase has left behind, are still lying there.
  const helpless = HELPLESS_FATES.find((kind) => hasCondition(row, kind));
  if (helpless || row.presence === 'fighting') return helpless ?? 'standing';
  return hasCondition(row, 'left-behind') ? 'left-behind' : 'left';
}

export function isFallen(fate: Fate): boolean {
  return fate === 'dead' || fate === 'unconscious';
}

export function isAtMercy(fate: Fate): boolean {
  return HELPLESS_FATES.some((helpless) => helpless === fate);
}

export function fatesOf(rows: readonly Combatant[]): Fate[] {
  return rows.flatMap((row) => row.members.map((member) => fateOf(row, member)));
}

export function countFates(fates: readonly Fate[]): FateCounts {
  const counts: FateCounts = {};
  for (const fate of fates) counts[fate] = (counts[fate] ?? 0) + 1;
  return counts;
}

export function fateText(fate: Fate): string {
  return fate.replace('-', ' ');
}

/** "3 dead, 8 fled, 12 surrendered", or for someone alone, "dead". */
export function fatesText(counts: FateCounts): string {
  const met = fateSchema.options.filter((fate) => counts[fate]);
  const isAlone = met.length === 1 && Object.values(counts)[0] === 1;
  return met.map((fate) => (isAlone ? fateText(fate) : `${counts[fate]} ${fateText(fate)}`)).join(', ');
}

/** A character, or all of one kind of creature on a side, however it was split. */
export interface Kin {
  name: string;
  first: Combatant;
  rows: Combatant[];
}

export function kinsOf({ combatants }: Fight): Kin[] {
  return combatants.flatMap((first) => {
    const rows = combatants.filter(({ kinId }) => kinId === first.kinId);
    if (rows[0] !== first) return [];
    return { name: rows.length > 1 ? kindName(first) : first.name, first, rows };
  });
}
