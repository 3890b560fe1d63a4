import { ARMOUR_NAMES, SHIELD_NAMES, WEAPON_NAMES } from '@shared/model/party/equipment';
import { spellFormSchema } from '@shared/model/powers/power';
import { choiceToRules, RULE_SETS, ruleSetById } from '@shared/rule-sets/registry';
import { numbersOf } from '@shared/rules/combat/combatants/numbers';
import { bookFigures } from '@shared/views/bestiary/book-figures';
import { shownCreature, shownExperience } from '@shared/views/bestiary/creatures';
import { shownCharacter } from '@shared/views/party/character';
import { formFor } from '@shared/views/powers/form';
import { formNames } from '@shared/views/powers/patterns';
import { deedSentence } from '@shared/views/powers/sentences';
import { listedSpells } from '@shared/views/powers/spell-book';
import { paperCharacter } from '@shared/views/print/character-sheet';
import { kitOptions, speechOf } from '@shared/views/speech';
import { expect, it } from 'vitest';
import { character, creature, sheetOf } from '../../support/sheets';
import { tinyCampaign } from '../../support/tiny-campaign';

const under = (ruleSetId: string, options = {}) =>
  tinyCampaign({ settings: { ruleSetId, houseRules: { [ruleSetId]: { options } } } });
const basic = under('cyclopedia');
const speech = speechOf(basic);
const labels = (options) => options.map(({ label }) => label);

it('offers a game’s own kit, and what is held with what it counts as', () => {
  expect(labels(kitOptions(speech, ARMOUR_NAMES))).toEqual(['None', 'Leather', 'Chain mail', 'Plate mail']);
  expect(labels(kitOptions(speech, SHIELD_NAMES, 'parma'))).toEqual(['None', 'Parma (as shield)', 'Shield']);
  expect(labels(kitOptions(ruleSetById('adnd2e').speech, SHIELD_NAMES))).toEqual([
    'None',
    'Buckler',
    'Small shield',
    'Medium shield',
    'Body shield',
  ]);
});

it.each(RULE_SETS)('under $name, kit plays as what it is said to count as', ({ id, speech: { lacks } }) => {
  const rules = choiceToRules({ ruleSetId: id });
  function played(kitId: string) {
    const kit =
      kitId in WEAPON_NAMES ? { weapons: [kitId] } : kitId in ARMOUR_NAMES ? { armourId: kitId } : { shieldId: kitId };
    const { defence, attacks } = numbersOf(sheetOf(character(kit)), rules);
    return [defence.value, attacks.map(({ strikes, hands, rangeYards }) => [strikes[0].damage, hands, rangeYards])];
  }
  for (const [kitId, kin] of Object.entries(lacks)) {
    if (!kin) continue;
    expect(played(kitId), kitId).toEqual(played(kin));
    expect(lacks).not.toHaveProperty(kin);
  }
});

it('carries a house rule to what counts as its row, unless that has its own', () => {
  const edits = { shields: { heater: { value: -2 }, kite: { value: -3 } } };
  const rules = choiceToRules({ ruleSetId: 'cyclopedia', edits });
  const armourClass = (shieldId) => numbersOf(sheetOf(character({ shieldId })), rules).defence.value;
  expect(['heater', 'parma', 'kite'].map(armourClass)).toEqual([7, 7, 6]);
});

it('says what another game’s strength, shield and training count as, and prints none of them', () => {
  const ada = character({
    levels: { fighter: 1 },
    abilities: { strength: 18, exceptionalStrength: 76 },
    shieldId: 'scutum',
    weapons: [{ weaponId: 'long-sword', isSpecialist: true }],
  });
  expect(shownCharacter(basic, ada).figures.fallbacks).toBe(
    'Under Rules Cyclopedia: Scutum counts as shield. Weapon specialisation has no effect. Strength 18/76 counts as 18.',
  );
  const paper = paperCharacter(basic, 'cyclopedia', ada);
  expect(paper).toMatchObject({
    proficiencies: [],
    hasCastingTimes: false,
    attacks: [{ name: 'Sword', isSpecialist: false }],
  });
  expect(paper.abilities[0].text).toBe('18');
  expect(paperCharacter(basic, 'adnd2e', ada).abilities[0].text).toBe('18/76');
});

it('has one morale figure, which reads back and is played as it was typed on 2d6', () => {
  expect(shownCreature(basic, creature()).figures.figures.map(({ id }) => id)).not.toContain('morale');
  const old = creature({ overrides: { cyclopedia: { morale: 5 } } });
  expect(bookFigures(basic, old).morale).toMatchObject({ label: 'Morale, 2d6', text: '5' });
  for (let score = 2; score <= 12; score++) {
    const typed = { ...old, ...bookFigures(basic, old).morale.changes(String(score)) };
    expect(bookFigures(basic, typed).morale.text).toBe(String(score));
    expect(numbersOf(sheetOf(typed), choiceToRules({ ruleSetId: 'cyclopedia' })).morale.value).toBe(score);
  }
  expect(() => bookFigures(basic, old).morale.changes('13')).toThrow('from 2 to 12');
  expect(bookFigures(under('adnd2e'), creature({ morale: 13 })).morale).toMatchObject({
    label: 'Morale, 2d10',
    text: '13',
  });
});

it('shows and reads a creature’s armour class the way up that the option says', () => {
  const orc = creature({ armourClass: 10, armourBase: 10 });
  expect(bookFigures(basic, orc).armourClass.text).toBe('9');
  const { armourClass } = bookFigures(under('odnd', { 'ascending-ac': { value: true } }), orc);
  expect(armourClass.text).toBe('11');
  const voice = speechOf(under('odnd', { 'ascending-ac': { value: true } }));
  expect(deedSentence(basic.spells.shield.basic, 1, {}, voice)).toContain('Armour class 16 (18 against missiles)');
  expect(armourClass.changes('15')).toEqual({ armourClass: 5 });
  expect(armourClass.changes('11')).toEqual({ armourClass: 10 });
  expect(() => armourClass.changes('5')).toThrow('from 9 to 40');
});

it('keeps a creature’s B/X experience when its armour class is typed over', () => {
  const ogre = creature({ armourBase: 10, hitDice: { count: 4, bonus: 1 }, experience: 270 });
  const typed = { ...ogre, ...bookFigures(under('bx'), ogre).armourClass.changes('4') };
  expect([typed.armourClass, shownExperience(under('bx'), typed).worth]).toEqual([4, 125]);
});

it('names a spell’s list as the game names its class', () => {
  const detail = (id: string) => listedSpells(under(id)).find(({ label }) => label === 'Fireball')?.detail;
  expect([detail('bx'), detail('adnd2e')]).toEqual(['Magic-user 3', 'Mage 3']);
});

it('gives movement in feet, and reads it back', () => {
  const [walks] = bookFigures(basic, creature()).rates;
  expect(walks.text).toBe("120' (40')");
  for (const text of ['90', "90'", "90' (30')", '90 ft'])
    expect(walks.changes(text)).toEqual({ movement: { walk: 9 } });
  expect(() => walks.changes('12')).toThrow('feet a turn');
  const movement = shownCharacter(basic, character()).figures.figures.find(({ id }) => id === 'movement');
  expect([movement.text, movement.kept("60' (20')")]).toEqual(["120' (40')", 6]);
});

it.each([
  ['cyclopedia', "in a 20' radius at up to 240'"],
  ['adnd2e', "in a 20' radius at up to 80 yards"],
  ['defence-class', 'in a 7-yard radius at up to 80 yards'],
])('under %s a fireball is %s', (id, words) => {
  expect(deedSentence(basic.spells.fireball.basic, 5, {}, speechOf(under(id)))).toContain(words);
});

it('edits a spell in feet, with no casting time', () => {
  const fields = formFor(spellFormSchema, basic.spells.fireball.basic, formNames(basic), speech).lines.flatMap(
    (line) => line.fields,
  );
  const [range, radius] = ['Range, feet', 'Radius, feet'].map((name) => fields.find(({ label }) => label === name));
  expect([range.text, radius.text]).toEqual(['240', '20']);
  expect(range.set("120'").reach.rangeYards).toBe('40');
  expect(radius.set('30').reach.radiusYards).toBe(10);
  expect(() => range.set('2d6')).toThrow('no dice');
  expect(labels(fields)).not.toContain('Casting time');
});
