/** From a card to a person's record, and back. */

import { z } from 'zod';
import { REFEREE } from '../../base/dice/dice';
import { dieOf } from '../../base/dice/parse-dice';
import { idSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { capitalised, midSentence } from '../../base/text/wording';
import { travelDayAt } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import { type Encounter, openEncounter } from '../../model/encounters/encounter';
import { namesSchema, type PlaceLink } from '../../model/story/people';
import { partyMap, placesIn } from '../../model/world/world';
import { bandMet, creatureMet, isMeeting, numberMet, personMet, whoIsMet } from '../../rules/encounters/card';
import { pickedLine } from '../../rules/encounters/fill-card';
import { firstAttitude } from '../../rules/encounters/first-attitude';
import { LINE_KINDS } from '../../rules/encounters/lines';
import { bandReading } from '../../rules/encounters/lines/table-lines';
import { lairOf } from '../../rules/story/bands';
import { isSlain, namesFor } from '../../rules/story/people';
import { rollNumberAppearing } from '../../rules/tables/roll-table';
import { openFight } from '../combat/opening/open-fight';
import { type CommandContext, defineCommand, upToDate } from '../command';
import { addPerson } from '../story/add-to-story';
import { ownBand } from '../story/person-band';
import { blankCard, layCard } from './begin-encounter';
import { lineSetting } from './line-setting';
import { unsettled } from './settle';

/** Ruling: a quarrel with someone whom the party has sought out begins across a room. */
const QUARREL_YARDS = 5;

/** The site that they were met in, their band's lair, or a place in that hex. */
function homeFor(campaign: Campaign, card: Encounter): PlaceLink | null {
  if (card.inside) return campaign.sites[card.inside.siteId]?.place ?? null;
  const band = bandMet(campaign, card);
  if (band && lairOf(campaign, band)) return band.lair;
  const map = partyMap(campaign);
  const place = placesIn(map, card.hex).find(({ secrecy }) => secrecy !== 'hidden');
  return place ? { mapId: map.id, placeId: place.id } : null;
}

function lineFor(campaign: Campaign, card: Encounter): string {
  const band = bandMet(campaign, card);
  const kind = creatureMet(campaign, card)?.name ?? whoIsMet(campaign, card);
  const company = band && band.count > 1 ? `, one of ${midSentence(band.name)}` : '';
  return `${capitalised(kind)}${company}. First met: ${card.where}, day ${travelDayAt(card.minute)}.`;
}

function soughtOut(context: CommandContext, personId: string) {
  const { campaign, before } = context;
  if (openEncounter(before)) refuse('Settle the encounter first.');
  const person = recordOf(campaign.people, personId, 'person');
  const { name, isFaction } = person;
  const creature = before.creatures[person.creatureId ?? ''] ?? refuse(`Give ${name} a stat block first.`);
  if (isFaction) return { name, creature, band: undefined };
  if (isSlain(before, person)) refuse(`${name} has been slain.`);
  const band = ownBand(campaign, person);
  return { name, creature, band: upToDate(context).before.bands[band.id] };
}

const onPerson = z.object({ personId: idSchema });

export const meetPeopleCommands = {
  'keep-person': defineCommand({
    label: 'keep someone',
    input: z.object({ encounterId: idSchema, names: namesSchema }),
    run(context, { encounterId, names }) {
      const { campaign, before, dice } = context;
      const card = unsettled(context, encounterId);
      if (!isMeeting(card)) refuse('Nobody is here.');
      const known = personMet(before, card);
      if (known && !known.isFaction) refuse(`${known.name} is kept already.`);
      const creature = creatureMet(before, card);
      const choices = namesFor(before, names, creature);
      const request = { kind: 'person-name', purpose: 'Their name', roller: REFEREE, dice: dieOf(choices.length) };
      const name = choices[choices.length > 1 ? dice.roll(request).total - 1 : 0] ?? refuse('There is no such name.');
      const home = homeFor(before, card) ?? known?.place;
      const person = addPerson(campaign, {
        name,
        line: lineFor(before, card),
        place: home ? { ...home } : null,
        attitude: firstAttitude(lineSetting(before, card)),
        ...(creature && { creatureId: creature.id }),
      });
      // A room keeps count of those who live in it. Anyone else who is alone needs a band for that.
      const isAlone = creature && numberMet(card) === 1 && !card.lines.creature?.companions && !card.inside?.isAtHome;
      const oldBand = bandMet(before, card);
      const kept = { asLair: false, scale: before.settings.scale, bandId: null, placeId: null };
      layCard(context, { ...card, person: { id: person.id, isNew: true }, ...(isAlone && !oldBand && { kept }) });
      const band = bandMet(campaign, recordOf(campaign.encounters, encounterId, 'encounter'));
      if (!isAlone || band?.count !== 1) return;
      person.bandId = band.id;
      band.name = name;
    },
  }),

  'meet-person': defineCommand({
    label: 'meet someone',
    input: onPerson,
    run(context, { personId }) {
      const { name, creature, band } = soughtOut(context, personId);
      const now = upToDate(context);
      const card = { ...blankCard(now), generalTableId: null, person: { id: personId, isNew: false } };
      const reading = band ? bandReading(band) : { text: name, tag: creature.id, numberDice: creature.numberAppearing };
      const setting = lineSetting(now.before, card);
      // A visit surprises nobody.
      const alert = (line: 'partySurprise' | 'foeSurprise') =>
        pickedLine(setting, line, LINE_KINDS[line].pick(setting, 'alert', now.dice));
      const [partySurprise, foeSurprise] = [alert('partySurprise'), alert('foeSurprise')];
      layCard(now, {
        ...card,
        lines: { creature: pickedLine(setting, 'creature', reading), partySurprise, foeSurprise },
      });
    },
  }),

  'fight-person': defineCommand({
    label: 'begin a fight',
    input: onPerson,
    run(context, { personId }) {
      const { campaign, dice } = context;
      const { name, creature, band } = soughtOut(context, personId);
      const count = band?.count ?? rollNumberAppearing(dice, { creature, numberDice: creature.numberAppearing }).total;
      recordOf(campaign.people, personId, 'person').metAt ??= campaign.minute;
      openFight(upToDate(context), { name, creature, count: Math.max(1, count), band, distanceYards: QUARREL_YARDS });
    },
  }),
};
