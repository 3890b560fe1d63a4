/** Reading an encounter's lines. */

import { type Creature, creatureCount } from '../bestiary/creature';
import type { Campaign } from '../campaign/campaign';
import { refuse } from '../campaign/refusal';
import type { Footing } from '../combat/muster';
import type { Meeting } from '../combat/open-fight';
import { isNight } from '../travel/calendar';
import type { Encounter, LineName } from './encounter';

export const SURPRISED = 'surprised';

export const LINE_LABELS: Record<LineName, string> = {
  creature: 'Who',
  number: 'Number',
  partySurprise: 'Party',
  foeSurprise: 'They',
  distance: 'Distance',
  cover: 'Cover',
  elevation: 'Ground',
  visibility: 'Sight',
  reaction: 'Reaction',
  motivation: 'Motive',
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
  const isSurprise = lines.partySurprise.tag === SURPRISED || lines.foeSurprise.tag === SURPRISED;
  const isClose = isNight(minute) || isSurprise || lines.visibility.tag === 'obscured';
  return isClose ? 'feet' : 'yards';
}

export function distanceYards(encounter: Encounter): number {
  return Math.round((encounter.lines.distance.total ?? 0) / (distanceUnit(encounter) === 'feet' ? 3 : 1));
}

export function lineText(encounter: Encounter, name: LineName): string {
  const { text } = encounter.lines[name];
  return name === 'distance' ? `${text} ${distanceUnit(encounter)}` : text;
}

function footingOf({ lines }: Encounter, who: 'party' | 'foes'): Footing {
  const cover = (['hard', 'soft'] as const).find((kind) => lines.cover.tag === `${kind}-cover-${who}`) ?? 'none';
  const surprise = who === 'party' ? lines.partySurprise : lines.foeSurprise;
  return { isSurprised: surprise.tag === SURPRISED, cover, hasHighGround: lines.elevation.tag === `higher-${who}` };
}

/** The card as the start of a fight or a chase. */
export function encounterToMeeting(campaign: Pick<Campaign, 'creatures'>, encounter: Encounter): Meeting {
  const { cover, elevation, visibility } = encounter.lines;
  return {
    creature: creatureMet(campaign, encounter) ?? refuse('Pick a creature for the party to meet.'),
    count: numberMet(encounter),
    distanceYards: distanceYards(encounter),
    party: footingOf(encounter, 'party'),
    foes: footingOf(encounter, 'foes'),
    area: [cover.text, elevation.text, visibility.text],
  };
}
