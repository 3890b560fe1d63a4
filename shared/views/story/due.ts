import { counted } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { Thread } from '../../model/story/story';
import { type Due, dueFrom } from '../../rules/story/due';

/** "tomorrow", "in 12 days", "3 days ago" */
function daysOffText(days: number): string {
  if (days === 0) return 'today';
  if (days === 1) return 'tomorrow';
  return days > 0 ? `in ${days} days` : `${counted(-days, 'day')} ago`;
}

/** What has still to fall due, soonest first. */
export function shownDue(campaign: Campaign): (Due & { when: string })[] {
  const { day } = campaign.today;
  return dueFrom(campaign, day + 1).map((due) => ({ ...due, when: daysOffText(due.day - day) }));
}

export function dueOn(campaign: Campaign, day: number): Due[] {
  return dueFrom(campaign, day).filter((due) => due.day === day);
}

export function shownClock({ today }: Campaign, { clock }: Thread) {
  if (!clock) return null;
  const daysLeft = clock.dueDay - today.day;
  return {
    daysLeft,
    outcome: clock.outcome,
    fraction: 1 - daysLeft / Math.max(1, clock.dueDay - clock.startDay),
    text: `${daysLeft > 0 ? 'strikes' : 'struck'} ${daysOffText(daysLeft)}`,
  };
}
