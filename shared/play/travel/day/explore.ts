import { type Hex, sameHex } from '../../../base/hex/axial';
import { localToScale, type Scale, scaleToLocals } from '../../../base/hex/region';
import { listed } from '../../../base/text/wording';
import { MARCH_MINUTES } from '../../../model/calendar/clock';
import type { Campaign } from '../../../model/campaign/campaign';
import { fogAt, setFog } from '../../../model/map/fog';
import { keyName, milesAtScale } from '../../../model/map/hex-map';
import { terrainIdAt } from '../../../model/map/terrain';
import { travelNumber, weatherOf } from '../../../model/travel/travel-numbers';
import type { Party, Stop } from '../../../model/travel/travel-state';
import { markedHex, partyMap, placesIn, terrainAt, toldHex } from '../../../model/world/world';
import { DUST } from '../../../rules/travel/day/legs';
import { pointsToday } from '../../../rules/travel/day/orders';
import { mileCosts } from '../../../rules/travel/travel-rules';
import { advanceClock } from '../../clock/advance-clock';
import type { CommandContext } from '../../command';
import { record } from '../../journal/record';

/** The scale shown when the work began or was last ordered, so that a look at the other map changes nothing. */
export function exploringScale({ party, settings }: Campaign): Scale {
  if (party.pointsExplored === 0) return settings.scale;
  return party.isExploringRegion ? 'region' : 'local';
}

/** Points already spent count toward the hex at either scale. */
export function exploreAt(party: Party, scale: Scale): void {
  if (scale === 'region') party.isExploringRegion = true;
  else delete party.isExploringRegion;
}

function hexesToExplore(campaign: Campaign): Hex[] {
  const scale = exploringScale(campaign);
  const { grid } = partyMap(campaign);
  return scaleToLocals(localToScale(campaign.party.position.hex, scale), scale).filter((hex) => terrainIdAt(grid, hex));
}

/** For crossing the party's hex, off the road and over its average ground, as many times as exploring takes. */
export function pointsToExplore(campaign: Campaign): number {
  const weather = weatherOf(campaign, campaign.today.weatherId);
  const { isWater } = terrainAt(campaign, campaign.party.position.hex);
  const costs = hexesToExplore(campaign)
    .map((hex) => terrainAt(campaign, hex))
    .filter((terrain) => terrain.isWater === isWater)
    .map((terrain) => mileCosts(campaign)({ terrain, way: null, weather }));
  const miles = travelNumber(campaign, 'exploring') * milesAtScale(partyMap(campaign), exploringScale(campaign));
  return (miles * costs.reduce((sum, cost) => sum + cost, 0)) / costs.length;
}

/** Reveals the places in a local hex, and names what is new there. */
function search({ campaign, before }: CommandContext, hex: Hex): string[] {
  const [plain, map] = [partyMap(before), partyMap(campaign)];
  const { lost, position } = before.party;
  const isHere = sameHex(hex, position.hex);
  const found = placesIn(plain, hex).filter(({ secrecy }) => (isHere ? secrecy === 'hidden' : secrecy !== 'known'));
  for (const { id } of found) {
    const place = map.places[id];
    // A lost party cannot put it on the map until it knows where it has been, unless it has yet to stray.
    if (place) place.secrecy = lost?.trueTrail.length ? 'unknown' : 'known';
  }
  const isNewKey = !isHere && keyName(hex) in plain.keys && fogAt(plain, hex) !== 'visited';
  if (!lost) setFog({ grid: plain.grid, fog: map.fog }, [hex], 'visited');

  const where = markedHex(plain, hex, 'local');
  if (found.length === 0) return isNewKey ? [`what is keyed to ${where}`] : [];
  return found.map(({ name }) => (exploringScale(before) === 'region' ? `${name} (${where})` : name));
}

export function minutesToExplore(campaign: Campaign, pointsExplored: number): number {
  return Math.max(0, pointsToExplore(campaign) - pointsExplored) / (pointsToday(campaign) / MARCH_MINUTES);
}

export function exploreUntil(context: CommandContext, untilMinute: number): Stop | null {
  const { campaign, before } = context;
  const { party } = campaign;
  const pointsAMinute = pointsToday(before) / MARCH_MINUTES;
  const minutesNeeded = minutesToExplore(before, party.pointsExplored);
  if (!Number.isFinite(minutesNeeded)) return { reason: 'blocked', text: 'The party cannot explore this ground.' };
  campaign.party.today.hasLaboured = true;
  const scale = exploringScale(before);
  exploreAt(party, scale);
  if (campaign.minute + minutesNeeded > untilMinute + DUST) {
    party.pointsExplored += (untilMinute - campaign.minute) * pointsAMinute;
    return null;
  }

  advanceClock(context, Math.min(untilMinute, campaign.minute + minutesNeeded), 'explore');
  party.pointsExplored = 0;
  party.order = 'march';
  delete party.isExploringRegion;
  const names = listed(hexesToExplore(before).flatMap((hex) => search(context, hex))) || 'nothing new';
  const explored = scale === before.settings.scale ? toldHex : markedHex;
  const text = `Explored ${explored(partyMap(before), before.party.position.hex, scale)}, and found ${names}.`;
  record(campaign, { type: 'event', text });
  return { reason: 'place', text };
}
