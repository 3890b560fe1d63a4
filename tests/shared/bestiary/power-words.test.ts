import { builtInContent } from '@node/campaigns/built-in-content';
import { creatureSchema } from '@shared/model/bestiary/creature';
import { readPowers, withReadings } from '@shared/rules/bestiary/power-words/read-powers';
import { offersFor, unsettledOf } from '@shared/rules/bestiary/unsettled';
import { describe, expect, it } from 'vitest';
import { creature } from '../../support/sheets';

const { spells } = builtInContent();
const strike = (name: string, count: number, damage: string) => ({ name, count, damage, type: null });
const beast = (special: string, more = {}) =>
  creature({
    special,
    hitDice: { count: 4, bonus: 0 },
    routines: [{ name: 'Claws', rangeYards: null, strikes: [strike('claw', 2, '1d3'), strike('bite', 1, '1d6')] }],
    ...more,
  });
const powersIn = (special: string, more = {}) =>
  readPowers(beast(special, more), spells).flatMap(({ powers }) => powers);
const caveatsOn = (special: string) => readPowers(beast(special), spells).flatMap(({ caveats }) => caveats);
const lasting = (condition: string, amount: string, unit: string) => ({ condition, lasts: { amount, unit } });

describe('a power read from words has the figures of those words', () => {
  it.each([
    ['Save versus poison or die.', { on: 'hit', save: { threat: 'poison' }, effects: [{ kind: 'death' }] }],
    [
      'Venomous bite (save at +2 or take 2d6 damage).',
      {
        strike: 'bite',
        save: { threat: 'poison', bonus: 2 },
        effects: [{ kind: 'harm', dice: '2d6', type: 'poison' }],
      },
    ],
    [
      'Poison: Death in 1d4 turns (save vs. poison).',
      { effects: [{ ...lasting('poisoned', '1d4', 'turns'), endsIn: 'death' }] },
    ],
    [
      'Paralyzing touch (3-18 rounds)',
      { save: { threat: 'paralysis' }, effects: [lasting('paralysed', '3d6', 'rounds')] },
    ],
    [
      'Attacks: 2 × claw (1d3), 1 × bite (1d6 + paralysis).\nParalysis: For 1d6 hours. Elves are unaffected.',
      { strike: 'bite', reach: { except: ['elf'] }, effects: [lasting('paralysed', '1d6', 'hours')] },
    ],
    [
      'Attacks: 1 × bite (1d6 + 1d10 heat).',
      { strike: 'bite', effects: [{ kind: 'harm', dice: '1d10', type: 'fire' }] },
    ],
    [
      'Attacks: 1 × bite (1d6 + numbness).\nNumbness: -2 to attack rolls for 12 hours (save vs poison).',
      {
        save: { threat: 'poison' },
        effects: [{ ...lasting('weakened', '12', 'hours'), traits: [{ to: 'attacks', value: -2 }] }],
      },
    ],
    ['Energy drain: A hit takes two experience levels.', { effects: [{ kind: 'drain', levels: 2 }] }],
    [
      'Strength drain: 1d4 STR a hit, back after 6 turns.',
      { effects: [{ saps: { ability: 'strength', dice: '1d4' }, lasts: { amount: '6' } }] },
    ],
    [
      'Disease: 1-in-10 bites (save vs poison): sick for one month.',
      { chancePercent: 10, effects: [lasting('diseased', '30', 'days')] },
    ],
    ['Hug: If both claws hit, 2d4 more damage.', { strike: 'claw', hits: 2, effects: [{ kind: 'harm', dice: '2d4' }] }],
    ['Special attacks: Hug on 18+ for 2-16', { natural: 18, effects: [{ dice: '2d8' }] }],
    [
      'Blood drain: Hangs on for 1d3 damage per round.',
      { effects: [{ condition: 'seized', eachRound: { dice: '1d3' } }] },
    ],
    [
      'Swallow whole: On a natural 19 or 20. 3d4 damage each round.',
      { natural: 19, effects: [{ eachRound: { dice: '3d4' } }] },
    ],
    [
      'Breathes fire for 4d6 in a 30-foot cone, twice a day.',
      {
        on: 'action',
        uses: 2,
        reach: { rangeYards: '10' },
        save: { threat: 'breath', halves: true },
        effects: [{ dice: '4d6', type: 'fire' }],
      },
    ],
    [
      'Frost breath: 1d6 per HD, one target within 15 ft.',
      { reach: { rangeYards: '5' }, effects: [{ dice: '4d6', type: 'cold' }] },
    ],
    ['Gaze: save vs. death or die', { on: 'round', reach: { by: 'gaze' }, effects: [{ kind: 'death' }] }],
    [
      'Attacks: 1 gore or 1 breath. Damage: 2d6 or petrification.',
      { on: 'action', effects: [{ condition: 'petrified' }] },
    ],
    [
      'Stench: Those within 15 ft save vs poison or are at -2 to hit for 10 rounds.',
      { on: 'sight', reach: { radiusYards: 5 } },
    ],
    [
      'Charm: All who hear its song save versus spells at -1.',
      { reach: { by: 'sound' }, save: { threat: 'spell', bonus: -1 } },
    ],
    [
      'Hot blood: When struck with a weapon, it scalds the attacker for 1d4 damage.',
      { on: 'struck', effects: [{ dice: '1d4' }] },
    ],
  ])('%s', (special, power) => {
    expect(powersIn(special)).toMatchObject([power]);
  });

  it.each([
    ['Only harmed by silver or magic.', [{ kind: 'defence', unless: ['silver', 'magic'], takes: 'none' }]],
    [
      'Special defences: +2 or better weapon to hit',
      [{ kind: 'defence', against: ['weapon'], unless: ['magic'], plus: 2, takes: 'none' }],
    ],
    ['Unharmed by all attacks except cold or fire.', [{ kind: 'defence', unless: ['fire', 'cold'], takes: 'none' }]],
    ['Unharmed by non-magical fire.', [{ kind: 'defence', against: ['fire'], unless: ['magic'], takes: 'none' }]],
    [
      'Immune to sleep, charm and poison.',
      [{ kind: 'immunity', conditions: ['asleep', 'charmed'], threats: ['poison'] }],
    ],
    ['Half damage from silver weapons.', [{ kind: 'defence', against: ['silver'], takes: 'half' }]],
    ['Edged weapons do only half damage.', [{ kind: 'defence', against: ['slash'], takes: 'half' }]],
    ['Magic resistance: 35%', [{ kind: 'magic-resistance', percent: 35 }]],
    ['Regenerates 2 hp/round, except fire', [{ kind: 'regeneration', hitPoints: 2, except: ['fire'], rises: true }]],
    ['Light-shy: -1 to hit in daylight.', [{ kind: 'modifier', to: 'attacks', value: -1, when: 'sunlight' }]],
    ['Charge: Its tusks do double damage.', [{ kind: 'blows', isDoubled: true, when: 'charge' }]],
  ])('%s', (special, traits) => {
    expect(powersIn(special).flatMap((power) => power.traits)).toEqual(traits);
  });

  it('takes a dragon’s own breath first, and the rest from the rules for its kind', () => {
    const special = [
      'Breath weapon: 60’ long line of acid.',
      'Breath weapon: Thrice a day, for damage equal to its current hit points (save versus breath for half).',
      'Energy immunity: Unharmed by its own breath.',
    ].join('\n');
    const [breath, immunity] = powersIn(special);
    expect(breath).toMatchObject({ uses: 3, reach: { rangeYards: '20', radiusYards: 1 } });
    expect(breath.effects).toEqual([{ kind: 'harm', type: 'acid' }]);
    expect(immunity.traits[0]).toMatchObject({ against: ['acid'], takes: 'none' });
  });

  it('casts the spells that it lists, and names those that the campaign lacks', () => {
    const special = 'Casts as a 5th-level cleric: cure light wounds ×2, hold person, snake charm';
    expect(powersIn(special)).toMatchObject([
      { spellId: 'cure-light-wounds', level: 5, uses: 2 },
      { spellId: 'hold-person', level: 5, uses: 1 },
    ]);
    expect(caveatsOn(special)).toEqual(['Not among the campaign’s spells: snake charm.']);
  });
});

describe('a reading says', () => {
  it('what it had to guess', () => {
    expect(caveatsOn('Attacks: 1 × bite (1d6 + poison).')).toEqual(['Its words do not say what it does, so it kills.']);
  });

  it('which figures it does not play', () => {
    expect(caveatsOn('Swoop: Double damage on the surprised. Carries off on 18 or more.')).toEqual([
      'Not played: “carries off on 18 or more”.',
    ]);
  });
});

describe('no power is read from', () => {
  it.each([
    'Mild poison.',
    'Special attacks: Poison (type C)',
    'Not immune to sleep.',
    'Swallow whole: On a natural 19, 9999d6 damage per round.',
  ])('%s', (special) => expect(powersIn(special)).toEqual([]));

  it('a description that only mentions one', () => {
    expect(powersIn('', { description: 'It is hunted for its venom, and lives in fear of the gaze of owls.' })).toEqual(
      [],
    );
  });
});

describe('settling a doubt as a power', () => {
  it.each([
    'Poison: 1d6 damage (save vs poison).',
    'Special attacks: Paralyzation',
    'Undead.',
    'Hit only by silver',
    'Spells: sleep, web',
    'Fury: +2 to hit.',
  ])('settles “%s” in one step', (special) => {
    const doubted = beast(special);
    const [{ reading }] = offersFor(doubted, spells);
    expect(unsettledOf(creatureSchema.parse({ ...doubted, ...withReadings(doubted, [reading]) }))).toEqual([]);
  });

  it('asks about each of two immunities', () => {
    const golem = beast('Fireproof: Unharmed by fire.\nMindless: Unaffected by sleep.');
    const once = { ...golem, ...withReadings(golem, [offersFor(golem, spells)[0].reading]) };
    expect(offersFor(once, spells)).toMatchObject([
      { reading: { powers: [{ traits: [{ conditions: ['asleep'] }] }] } },
    ]);
  });

  it('offers nothing for a mild poison, which stays in doubt', () => {
    expect(offersFor(beast('Mild poison.'), spells)).toMatchObject([{ id: 'poison', reading: null }]);
  });

  it('doubts a rule in the description', () => {
    expect(unsettledOf(beast('', { description: 'Those bitten must save vs. Poison or die.' }))).toMatchObject([
      { id: 'poison' },
    ]);
  });

  it('takes away a strike that was only the power', () => {
    const routines = [[strike('bite', 1, '1d6')], [strike('breath', 1, '3d6')]].map((strikes) => ({
      name: 'A',
      strikes,
      rangeYards: null,
    }));
    const hound = beast('Breath: Fire, 30’ long.', { routines });
    expect(withReadings(hound, readPowers(hound, []))).toMatchObject({
      routines: [routines[0]],
      powers: [{ effects: [{ dice: '3d6', type: 'fire' }] }],
    });
  });
});
