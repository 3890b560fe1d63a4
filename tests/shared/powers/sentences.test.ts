import { builtInContent } from '@node/campaigns/built-in-content';
import { carriedWeapon } from '@shared/model/party/character';
import type { Deed, Power } from '@shared/model/powers/power';
import { weaponName } from '@shared/rule-sets/common/attacks';
import { choiceToRules } from '@shared/rule-sets/registry';
import {
  conditionSentence,
  creatureSentences,
  deedSentence,
  powerSentence,
  traitSentence,
} from '@shared/views/powers/sentences';
import { describe, expect, it } from 'vitest';
import { always } from '../../support/powers';

const bite: Power = {
  id: 'bite',
  name: 'Bite',
  on: 'hit',
  strike: 'bite',
  reach: { who: 'foes' },
  save: { threat: 'paralysis' },
  effects: [{ kind: 'condition', condition: 'paralysed', lasts: { amount: '2d4', unit: 'rounds' } }],
};

describe('a power’s sentence', () => {
  it('names a rider’s strike only where its name does not', () => {
    expect(powerSentence(bite)).toBe('Bite: save against paralysation or be paralysed for 2d4 rounds.');
    expect(
      powerSentence({
        ...bite,
        name: 'Hug',
        strike: 'claw',
        hits: 2,
        save: undefined,
        effects: [{ kind: 'harm', dice: '2d8' }],
      }),
    ).toBe('Hug, after 2 claw hits on one foe: 2d8 damage.');
  });

  it('tells a slow poison by its end, and says whom it spares', () => {
    const effects: Deed['effects'] = [
      { kind: 'condition', condition: 'poisoned', lasts: { amount: '1', unit: 'turns' }, endsIn: 'death' },
    ];
    expect(
      powerSentence({
        ...bite,
        reach: { who: 'foes', except: ['elf'] },
        save: { threat: 'poison', bonus: 2 },
        effects,
      }),
    ).toBe('Bite: save against poison at +2 or die in 1 turn unless cured. Spares elves.');
  });

  it('gives a spell’s dice and range at a level, and otherwise how they grow', () => {
    const fireball: Deed = {
      reach: { who: 'area', rangeYards: { base: '10', each: '10' }, radiusYards: 8 },
      save: { threat: 'spell', halves: true },
      effects: [{ kind: 'harm', dice: { each: 'd6', most: 10 }, type: 'fire' }],
    };
    expect(deedSentence(fireball, 5)).toBe(
      'Everyone in an 8-yard radius at up to 60 yards: 5d6 fire damage, save against spells for half.',
    );
    expect(deedSentence(fireball)).toContain('10 yards plus 10 a level: 1d6 fire damage a level, at most 10d6');
  });

  it('words traits, and tells like modifiers together', () => {
    expect(traitSentence({ kind: 'defence', takes: 'none', unless: ['silver', 'magic'] })).toBe(
      'Harmed only by silver or magic.',
    );
    const traits = (['attacks', 'damage', 'saves'] as const).map((to) => ({ kind: 'modifier' as const, to, value: 1 }));
    expect(powerSentence(always('Prayer', ...traits))).toBe('+1 to hit, damage and saves.');
    expect(conditionSentence({ kind: 'swallowed', eachRound: { dice: '2d6', type: 'acid' } })).toBe(
      '−4 to hit; 2d6 acid damage each round.',
    );
  });

  it('comes after a creature’s tags, and before its spells', () => {
    const casts = (name: string): Power => ({ id: name, name, on: 'cast', spellId: name, level: 3, uses: 2 });
    expect(
      creatureSentences({
        tags: ['undead'],
        powers: [casts('Sleep'), always('Hidden', { kind: 'unseen' }), casts('Web')],
      }),
    ).toEqual(['Undead.', 'Cannot be seen.', 'Casts Sleep twice a day and Web twice a day, at level 3.']);
  });

  it('is whole for everything built in', () => {
    const { creatures, spells } = builtInContent();
    const forms = spells.flatMap(({ basic, advanced }) => [basic ?? [], advanced ?? []].flat());
    const all = [...creatures.flatMap((each) => creatureSentences(each)), ...forms.map((form) => deedSentence(form))];
    expect(all.length).toBeGreaterThan(200);
    expect(
      all.filter((each) => !/^[^a-z ].*\.$/.test(each) || /undefined|NaN|object| {2}|\(\)| [,.;:]/.test(each)),
    ).toEqual([]);
  });
});

it('names a weapon for its material, unless its plus says as much', () => {
  const dagger = carriedWeapon('dagger');
  expect(weaponName({ ...dagger, material: 'silver', plus: 1 }, choiceToRules({ ruleSetId: 'defence-class' }))).toBe(
    'Silver dagger +1',
  );
  expect(weaponName({ ...dagger, material: 'magic' }, choiceToRules({ ruleSetId: 'defence-class' }))).toBe(
    'Magic dagger',
  );
  expect(weaponName({ ...dagger, material: 'magic', plus: 2 }, choiceToRules({ ruleSetId: 'defence-class' }))).toBe(
    'Dagger +2',
  );
});
