/** Reading an encounter's lines. */
import { type Creature, creatureCount } from '../bestiary/creature';
import type { Campaign } from '../campaign/campaign';
import { isNight } from '../travel/calendar';
import type { Encounter, LineName } from './encounter';

export const SURPRISED = 'surprised';

export const LINE_LABELS: Record<LineName, string> = {
  creature: 'Who',
  number: 'Number',
  partySurprise: 'Party',
  foeSurprise: 'They',
  distance: 'Distance',
  reaction: 'Reaction',
};

/** The card on the table. Travel waits for it, so there is never more than one. */
export function openEncounter({ encounters }: Pick<Campaign, 'encounters'>): Encounter | null {
  return Object.values(encounters).findLast(({ outcome }) => outcome === null) ?? null;
}

export function creatureMet({ creatures }: Pick<Campaign, 'creatures'>, { lines }: Encounter): Creature | null {
  return creatures[lines.creature.tag ?? ''] ?? null;
}

export function numberMet({ lines }: Encounter): number {
  return lines.number.total ?? 1;
}

/** "12 goblins", or the row's own words when it names no creature. */
export function whoIsMet(campaign: Pick<Campaign, 'creatures'>, encounter: Encounter): string {
  const creature = creatureMet(campaign, encounter);
  return creature ? creatureCount(creature, numberMet(encounter)) : encounter.lines.creature.text;
}

/** The unit is read from the other lines, so that changing surprise needs no new roll for distance. */
export function distanceUnit({ minute, lines }: Encounter): 'feet' | 'yards' {
  const isClose = isNight(minute) || lines.partySurprise.tag === SURPRISED || lines.foeSurprise.tag === SURPRISED;
  return isClose ? 'feet' : 'yards';
}

export function distanceYards(encounter: Encounter): number {
  return Math.round((encounter.lines.distance.total ?? 0) / (distanceUnit(encounter) === 'feet' ? 3 : 1));
}

export function lineText(encounter: Encounter, name: LineName): string {
  const { text } = encounter.lines[name];
  return name === 'distance' ? `${text} ${distanceUnit(encounter)}` : text;
}
