import rawRecruits from '@assets/content/recruits.json';
import { emptyPack, purseGold } from '@shared/model/party/inventory';
import { sharedPack } from '@shared/play/party/store-characters';
import { campaignRules, RULE_SETS } from '@shared/rule-sets/registry';
import { moraleRating } from '@shared/rules/combat/morale/morale';
import { characterToCombatant, musterToFight } from '@shared/rules/combat/opening/muster';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { shownTerms } from '@shared/views/towns/retainers';
import { stayCommand } from '@shared/views/towns/stay';
import { describe, expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { refusalOf, run, runScripted, START, tinyCampaign } from '../../support/tiny-campaign';

const coins = (gold, items = []) => ({ items, purse: { ...emptyPack().purse, gold } });
const hire = { goldADay: 1, share: 0.5, loyalty: 7, goldOwed: 0 };
const ada = (charisma, more = {}) => character({ abilities: { charisma }, ...more });
const wat = (more = {}) => character({ id: 'wat', name: 'Wat', role: 'retainer', hire, ...more });
const inTown = (party, ruleSetId = 'bx') =>
  tinyCampaign({
    party,
    places: [{ name: 'Ottersby', kind: 'town', hex: START }],
    settings: { ruleSetId },
    rations: 99,
  });
const HIRE = { type: 'hire-retainer', name: 'Hob' };
const hob = ({ characters }) => Object.values(characters).find(({ name }) => name === 'Hob');
const told = ({ journal }) => describeEntry(journal.at(-1));

describe('hiring', () => {
  it.each([
    [10, 0, [5], undefined],
    [10, 0, [6, 8, 9], 7],
    [10, 0, [11], 7],
    [10, 0, [12], 8],
    [3, 0, [7], undefined],
    [3, 0, [11], 4],
    [13, 2, [6], 8],
    [18, 0, [10], 11],
    [18, -2, [5], undefined],
  ])('with Charisma %i, an offer of %i and %j gives loyalty %s', (charisma, offer, rolls, loyalty) => {
    const after = runScripted(inTown([ada(charisma)]), { ...HIRE, offer }, { Reaction: rolls });
    expect(hob(after)?.hire).toEqual(loyalty && { ...hire, loyalty, employerId: 'ada' });
  });

  it('shows its dice', () => {
    expect(told(runScripted(inTown([ada(13)]), HIRE, { Reaction: [6, 8] }))).toBe(
      'Hob, normal human, took service with Ada at 1 gp a day (6, then 8 on 2d6, +1 for Charisma 13).',
    );
  });

  it('is harder where an offer gave offence', () => {
    const slighted = runScripted(inTown([ada(10)]), HIRE, { Reaction: 2 });
    expect(told(runScripted(slighted, HIRE, { Reaction: [6] }))).toBe(
      'Hob refused Ada’s offer (6 on 2d6, −1 for ill will).',
    );
  });

  it('keeps to the limit unless it is overruled, and turns to an employer who has room', () => {
    const full = inTown([ada(3), wat()]);
    expect(refusalOf(full, HIRE)).toBe('With Charisma 3, Ada can keep 1 retainer.');
    expect(hob(run(full, { ...HIRE, isOverruled: true })).role).toBe('retainer');
    const two = inTown([ada(3), ada(3, { id: 'bo' }), wat()]);
    expect(hob(runScripted(two, HIRE, { Reaction: 12 })).hire.employerId).toBe('bo');
    expect(refusalOf(inTown([wat()]), HIRE)).toBe('There is no character here to employ them.');
  });

  it('rolls up an adventurer under the name given', () => {
    const adventurer = { careerId: 'thief', recruits: rawRecruits };
    expect(hob(run(inTown([ada(10)]), { ...HIRE, adventurer, isOverruled: true })).classes[0].classId).toBe('thief');
  });
});

describe('loyalty', () => {
  function moraleOf(campaign) {
    const rules = campaignRules(campaign);
    const combatants = [campaign.characters.wat, campaign.characters.ada].map((each) =>
      characterToCombatant(rules, each),
    );
    const fight = musterToFight({ rules: { ruleSetId: rules.set.id }, combatants, foesName: '' });
    return moraleRating({ rules, fight }, combatants[0], []).reduce((sum, { value }) => sum + value, 0);
  }

  it.each(RULE_SETS)('is morale in a fight under $id', ({ id, morale }) => {
    const start = inTown([ada(18), wat({ hire: undefined, overrides: { [id]: { morale: 4 } } })], id);
    const after = run(start, { type: 'set-terms', characterId: 'wat', changes: { loyalty: 9 } });
    // 9 or less on 2d6 is 83%, and 15 or less on 2d10 is 85%.
    expect(moraleOf(after)).toBe(morale.dice === '2d6' ? 9 : 15);
  });

  it.each([
    [{}, 9],
    [{ bx: { morale: 5 } }, 5],
  ])('of one with no terms, and the overrides %j, is what a fight finds', (overrides, loyalty) => {
    const campaign = inTown([ada(16), wat({ hire: undefined, overrides })]);
    expect(shownTerms(campaign, campaign.characters.wat)).toMatchObject({ loyalty, goldADay: 0 });
  });

  it('when it fails, sends them off with only their own things', () => {
    const [lute, idol] = ['Lute', 'Idol'].map((name) => ({ name, count: 1, poundsEach: 1 }));
    const carrying = {
      ...coins(50, [lute, { ...idol, isFound: true }]),
      foundGold: 45,
      pack: coins(7),
      conveyanceId: 'mule',
    };
    const start = inTown([
      ada(10),
      wat(carrying),
      character({ id: 'mule', role: 'animal', race: 'mule', classes: [] }),
    ]);
    const check = { type: 'check-loyalty', characterId: 'wat' };
    expect(runScripted(start, check, { Loyalty: 7 }).characters).toEqual(start.characters);
    const after = runScripted(start, check, { Loyalty: 8 });
    expect(after.characters.wat).toMatchObject({
      ...coins(5, [lute]),
      isRetired: true,
      pack: null,
      conveyanceId: null,
    });
    expect(after.characters.mule.pack).toEqual({ ...coins(52, [{ ...idol, isFound: true }]), foundGold: 45 });
    expect(told(after)).toBe('Wat left (8 on 2d6, against loyalty 7).');
    expect(refusalOf(after, check)).toBe('Wat is no longer in service.');
  });

  it('is tried by each week in town without wages', () => {
    const stay = (campaign, roll) => runScripted(campaign, stayCommand(campaign, 30), { Loyalty: [roll] });
    const first = stay(inTown([ada(10), wat()]), 7);
    expect([first.today.day, first.characters.wat.isRetired]).toEqual([8, false]);
    const second = stay(first, 9);
    expect([second.today.day, second.characters.wat.isRetired]).toEqual([15, true]);
    expect(second.party.today.stop.text).toBe(
      'Wages have gone unpaid for a week. Wat left (9 on 2d6, against loyalty 7).',
    );
  });

  it('is not tried while wages are paid', () => {
    const start = inTown([ada(10, { pack: coins(500) }), wat()]);
    expect(runScripted(start, stayCommand(start, 30), { Loyalty: [] }).today.day).toBe(31);
  });
});

it('pays off a retainer as far as the money goes', () => {
  const start = inTown([ada(10, { pack: coins(4) }), wat({ hire: { ...hire, goldOwed: 10 } })]);
  const after = run(start, { type: 'dismiss-retainer', characterId: 'wat' });
  expect([after.characters.wat.isRetired, purseGold(sharedPack(after).purse)]).toEqual([true, 0]);
  expect(told(after)).toBe('Wat was let go, with 4 gp in wages, and is still owed 6 gp.');
});

it.each(['retire-character', 'remove-character'])('keeps the haul with the party after %s', (type) => {
  const start = inTown([ada(10, { ...coins(50), foundGold: 45, pack: coins(7) }), wat()]);
  expect(sharedPack(run(start, { type, characterId: 'ada' }))).toEqual({ ...coins(52), foundGold: 45 });
});
