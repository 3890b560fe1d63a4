import { creatureCount } from '../bestiary/creature';
import { travelDayAt } from '../calendar/clock';
import type { Campaign } from '../campaign/campaign';
import { takeId } from '../campaign/command';
import { type Combatant, type Fight, PARTY_SIDE } from '../combat/fight';
import type { FightRecord } from '../combat/fight-record';
import { MOST_IN_A_MOB } from '../combat/opening/muster';
import { type Hex, sameHex } from '../hex/axial';
import type { Place } from '../map/hex-map';
import { capitalised } from '../text/wording';
import type { Band } from './story';

/** Ruling: the reaction of those whom the party has hurt. */
const GRUDGE_REACTION = -2;

/** Those that can still be met. */
export function livingBands({ bands, creatures }: Pick<Campaign, 'bands' | 'creatures'>): Band[] {
  return Object.values(bands).filter(({ count, creatureId }) => count > 0 && creatures[creatureId]);
}

/** The lair is a place on the map, which the referee may move or delete. */
export function lairOf({ maps }: Pick<Campaign, 'maps'>, { lair }: Band): Place | null {
  return (lair && maps[lair.mapId]?.places[lair.placeId]) ?? null;
}

export function bandAtHome(campaign: Campaign, hex: Hex): Band | undefined {
  return livingBands(campaign).find((band) => {
    const lair = band.lair?.mapId === campaign.party.mapId && lairOf(campaign, band);
    return lair && sameHex(lair.hex, hex);
  });
}

export function woundedCount({ members, count }: Band): number {
  return members.slice(0, count).filter(({ hitPoints, maxHitPoints }) => hitPoints < maxHitPoints).length;
}

/** "5 goblins, 2 wounded" */
export function bandStrength({ creatures }: Pick<Campaign, 'creatures'>, band: Band): string {
  const creature = creatures[band.creatureId];
  if (band.count === 0) return 'None left';
  if (!creature) return 'No longer in the bestiary';
  const wounded = woundedCount(band);
  return `${creatureCount(creature, band.count)}${wounded > 0 ? `, ${wounded} wounded` : ''}`;
}

export function addBand(campaign: Campaign, creatureId: string, count: number, hexLabel: string): Band {
  const creature = campaign.creatures[creatureId];
  const name = capitalised(`the ${(count === 1 ? creature?.name : creature?.plural) ?? 'band'} of hex ${hexLabel}`);
  const id = takeId(campaign, 'band');
  const calm = { members: [], grudge: '', reaction: 0, lair: null };
  const band: Band = { id, name: name.slice(0, 200), creatureId, count, lastMetAt: campaign.minute, ...calm };
  campaign.bands[id] = band;
  return band;
}

export function foeRowsOf({ combatants }: Fight, creatureId?: string): Combatant[] {
  return combatants.filter(
    ({ sheet, sideId }) =>
      sideId !== PARTY_SIDE && sheet.kind === 'creature' && sheet.creature.id === (creatureId ?? sheet.creature.id),
  );
}

export function survivorsOf(rows: readonly Combatant[]): Band['members'] {
  return rows
    .flatMap(({ members }) => members)
    .filter(({ state, hitPoints }) => state === 'stable' || (state === 'up' && hitPoints > 0))
    .map(({ hitPoints, maxHitPoints }) => ({ hitPoints: Math.max(1, hitPoints), maxHitPoints }));
}

type Stayers = Omit<NonNullable<FightRecord['bands']>[number], 'bandId'>;

/** Writes what a fight did to a band. */
export function markBand(band: Band, fight: Fight, { absent, absentMembers = [] }: Stayers, minute: number): void {
  const rows = foeRowsOf(fight, band.creatureId);
  const fought = rows.flatMap(({ members }) => members);
  const survivors = survivorsOf(rows);
  band.count = Math.min(MOST_IN_A_MOB, survivors.length + absent);
  band.members = [...survivors, ...absentMembers].slice(0, band.count);
  band.lastMetAt = minute;
  if (fought.every(({ hitPoints, startHitPoints }) => hitPoints >= startHitPoints)) return;
  const killed = fought.length - survivors.length;
  const grudge = `The party ${killed > 0 ? `killed ${killed} of them` : 'drew blood'} on day ${travelDayAt(minute)}.`;
  if (!band.grudge.includes(grudge)) band.grudge = `${band.grudge} ${grudge}`.trim().slice(-10_000);
  band.reaction = Math.min(band.reaction, GRUDGE_REACTION);
}
