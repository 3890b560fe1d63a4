/** The encounter card, its lines and its sketch of the area. */

import { thrownDice } from '../../base/dice/expression';
import { parseDice } from '../../base/dice/parse-dice';
import { throwInstructions } from '../../base/dice/typed-dice';
import { listed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { type Encounter, type EncounterLine, type LineName, openEncounter } from '../../model/encounters/encounter';
import { lineSetting } from '../../play/encounters/line-setting';
import { threadLines } from '../../play/encounters/settle';
import {
  bandMet,
  creatureMet,
  distanceUnit,
  distanceYards,
  isMeeting,
  lineText,
  numberMet,
  personMet,
  SURPRISED,
  shownLines,
  whoIsMet,
} from '../../rules/encounters/card';
import { LINE_KINDS } from '../../rules/encounters/lines';
import { NO_ROLL } from '../../rules/encounters/lines/line-kind';
import { whoTable } from '../../rules/encounters/lines/table-lines';
import { isTerrain, tablesAt } from '../../rules/encounters/local-tables';
import { timeOfDay } from '../../rules/encounters/surroundings';
import { walkers } from '../../rules/party/roster';
import { onWatch } from '../../rules/party/watches';
import { bandAtHome, bandStrength, lairOf, withCompanions, woundedCount } from '../../rules/story/bands';
import { NEW_THREAD } from '../../rules/story/threads';
import { plainNote } from '../notes/plain-notes';
import { statLine } from '../party/figures';

const AREA_LINES: readonly LineName[] = ['distance', 'cover', 'elevation', 'visibility'];

function whoTheyAre(campaign: Campaign, encounter: Encounter) {
  const creature = creatureMet(campaign, encounter);
  if (!creature) return null;
  const band = bandMet(campaign, encounter);
  const hasLair = Boolean(band && lairOf(campaign, band));
  const words = encounter.lines.creature?.text ?? '';
  const saysMore = ![creature.name, creature.plural].some((name) => name.toLowerCase() === words.toLowerCase());
  const bandText =
    band && `${band.name}${hasLair ? ', who have a lair' : ''}: ${bandStrength(campaign, band)}. ${band.grudge}`;
  // A person's name is on the card already, and their band matters only for what a fight has left.
  const isOwnBand = band && band.id === personMet(campaign, encounter)?.bandId;
  const marks = isOwnBand && `${woundedCount(band) > 0 ? 'Wounded. ' : ''}${band.grudge}`;
  return {
    stats: isMeeting(encounter) ? statLine(campaign, creature) : null,
    isBand: Boolean(band),
    hasLair,
    text: isOwnBand ? marks || '' : bandText || (saysMore ? words : plainNote(campaign, creature.description)),
  };
}

/** Which tables the card was rolled on, and whose they are. */
function sourceOf(campaign: Campaign, encounter: Encounter): string {
  const { hex, minute, generalTableId, lines, kept, inside } = encounter;
  const given = inside ? null : tablesAt(campaign, hex, timeOfDay(minute))?.given;
  const who = shownLines(encounter).includes('creature') ? lines.creature : undefined;
  const whoRolledOn = who && who.source !== 'picked' ? whoTable(lineSetting(campaign, encounter)) : null;
  const names = [campaign.tables[generalTableId ?? ''], whoRolledOn].flatMap((table) => {
    if (!table) return [];
    const owner = given?.table.id === table.id ? given.owner : null;
    if (!owner || isTerrain(owner)) return `“${table.name}”`;
    return `“${table.name}”, for ${'hexes' in owner ? owner.name : 'this hex'}`;
  });
  if (inside && !whoRolledOn && !encounter.tableId)
    return inside.isAtHome ? 'They live here.' : 'This level has no wandering table.';
  const isAtHome =
    !inside && who?.bandId && who.bandId !== kept?.bandId && who.bandId === bandAtHome(campaign, hex)?.id;
  const rolled = names.length > 0 ? `Rolled on ${names.join(', then ')}.` : 'No table was rolled.';
  return isAtHome ? `${rolled} Their lair is here.` : rolled;
}

/** The card that is waiting to be settled, if there is one. */
export function shownCard(campaign: Campaign) {
  const encounter = openEncounter(campaign);
  if (!encounter) return null;
  const watchers = encounter.inside ? null : onWatch(campaign, encounter.minute);
  const lines = shownLines(encounter);
  // In a site there is no ground to sketch, and the room's text must not be covered.
  const areaLines = encounter.inside ? [] : lines.filter((name) => AREA_LINES.includes(name));
  return {
    encounter,
    title: encounter.inside?.isAtHome
      ? withCompanions(campaign, whoIsMet(campaign, encounter), encounter.lines.creature?.companions)
      : whoIsMet(campaign, encounter),
    source: sourceOf(campaign, encounter),
    isMeeting: isMeeting(encounter),
    person: personMet(campaign, encounter),
    who: whoTheyAre(campaign, encounter),
    watchers: watchers && (listed(watchers.map(({ name }) => name)) || 'nobody'),
    lines: lines.filter((name) => !areaLines.includes(name)),
    areaLines,
    hasNewThread: threadLines(encounter).some(({ tag }) => tag === NEW_THREAD),
  };
}

export type ShownCard = NonNullable<ReturnType<typeof shownCard>>;

/** What the dice showed before any arithmetic. Blank for a picked result, or one rolled on other dice. */
function shownText({ dice, total, source }: EncounterLine, diceNow: string): string {
  if (source === 'picked' || total === null || dice !== diceNow) return '';
  const { factor, constant } = thrownDice(parseDice(dice));
  return String((total - constant) / factor);
}

export function shownLine(campaign: Campaign, encounter: Encounter, name: LineName, line: EncounterLine) {
  const [kind, setting] = [LINE_KINDS[name], lineSetting(campaign, encounter)];
  const { dice } = kind.request(setting) ?? NO_ROLL;
  const { throwing, afterwards } = throwInstructions(dice);
  return {
    label: kind.label(setting),
    options: kind.options(setting),
    odds: kind.odds?.(setting),
    unit: name === 'distance' ? distanceUnit(encounter) : null,
    dice,
    /** Null where nothing is thrown. */
    thrown:
      parseDice(dice).groups.length > 0
        ? { how: `${throwing}${afterwards.replaceAll(' ', '')}`, shown: shownText(line, dice) }
        : null,
  };
}

export type ShownLine = ReturnType<typeof shownLine>;

export function shownSides(campaign: Campaign, encounter: Encounter) {
  const { partySurprise, foeSurprise } = encounter.lines;
  return {
    yards: distanceYards(encounter),
    distance: lineText(encounter, 'distance'),
    party: { count: walkers(campaign).length, isSurprised: partySurprise?.tag === SURPRISED },
    foes: { count: numberMet(encounter), isSurprised: foeSurprise?.tag === SURPRISED },
  };
}
