import { dateText } from '../../model/calendar/calendar';
import { timeText } from '../../model/calendar/clock';
import type { Glimpse } from '../../model/campaign/backups';
import type { Campaign } from '../../model/campaign/campaign';
import { linkWords } from '../../rules/notes/link-text';
import { isActive, roster } from '../../rules/party/roster';
import { describeEntry } from './describe-entry';

const LONGEST_ENTRY = 400;

export function glimpseOf(campaign: Campaign): Glimpse {
  const last = campaign.journal.at(-1);
  const people = roster(campaign).filter((each) => each.role !== 'animal' && isActive(each));
  return {
    name: campaign.name,
    gameDate: `${dateText(campaign.calendar, campaign.today.day)}, ${timeText(campaign.minute)}`,
    party: people.map(({ name }) => name),
    lastEntry: last && linkWords(describeEntry(last)).slice(0, LONGEST_ENTRY),
  };
}
