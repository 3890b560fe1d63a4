import type { Hex } from '../../base/hex/axial';
import type { Scale } from '../../base/hex/region';
import { oldestFirst } from '../../base/oldest-first';
import { travelDayAt } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import type { HexMap } from '../../model/map/hex-map';
import type { Band } from '../../model/story/story';
import { markedHex } from '../../model/world/world';
import { bandStrength, lairOf, woundedCount } from '../../rules/story/bands';

function lairText(map: HexMap, hex: Hex, scale: Scale): string {
  const local = markedHex(map, hex, 'local');
  return scale === 'region' ? `${markedHex(map, hex, scale)} (${local})` : local;
}

/** The last met first. A person's own band is left out until there is something to say of it. */
export function listedBands({ bands, people }: Campaign): Band[] {
  const ofPeople = new Set(Object.values(people).map(({ bandId }) => bandId));
  return oldestFirst(bands)
    .filter((band) => !ofPeople.has(band.id) || band.count !== 1 || band.lair || band.grudge || band.reaction)
    .sort((a, b) => b.lastMetAt - a.lastMetAt);
}

export function shownBand(campaign: Campaign, band: Band): { facts: string; hasWounded: boolean } {
  const [lair, map] = [lairOf(campaign, band), campaign.maps[band.lair?.mapId ?? '']];
  const facts = [
    bandStrength(campaign, band),
    lair && map && `lair in ${lairText(map, lair.hex, campaign.settings.scale)}`,
    `last met on day ${travelDayAt(band.lastMetAt)}`,
  ];
  return { facts: facts.filter(Boolean).join(' · '), hasWounded: woundedCount(band) > 0 };
}
