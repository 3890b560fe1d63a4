import type { Campaign } from '@shared/model/campaign/campaign';
import { joinItems } from '@shared/model/party/inventory';
import type { SpellForm } from '@shared/model/powers/power';
import { describe, expect, it } from 'vitest';
import { character, creature } from '../../support/sheets';
import { lastFight, refusalOf, run, tinyCampaign } from '../../support/tiny-campaign';

const lance: SpellForm = { level: 2, castingTime: 4, reach: { who: 'foes' }, effects: [{ kind: 'harm', dice: '3d6' }] };
const wand = { name: 'Wand', count: 1, poundsEach: 0, holds: { spellId: 'sleep', charges: 3 } };

function midFight(): Campaign {
  const spells = [
    { id: 'spell-1', spellId: 'sleep', name: 'Sleep', castingTime: 1, isSpent: false },
    { id: 'spell-2', name: 'frost lance', castingTime: 1, isSpent: false },
  ];
  const orc = creature({ powers: [{ id: 'sleep', name: 'Sleep', on: 'cast', spellId: 'sleep', level: 1 }] });
  const campaign = tinyCampaign({ party: [character({ spells, items: [wand] })], creatures: [orc] });
  return run(campaign, { type: 'open-fight', creatureId: orc.id, count: 1, distanceYards: 30 });
}

/** On the roster, and in the fight. */
const casters = (campaign: Campaign) => [
  Object.values(campaign.characters)[0],
  lastFight(campaign).state.combatants[0].sheet.character,
];

describe('a campaign’s spell', () => {
  it('when added, is had by those who had only its name', () => {
    const campaign = run(midFight(), { type: 'add-spell', name: ' Frost lance ' });
    const spellId = Object.keys(campaign.spells).at(-1);
    for (const { spells } of casters(campaign)) expect(spells[1]).toMatchObject({ spellId, name: 'Frost lance' });
    expect(lastFight(campaign).state.library.spells[spellId].name).toBe('Frost lance');
  });

  it('when added, is held by the items that name it, but an edit does not refill one that was emptied', () => {
    const items = [
      { name: 'Wand of frost lance (7 charges)', count: 1, poundsEach: 0 },
      { name: 'Scroll of sleep', count: 1, poundsEach: 0 },
    ];
    const campaign = run(
      tinyCampaign({ party: [character({ items })] }),
      { type: 'add-spell', name: 'Frost lance' },
      { type: 'edit-spell', spellId: 'sleep', changes: { basic: lance } },
    );
    const spellId = Object.keys(campaign.spells).at(-1);
    expect(Object.values(campaign.characters)[0].items).toEqual([
      { name: 'Wand of frost lance', count: 1, poundsEach: 0, holds: { spellId, charges: 7 } },
      items[1],
    ]);
  });

  it('when imported, reaches its casters and an unfinished fight', () => {
    const spells = [
      { id: 'spell-90', name: 'Frost lance', list: 'mage', description: '', basic: lance },
      { id: 'sleep', name: 'Sleep', list: 'mage', description: '', basic: lance },
    ];
    const nothingElse = { name: 'Pack', tables: [], creatures: [], maps: [], linksBareNames: false };
    const campaign = run(midFight(), { type: 'import', ...nothingElse, spells, sameNames: 'replace' });
    const spellId = Object.keys(campaign.spells).at(-1);
    for (const { spells } of casters(campaign)) expect(spells).toMatchObject([{ castingTime: 4 }, { spellId }]);
    expect(lastFight(campaign).state.library.spells.sleep.basic).toEqual(lance);
  });

  it('when edited, changes for its casters and in an unfinished fight', () => {
    const changes = { name: 'Slumber', basic: lance, advanced: null };
    const campaign = run(midFight(), { type: 'edit-spell', spellId: 'sleep', changes });
    const { library, combatants } = lastFight(campaign).state;
    for (const { spells } of casters(campaign)) expect(spells[0]).toMatchObject({ name: 'Slumber', castingTime: 4 });
    expect(library.spells.sleep.basic).toEqual(lance);
    expect(library.spells.sleep).not.toHaveProperty('advanced');
    expect(combatants[1].sheet.creature.powers[0].name).toBe('Slumber');
  });

  it('when deleted, leaves them its name', () => {
    const campaign = run(midFight(), { type: 'delete-spell', spellId: 'sleep' });
    for (const { spells, items } of casters(campaign)) {
      expect(spells[0]).toEqual({ id: 'spell-1', name: 'Sleep', castingTime: 1, isSpent: false });
      expect(items).toEqual([{ name: 'Wand (3 charges)', count: 1, poundsEach: 0 }]);
    }
    expect(lastFight(campaign).state.library).toBeUndefined();
  });

  it('is copied under a name of its own', () => {
    const copy = { type: 'copy-spell', spellId: 'sleep' } as const;
    const { spells } = run(tinyCampaign(), copy, copy);
    expect(Object.values(spells).slice(-2)).toMatchObject([
      { name: 'Sleep (copy)', basic: spells.sleep.basic },
      { name: 'Sleep (copy 2)' },
    ]);
  });

  it('is refused a name that its list has, or the loss of all its figures', () => {
    expect(refusalOf(tinyCampaign(), { type: 'add-spell', name: 'sleep' })).toBe('The mage list already has "Sleep".');
    const changes = { basic: null, advanced: null };
    expect(refusalOf(tinyCampaign(), { type: 'edit-spell', spellId: 'sleep', changes })).toBe(
      'A spell needs figures for at least one edition.',
    );
  });
});

it('keeps each wand on its own line when lists are joined', () => {
  const potion = { ...wand, name: 'Potion', holds: { spellId: 'sleep' } };
  expect(joinItems([wand, potion], [wand, potion])).toEqual([wand, { ...potion, count: 2 }, wand]);
});
