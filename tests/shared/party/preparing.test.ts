import type { Campaign } from '@shared/model/campaign/campaign';
import { asPrepared, withPrepared } from '@shared/model/party/preparing';
import { shownSlots } from '@shared/views/party/spell-slots';
import { describe, expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { run, tinyCampaign } from '../../support/tiny-campaign';

const casterOf = (campaign: Campaign) => Object.values(campaign.characters)[0];
const shown = (campaign: Campaign) => shownSlots(campaign, casterOf(campaign));
const counts = (campaign: Campaign) =>
  shown(campaign).rows.map(({ title, prepared, allowed, over }) => `${title}: ${prepared.length}/${allowed}+${over}`);
const edit = (campaign: Campaign, changes: object) =>
  run(campaign, { type: 'edit-character', characterId: casterOf(campaign).id, changes });
const under = (campaign: Campaign, ruleSetId: string) => run(campaign, { type: 'change-settings', ruleSetId });

function caster(classId: string, level: number, ...names: string[]): Campaign {
  const campaign = under(tinyCampaign({ party: [character({ classes: [{ classId, level }] })] }), 'adnd2e');
  return edit(campaign, { spells: names.map((name) => ({ id: 'new', name, castingTime: 1, isSpent: false })) });
}

function swapped(campaign: Campaign, spell: object): Campaign {
  const mage = casterOf(campaign);
  return edit(campaign, withPrepared(mage, campaign.spells, mage.spells[0], spell));
}

describe('preparing spells', () => {
  it('puts a typed name at its level, with its casting time, and a mere name apart', () => {
    const campaign = caster('mage', 5, 'fire ball', 'Wizard mark');
    expect(counts(campaign)).toEqual(['Mage 1: 0/4+0', 'Mage 2: 0/2+0', 'Mage 3: 1/1+0']);
    expect(casterOf(campaign).spells[0].castingTime).toBe(3);
    expect(shown(campaign).unslotted.map(({ name }) => name)).toEqual(['Wizard mark']);
  });

  it('keeps known what is put aside, and offers it first', () => {
    const start = caster('mage', 1, 'Sleep');
    const campaign = swapped(start, asPrepared(start.spells['magic-missile'], 'advanced'));
    const labels = shown(campaign).rows[0].choices.map(({ label, aside }) => (aside ? `${label} ${aside}` : label));
    expect(labels.slice(0, 3)).toEqual(['Magic missile', 'Sleep', 'Charm person (learn)']);
    const deleted = run(campaign, { type: 'delete-spell', spellId: 'sleep' });
    expect([casterOf(campaign).knownSpellIds, casterOf(deleted).knownSpellIds]).toEqual([['sleep'], []]);
  });

  it('lets a mere name fill a slot', () => {
    const named = { name: 'Wizard mark', castingTime: 1, slot: { list: 'mage', level: 1 } };
    const campaign = swapped(caster('mage', 1, 'Sleep'), named);
    expect(counts(campaign)).toEqual(['Mage 1: 1/1+0']);
    expect(casterOf(campaign).spells[0].spellId).toBeUndefined();
  });

  it('loses nothing to a drain, and shows what is over', () => {
    const drained = edit(caster('mage', 5, 'Fireball'), { classes: [{ classId: 'mage', level: 4 }] });
    expect(counts(drained)).toEqual(['Mage 1: 0/3+0', 'Mage 2: 0/2+0', 'Mage 3: 1/0+1']);
  });

  it('follows a change of rule set, but for a casting time of the referee’s own', () => {
    const cleric = caster('cleric', 1, 'CLW', 'CLW');
    const spellId = 'cure-light-wounds';
    const changes = { basic: { ...cleric.spells[spellId].basic, castingTime: 1 } };
    const start = run(cleric, { type: 'edit-spell', spellId, changes });
    const [first, second] = casterOf(start).spells;
    const basic = under(edit(start, { spells: [first, { ...second, castingTime: 9 }] }), 'cyclopedia');
    const times = (campaign: Campaign) => casterOf(campaign).spells.map(({ castingTime }) => castingTime);
    expect(counts(basic)).toEqual(['Cleric 1: 2/0+2']);
    expect([times(basic), times(under(basic, 'adnd2e'))]).toEqual([
      [1, 9],
      [5, 9],
    ]);
    expect(shown(basic).hasBook).toBe(false);
  });
});
