import { z } from 'zod';
import { REFEREE } from '../../base/dice/dice';
import { sumOf } from '../../base/dice/roll';
import { idSchema, nameSchema, wholeNumber, withOverride } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { counted, signed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { type Character, hireSchema, normalHuman } from '../../model/party/character';
import { goldText } from '../../model/party/inventory';
import { recruitsSchema } from '../../model/party/recruits';
import { campaignRules } from '../../rule-sets/registry';
import { safePlaceOf } from '../../rules/goods/safety';
import { describeCharacter } from '../../rules/party/careers';
import { usualHitPoints } from '../../rules/party/joining';
import { loyaltyText } from '../../rules/party/loyalty';
import { isActive, memberOf } from '../../rules/party/roster';
import {
  answerTo,
  asEmployer,
  employers,
  hasRoomToHire,
  offerModifiers,
  termsOf,
  USUAL_TERMS,
} from '../../rules/towns/hiring';
import { assignDefined, type CommandContext, defineCommand, takeId } from '../command';
import { pay } from '../goods/move-goods';
import { setOwed } from '../goods/wages';
import { record } from '../journal/record';
import { enlist } from '../party/enlist';
import { rolledUp } from '../party/roll-up';
import { checkNotFighting, storeCharacters } from '../party/store-characters';
import { checkLoyalty, leaveService } from './loyalty';

/** The dialog shows a refusal's dice itself. */
export const ASKED_BY_HIRING = 'hiring';

const ofRetainer = z.object({ characterId: idSchema });

function retainerOf(campaign: Campaign, characterId: string): Character {
  const member = memberOf(campaign, characterId);
  if (member.role !== 'retainer') refuse(`${member.name} is no retainer.`);
  return isActive(member) ? member : refuse(`${member.name} is ${member.isDead ? 'dead' : 'no longer in service'}.`);
}

function employerById(campaign: Campaign, id: string): Character {
  const employer = recordOf(campaign.characters, id, 'employer');
  return employer.role === 'character' && isActive(employer) ? employer : refuse(`${employer.name} can employ nobody.`);
}

function tell({ campaign, events }: CommandContext, text: string): void {
  record(campaign, { type: 'event', text });
  events.push({ type: 'done', text });
}

/** Someone who is unsure is asked again. An insult is remembered in the place. */
function rollAnswer({ campaign, before, dice }: CommandContext, name: string, employer: Character, offer: number) {
  const place = safePlaceOf(before);
  const modifiers = offerModifiers(employer, offer, place?.illWill);
  const unsure: number[] = [];
  for (;;) {
    const request = { kind: 'hiring', purpose: 'Reaction to the offer', roller: { ...REFEREE, name }, dice: '2d6' };
    const rolled = dice.roll(request).total;
    const total = rolled + sumOf(modifiers);
    const answer = answerTo(total);
    if (answer === 'unsure') {
      unsure.push(rolled);
      continue;
    }
    if (answer === 'offended' && place) {
      const { places } = recordOf(campaign.maps, before.party.mapId, 'map');
      recordOf(places, place.id, 'place').illWill = Math.min(9, (place.illWill ?? 0) + 1);
    }
    const working = [
      `${[...unsure, rolled].join(', then ')} on 2d6`,
      ...modifiers.map(({ label, value }) => `${signed(value)} for ${label}`),
    ];
    return { answer, total, working: working.join(', '), place };
  }
}

export const retainerCommands = {
  'hire-retainer': defineCommand({
    label: 'hire a retainer',
    input: z.object({
      name: nameSchema,
      /** Without one, the best Charisma that has room. */
      employerId: idSchema.optional(),
      goldADay: hireSchema.shape.goldADay.default(USUAL_TERMS.goldADay),
      share: hireSchema.shape.share.default(USUAL_TERMS.share),
      offer: wholeNumber(-2, 2).default(0),
      /** Rolls up an adventurer. Without it, they are a normal human. */
      adventurer: z.object({ careerId: idSchema.optional(), recruits: recruitsSchema }).optional(),
      /** Hired with no roll, and whatever the limit. */
      isOverruled: z.boolean().optional(),
    }),
    run(context, { name, employerId, goldADay, share, offer, adventurer, isOverruled }) {
      const { campaign, before, events } = context;
      const present = employers(before);
      const employer = employerId
        ? employerById(before, employerId)
        : (present.find((each) => hasRoomToHire(before, each)) ??
          present[0] ??
          refuse('There is no character here to employ them.'));
      const { most, loyalty } = asEmployer(employer);
      if (!isOverruled && !hasRoomToHire(before, employer))
        refuse(`With Charisma ${employer.abilities.charisma}, ${employer.name} can keep ${counted(most, 'retainer')}.`);

      const reaction = isOverruled ? null : rollAnswer(context, name, employer, offer);
      if (reaction?.answer === 'offended' || reaction?.answer === 'refused') {
        const { answer, place, working, total } = reaction;
        const spite = answer === 'offended' && place ? `, and spread ill will in ${place.name}` : '';
        const text = `${name} refused ${employer.name}’s offer${spite}`;
        record(campaign, { type: 'event', text: `${text} (${working}).` });
        events.push({ type: 'rolled', source: working, total, text, askedBy: ASKED_BY_HIRING });
        return;
      }

      const rules = campaignRules(before);
      const commoner = (id: string) => normalHuman(id, name, usualHitPoints(normalHuman(id, name, 1), rules));
      const recruit = adventurer
        ? rolledUp(context, adventurer.recruits, 'retainer', adventurer.careerId)
        : { ...commoner(takeId(campaign, 'character')), rank: 'rear' as const };
      const isEager = reaction?.answer === 'eager';
      const hire = { goldADay, share, loyalty: loyalty + Number(isEager), goldOwed: 0, employerId: employer.id };
      enlist(context, [{ ...recruit, name, role: 'retainer', hire }]);
      const who = `${name}, ${describeCharacter(recruit, rules).toLowerCase()},`;
      const terms = `${goldText(goldADay)} a day${reaction ? ` (${reaction.working})` : ''}`;
      tell(context, `${who} ${isEager ? 'gladly ' : ''}took service with ${employer.name} at ${terms}.`);
    },
  }),

  'set-terms': defineCommand({
    label: 'change a retainer’s terms',
    input: ofRetainer.extend({ changes: hireSchema.omit({ daysUnpaid: true }).partial() }),
    run(context, { characterId, changes }) {
      const { before } = context;
      const retainer = retainerOf(before, characterId);
      if (changes.employerId) employerById(before, changes.employerId);
      const hire = { ...termsOf(before, campaignRules(before), retainer) };
      assignDefined(hire, changes);
      // Their loyalty is their morale from now on, under every rule set.
      const overrides = Object.keys(retainer.overrides).reduce(
        (kept, ruleSetId) => withOverride(kept, ruleSetId, 'morale', null),
        retainer.overrides,
      );
      storeCharacters(context, [{ ...retainer, hire, overrides }]);
    },
  }),

  'check-loyalty': defineCommand({
    label: 'check a retainer’s loyalty',
    input: ofRetainer,
    run(context, { characterId }) {
      const retainer = retainerOf(context.before, characterId);
      checkNotFighting(context.before, retainer);
      for (const check of checkLoyalty(context, [retainer])) tell(context, loyaltyText(check));
    },
  }),

  'dismiss-retainer': defineCommand({
    label: 'pay off a retainer',
    input: ofRetainer,
    run(context, { characterId }) {
      const retainer = retainerOf(context.before, characterId);
      leaveService(context, retainer);
      const owed = retainer.hire?.goldOwed ?? 0;
      const unpaid = pay(context, owed);
      setOwed(context, characterId, unpaid);
      const paid = owed > unpaid ? `, with ${goldText(owed - unpaid)} in wages` : '';
      tell(
        context,
        `${retainer.name} was let go${paid}${unpaid > 0 ? `, and is still owed ${goldText(unpaid)}` : ''}.`,
      );
    },
  }),
};
