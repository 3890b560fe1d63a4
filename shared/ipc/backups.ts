import { z } from 'zod';
import { dateText } from '../calendar/calendar';
import { timeText } from '../calendar/clock';
import type { Campaign } from '../campaign/campaign';
import { isActive, roster } from '../party/roster';

export const BACKUP_REASONS = {
  opened: 'On opening',
  timer: 'During play',
  upgrade: 'Before an upgrade',
  restore: 'Before a restore',
  replaced: 'Before a copy replaced it',
  outside: 'From another program',
} as const;
export type BackupReason = keyof typeof BACKUP_REASONS;

/** When it was made, in UTC, and why: "2031-04-09T20-15-00.000Z-timer". It can never be a path. */
export const BACKUP_ID = new RegExp(
  `^(\\d{4}-\\d\\d-\\d\\d)T(\\d\\d)-(\\d\\d)-(\\d\\d\\.\\d{3})Z-(${Object.keys(BACKUP_REASONS).join('|')})$`,
);
export const backupIdSchema = z.string().regex(BACKUP_ID);

export const glimpseSchema = z.object({ name: z.string(), gameDate: z.string(), party: z.array(z.string()) });
/** Enough of a campaign for the referee to know it by. */
export type Glimpse = z.infer<typeof glimpseSchema>;

export interface Backup {
  id: string;
  /** In milliseconds since 1970. */
  madeAt: number;
  reason: BackupReason;
  /** Null if what was kept is not a sound campaign. */
  glimpse: Glimpse | null;
}

/** A backup that the referee may want in place of what the file holds. */
export interface BackupOffer {
  cause: 'damaged' | 'missing' | 'changed';
  problem: string;
  backup: Backup;
}

export function glimpseOf(campaign: Campaign): Glimpse {
  const people = roster(campaign).filter((each) => each.role !== 'animal' && isActive(each));
  return {
    name: campaign.name,
    gameDate: `${dateText(campaign.calendar, campaign.today.day)}, ${timeText(campaign.minute)}`,
    party: people.map(({ name }) => name),
  };
}
