import { type Hex, hexDistance } from '../../base/hex/axial';
import { localToScale, type Scale } from '../../base/hex/region';
import { refuse } from '../../base/refusal';
import { dawnOf } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import { openEncounter } from '../../model/encounters/encounter';
import { fogAt, liftFog } from '../../model/map/fog';
import type { HexMap } from '../../model/map/hex-map';
import { cellToHex, hexesOf, terrainIdAt } from '../../model/map/terrain';
import { groundText, localOnMap, namedHex, partyMap, placesIn } from '../../model/world/world';
import type { CommandContext } from '../command';
import { noteRuling } from '../journal/record';
import { visit } from './navigation/discovery';

/** On a map that is new to it, the party waits unseen in the middle until the referee places it or it walks on. */
export function isPlaced(campaign: Pick<Campaign, 'maps' | 'party'>): boolean {
  const { trail, lost, position } = campaign.party;
  return trail.length > 0 || lost !== null || fogAt(partyMap(campaign), position.hex) === 'visited';
}

/** Preparing is not play: maps, tables, characters, notes and prepared fights do not count. */
export function hasBegunPlay({ minute, party, encounters, fights, journal }: Campaign): boolean {
  const hasMet =
    Object.keys(encounters).length > 0 ||
    journal.some(({ type }) => type === 'encounter') ||
    Object.values(fights).some(({ isPrepared }) => !isPrepared);
  return minute > dawnOf(1) || party.journey !== null || hasMet;
}

/** A party that is moved before anything has happened was never there. */
function forgetFirstPlace({ campaign, before }: CommandContext): void {
  if (before.minute > dawnOf(1)) return;
  const { grid, fog } = partyMap(before);
  const untouched = { grid, fog: [] };
  liftFog(untouched, before.party.position.hex);
  if (untouched.fog.join() !== fog.join()) return;
  const map = partyMap(campaign);
  map.fog = [];
  campaign.party.trail = [];
  for (const id of before.party.foundAtStart ?? []) {
    const place = map.places[id];
    if (place?.secrecy === 'known') place.secrecy = 'unknown';
  }
}

function setDown(context: CommandContext, map: HexMap, hex: Hex): void {
  const { campaign, before } = context;
  const isNewMap = map.id !== before.party.mapId;
  forgetFirstPlace(context);
  Object.assign(campaign.party, {
    mapId: map.id,
    position: { hex, step: null },
    journey: null,
    lost: null,
    pointsExplored: 0,
  });
  delete campaign.party.halted;
  delete campaign.party.foundAtStart;
  if (isNewMap) {
    campaign.party.trail = [];
    delete campaign.party.stepsRecapped;
    // Its hex would otherwise be read as one of the new map's.
    const card = campaign.encounters[openEncounter(before)?.id ?? ''];
    if (card) Object.assign(card, { hex, where: groundText(campaign, hex) });
  }
  campaign.party.today.stop = null;
  if (isNewMap || before.party.today.miles === 0) campaign.party.today.startHex = hex;
}

/** Puts the party in a local hex without travelling there. */
export function placeParty(context: CommandContext, map: HexMap, hex: Hex, scale: Scale): void {
  setDown(context, map, hex);
  const { campaign, before } = context;
  const found = placesIn(partyMap(campaign), hex).filter(({ secrecy }) => secrecy === 'unknown');
  if (found.length > 0 && before.minute <= dawnOf(1)) campaign.party.foundAtStart = found.map(({ id }) => id);
  visit(context, hex);
  const onMap = map.id === before.party.mapId ? '' : ` on ${map.name}`;
  noteRuling(campaign, `The party was placed at ${namedHex(map, hex, scale)}${onMap}.`);
}

/** The land nearest to the middle of the map, or water if there is nothing else. */
function middleOf({ terrains }: Campaign, map: HexMap): Hex {
  const { left, top, rows } = map.grid;
  const middle = cellToHex(left + ((rows[rows.length >> 1]?.length ?? 0) >> 1), top + (rows.length >> 1));
  let best: { hex: Hex; remoteness: number } | null = null;
  for (const hex of hexesOf(map.grid)) {
    const isWater = terrains[terrainIdAt(map.grid, hex) ?? '']?.isWater;
    const remoteness = hexDistance(hex, middle) + (isWater ? 1e6 : 0);
    if (!best || remoteness < best.remoteness) best = { hex, remoteness };
  }
  if (!best) refuse(`The map “${map.name}” has no hexes.`);
  return localOnMap(map, localToScale(best.hex, map.madeAt), map.madeAt);
}

/** Makes a map the party's, and reveals none of it: the referee has yet to say where the party stands. */
export function bringToNewMap(context: CommandContext, map: HexMap): void {
  const { campaign, before } = context;
  setDown(context, map, middleOf(before, map));
  campaign.settings.scale = map.madeAt;
  if (hasBegunPlay(before)) noteRuling(campaign, `The party was moved to ${map.name}.`);
}
