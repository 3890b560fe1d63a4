import rawPatterns from '@assets/content/power-patterns.json';
import { builtInContent } from '@node/campaigns/built-in-content';
import { type Power, powerSchema, spellFormSchema } from '@shared/model/powers/power';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { formFor } from '@shared/views/powers/form';
import { formNames, patternsSchema, withPattern } from '@shared/views/powers/patterns';
import { readDuration, readScaled } from '@shared/views/powers/typed-amounts';
import { speechOf } from '@shared/views/speech';
import { describe, expect, it } from 'vitest';
import { creature } from '../../support/sheets';

const campaign = newCampaign({ name: 'Full', seed: 1 }, builtInContent());
const names = formNames(campaign, creature());
const patterns = patternsSchema.parse(rawPatterns);
const pattern = (id: string) => patterns.find((each) => each.id === id);
const formOf = (power: Power) => formFor(powerSchema, power, names, speechOf(campaign));
const fieldsOf = (power: Power) => formOf(power).lines.flatMap(({ fields }) => fields);
const field = (power: Power, id: string) => fieldsOf(power).find((each) => each.id === id);

describe('a power’s form', () => {
  const paralysis = pattern('paralysis').power;

  it('shows only the fields in use', () => {
    expect(fieldsOf(paralysis).map(({ label }) => label)).toEqual(['Name', 'When', 'Against', 'Condition', 'Lasts']);
  });

  it('changes one field, and drops one that is emptied', () => {
    const lasts = field(paralysis, 'effects.0.lasts');
    expect(lasts.set('1d6 Rounds').effects[0].lasts).toEqual({ amount: '1d6', unit: 'rounds' });
    expect(lasts.set(' ').effects).toEqual([{ kind: 'condition', condition: 'paralysed' }]);
  });

  it('keeps the save and effects under another trigger', () => {
    const { hits: _hits, ...hug } = pattern('hug').power;
    expect(field(pattern('hug').power, 'on').set('action')).toEqual({ ...hug, on: 'action' });
  });

  it.each([
    ['effects.0.dice', '3d0', 'A die needs at least one side.'],
    ['effects.0.dice', '1d0 a level', 'A die needs at least one side.'],
    ['effects.0.dice', '99d6 a level', 'dice at once'],
    ['effects.0.dice', '2d6 a level, at most 5d6', 'It goes 2d6, 4d6, 6d6 and so on, and never comes to 5d6.'],
    ['effects.0.dice', '1d6-10', 'That never comes to 1 or more.'],
    ['effects.0.dice', '1000d100000', 'That can come to more than 99,999.'],
    ['effects.0.dice', '9d999 a level', 'That can come to more than 99,999.'],
    ['reach.rangeYards', '-4', 'That never comes to 1 or more.'],
    ['uses', 'lots', 'Use a whole number from 1 to 99.'],
    ['name', '', 'Give it a name.'],
  ])('refuses %s of “%s”', (id, text, reason) => {
    expect(() => field(pattern('breath').power, id).set(text)).toThrow(reason);
  });

  it('offers only what it can add, however deep', () => {
    const added = (power: Power): Power[] => {
      const { lines, offers } = formOf(power);
      return [...offers, ...lines.flatMap((line) => line.offers)].map(({ add }) => add());
    };
    const grown = ['own', 'paralysis', 'defence'].flatMap((id) => added(pattern(id).power)).flatMap(added);
    expect(grown.length).toBeGreaterThan(1000);
  });

  it('reads back what it shows, for every built-in spell and power', () => {
    const forms = [
      ...Object.values(campaign.creatures).flatMap(({ powers = [] }) => powers.map((power) => [powerSchema, power])),
      ...Object.values(campaign.spells).flatMap(({ basic, advanced }) =>
        [basic ?? [], advanced ?? []].flat().map((form) => [spellFormSchema, form]),
      ),
    ];
    const texts = (schema, whole) =>
      formFor(schema, whole, names, speechOf(campaign)).lines.flatMap(({ fields }) =>
        fields.filter(({ kind }) => kind === 'text'),
      );
    const plain = (whole) => JSON.stringify(whole).replace(/\b1d/g, 'd');
    for (const [schema, whole] of forms)
      for (const { text, set } of texts(schema, whole)) expect(plain(set(text))).toBe(plain(whole));
  });
});

it('reads amounts that grow', () => {
  expect(readScaled('1d6 per level, up to 10d6')).toEqual({ each: '1d6', most: 10 });
  expect(readScaled('1 + 2 every 5 levels above 1, at most 5')).toEqual({
    base: '1',
    each: '2',
    everyLevels: 5,
    aboveLevel: 1,
    most: 2,
  });
  expect(readDuration('6 turns plus 1 a level', 'days')).toEqual({ amount: { base: '6', each: '1' }, unit: 'turns' });
  expect(readDuration('2d4', 'days')).toEqual({ amount: '2d4', unit: 'days' });
});

describe('a pattern', () => {
  it('summons the creature’s own kind where there are no wolves, and gets an id of its own', () => {
    const orc = creature({ powers: [{ ...pattern('hug').power, id: 'power-2' }] });
    expect(withPattern({ creatures: {} }, orc, pattern('summons')).powers[1]).toMatchObject({
      id: 'power-3',
      effects: [{ creatureId: orc.id }],
    });
  });
});
