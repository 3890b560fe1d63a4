import { z } from 'zod';
import { REFEREE } from '../../base/dice/dice';
import { dieOf } from '../../base/dice/parse-dice';
import { idSchema, notesSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { counted } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { placeLinkSchema } from '../../model/map/hex-map';
import { type PlaceLink, personSchema, rumourSchema } from '../../model/story/people';
import { linkWords } from '../../rules/notes/link-text';
import { bandOf, foundAt, linkedPlace } from '../../rules/story/people';
import { readRumours } from '../../rules/story/rumour-lines';
import { assignDefined, type CommandContext, defineCommand, takeId } from '../command';
import { record } from '../journal/record';
import { addPerson, addThread } from './add-to-story';
import { slayPerson } from './person-band';

const onPerson = z.object({ personId: idSchema });
const onRumour = z.object({ rumourId: idSchema });
const atPlace = z.object({ place: placeLinkSchema.nullable().default(null) });
const typedName = z.string().trim().pipe(personSchema.shape.name);

/** Its page shows them all. */
const MOST_RUMOURS_AT_A_PLACE = 1000;

function checkPlace(campaign: Campaign, place: PlaceLink | null | undefined): void {
  if (place && !linkedPlace(campaign, place)) refuse('That place is no longer on the map.');
}

function checkRoomForRumours(campaign: Campaign, place: PlaceLink | null, more: number): void {
  checkPlace(campaign, place);
  if (foundAt(campaign, campaign.rumours, place).length + more > MOST_RUMOURS_AT_A_PLACE)
    refuse(`A place has at most ${counted(MOST_RUMOURS_AT_A_PLACE, 'rumour')}.`);
}

function tell({ campaign, before }: CommandContext, rumourId: string): void {
  const rumour = recordOf(campaign.rumours, rumourId, 'rumour');
  if (rumour.toldAt !== null) refuse('That rumour has been told.');
  rumour.toldAt = campaign.minute;
  // A thread that has been reworded may say more than the rumour does.
  const thread = campaign.threads[rumour.threadId ?? ''];
  if (thread?.text === rumour.text) thread.isKnown = true;
  const place = linkedPlace(before, rumour.place);
  record(campaign, { type: 'event', text: `Heard${place ? ` at ${place.name}` : ''}: “${linkWords(rumour.text)}”` });
}

export const peopleCommands = {
  'add-person': defineCommand({
    label: 'add someone',
    input: atPlace.extend({ name: typedName, isFaction: z.boolean().default(false) }),
    run({ campaign, before }, who) {
      checkPlace(before, who.place);
      addPerson(campaign, who);
    },
  }),

  'edit-person': defineCommand({
    label: 'edit someone',
    input: onPerson.extend({
      changes: personSchema
        .omit({ id: true, creatureId: true, bandId: true, metAt: true })
        .extend({ name: typedName, creatureId: idSchema.nullable(), isMet: z.boolean() })
        .partial(),
    }),
    run({ campaign, before }, { personId, changes: { creatureId, isMet, ...changes } }) {
      const person = recordOf(campaign.people, personId, 'person');
      const band = bandOf(campaign, person);
      checkPlace(before, changes.place);
      if (band?.name === person.name) assignDefined(band, { name: changes.name });
      assignDefined(person, changes);
      if (isMet) person.metAt ??= campaign.minute;
      if (isMet === false) delete person.metAt;
      if (creatureId === null) delete person.creatureId;
      if (!creatureId) return;
      person.creatureId = recordOf(before.creatures, creatureId, 'creature').id;
      if (band && band.creatureId !== creatureId) Object.assign(band, { creatureId, members: [] });
    },
  }),

  'slay-person': defineCommand({
    label: 'mark someone as slain',
    input: onPerson,
    run: ({ campaign }, { personId }) => slayPerson(campaign, recordOf(campaign.people, personId, 'person')),
  }),

  'delete-person': defineCommand({
    label: 'delete someone',
    input: onPerson,
    run({ campaign }, { personId }) {
      const band = bandOf(campaign, recordOf(campaign.people, personId, 'person'));
      const isOnCard = Object.values(campaign.encounters).some(({ lines }) => lines.creature?.bandId === band?.id);
      if (band && band.count <= 1 && !band.lair && !isOnCard) delete campaign.bands[band.id];
      delete campaign.people[personId];
    },
  }),

  'add-rumours': defineCommand({
    label: 'add rumours',
    input: atPlace.extend({ text: notesSchema }),
    run({ campaign, before }, { place, text }) {
      const rumours = readRumours(text);
      if (rumours.length === 0) refuse('Say what the rumour is.');
      checkRoomForRumours(before, place, rumours.length);
      for (const rumour of rumours) {
        const id = takeId(campaign, 'rumour');
        campaign.rumours[id] = { id, ...rumour, place: place && { ...place }, toldAt: null };
      }
    },
  }),

  'edit-rumour': defineCommand({
    label: 'edit a rumour',
    input: onRumour.extend({
      changes: rumourSchema.pick({ text: true, isTrue: true, place: true }).extend({ isTold: z.boolean() }).partial(),
    }),
    run(context, { rumourId, changes: { isTold, ...changes } }) {
      const rumour = recordOf(context.campaign.rumours, rumourId, 'rumour');
      if (changes.place) checkRoomForRumours(context.before, changes.place, 1);
      assignDefined(rumour, changes);
      if (isTold) tell(context, rumourId);
      if (isTold === false) rumour.toldAt = null;
    },
  }),

  'tell-rumour': defineCommand({
    label: 'tell a rumour',
    input: atPlace,
    run(context, { place }) {
      const { before, dice, events } = context;
      const untold = foundAt(before, before.rumours, place).filter(({ toldAt }) => toldAt === null);
      if (untold.length === 0) refuse('There is no rumour left to tell here. Write another.');
      const request = { kind: 'rumour', purpose: 'Rumour', roller: REFEREE, dice: dieOf(untold.length) };
      const face = untold.length > 1 ? dice.roll({ ...request, note: 'of those not yet told' }).total : 1;
      const { id, text, isTrue } = untold[face - 1] ?? refuse('There is no such rumour.');
      tell(context, id);
      const source = untold.length > 1 ? `${face} on d${untold.length}` : 'the last one';
      events.push({ type: 'done', text: `“${linkWords(text)}” (${source}; it is ${isTrue ? 'true' : 'false'})` });
    },
  }),

  'follow-rumour': defineCommand({
    label: 'make a thread of a rumour',
    input: onRumour,
    run({ campaign }, { rumourId }) {
      const rumour = recordOf(campaign.rumours, rumourId, 'rumour');
      if (campaign.threads[rumour.threadId ?? '']) refuse('It is a thread already.');
      const thread = addThread(campaign, rumour.text, null);
      if (rumour.toldAt !== null) thread.isKnown = true;
      rumour.threadId = thread.id;
    },
  }),

  'delete-rumour': defineCommand({
    label: 'delete a rumour',
    input: onRumour,
    run({ campaign }, { rumourId }) {
      delete campaign.rumours[recordOf(campaign.rumours, rumourId, 'rumour').id];
    },
  }),
};
