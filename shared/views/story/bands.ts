import type { Hex } from '../../base/hex/axial';
import type { Scale } from '../../base/hex/region';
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

export function shownBand(campaign: Campaign, band: Band): { facts: string; hasWounded: boolean } {
  const [lair, map] = [lairOf(campaign, band), campaign.maps[band.lair?.mapId ?? '']];
  const facts = [
    bandStrength(campaign, band),
    lair && map && `lair in ${lairText(map, lair.hex, campaign.settings.scale)}`,
    `last met on day ${travelDayAt(band.lastMetAt)}`,
  ];
  return { facts: facts.filter(Boolean).join(' · '), hasWounded: woundedCount(band) > 0 };
}
