import type { RawCampaign } from '../raw-campaign';

const id = 'first-party';

/** Format 1 had one party, whose march was kept with the weather. Every character, card and begun fight is its own. */
export function gatherParty(campaign: RawCampaign): void {
  const { day, watch, weatherId, weatherRoll, ...today } = Object(campaign.today);
  const { rollsWeather, ...party } = Object(campaign.party);
  const memberIds = Object.keys(Object(campaign.characters));
  campaign.today = { day, watch, weatherId, weatherRoll };
  campaign.rollsWeather = rollsWeather;
  campaign.parties = { [id]: { ...party, id, memberIds, company: campaign.company, today } };
  campaign.shownPartyId = id;
  delete campaign.party;
  delete campaign.company;
  for (const owned of [campaign.encounters, campaign.fights].flatMap((records) => Object.values(Object(records)))) {
    Object(owned).partyId = Object(owned).isPrepared ? null : id;
  }
}
