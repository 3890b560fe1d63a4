import bestiary from '@assets/content/bestiary.json';
import type { Campaign } from '@shared/model/campaign/campaign';
import { careerSchema, experienceFor, mayWear, mayWield } from '@shared/model/party/career';
import type { Character } from '@shared/model/party/character';
import { choiceToRules, RULE_SETS } from '@shared/rule-sets/registry';
import { numbersOf } from '@shared/rules/combat/combatants/numbers';
import { characterToCombatant } from '@shared/rules/combat/opening/muster';
import { tagsOf } from '@shared/rules/combat/powers/traits';
import { belongsBehind } from '@shared/rules/combat/tactics/ranks';
import { drained, hitDieAt, nextLevels } from '@shared/rules/party/advancement';
import { careersOnOffer, describeCharacter } from '@shared/rules/party/careers';
import { skillsOf, slotsOf, turningLevelOf } from '@shared/rules/party/class-abilities';
import { primeBonusOf, shareExperience } from '@shared/rules/party/share-experience';
import { shownLineage } from '@shared/views/party/lineage';
import { classesToCopy, levelTable } from '@shared/views/settings/classes';
import { describe, expect, it } from 'vitest';
import { type CharacterDetails, character, sheetOf } from '../../support/sheets';
import { SPELLS } from '../../support/spells';
import { lastFight, refusalOf, run, runScripted, tinyCampaign } from '../../support/tiny-campaign';

const under = (ruleSetId: string) => choiceToRules({ ruleSetId });
const [bx, cyclopedia, adnd2e] = [under('bx'), under('cyclopedia'), under('adnd2e')];
const missing = (): never => expect.fail('It is missing.');
const careerOf = (id: string, rules = bx) => careersOnOffer(rules).find((each) => each.id === id)?.career ?? missing();
const playing = (ruleSetId: string, details: CharacterDetails): Campaign =>
  run(tinyCampaign({ party: [character(details)] }), { type: 'change-settings', ruleSetId });
const ada = ({ characters }: Campaign): Character => characters.ada ?? missing();
const edit = (changes: object) => ({ type: 'edit-character', characterId: 'ada', changes }) as const;
const rise = (classId: string) => ({ type: 'level-up', characterId: 'ada', classId }) as const;
const figures = (who: Character, rules = bx) => {
  const { thac0, saves, fallbacks } = numbersOf(sheetOf(who), rules);
  return { thac0: thac0.value, saves: saves.map(({ value }) => value).join(' '), fallbacks };
};

it.each(RULE_SETS)('every class of $id is fit to be copied', ({ careers }) => {
  for (const career of Object.values(careers.classes)) expect(careerSchema.safeParse(career).error).toBeUndefined();
});

describe('B/X', () => {
  it.each([
    ['cleric', 'd6', 1, '1.5 3 6 12 25 50 100 200 300 400 500 600 700'],
    ['dwarf', 'd8', 3, '2.2 4.4 8.8 17 35 70 140 270 400 530 660'],
    ['elf', 'd6', 2, '4 8 16 32 64 120 250 400 600'],
    ['fighter', 'd8', 2, '2 4 8 16 32 64 120 240 360 480 600 720 840'],
    ['halfling', 'd6', null, '2 4 8 16 32 64 120'],
    ['mage', 'd4', 1, '2.5 5 10 20 40 80 150 300 450 600 750 900 1050'],
    ['thief', 'd4', 2, '1.2 2.4 4.8 9.6 20 40 80 160 280 400 520 640 760'],
  ])('a %s has %s, then %s a level, and takes %s thousand', (id, dice, flat, thousands) => {
    const career = careerOf(id);
    const levels = Array.from({ length: career.highestLevel - 1 }, (_, index) => index + 2);
    for (const each of [career, careerOf(id, cyclopedia)])
      expect(levels.map((level) => experienceFor(each, level) / 1000).join(' ')).toBe(thousands);
    const hardy = character({ abilities: { constitution: 18 } });
    expect(hitDieAt(hardy, { career, level: 8 }, bx)).toEqual({ dice, bonus: 3 });
    if (flat) expect(hitDieAt(hardy, { career, level: 10 }, bx)).toEqual({ dice: null, bonus: flat });
  });

  it('gives a thief every chance of the table', () => {
    expect(careerOf('thief').skills.map(({ name, chances }) => `${name}: ${chances.join(' ')}`)).toEqual([
      'Climb walls: 87 88 89 90 91 92 93 94 95 96 97 98 99 99',
      'Find or remove traps: 10 15 20 25 30 40 50 60 70 80 90 95 97 99',
      'Hear noise: 2 2 3 3 3 3 4 4 4 4 5 5 5 5',
      'Hide in shadows: 10 15 20 25 30 36 45 55 65 75 85 90 95 99',
      'Move silently: 20 25 30 35 40 45 55 65 75 85 95 96 98 99',
      'Open locks: 15 20 25 30 35 45 55 65 75 85 95 96 97 99',
      'Pick pockets: 20 25 30 35 40 45 55 65 75 85 95 105 115 125',
      'Read languages: 0 0 0 80',
    ]);
  });

  it('gives each class its primes and least scores', () => {
    expect(careersOnOffer(bx).map(({ id, career }) => [id, career.primes.join(' '), career.needs])).toEqual([
      ['fighter', 'strength', {}],
      ['cleric', 'wisdom', {}],
      ['thief', 'dexterity', {}],
      ['mage', 'intelligence', {}],
      ['dwarf', 'strength', { constitution: 9 }],
      ['elf', 'intelligence strength', { intelligence: 9 }],
      ['halfling', 'dexterity strength', { constitution: 9, dexterity: 9 }],
    ]);
  });

  it('adds Constitution to a hit die by the table of ability modifiers, house rules included', () => {
    const bonuses = (rules: typeof bx): number[] =>
      [3, 4, 5, 6, 8, 9, 12, 13, 15, 16, 17, 18].map(
        (constitution) =>
          hitDieAt(character({ abilities: { constitution } }), { career: careerOf('thief'), level: 2 }, rules).bonus,
      );
    expect(bonuses(bx)).toEqual([-3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3]);
    const edits = { abilities: { 'to-17': { value: 1 }, 'to-18': { value: 5 } } };
    for (const ruleSetId of ['bx', 'cyclopedia'])
      expect(bonuses(choiceToRules({ ruleSetId, edits })).slice(-4)).toEqual([1, 1, 1, 5]);
  });

  it.each([
    [1, '87 10 2 10 20 15 20'],
    [6, '92 40 3 36 45 45 45 80'],
    [14, '99 99 5 99 99 99 125 80'],
  ])('a thief of level %i has the skills %s', (thief, chances) => {
    expect(
      skillsOf(character({ levels: { thief } }), bx)
        .map(({ chance }) => chance)
        .join(' '),
    ).toBe(chances);
  });

  it('differs from the Cyclopedia in skills, the elf’s hit points and the highest level', () => {
    expect(skillsOf(character({ levels: { thief: 14 } }), cyclopedia)).toEqual(
      expect.arrayContaining([
        { name: 'Open locks', dice: 'd100', chance: 72 },
        { name: 'Hide in shadows', dice: 'd100', chance: 56 },
      ]),
    );
    expect(hitDieAt(character(), { career: careerOf('elf', cyclopedia), level: 10 }, cyclopedia).bonus).toBe(1);
    const lord = character({ levels: { fighter: 14 } });
    expect([nextLevels(lord, bx), nextLevels(lord, cyclopedia)[0]?.experience]).toEqual([[], 960_000]);
  });

  it('limits what a class wears and wields, and the sheet says so', () => {
    expect([mayWield(careerOf('cleric'), 'sling'), mayWield(careerOf('cleric'), 'dagger')]).toEqual([true, false]);
    expect([mayWield(careerOf('dwarf'), 'longbow'), mayWear(careerOf('thief'), 'chain-mail')]).toEqual([false, false]);
    const campaign = playing('bx', { levels: { mage: 1 }, armourId: 'leather', weapons: ['dagger', 'mace'] });
    expect(shownLineage(campaign, ada(campaign)).notes).toEqual(['The class allows no leather or mace.']);
  });

  it('takes a fighter 3 whom a wight hits to level 2 and 3,000, and an elf of two classes down one level', () => {
    expect(drained(character({ levels: { fighter: 3 }, experience: 5000 }), bx, 1, true)).toEqual({
      classes: [{ classId: 'fighter', level: 2 }],
      experience: 3000,
    });
    const elf = character({ race: 'elf', levels: { fighter: 3, mage: 3 }, experience: 10_000 });
    const left = { ...elf, ...drained(elf, bx, 1, false) };
    expect([describeCharacter(left, bx), left.experience]).toEqual(['Elf 2', 4000]);
  });
});

describe('AD&D 2e', () => {
  it('gives a druid experience of its own, and a bard armour up to chain mail', () => {
    const levels = [2, 3, 4, 5, 6, 7, 8, 9, 10];
    expect(levels.map((level) => experienceFor(careerOf('druid', adnd2e), level) / 1000).join(' ')).toBe(
      '2 4 7.5 12.5 20 35 60 90 125',
    );
    const bard = careerOf('bard', adnd2e);
    expect([mayWear(bard, 'chain-mail'), mayWear(bard, 'splint-mail')]).toEqual([true, false]);
  });

  it.each([
    [{ fighter: 3, mage: 3 }, 1, false, 'Elf fighter 3 / mage 2', 5000],
    [{ fighter: 3, mage: 3 }, 1, true, 'Elf fighter 3 / mage 2', 7500],
    [{ fighter: 3, mage: 3 }, 2, false, 'Elf fighter 2 / mage 2', 4000],
    [{ thief: 4, mage: 3 }, 1, false, 'Elf thief 3 / mage 3', 5000],
  ])('drains %j by %i, and leaves no level to take straight back', (levels, lost, toMidpoint, text, experience) => {
    const elf = character({ race: 'elf', levels, experience: 11_000 });
    const left = { ...elf, ...drained(elf, adnd2e, lost, toMidpoint) };
    expect([describeCharacter(left, adnd2e), left.experience]).toEqual([text, experience]);
    expect(nextLevels(left, adnd2e).filter(({ isEarned }) => isEarned)).toEqual([]);
  });
});

describe('experience', () => {
  const shares = (total: number, party: Character[], rules = bx) =>
    shareExperience(total, party, rules).map(({ experience }) => experience);

  it('is divided evenly in B/X, where a retainer keeps half, and by half shares in AD&D', () => {
    const party = [character(), character(), character(), character(), character({ role: 'retainer' })];
    expect(shares(1000, party)).toEqual([200, 200, 200, 200, 100]);
    expect(shares(1000, party, adnd2e)).toEqual([222, 222, 222, 222, 111]);
  });

  it.each([
    ['bx', 'fighter', { strength: 5 }, -20],
    ['bx', 'fighter', { strength: 8 }, -10],
    ['bx', 'cleric', { wisdom: 13 }, 5],
    ['bx', 'thief', { dexterity: 16 }, 10],
    ['bx', 'elf', { intelligence: 18, strength: 5 }, 0],
    ['bx', 'elf', { intelligence: 13, strength: 18 }, 5],
    ['bx', 'elf', { intelligence: 16, strength: 13 }, 10],
    ['bx', 'halfling', { strength: 13 }, 5],
    ['bx', 'halfling', { strength: 13, dexterity: 13 }, 10],
    ['adnd2e', 'fighter', { strength: 15 }, 0],
    ['adnd2e', 'fighter', { strength: 16 }, 10],
    ['adnd2e', 'paladin', { strength: 16 }, 0],
  ])('under %s, a %s with %j gains %i per cent', (id, classId, abilities, percent) => {
    const who = character({ levels: { [classId]: 1 }, abilities });
    expect([primeBonusOf(who, under(id)), ...shares(1000, [who], under(id))]).toEqual([percent, 1000 + 10 * percent]);
  });

  it('gives one class of three its tenth on its own part', () => {
    const three = [character({ levels: { fighter: 1, mage: 1, thief: 1 }, abilities: { strength: 16 } })];
    const totals = [30, 150, 300, 600, 900, 2700];
    expect(totals.flatMap((total) => shares(total, three, adnd2e))).toEqual([31, 155, 310, 620, 930, 2790]);
  });

  it('stops a point short of a second level in B/X, beyond any that is earned already', () => {
    const fighter = (level: number, experience: number) => [character({ levels: { fighter: level }, experience })];
    expect(shares(50_000, fighter(1, 500))).toEqual([3499]);
    expect(shares(50_000, fighter(1, 2500))).toEqual([5499]);
    expect(shares(500_000, fighter(13, 720_000))).toEqual([500_000]);
    expect(shares(50_000, fighter(1, 500), adnd2e)).toEqual([50_000]);
    const awarded = run(playing('bx', { levels: { fighter: 1 } }), { type: 'award-experience', experience: 9000 });
    expect(ada(awarded).experience).toBe(3999);
  });
});

describe('race as class', () => {
  const whole = { race: 'elf', levels: { elf: 4 } } as const;
  const split = { race: 'elf', levels: { fighter: 4, mage: 3 } } as const;

  it.each([
    [whole, []],
    [split, ['Elf fighter 4 / mage 3 plays as Elf 4.']],
  ])('%j is an Elf 4 under B/X', (details, fallbacks) => {
    const elf = character(details);
    expect([describeCharacter(elf, bx), slotsOf(elf, bx).mage]).toEqual(['Elf 4', [2, 2]]);
    expect(figures(elf)).toEqual({ thac0: 17, saves: '10 11 11 13 12', fallbacks });
  });

  it('is a fighter and a mage under AD&D, who rises in one at a time', () => {
    const start = playing('adnd2e', { ...whole, experience: 32_000 });
    expect(describeCharacter(ada(start), adnd2e)).toBe('Elf fighter 4 / mage 4');
    expect(figures(ada(start), adnd2e)).toMatchObject({ thac0: 17, fallbacks: ['Elf counts as fighter and mage.'] });
    const risen = ada(runScripted(start, rise('fighter'), { 'ada/Hit points': 10 }));
    expect([describeCharacter(risen, adnd2e), risen.maxHitPoints]).toEqual(['Elf fighter 5 / mage 4', 15]);
  });

  it('rises as one class with the whole die, however it is saved', () => {
    const risen = ada(
      runScripted(playing('bx', { ...split, experience: 32_000 }), rise('elf'), { 'ada/Hit points': 6 }),
    );
    expect([describeCharacter(risen, adnd2e), risen.maxHitPoints]).toEqual(['Elf fighter 5 / mage 4', 16]);
  });

  it('is chosen in one step, and left in one', () => {
    const start = playing('bx', { levels: { thief: 3 }, experience: 2400 });
    const choosing = (campaign: Campaign, id: string) =>
      run(campaign, edit(shownLineage(campaign, ada(campaign)).rows[0]?.withClass(id) ?? missing()));
    const elf = choosing(start, 'elf');
    expect(ada(elf)).toMatchObject({ race: 'elf', classes: [{ classId: 'elf', level: 3 }], experience: 8000 });
    expect(describeCharacter(ada(choosing(elf, 'mage')), bx)).toBe('Human magic-user 3');
    expect(describeCharacter(ada(run(elf, edit({ race: 'half-elf' }))), adnd2e)).toBe('Half-elf fighter 3 / mage 3');
    expect(refusalOf(elf, edit({ classes: [...ada(elf).classes, ...ada(start).classes] }))).toMatch(/cannot be joined/);
  });

  it('changes nothing saved on switching, and keeps a level that is past the cap or short of experience', () => {
    const start = playing('adnd2e', { race: 'halfling', levels: { fighter: 11 }, experience: 7 });
    const switched = run(start, ...RULE_SETS.map(({ id }) => ({ type: 'change-settings', ruleSetId: id }) as const));
    expect(switched.characters).toEqual(start.characters);
    expect([describeCharacter(ada(start), bx), nextLevels(ada(start), bx)]).toEqual(['Halfling 11', []]);
    expect(figures(ada(start)).fallbacks).toContain('Halfling 11 is kept, though the class ends at level 8.');
  });

  it('is proof against the built-in ghoul’s paralysis', () => {
    const ghoul = bestiary.find(({ id }) => id === 'ghoul');
    expect(ghoul?.powers).toMatchObject([{ reach: { except: ['elf'] } }]);
    expect(tagsOf(characterToCombatant(bx, character(whole)))).toContain('elf');
  });

  it('says on the sheet whose figures a rule set borrows', () => {
    const campaign = playing('hackmaster', { levels: { fighter: 1 } });
    expect(shownLineage(campaign, ada(campaign)).notes).toEqual([
      'Experience, hit dice and spell slots are AD&D 2e’s.',
    ]);
  });
});

describe('a class of the referee’s own', () => {
  const ownOf = ({ settings }: Campaign) => settings.classes?.[0] ?? missing();
  const added = run(playing('bx', { experience: 1500 }), { type: 'add-class', copyOf: 'thief' });
  const { id: classId } = ownOf(added);
  const change = (changes: object) => ({ type: 'edit-class', classId, changes }) as const;
  const spells = { list: 'cleric', slots: ['1', '21'], levelsBehind: 0, countsWisdom: false };
  const friar = run(
    added,
    change({ name: 'Friar', hitDie: 12, savesAs: 'priest', thresholds: [1500], spells, turnsBehind: 1 }),
    edit(shownLineage(added, ada(added)).withAdded(classId)),
  );
  const fight = { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 10 } as const;

  it('starts as a copy with a free name, of this game’s class or another’s', () => {
    expect(ownOf(added)).toMatchObject({ name: 'Thief (copy)', kin: 'thief', hitDie: 4 });
    expect(run(added, { type: 'add-class', copyOf: 'thief' }).settings.classes?.[1]?.name).toBe('Thief (copy 2)');
    expect(classesToCopy(added)).toContainEqual({ id: 'ranger', ruleSetId: 'adnd2e', label: 'Ranger (AD&D 2e)' });
    const ranger = run(added, { type: 'add-class', copyOf: 'ranger', ruleSetId: 'adnd2e' }).settings.classes?.[1];
    expect(ranger).toMatchObject({ name: 'Ranger', hitDie: 10 });
    expect(refusalOf(added, { type: 'add-class', copyOf: 'ranger' })).toBe('B/X has no class "ranger".');
    expect(refusalOf(added, change({ name: 'cleric' }))).toBe('There is a class called cleric already.');
  });

  it('levels, casts, turns and saves by its own figures, from a fight’s record alone', () => {
    const risen = runScripted(friar, rise(classId), { 'ada/Hit points': 12 });
    const rules = choiceToRules(lastFight(run(risen, fight)).state.rules);
    const who = ada(risen);
    expect([describeCharacter(who, rules), who.maxHitPoints]).toEqual(['Human friar 2', 22]);
    expect([slotsOf(who, rules).cleric, turningLevelOf(who, rules)]).toEqual([[2, 1], 1]);
    expect(figures(who, rules).saves).toBe('11 12 14 16 15');
  });

  it('refuses a threshold that is out of order, and changes only the cell that is typed', () => {
    const typing = (level: number, text: string) =>
      change(levelTable(ownOf(added))[level - 1]?.experience?.changesFor(text) ?? missing());
    expect(refusalOf(added, typing(3, '1,200'))).toContain(
      'Level 3 (1,200) must take more experience than level 2 (1,200).',
    );
    expect(refusalOf(added, typing(3, '5000'))).toContain(
      'Level 4 (4,800) must take more experience than level 3 (5,000).',
    );
    const edited = ownOf(run(added, typing(11, '450,000')));
    expect([10, 11, 12].map((level) => experienceFor(edited, level))).toEqual([280_000, 450_000, 520_000]);
    const column = ownOf(run(added, typing(2, '3,000 6,000, 9000')));
    expect(column.thresholds.slice(0, 4)).toEqual([3000, 6000, 9000, 9600]);
  });

  it('when deleted says who had it, and leaves them their kin and all else, in a fight too', () => {
    const deleted = run(friar, fight, { type: 'delete-class', classId });
    expect(ada(deleted)).toEqual({ ...ada(friar), classes: [{ classId: 'thief', level: 1 }] });
    expect(JSON.stringify(deleted.journal)).toContain('The class Friar was deleted. Ada is now human thief 1.');
    expect([deleted.settings.classes, lastFight(deleted).state.rules]).toEqual([undefined, { ruleSetId: 'bx' }]);
    expect(refusalOf(deleted, edit({ classes: ada(friar).classes }))).toMatch(/There is no class/);
  });

  it('when deleted leaves one who had its kin too with that class once, at the higher level', () => {
    const classes = [
      { classId: 'thief', level: 2 },
      { classId: 'thief', ownId: classId, level: 4 },
    ];
    const deleted = run(friar, edit({ classes }), { type: 'delete-class', classId });
    expect(ada(deleted).classes).toEqual([{ classId: 'thief', level: 4 }]);
  });

  it('reaches a fight that is taken up again, though it changed while that was broken off', () => {
    const begun = run(friar, fight);
    const { id: fightId } = lastFight(begun);
    const ended = run(begun, { type: 'end-fight', fightId }, change({ savesAs: 'dwarf' }));
    const savesIn = (campaign: Campaign) =>
      figures(ada(campaign), choiceToRules(lastFight(campaign).state.rules)).saves;
    expect(savesIn(ended)).toBe('11 12 14 16 15');
    expect(savesIn(run(ended, { type: 'reopen-fight', fightId }))).toBe('8 9 10 13 12');
  });

  it('takes a typed spell from its own list, as does an elf who is saved as a fighter', () => {
    const typing = (campaign: Campaign) => {
      const typed = edit({ spells: [{ id: 'new', name: 'Hold person', castingTime: 1, isSpent: false }] });
      return ada(run({ ...campaign, spells: SPELLS }, typed)).spells[0]?.spellId;
    };
    expect(typing(friar)).toBe('hold-person');
    expect(typing(run(friar, change({ spells: { ...spells, list: 'mage' } })))).toBe('hold-person-mage');
    expect(typing(playing('bx', { race: 'elf', levels: { fighter: 5 } }))).toBe('hold-person-mage');
  });

  it('keeps out of the melee by its own figures, and not by what it was copied from', () => {
    const keepsBack = (campaign: Campaign): boolean => {
      const rules = choiceToRules(campaign.settings);
      return belongsBehind(rules, characterToCombatant(rules, { ...ada(campaign), rank: 'front' }));
    };
    expect([keepsBack(friar), keepsBack(run(friar, change({ armour: 'none' })))]).toEqual([false, true]);
  });

  it('is told apart from another game’s class of the same name', () => {
    const switched = run(friar, change({ name: 'Bard' }), { type: 'change-settings', ruleSetId: 'adnd2e' });
    const labels = shownLineage(switched, ada(switched)).rows[0]?.options.map(({ label }) => label);
    expect(labels?.filter((label) => label.startsWith('Bard'))).toEqual(['Bard', 'Bard (yours)']);
  });

  it('that was copied from a race’s leaves its characters their own race', () => {
    const copied = run(playing('bx', {}), { type: 'add-class', copyOf: 'dwarf' });
    const { id } = ownOf(copied);
    const gnomes = run(copied, { type: 'edit-class', classId: id, changes: { name: 'Gnome', race: 'gnome' } });
    const taken = run(gnomes, edit(shownLineage(gnomes, ada(gnomes)).withAdded(id)));
    expect(describeCharacter(ada(taken), choiceToRules(taken.settings))).toBe('Gnome 1');
    expect(describeCharacter(ada(run(taken, { type: 'delete-class', classId: id })), bx)).toBe('Gnome fighter 1');
  });
});
