import { journeyUnattended } from '@node/cli/commands/travel';
import type { Campaign } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { Command } from '@shared/play/campaign/commands';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boundFor, dayEntries, ONE_WATCH, TO_DAWN } from '../../support/journeys';
import { character } from '../../support/sheets';
import { run, START, south, tinyCampaign } from '../../support/tiny-campaign';

const terrainId = fc.constantFrom('plains', 'light-forest', 'forest', 'moor', 'mountains');
const travelRulesId = fc.constantFrom('handbook', 'realms', 'classic');

it('both scales agree on uniform ground', () => {
  const journeys = fc.record({
    terrainId,
    travelRulesId,
    region: fc.record({ q: fc.integer({ min: 1, max: 2 }), r: fc.integer({ min: 2, max: 3 }) }),
    madeAt: fc.constantFrom('local', 'region'),
    movement: fc.integer({ min: 9, max: 24 }),
  });
  fc.assert(
    fc.property(journeys, ({ region, movement, travelRulesId, ...ground }) => {
      const start = tinyCampaign({
        ...ground,
        settings: { travelRulesId },
        party: [character({ movementOverride: movement })],
      });
      const centre = { q: region.q * 4, r: region.r * 4 };
      const atSix = journeyUnattended(start, 'local', centre);
      const atTwentyFour = journeyUnattended(start, 'region', region);
      expect(atTwentyFour.campaign.party.position).toEqual({ hex: centre, step: null });
      expect(atTwentyFour.campaign.minute).toBeCloseTo(atSix.campaign.minute, 5);
      expect(atTwentyFour.days.map(({ miles }) => miles)).toEqual(atSix.days.map(({ miles }) => miles));
    }),
    { seed: 1, numRuns: 20 },
  );
});

const INTERRUPTIONS: ((campaign: Campaign) => Command)[] = [
  () => ONE_WATCH,
  () => TO_DAWN,
  ({ settings }) => ({ type: 'change-settings', scale: settings.scale === 'local' ? 'region' : 'local' }),
  ({ minute }) => ({ type: 'pass-time', fromMinute: minute, minutes: 97, note: '', wounds: [] }),
  () => ({ type: 'set-destination', hex: south(16), scale: 'local' }),
  () => ({ type: 'set-destination', hex: { q: 1, r: 5 }, scale: 'region' }),
  () => ({ type: 'give-order', order: 'forage' }),
  () => ({ type: 'give-order', order: 'march' }),
];

it('miles are conserved across days, encounters, delays, weather and changes of scale', () => {
  const interruptions = fc.array(fc.constantFrom(...INTERRUPTIONS), { minLength: 10, maxLength: 25 });
  fc.assert(
    fc.property(terrainId, travelRulesId, fc.nat(), interruptions, (ground, rules, seed, steps) => {
      const setting = {
        seed,
        terrainId: ground,
        settings: { travelRulesId: rules },
        checksEncounters: true,
        rollsWeather: true,
      };
      let campaign = boundFor(tinyCampaign(setting), south(16));
      for (const step of steps) {
        if (campaign.party.journey) campaign = run(campaign, step(campaign));
        const met = openEncounter(campaign);
        if (met)
          campaign = run(campaign, { type: 'settle-encounter', encounterId: met.id, outcome: 'talked', minutes: 23 });
        const { hex, step: partial } = campaign.party.position;
        const recorded = dayEntries(campaign).reduce((sum, { miles }) => sum + miles, campaign.party.today.miles);
        expect(recorded).toBeCloseTo((hex.r - START.r) * 6 + (partial?.miles ?? 0), 6);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
