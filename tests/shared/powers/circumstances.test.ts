import type { Campaign } from '@shared/model/campaign/campaign';
import { expect, it } from 'vitest';
import { minuteAt } from '../../support/journeys';
import { creature } from '../../support/sheets';
import { lastFight, run, tinyCampaign } from '../../support/tiny-campaign';

function fightIn(terrainId: string, hour: number): Campaign {
  const campaign = {
    ...tinyCampaign({ terrainId, creatures: [creature({ terrainIds: [] })] }),
    minute: minuteAt(1, hour),
  };
  return run(campaign, { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 10 });
}

it.each([
  ['plains', 12, ['sunlight']],
  ['plains', 23, []],
  ['heavy-forest', 12, []],
  ['swamp', 23, ['water']],
])('a fight in %s at %i:00 opens with %j', (terrainId, hour, circumstances) => {
  expect(lastFight(fightIn(terrainId, hour)).state.circumstances).toEqual(circumstances);
});

it('the referee can overrule either', () => {
  const opened = fightIn('plains', 12);
  const change = { type: 'set-circumstance', fightId: lastFight(opened).id } as const;
  const dark = run(opened, { ...change, circumstance: 'sunlight', isOn: false });
  const flooded = run(dark, { ...change, circumstance: 'water', isOn: true });
  expect(lastFight(flooded).state.circumstances).toEqual(['water']);
});
