import { builtInContent } from '@node/campaigns/built-in-content';
import { expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { lastFight, refusalOf, run, tinyCampaign } from '../../support/tiny-campaign';
import { TrackedFight } from '../../support/tracked-fight';

it('a manticore has quills for five volleys, and no sixth', () => {
  const manticore = builtInContent().creatures.find(({ id }) => id === 'manticore');
  const party = [character({ hitPoints: 200 })];
  const start = { ...tinyCampaign({ party, settings: { ruleSetId: 'adnd2e' } }), creatures: { manticore } };
  const tracked = new TrackedFight(
    run(start, { type: 'open-fight', creatureId: 'manticore', count: 1, distanceYards: 40 }),
  );
  const [ada, beast] = lastFight(tracked.campaign).state.combatants;
  const choice = { actionId: 'attack', attackId: 'routine-2', targetIds: [ada.id] };
  const shoot = { type: 'take-turn', combatantId: beast.id, choice } as const;
  for (let volley = 0; volley < 5; volley++) tracked.begin().pass(ada.id).send(shoot);
  expect(refusalOf(tracked.begin().campaign, { ...shoot, fightId: tracked.fightId })).toContain('no ammunition left');
});
