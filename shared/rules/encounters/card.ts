/** Reading an encounter's lines. */

import { refuse } from '../../base/refusal';
import { type Creature, creatureCount } from '../../model/bestiary/creature';
import { isNight } from '../../model/calendar/clock';
import { type Encounter, type LineName, lineNameSchema, PROMPT_LINES } from '../../model/encounters/encounter';
import type { Person } from '../../model/story/people';
import type { Band } from '../../model/story/story';
import type { World } from '../../model/world/world';
import type { Footing, Meeting } from '../combat/opening/muster';

export const SURPRISED = 'surprised';
/** The tags of an event that has creatures in it. */
export const MEETING = 'meeting';
export const TRACES = 'traces';

type Bestiary = Pick<World, 'creatures'>;

function asksWho({ generalTableId, lines }: Encounter): boolean {
  return generalTableId === null || lines.event?.tag === MEETING;
}

export function isMeeting(encounter: Encounter): boolean {
  return asksWho(encounter) && !encounter.lines.creature?.isEvent;
}

const OUTDOOR_LINES: readonly LineName[] = ['cover', 'elevation', 'visibility'];

export function calledForLines(encounter: Encounter): LineName[] {
  const { event, creature } = encounter.lines;
  const hasWho = asksWho(encounter) || event?.tag === TRACES;
  const prompts: readonly LineName[] = PROMPT_LINES;
  return lineNameSchema.options.filter((name) => {
    if (encounter.inside && OUTDOOR_LINES.includes(name)) return false;
    if (name === 'event') return encounter.generalTableId !== null;
    const prompt = prompts.indexOf(name);
    if (prompt >= 0) return prompt < (event?.promptTableIds?.length ?? 0);
    if (name === 'creature') return hasWho;
    return name === 'number' ? hasWho && !creature?.isEvent : isMeeting(encounter);
  });
}

export function shownLines(encounter: Encounter): LineName[] {
  return calledForLines(encounter).filter((name) => encounter.lines[name]);
}

export function creatureMet({ creatures }: Bestiary, encounter: Encounter): Creature | null {
  return calledForLines(encounter).includes('creature')
    ? (creatures[encounter.lines.creature?.tag ?? ''] ?? null)
    : null;
}

export function bandMet({ bands }: Pick<World, 'bands'>, encounter: Encounter): Band | null {
  return calledForLines(encounter).includes('creature')
    ? (bands[encounter.lines.creature?.bandId ?? ''] ?? null)
    : null;
}

/** Whoever was kept from the card, or was sought out and is still on it, or whose band it shows. */
export function personMet(world: Pick<World, 'bands' | 'people'>, encounter: Encounter): Person | null {
  if (!isMeeting(encounter)) return null;
  const { person, lines } = encounter;
  const named = world.people[person?.id ?? ''];
  if (named && (person?.isNew || (named.isFaction && named.creatureId === lines.creature?.tag))) return named;
  const band = bandMet(world, encounter);
  return (band && Object.values(world.people).find(({ bandId }) => bandId === band.id)) ?? null;
}

export function numberMet({ lines }: Encounter): number {
  return lines.number?.amount ?? 1;
}

/** "12 goblins" or "Signs of 12 goblins"; otherwise the words of the row. */
export function whoIsMet(world: Bestiary, encounter: Encounter): string {
  const creature = creatureMet(world, encounter);
  const { event, creature: who } = encounter.lines;
  if (!creature) return (asksWho(encounter) ? who : event)?.text ?? '';
  return `${isMeeting(encounter) ? '' : 'Signs of '}${creatureCount(creature, numberMet(encounter))}`;
}

export function promptTexts(encounter: Encounter): string[] {
  return PROMPT_LINES.flatMap((name) => encounter.lines[name]?.text ?? []);
}

export function sidesSurprised({ lines }: Encounter): number {
  return [lines.partySurprise, lines.foeSurprise].filter((line) => line?.tag === SURPRISED).length;
}

/** The unit is read from the other lines, so that changing surprise needs no new roll for distance. */
export function distanceUnit(encounter: Encounter): 'feet' | 'yards' {
  const { distance, visibility } = encounter.lines;
  if (distance?.tag === 'feet' || distance?.tag === 'yards') return distance.tag;
  const isClose =
    encounter.inside || isNight(encounter.minute) || sidesSurprised(encounter) > 0 || visibility?.tag === 'obscured';
  return isClose ? 'feet' : 'yards';
}

export function distanceYards(encounter: Encounter): number {
  const yards = (encounter.lines.distance?.amount ?? 0) / (distanceUnit(encounter) === 'feet' ? 3 : 1);
  return encounter.inside ? yards : Math.round(yards);
}

/** Empty for a line that the card does not show. */
export function lineText(encounter: Encounter, name: LineName): string {
  const text = shownLines(encounter).includes(name) ? (encounter.lines[name]?.text ?? '') : '';
  return name === 'distance' && text ? `${text} ${distanceUnit(encounter)}` : text;
}

function footingOf({ lines, isTalking }: Encounter, who: 'party' | 'foes'): Footing {
  const cover = (['hard', 'soft'] as const).find((kind) => lines.cover?.tag === `${kind}-cover-${who}`) ?? 'none';
  const surprise = who === 'party' ? lines.partySurprise : lines.foeSurprise;
  return {
    isSurprised: !isTalking && surprise?.tag === SURPRISED,
    cover,
    hasHighGround: lines.elevation?.tag === `higher-${who}`,
  };
}

/** The card as the start of a fight or a chase. */
export function encounterToMeeting(world: Bestiary & Pick<World, 'bands' | 'people'>, encounter: Encounter): Meeting {
  if (!isMeeting(encounter)) refuse('Nobody is here.');
  const { cover, elevation, visibility, creature: who } = encounter.lines;
  return {
    creature: creatureMet(world, encounter) ?? refuse('Pick a creature for the party to meet.'),
    count: numberMet(encounter),
    companions: (who?.companions ?? []).flatMap(({ creatureId, count }) => {
      const creature = world.creatures[creatureId];
      return creature ? { creature, count } : [];
    }),
    band: bandMet(world, encounter) ?? undefined,
    personId: personMet(world, encounter)?.id,
    hex: encounter.hex,
    ...(encounter.inside?.isAtHome && { home: encounter.inside }),
    distanceYards: distanceYards(encounter),
    party: footingOf(encounter, 'party'),
    foes: footingOf(encounter, 'foes'),
    area: [cover, elevation, visibility].flatMap((line) => line?.text ?? []),
  };
}
