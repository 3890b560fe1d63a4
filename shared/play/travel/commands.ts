import { z } from 'zod';
import { REFEREE } from '../../base/dice/dice';
import { refuse } from '../../base/refusal';
import { capitalised } from '../../base/text/wording';
import { openEncounter } from '../../model/encounters/encounter';
import { setOption } from '../../model/house-rules';
import { SUPPLIES } from '../../model/party/inventory';
import { ALL_TRAVEL_NUMBERS, numberProblem, travelBookId } from '../../model/travel/travel-numbers';
import {
  checkOnTheRoad,
  navigationAidSchema,
  orderSchema,
  partySchema,
  weatherIdSchema,
} from '../../model/travel/travel-state';
import { hasWorkLeft } from '../../rules/travel/day/orders';
import { bringOthersAlong, endStayForOrders, isNeededElsewhere } from '../clock/other-groups';
import { defineCommand } from '../command';
import { drawOnLarder, larderOf } from '../goods/larder';
import { noteRuling } from '../journal/record';
import { exploreAt } from './day/explore';
import { nextPauseForOthers, noteMeetings } from './day/keep-up';
import { correctCheck, playWatch } from './day/watch';
import { hurt } from './hurt';
import { passTime } from './pass-time';
import { routeCommands } from './route/route-commands';

export const travelCommands = {
  ...routeCommands,

  travel: defineCommand({
    label: 'travel',
    input: z.object({ until: z.enum(['watch', 'dawn', 'event']) }),
    run(context, { until }) {
      const { campaign, before } = context;
      checkOnTheRoad(before.party);
      if (openEncounter(before)) refuse('Settle the encounter first.');
      delete campaign.party.today.stayEndsAt;
      bringOthersAlong(context);
      const stop = playWatch(context, nextPauseForOthers(context, true));
      campaign.party.today.stop = stop;
      noteMeetings(context);
      if (stop || isNeededElsewhere(context)) return;
      const isNewDay = campaign.today.day > before.today.day;
      const goesOn = {
        watch: campaign.today.watch === before.today.watch,
        dawn: !isNewDay,
        event: !isNewDay || hasWorkLeft(campaign.party),
      };
      if (goesOn[until]) context.repeat();
    },
  }),

  'pass-time': passTime,

  'give-order': defineCommand({
    label: 'give an order',
    input: z.object({ order: orderSchema, isOverruled: z.boolean().optional() }),
    run({ campaign }, { order, isOverruled }) {
      if (order === 'forced-march' && campaign.party.isSpent) {
        if (!isOverruled) refuse('The party is spent, and cannot force the march until it has rested.');
        campaign.party.isSpent = false;
        noteRuling(campaign, 'The party was allowed to force the march without resting.');
      }
      campaign.party.order = order;
      if (order === 'explore') exploreAt(campaign.party, campaign.settings.scale);
      if (hasWorkLeft(campaign.party)) endStayForOrders(campaign);
    },
  }),

  'set-supply': defineCommand({
    label: 'change the supplies',
    input: z.object({ supply: z.enum(SUPPLIES), amount: partySchema.shape.rations }),
    run(context, { supply, amount }) {
      const { campaign, before } = context;
      const had = larderOf(before)[supply];
      if (amount === had) return;
      // Listed lines are touched last, so that typing the old figure back leaves them as they were.
      const unlisted = before.party[supply] + amount - had;
      campaign.party[supply] = Math.max(0, unlisted);
      if (unlisted < 0) drawOnLarder(context, supply, -unlisted);
      if (before.party.today.stop?.reason === 'larder') campaign.party.today.stop = null;
      noteRuling(campaign, `${capitalised(supply)} changed from ${had} to ${amount}.`);
    },
  }),

  'settle-starvation': defineCommand({
    label: 'settle hunger and thirst',
    input: z.object({ isApplied: z.boolean() }),
    run(context, { isApplied }) {
      const { campaign, before, dice } = context;
      const sufferers = before.party.starvation.flatMap((group) =>
        group.characterIds
          .flatMap((id) => before.characters[id] ?? [])
          .filter(({ isDead }) => !isDead)
          .map((character) => ({ character, dice: group.dice })),
      );
      campaign.party.starvation = [];
      if (!isApplied || sufferers.length === 0) return;
      const wounds = dice
        .rollEach(sufferers, ({ character: { id, name }, dice: itsDice }) => ({
          kind: 'hunger',
          purpose: 'Hunger and thirst',
          roller: { ...REFEREE, id, name },
          dice: itsDice,
        }))
        .map(([{ character }, roll]) => ({ character, damage: roll.total }));
      hurt(context, 'Hunger and thirst:', wounds);
    },
  }),

  'set-weather': defineCommand({
    label: 'change the weather',
    input: z.object({ weatherId: weatherIdSchema }),
    run({ campaign }, { weatherId }) {
      Object.assign(campaign.today, { weatherId, weatherRoll: null });
    },
  }),

  'switch-checks': defineCommand({
    label: 'switch encounter checks',
    input: z.object({ areOn: z.boolean(), until: z.enum(['dawn', 'arrival']).optional() }),
    run({ campaign: { party } }, { areOn, until }) {
      if (party.delve) party.delve.makesChecks = areOn;
      else Object.assign(party, { checksEncounters: areOn, checksResume: areOn ? null : (until ?? null) });
    },
  }),

  'change-travel': defineCommand({
    label: 'change how the party travels',
    input: z.object({
      checksNavigation: z.boolean().optional(),
      rollsWeather: z.boolean().optional(),
      aids: z.array(navigationAidSchema).optional(),
      campsOut: z.boolean().optional(),
    }),
    run({ campaign }, { checksNavigation, rollsWeather, aids, campsOut }) {
      const { party } = campaign;
      party.checksNavigation = checksNavigation ?? party.checksNavigation;
      campaign.rollsWeather = rollsWeather ?? campaign.rollsWeather;
      if (campsOut !== undefined) party.campsOut = campsOut;
      if (aids) party.aids = [...new Set(aids)];
    },
  }),

  'set-travel-number': defineCommand({
    label: 'change a travel rule',
    /** A null value puts the usual number back. */
    input: z.object({ id: z.string(), value: z.union([z.number(), z.nan()]).nullable() }),
    run({ campaign: { settings } }, { id, value }) {
      const usual = ALL_TRAVEL_NUMBERS.get(id)?.defaults[settings.travelRulesId];
      const problem = value === null ? null : numberProblem(id, value);
      if (problem) refuse(problem);
      setOption(settings.houseRules, travelBookId(settings.travelRulesId), id, value ?? usual, usual);
    },
  }),

  'override-check': defineCommand({
    label: 'change an encounter check',
    input: z.object({ watch: z.number().int(), shown: z.number() }),
    run(context, { watch, shown }) {
      checkOnTheRoad(context.before.party);
      correctCheck(context, watch, shown);
    },
  }),
};
