import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import {
  type Encounter,
  type EncounterLine,
  type EncounterOutcome,
  PROMPT_LINES,
} from '../../model/encounters/encounter';
import {
  bandMet,
  creatureMet,
  isMeeting,
  lineText,
  numberMet,
  personMet,
  promptTexts,
  whoIsMet,
} from '../../rules/encounters/card';
import { withCompanions } from '../../rules/story/bands';
import { NEW_THREAD, THREAD_TABLE_ID } from '../../rules/story/threads';
import { roomAt } from '../combat/room-link';
import type { CommandContext } from '../command';
import { record } from '../journal/record';
import { addThread } from '../story/add-to-story';

export function unsettled({ before }: CommandContext, encounterId: string): Encounter {
  return before.encounters[encounterId] ?? refuse('That encounter is already settled.');
}

export function threadLines({ lines }: Encounter): EncounterLine[] {
  return PROMPT_LINES.flatMap((name, index) =>
    lines.event?.promptTableIds?.[index] === THREAD_TABLE_ID ? (lines[name] ?? []) : [],
  );
}

function remember(campaign: Campaign, encounter: Encounter, outcome: EncounterOutcome): void {
  for (const { tag, text } of threadLines(encounter)) {
    const drawn = campaign.threads[tag ?? ''];
    if (drawn) drawn.lastDrawnAt = encounter.minute;
    else if (tag === NEW_THREAD && text.trim()) addThread(campaign, text.trim().slice(0, 10_000), encounter.minute);
  }
  const room = encounter.inside?.isAtHome && roomAt(campaign, encounter.inside);
  const met = room
    ? room.dwellers.find(({ creatureId, count }) => count === undefined && creatureId === encounter.lines.creature?.tag)
    : undefined;
  if (met) met.count = numberMet(encounter);
  const band = bandMet(campaign, encounter);
  if (band && isMeeting(encounter)) band.lastMetAt = encounter.minute;
  // Those who slipped past someone have not learned their name.
  const person = personMet(campaign, encounter);
  if (person && (outcome !== 'avoided' || encounter.isTalking)) person.metAt ??= encounter.minute;
}

/** "1 ogre with 3 orcs", or "The Red Caps (12 goblins)" for a band or a person that is remembered. */
function whoForJournal(campaign: Campaign, encounter: Encounter): string {
  const band = bandMet(campaign, encounter);
  const who = withCompanions(
    campaign,
    whoIsMet(campaign, encounter),
    creatureMet(campaign, encounter) ? encounter.lines.creature?.companions : [],
  );
  const name = (personMet(campaign, encounter) ?? band)?.name;
  return name ? `${name} (${who})` : who;
}

export function settleEncounter(
  { campaign, before }: CommandContext,
  encounter: Encounter,
  outcome: EncounterOutcome,
): void {
  const { id, where, minute } = encounter;
  delete campaign.encounters[id];
  if (campaign.party.today.stop?.reason === 'encounter') campaign.party.today.stop = null;
  if (outcome !== 'dismissed') remember(campaign, encounter, outcome);
  const person = personMet(before, encounter);
  const details = [
    ...promptTexts(encounter),
    ...(encounter.isTalking && outcome !== 'talked' ? ['They talked first'] : []),
  ];
  record(
    campaign,
    {
      type: 'encounter',
      minute,
      where,
      who: whoForJournal(before, encounter),
      ...(details.length > 0 ? { details } : {}),
      ...(person && { personId: person.id }),
      reaction: lineText(encounter, 'reaction'),
      outcome,
    },
    encounter.hex,
  );
}
