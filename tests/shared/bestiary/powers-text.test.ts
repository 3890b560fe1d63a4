import { builtInContent } from '@node/campaigns/built-in-content';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { listedCreatures, NO_FILTER } from '@shared/views/bestiary/creatures';
import { statLine } from '@shared/views/party/figures';
import { reachWords } from '@shared/views/powers/deed-words';
import { powersText } from '@shared/views/powers/powers-text';
import { paperTables } from '@shared/views/print/tables-sheet';
import { USUAL_VOICE } from '@shared/views/speech';
import { describe, expect, it } from 'vitest';

const campaign = newCampaign({ name: 'Full', seed: 1 }, builtInContent());
const { creatures } = campaign;

describe('a creature’s powers', () => {
  it('are in its stat line, before its lore', () => {
    expect(statLine(campaign, creatures['barrow-wight']).attacks).toMatch(/Undead\. .*silver.*drain.*sunlight\.$/i);
  });

  it('are in the index of the printed tables', () => {
    const printed = paperTables(campaign, { ruleSetId: 'adnd2e', tableIds: Object.keys(campaign.tables) });
    expect(printed.creatures.find(({ creature }) => creature.id === 'ghoul')?.text).toMatch(/Paralysing bite.*2d4/);
  });

  it('can be searched for', () => {
    const found = listedCreatures(campaign, NO_FILTER).filter(({ keywords }) => /petrif/i.test(keywords));
    expect(found.map(({ id }) => id)).toEqual(['basilisk', 'cockatrice']);
  });

  it('give its odds of surprise once', () => {
    expect(powersText(creatures.cougar, creatures)).toBe('Surprises 5 in 10 from above.');
    expect(powersText(creatures.lynx, creatures)).toBe('Is never surprised.');
    expect(powersText({ ...creatures.bugbear, special: 'Surprises on 1–6.' }, creatures)).toBe('Surprises on 1–6.');
  });
});

it('names a cone, with the circle that is played for it', () => {
  const reach = { who: 'foes', rangeYards: '20', radiusYards: 3, shape: 'cone' };
  expect(reachWords({ reach, effects: [] }, undefined, USUAL_VOICE)).toBe(
    'foes in a cone of 20 yards (played as a 3-yard radius)',
  );
});
