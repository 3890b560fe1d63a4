import { type Hex, sameHex } from '../../base/hex/axial';
import type { Scale } from '../../base/hex/region';
import { oldestFirst } from '../../base/oldest-first';
import { capitalised, listed } from '../../base/text/wording';
import { type Creature, creatureCount } from '../../model/bestiary/creature';
import { travelDayAt } from '../../model/calendar/clock';
import { type Combatant, type Fight, PARTY_SIDE } from '../../model/combat/fight';
import type { FightRecord } from '../../model/combat/fight-record';
import type { HexMap, Place } from '../../model/map/hex-map';
import type { Band } from '../../model/story/story';
import { markedHex, type World } from '../../model/world/world';

/** Ruling: the reaction of those whom the party has hurt. */
const GRUDGE_REACTION = -2;

/** Those that can still be met. */
export function livingBands({ bands, creatures }: Pick<World, 'bands' | 'creatures'>): Band[] {
  return oldestFirst(bands).filter(({ count, creatureId }) => count > 0 && creatures[creatureId]);
}

/** The lair is a place on the map, which the referee may move or delete. */
export function lairOf({ maps }: Pick<World, 'maps'>, { lair }: Band): Place | null {
  return (lair && maps[lair.mapId]?.places[lair.placeId]) ?? null;
}

export function bandAtHome(world: World, hex: Hex): Band | undefined {
  return livingBands(world).find((band) => {
    const lair = band.lair?.mapId === world.party.mapId && lairOf(world, band);
    return lair && sameHex(lair.hex, hex);
  });
}

/** Its first kind, and then its companions. */
export function kindsOf(band: Band): NonNullable<Band['companions']> {
  return [band, ...(band.companions ?? [])];
}

/** When its first kind is gone, a band and its lair go on under the next. */
export function closeRanks(band: Band): void {
  const heirs = band.companions?.find(({ count }) => count > 0);
  if (band.count > 0 || !heirs) return;
  const { creatureId, count, members } = band;
  Object.assign(band, heirs);
  Object.assign(heirs, { creatureId, count, members });
}

export function membersOf(band: Band): Band['members'] {
  return kindsOf(band).flatMap(({ members, count }) => members.slice(0, count));
}

export function woundedCount(band: Band): number {
  return membersOf(band).filter(({ hitPoints, maxHitPoints }) => hitPoints < maxHitPoints).length;
}

/** "1 ogre with 3 orcs and 2 wolves" */
export function withCompanions(
  { creatures }: Pick<World, 'creatures'>,
  first: string,
  companions: readonly { creatureId: string; count: number }[] = [],
): string {
  const others = companions.flatMap(({ creatureId, count }) => {
    const creature = creatures[creatureId];
    return creature && count > 0 ? creatureCount(creature, count) : [];
  });
  return others.length > 0 ? `${first} with ${listed(others)}` : first;
}

/** "5 goblins, 2 wounded" */
export function bandStrength(world: Pick<World, 'creatures'>, band: Band): string {
  const creature = world.creatures[band.creatureId];
  if (band.count === 0) return 'None left';
  if (!creature) return 'No longer in the bestiary';
  const wounded = woundedCount(band);
  const strength = withCompanions(world, creatureCount(creature, band.count), band.companions);
  return `${strength}${wounded > 0 ? `, ${wounded} wounded` : ''}`;
}

/** A name goes wherever the band does, at either scale, so it always says which numbering it is in. */
export function bandName(creature: Creature, count: number, map: HexMap, hex: Hex, scale: Scale): string {
  const kind = (count === 1 ? creature.name : creature.plural).slice(0, 160);
  return capitalised(`the ${kind} of ${markedHex(map, hex, scale)}`);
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

type BandInFight = NonNullable<FightRecord['bands']>[number];

/** Writes what a fight did to a band, and notes on `inFight` the grudge that it left. */
export function markBand(band: Band, fight: Fight, inFight: BandInFight, minute: number): void {
  const { absent, absentMembers = [] } = inFight;
  const others = new Set(band.companions?.map(({ creatureId }) => creatureId));
  others.delete(band.creatureId);
  const rows = [band.creatureId, ...others].flatMap((creatureId) => foeRowsOf(fight, creatureId));
  const fought = rows.flatMap(({ members }) => members);
  const survivors = survivorsOf(foeRowsOf(fight, band.creatureId));
  band.count = survivors.length + absent;
  band.members = [...survivors, ...absentMembers].slice(0, band.count);
  band.companions = [...others].map((creatureId) => {
    const members = survivorsOf(foeRowsOf(fight, creatureId));
    return { creatureId, count: members.length, members };
  });
  closeRanks(band);
  band.lastMetAt = minute;
  if (fought.every(({ hitPoints, startHitPoints }) => hitPoints >= startHitPoints)) return;
  const killed = fought.length - survivorsOf(rows).length;
  const grudge = `The party ${killed > 0 ? `killed ${killed} of them` : 'drew blood'} on day ${travelDayAt(minute)}.`;
  const older = band.grudge.replace(inFight.grudge ?? '', '').trim();
  band.grudge = older.includes(grudge) ? older : `${older} ${grudge}`.trim().slice(-10_000);
  inFight.grudge = grudge;
  band.reaction = Math.min(band.reaction, GRUDGE_REACTION);
}
