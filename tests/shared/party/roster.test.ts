import { choiceToRules } from '@shared/rule-sets/registry';
import { describeCharacter } from '@shared/rules/party/careers';
import { roster } from '@shared/rules/party/roster';
import { describe, expect, it } from 'vitest';
import { numbersFor } from '../../support/plain-fight';
import { character } from '../../support/sheets';
import { refusalOf, run, tinyCampaign } from '../../support/tiny-campaign';

describe('the roster', () => {
  it('makes a name and hit points into a normal human: level 0, DC 10, MV 12', () => {
    const added = roster(run(tinyCampaign({ party: [] }), { type: 'add-character', name: 'Wat', hitPoints: 4 }));
    expect(added).toMatchObject([{ name: 'Wat', hitPoints: 4, maxHitPoints: 4, classes: [], isPresent: true }]);
    expect(added.map((each) => describeCharacter(each, choiceToRules({ ruleSetId: 'adnd2e' })))).toEqual([
      'Normal human',
    ]);
    expect(added.map((each) => numbersFor(each))).toMatchObject([
      { thac0: { value: 20 }, defence: { value: 10 }, movement: { value: 12 } },
    ]);
  });

  it('lists people in the order in which they joined, without those who have left', () => {
    const campaign = run(
      tinyCampaign(),
      { type: 'add-character', name: 'Zed', hitPoints: 4, role: 'retainer' },
      { type: 'add-character', name: 'Bess', hitPoints: 12, role: 'animal' },
      { type: 'remove-character', characterId: 'ada' },
    );
    expect(roster(campaign).map(({ name, role }) => [name, role])).toEqual([
      ['Zed', 'retainer'],
      ['Bess', 'animal'],
    ]);
  });

  it('explains a bad value', () => {
    const campaign = tinyCampaign();
    expect(refusalOf(campaign, { type: 'add-character', name: '', hitPoints: 4 })).toBe('Give it a name.');
    expect(refusalOf(campaign, { type: 'add-character', name: 'Wat', hitPoints: 0 })).toContain('from 1 to');
    const changes = { abilities: { ...character().abilities, dexterity: 26 } };
    expect(refusalOf(campaign, { type: 'edit-character', characterId: 'ada', changes })).toContain('from 1 to 25');
    expect(refusalOf(campaign, { type: 'remove-character', characterId: 'nobody' })).toContain('no longer');
  });

  it('changes only the fields that an edit names', () => {
    const before = tinyCampaign({ party: [character({ levels: { thief: 3 }, weapons: ['dagger'] })] });
    const after = run(before, { type: 'edit-character', characterId: 'ada', changes: { isPresent: false } });
    expect(after.characters.ada).toEqual({ ...before.characters.ada, isPresent: false });
  });

  it.each([
    [10, 14, 14],
    [6, 14, 6],
    [6, 4, 4],
  ])('with %i of 10 hit points, a new maximum of %i leaves %i', (hitPoints, maxHitPoints, left) => {
    const before = tinyCampaign({ party: [character({ hitPoints, maxHitPoints: 10 })] });
    const after = run(before, { type: 'edit-character', characterId: 'ada', changes: { maxHitPoints } });
    expect(after.characters.ada?.hitPoints).toBe(left);
  });
});
