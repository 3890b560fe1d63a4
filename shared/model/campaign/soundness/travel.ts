import { hexDistance, sameHex } from '../../../base/hex/axial';
import { dawnOf, travelDayAt } from '../../calendar/clock';
import type { HexMap } from '../../map/hex-map';
import { terrainIdAt } from '../../map/terrain';
import type { Party, Position } from '../../travel/travel-state';
import type { SavedCampaign } from '../campaign';

export function brokenClock({ minute, today: { day } }: SavedCampaign): string | null {
  if (travelDayAt(minute) === day) return null;
  return (
    `Its minute, ${minute}, is not in day ${day}, which runs from ${dawnOf(day)} to ${dawnOf(day + 1)}. ` +
    'Change minute and today.day together.'
  );
}

function isStepSound({ milesPerHex }: HexMap, { hex, step }: Position): boolean {
  return !step || (hexDistance(hex, step.toward) === 1 && step.miles <= milesPerHex);
}

function brokenJourney({ id, journey, lost, position }: Party): string | null {
  if (!journey) return null;
  const { hexes, reached } = journey;
  const here = hexes[reached];
  if (!here || !sameHex(here, (lost?.believed ?? position).hex))
    return `The party is not where its journey has got to. Set parties.${id}.journey to null.`;
  const hasGap = hexes.some((hex, index) => index > reached && hexDistance(hex, hexes[index - 1] ?? hex) !== 1);
  return hasGap
    ? `The party’s journey does not go from hex to neighbouring hex. Set parties.${id}.journey to null.`
    : null;
}

function brokenPlace({ maps }: SavedCampaign, party: Party): string | null {
  const map = maps[party.mapId];
  if (!map) return `The party is on the map "${party.mapId}", which is not in the campaign.`;
  const { hex, step } = party.position;
  if (terrainIdAt(map.grid, hex) === null) return `The party stands outside the map "${map.name}".`;
  if (!isStepSound(map, party.position) || (step && terrainIdAt(map.grid, step.toward) === null))
    return `The party’s step is not part of the way to a neighbouring hex. Set parties.${party.id}.position.step to null.`;
  if (party.lost && !isStepSound(map, party.lost.believed))
    return `The party’s believed step is not part of the way to a neighbouring hex. Set parties.${party.id}.lost to null.`;
  return brokenJourney(party);
}

function brokenMembership({ parties, characters }: SavedCampaign): string | null {
  const memberIds = Object.values(parties).flatMap((party) => party.memberIds);
  const stranger = memberIds.find((id) => !Object.hasOwn(characters, id));
  if (stranger) return `A party has the member "${stranger}", who is not in the campaign. Take it out of memberIds.`;
  const stray = Object.values(characters).find(({ id }) => memberIds.filter((each) => each === id).length !== 1);
  return stray
    ? `${stray.name} has to be in exactly one party. List "${stray.id}" once, in one party’s memberIds.`
    : null;
}

export function brokenParties(campaign: SavedCampaign): string | null {
  const { parties, shownPartyId, fights, encounters } = campaign;
  const owned = [{ partyId: shownPartyId }, ...Object.values(fights), ...Object.values(encounters)];
  const orphan = owned.find(({ partyId }) => partyId !== null && !Object.hasOwn(parties, partyId));
  if (orphan) return `It names the party "${orphan.partyId}", which is not in the campaign.`;
  const misplaced = Object.values(parties).map((party) => brokenPlace(campaign, party));
  return misplaced.find(Boolean) ?? brokenMembership(campaign);
}
