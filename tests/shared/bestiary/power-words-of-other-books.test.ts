import { readPowers, withReadings } from '@shared/rules/bestiary/power-words/read-powers';
import { unsettledOf } from '@shared/rules/bestiary/unsettled';
import { describe, expect, it } from 'vitest';
import { creature } from '../../support/sheets';

const armed = (...strikes: [name: string, damage: string][]) => ({
  routines: strikes.map(([name, damage]) => ({
    name,
    rangeYards: null,
    strikes: [{ name, count: 1, damage, type: null }],
  })),
});
const lurker = (special: string, more = {}) =>
  creature({ name: 'Lurker', special, ...armed(['bite', '1d6']), ...more });
const powersIn = (special: string, more = {}) => readPowers(lurker(special, more), []).flatMap(({ powers }) => powers);
const traitsIn = (special: string, more = {}) => powersIn(special, more).flatMap(({ traits = [] }) => traits);

/** What is still in doubt once all that can be read has been added. */
function doubtsLeft(special: string, more = {}): string[] {
  const read = lurker(special, more);
  return unsettledOf({ ...read, ...withReadings(read, readPowers(read, [])) }).map(({ id }) => id);
}

describe('what a creature does', () => {
  it.each([
    [
      'Petrification: Whoever looks at it turns to stone (save versus petrify).',
      { on: 'round', reach: { by: 'gaze' } },
    ],
    [
      'Tactics: It attacks first with its breath.\nBreath: 30’ cone of fire, 3d6 damage.',
      { name: 'Breath', isUsedFirst: true, chancePercent: 50 },
    ],
    ['Terror: Those touched save vs spells or flee for 2 rounds.', { on: 'hit' }],
    ['Charm person: Twice a day. Save vs spells at -1 or be charmed.', { uses: 2, save: { bonus: -1 } }],
    ['Gaze: It charms; a save vs. Spells is allowed to resist, but at a penalty of -3.', { save: { bonus: -3 } }],
    ['Swallow: On a natural 20, a man-sized (or smaller) foe. 1d6 damage per round.', { reach: { mostSize: 'M' } }],
    ['Curse: One who loses half their hit points to it catches lycanthropy.', { when: 'bloodied' }],
    ['Disease: Its bite kills the victim in 1d6 days.', { effects: [{ lasts: { amount: '1d6' }, endsIn: 'death' }] }],
  ])('reads %s', (special, power) => {
    expect(powersIn(special)).toMatchObject([power]);
  });

  it('allows no save against a drain that costs saving throws', () => {
    const [drain] = powersIn('Energy drain: A hit takes one level, with its spells, saving throws and so on.');
    expect(drain.effects).toEqual([{ kind: 'drain', levels: 1 }]);
    expect(drain.save).toBeUndefined();
  });

  it('does not take the odds of a cure for those of the poison', () => {
    const [poison] = powersIn('Poison: Save or die 2 turns later. An antidote has a 30% chance of not helping.');
    expect(poison.effects).toMatchObject([{ lasts: { amount: '2', unit: 'turns' }, endsIn: 'death' }]);
    expect(poison.chancePercent).toBeUndefined();
  });

  it('gives a harmless strike the power whose title ends with its name', () => {
    const special = 'Attacks: 1 × spit (blindness) or 1 × bite (1d6).\nSearing spit: Blinds for good (save vs poison).';
    expect(powersIn(special, armed(['spit', '0'], ['bite', '1d6']))).toMatchObject([
      { strike: 'spit', effects: [{ condition: 'blinded' }] },
    ]);
  });

  it('makes no power of its charmed followers', () => {
    expect(powersIn('Charmed servants: 1d3 follow it.')).toEqual([]);
  });
});

describe('what a creature withstands', () => {
  const gate = { kind: 'defence', against: ['weapon'], unless: ['magic'], takes: 'none' };
  const silverGate = { ...gate, unless: ['silver', 'magic'] };

  it.each([
    [
      'It cannot be hit by normal weapons, and even magical weapons do only half damage.',
      [gate, { kind: 'defence', against: ['weapon'], takes: 'half' }],
    ],
    ['It is immune to non-magical weapons, with the exception of silver weapons.', [silverGate]],
    [
      'It is immune to non-magical weapons other than silver ones (which do only half damage).',
      [silverGate, { kind: 'defence', against: ['silver'], takes: 'half' }],
    ],
    [
      'Acid does not harm it, and fire does only half damage.',
      [
        { kind: 'defence', against: ['acid'], takes: 'none' },
        { kind: 'defence', against: ['fire'], takes: 'half' },
      ],
    ],
    [
      'It regenerates 2 hit points at the end of each round. The only way to kill it is to burn it.',
      [{ kind: 'regeneration', hitPoints: 2, except: ['fire'], rises: true }],
    ],
  ])('reads the description “%s”', (description, traits) => {
    expect(traitsIn('', { description })).toEqual(traits);
  });

  it.each([
    ['Hide: In beast form, only harmed by silver.', [{ kind: 'defence', unless: ['silver', 'magic'], takes: 'none' }]],
    ['Misty form: Immune to all weapons.', []],
    ['+4 to saves against poison.', [{ kind: 'modifier', to: 'saves', value: 4, threats: ['poison'] }]],
    ['Immune to cold, hug, fear.', [{ kind: 'defence', against: ['cold'], takes: 'none' }]],
    ['Initiative: Always loses (no roll).', [{ kind: 'initiative', goes: 'last' }]],
  ])('reads %s', (special, traits) => {
    expect(traitsIn(special)).toEqual(traits);
  });

  it.each([
    ['Lurkers are hungry undead things.', ['undead']],
    ['Lurkers are not undead.', []],
    ['Its servants are undead.', []],
  ])('knows from “%s” whether it is undead', (description, tags) => {
    expect(readPowers(lurker('', { description }), []).flatMap(({ tag }) => tag ?? [])).toEqual(tags);
  });
});

describe('a power that is not read', () => {
  const POISON = 'Poison: Its bite kills (save vs poison).';

  it.each([
    ['Attacks: 1 bite. Damage: 1d6, chill.', {}, ['special-attack']],
    [`${POISON}\nWebs: Those who blunder in are entangled.`, {}, ['hold']],
    [`${POISON}\nWail: Hearers must save versus spells or dance.`, {}, ['special-attack']],
    [POISON, armed(['bite', '1d6'], ['tongue', '0']), ['special-attack']],
    ['', { description: 'Its hair has a slow venom (saving throw applies).' }, ['poison']],
    ['', { description: 'All attacks against it are at a penalty of -2.' }, ['hard-to-hit']],
    ['Hit only by silver', { description: 'Arrows do only one point to it.' }, ['glancing']],
    [`${POISON}\nGarlic: It must save vs poison or flee in terror.`, {}, []],
  ])('is doubted, whatever else was read: %s %o', (special, more, ids) => {
    expect(doubtsLeft(special, more)).toEqual(ids);
  });
});
