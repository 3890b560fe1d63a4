import { z } from 'zod';
import { defineCommand } from '../campaign/command';
import { refuse } from '../campaign/refusal';
import { openEncounter } from '../encounters/card';
import { hexSchema } from '../hex/axial';
import { scaleSchema } from '../hex/region';
import { noteRuling } from '../journal/commands';
import { localOnMap, namedHex, partyMap } from '../map/ground';
import { findRoute } from './find-route';
import { stepCosts } from './step-cost';
import { partySchema, weatherIdSchema } from './travel-state';
import { playWatch } from './watch';

export const travelCommands = {
  'set-destination': defineCommand({
    label: 'choose a destination',
    input: z.object({ hex: hexSchema, scale: scaleSchema }),
    run({ campaign, before }, { hex, scale }) {
      const { position } = before.party;
      const route = findRoute(before, stepCosts(before, before.today.weatherId), position, hex, scale);
      if (route.length === 0 && !position.step) refuse('The party is already there.');
      campaign.party.journey = { destination: hex, scale, hexes: [position.hex, ...route], reached: 0 };
    },
  }),

  halt: defineCommand({
    label: 'halt',
    input: z.object({}),
    run({ campaign }) {
      campaign.party.journey = null;
    },
  }),

  travel: defineCommand({
    label: 'travel',
    input: z.object({ until: z.enum(['watch', 'dawn', 'event']) }),
    run(context, { until }) {
      const { campaign, before } = context;
      if (openEncounter(before)) refuse('Settle the encounter first.');
      const stop = playWatch(context);
      campaign.today.stop = stop;
      const isNewDay = campaign.today.day > before.today.day;
      const goesOnTomorrow = until === 'event' && campaign.party.journey !== null;
      if (!stop && until !== 'watch' && (!isNewDay || goesOnTomorrow)) context.repeat();
    },
  }),

  'place-party': defineCommand({
    label: 'move the party by hand',
    input: z.object({ hex: hexSchema, scale: scaleSchema }),
    run({ campaign, before }, { hex, scale }) {
      const map = partyMap(before);
      const local = localOnMap(map, hex, scale);
      campaign.party.position = { hex: local, step: null };
      campaign.party.journey = null;
      campaign.today.stop = null;
      if (before.today.miles === 0) campaign.today.startHex = local;
      noteRuling(campaign, `The party was placed at ${namedHex(map, local, scale)}.`);
    },
  }),

  'set-rations': defineCommand({
    label: 'change the rations',
    input: z.object({ rations: partySchema.shape.rations }),
    run({ campaign, before }, { rations }) {
      if (rations === before.party.rations) return;
      campaign.party.rations = rations;
      if (before.today.stop?.reason === 'larder') campaign.today.stop = null;
      noteRuling(campaign, `Rations changed from ${before.party.rations} to ${rations}.`);
    },
  }),

  'set-weather': defineCommand({
    label: 'change the weather',
    input: z.object({ weatherId: weatherIdSchema }),
    run({ campaign }, { weatherId }) {
      campaign.today.weatherId = weatherId;
    },
  }),

  'switch-checks': defineCommand({
    label: 'switch encounter checks',
    input: z.object({ areOn: z.boolean() }),
    run({ campaign }, { areOn }) {
      campaign.party.checksEncounters = areOn;
    },
  }),
};
