import { withFullStop } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { groupName, isSplit } from '../../model/travel/groups';
import type { Stop } from '../../model/travel/travel-state';
import type { CommandContext } from '../command';
import { lossesText } from '../party/store-characters';

/** All of them as one, for the reason of the first. */
export function joinStops(stops: readonly Stop[]): Stop | null {
  const [first, second] = stops;
  if (!first || !second) return first ?? null;
  const text = stops.flatMap((stop) => (stop.text ? withFullStop(stop.text) : [])).join(' ');
  const fallenIds = [...new Set(stops.flatMap((stop) => stop.fallenIds ?? []))];
  return { reason: first.reason, text, ...(fallenIds.length > 0 && { fallenIds }) };
}

/** The fallen are told as they are now, so that nothing is said of one who has been brought back. */
export function stopText({ characters }: Pick<Campaign, 'characters'>, stop: Stop | null): string {
  const fallen = stop?.fallenIds?.flatMap((id) => characters[id] ?? []) ?? [];
  return [stop?.text, lossesText(fallen)].filter(Boolean).join(' ');
}

/** Tells the referee now, whichever screen is showing, and keeps it on the Travel screen until the party goes on. */
export function announce({ campaign, events }: CommandContext, stops: readonly Stop[]): void {
  const news = joinStops(stops);
  if (!news) return;
  const { party } = campaign;
  const whose = isSplit(campaign) ? `${groupName(party)}: ` : '';
  events.push({ type: 'announced', text: whose + stopText(campaign, news) });
  // An encounter's note goes when its card is settled, and would take the news with it.
  party.today.stop =
    party.today.stop && party.today.stop.reason !== 'encounter' ? joinStops([party.today.stop, news]) : news;
}

/** Says why the party has stopped. A card hides that note, so the rest of the news is announced beside it. */
export function stopFor(context: CommandContext, stops: readonly Stop[]): void {
  const meeting = stops.find(({ reason }) => reason === 'encounter');
  context.campaign.party.today.stop = meeting ?? joinStops(stops);
  if (meeting)
    announce(
      context,
      stops.filter((stop) => stop !== meeting),
    );
}
