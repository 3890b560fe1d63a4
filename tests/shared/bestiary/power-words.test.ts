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

describe('words that are easily misread', () => {
  const die = [{ kind: 'death' }];
  it.each([
    ['Poison: The bite (not the claws) forces a save vs poison or die.', { strike: 'bite' }],
    ['Poison: Its claws are harmless, but its bite is venomous (save or die).', { strike: 'bite' }],
    ['Paralysis: Claws paralyse for 1d4 turns; the bite does not.', { strike: 'claw' }],
    ['Its bite is poisonous (save or die) and its claws paralyse for 1d4 turns.', { strike: 'bite', effects: die }],
    ['Poison: Save vs poison or sleep for 1d4 hours; never kills.', { effects: [lasting('asleep', '1d4', 'hours')] }],
    ['Deadly poison: save or take 3d6 damage.', { effects: [{ kind: 'harm', dice: '3d6' }] }],
    ['Poison: Bite for 1d6 damage plus save vs poison or take 3d6 damage.', { effects: [{ dice: '3d6' }] }],
    ['Gaze: Save vs spells or flee 1d4 rounds.', { effects: [lasting('frightened', '1d4', 'rounds')] }],
    ['Paralysis: 1d4 turns.', { effects: [lasting('paralysed', '1d4', 'turns')] }],
    ['Gaze: Save vs paralysis or petrification or flee for 2 rounds.', { effects: [{ condition: 'frightened' }] }],
    ['Disease: Save vs poison or die in 1d6 days.', { effects: [{ lasts: { amount: '1d6' }, endsIn: 'death' }] }],
    ['Breath: Fire 20 yards long, 4d6 damage.', { reach: { rangeYards: '20' }, effects: [{ dice: '4d6' }] }],
    ['Hug: If both claws hit, 2d4 damage; save vs paralysis negates.', { save: { threat: 'paralysis' } }],
    ['Poison: Save or die; those who save take 1d8 damage.', { effects: [...die, { dice: '1d8', onSave: 'only' }] }],
  ])('%s', (special, power) => expect(powersIn(special)).toMatchObject([power]));

  it.each([
    ['Poison: Save vs poison with a 2 point penalty or die.', { bonus: -2 }],
    ['Poison: Save vs poison (+2 for dwarves) or die.', {}],
    ['Poison: Save vs poison or die; dwarves save at +4.', {}],
    ['Poison: Save vs poison or move at half speed and take 1d6 damage.', {}],
  ])('%s', (special, terms) => expect(powersIn(special)[0].save).toEqual({ threat: 'poison', ...terms }));

  const proof = { kind: 'immunity', threats: ['poison'] };
  const immuneTo = (harm: string) => ({ kind: 'defence', against: [harm], takes: 'none' });
  const mends = { kind: 'regeneration', hitPoints: 2 };
  it.each([
    ['Poison has no effect on it.', [proof]],
    ['Cannot be poisoned.', [proof]],
    ['It can’t be turned to stone.', [{ kind: 'immunity', conditions: ['petrified'] }]],
    ['Takes no damage from poison or acid.', [immuneTo('acid'), proof]],
    ['Immune to fire, not cold.', [immuneTo('fire')]],
    ['Immune to cold and vulnerable to fire.', [immuneTo('cold')]],
    ['When hurt, it regenerates 2 hp per round. Acid stops this.', [{ ...mends, except: ['acid'], rises: true }]],
    ['Regenerates 2 hp per round. Fire stops this.', [{ ...mends, except: ['fire'], rises: true }]],
    [
      'Regeneration: 2 hp per round.\nAcid: Cannot regenerate damage from it.',
      [{ ...mends, except: ['acid'], rises: true }],
    ],
    ['Regeneration: 2 hp per round. It lives in cold caves.', [mends]],
    ['Regeneration: 2 hp per round, but cannot regenerate from acid.', [{ ...mends, except: ['acid'], rises: true }]],
    ['Regeneration: 2 hp per round, except fire. It does not rise again.', [{ ...mends, except: ['fire'] }]],
  ])('%s', (special, traits) => expect(powersIn(special).flatMap((power) => power.traits)).toEqual(traits));

  it('spares no elves where they are not immune', () => {
    expect(powersIn('Paralysis: 1d4 turns. Even elves are not immune.')[0].reach).toEqual({ who: 'foes' });
  });

  it.each([
    'Its bite isn’t poisonous.',
    'It doesn’t drain levels.',
    'Isn’t immune to fire.',
    'Its bite does not transmit lycanthropy.',
  ])('raise no doubt: %s', (special) => expect(offersFor(beast(special), spells)).toEqual([]));

  it.each([
    'Non-lethal poison.',
    'Its poison is not deadly.',
    'Its touch cures paralysis.',
    'Vulnerable to poison.',
    'Takes 2d6 damage from acid.',
    'Sunlight turns it to stone.',
    'Immune to normal weapons while in mist form.',
    'Cannot be hit by silver, only by iron.',
    'Magic resistance: 25% against fire spells only.',
    'Poison: Its tail sting forces a save vs poison or die.',
    'Poison: Bite, save or die.\nPoison: Claws, save or take 1d6 damage.',
    'Poison: 1d6 damage per round for 4 rounds (save vs poison).',
    'Poison: Save vs poison or lose 1d4 points of Strength.',
    'Poison: Save vs poison or lose half of current hit points.',
    'Breath: Fire, range 3d6 yards, save for half.',
    'Regenerates 3 hp per round while in water.',
    'Fear: Those of fewer than 3 HD who see it save vs spells or flee for 2 turns.',
    'Charge: Takes double damage from spears set against its charge.',
    'Hug: If one claw hits, 2d4 damage.',
    'Immune to neither fire nor cold.',
    'Immune to fire if it has fed.',
    'Immune to magical fire.',
    'No longer immune to fire once wet.',
    'Acid: Its bite ruins metal on 1-2 on 1d6.',
    'Its blood is poisonous: save vs poison or die if it is drunk.',
  ])('stay in doubt, with no offer: %s', (special) => {
    expect(new Set(offersFor(beast(special), spells).map(({ reading }) => reading))).toEqual(new Set([null]));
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
    'Casts sleep twice a day.',
    'Fury: +2 to hit.',
  ])('settles “%s” in one step', (special) => {
    const doubted = beast(special);
    const [{ reading }] = offersFor(doubted, spells);
    expect(unsettledOf(creatureSchema.parse({ ...doubted, ...withReadings(doubted, [reading]) }))).toEqual([]);
  });

  it('quotes the words that the offer was read from', () => {
    const special = 'Attacks: 1 × bite (1d6 + poison).\nPoison: Save at +1 or take 2d4 damage.';
    expect(offersFor(beast(special), spells)).toMatchObject([
      { words: 'Poison: Save at +1 or take 2d4 damage. … 1 × bite (1d6 + poison)' },
    ]);
  });

  it.each([
    'Mindless: Immune to sleep.\nBloodless: Immune to poison.',
    'Breath: 30’ cone of fire, 3d6 damage.\nGaze: Save vs spells or flee for 2 rounds.',
    'Poison: Bite, save or die.\nHug: If both claws hit, 2d4 damage.',
    'Fury: +2 to hit.\nHardy: +2 to saves.',
    'Attacks: 2 × claw (1d3 + 1d4 cold), 1 × bite (1d6 + poison).\nPoison: Save or take 2d6 damage.',
    'Paralysis: Claws, for 1d4 turns.\nDisease: Bite, save vs poison or be sick for 2 days.',
  ])('takes one step for each of two powers of a kind: %s', (special) => {
    const settleOne = (doubted: ReturnType<typeof beast>) => ({
      ...doubted,
      ...withReadings(doubted, [offersFor(doubted, spells).find(({ reading }) => reading).reading]),
    });
    const settled = settleOne(settleOne(beast(special)));
    expect(new Set(settled.powers.map(({ name }) => name)).size).toBe(2);
    expect(unsettledOf(settled)).toEqual([]);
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

describe('the wordings of a basic bestiary', () => {
  const doubted = (special: string) => unsettledOf(beast(special)).map(({ id }) => id);

  it('joins a dragon’s own breath to the rules at the head of its page', () => {
    const special = [
      'Breath weapon: 60’ long line of lightning.',
      'Breath weapon: Usable three times per day. It does damage equal to the wyrm’s hit points (save versus breath for half).',
    ].join('\n');
    expect(powersIn(special)).toMatchObject([
      {
        on: 'action',
        uses: 3,
        reach: { rangeYards: '20' },
        save: { threat: 'breath', halves: true },
        effects: [{ type: 'lightning' }],
      },
    ]);
    expect(caveatsOn(special)).toEqual([]);
  });

  it('makes a narrow cloud smaller than a broad one', () => {
    // 20 by 3 yards has the area of a circle of radius 4.4.
    expect(powersIn('Breath: Cloud 60’ long, 10’ wide, for 2d6 damage.')).toMatchObject([
      { reach: { radiusYards: 4 } },
    ]);
  });

  it('fills a caster’s levels with spells, and says so', () => {
    const special = 'Language and spells: 100%; 2 × 1st level, 1 × 3rd level.';
    expect(powersIn(special)).toMatchObject(
      ['sleep', 'magic-missile', 'hold-person-mage'].map((spellId) => ({ on: 'cast', spellId, level: 4, uses: 1 })),
    );
    expect(caveatsOn(special)).toEqual([
      'Its words do not say which spells, so it has sleep, magic missile and hold person.',
    ]);
    expect(powersIn('Spells: Knows one random 1st level arcane spell.')).toMatchObject([{ spellId: 'sleep' }]);
  });

  it('keeps the chance that one of its kind casts spells, and doubts it where none is given', () => {
    expect(powersIn('Language and spells: 30%; 1 × 1st level.')).toMatchObject([{ on: 'cast', chancePercent: 30 }]);
    expect(powersIn('Spells: Some have 2 × 1st level.')).toEqual([]);
    expect(doubted('Spells: Some have 2 × 1st level.')).toEqual(['spells']);
  });

  it('reads a stampede with the herd that it takes and its bonus', () => {
    expect(
      powersIn('Stampede: 12 or more trample, at +2 to hit man-sized or smaller foes, for 2d6 damage.'),
    ).toMatchObject([
      { on: 'action', leastNumber: 12, effects: [{ dice: '2d6' }] },
      { traits: [{ to: 'attacks', value: 2, strike: 'Stampede', mostSize: 'M' }] },
    ]);
  });

  it('has no doubt about a trample that is only a strike', () => {
    const routines = [{ name: 'Trample', rangeYards: null, strikes: [strike('trample', 1, '2d4')] }];
    expect(unsettledOf(beast('Attacks: 1 trample (2d4).', { routines }))).toEqual([]);
  });

  it('names the magic powers that it cannot play, without their details', () => {
    expect(
      caveatsOn(
        'Magic powers: Each two times per day: Sand form: Lasts 4 rounds. Foes within 5’ are scoured. Web. Mirage.',
      ),
    ).toEqual(['Not among the campaign’s spells: sand form and mirage.']);
  });

  it.each([
    [
      'Harm foes in water: Deals an extra 1d6 damage.',
      { traits: [{ kind: 'blows', extraDice: '1d6', when: 'water' }] },
    ],
    [
      'Attacks: 1 × bite (1d6 + swoon).\nSwoon: Unconscious for 1d6 rounds (save versus poison).\nBlood drain: From an unconscious victim, 1d3 damage per round.',
      {
        save: { threat: 'poison' },
        effects: [{ condition: 'asleep' }, { condition: 'seized', eachRound: { dice: '1d3' } }],
      },
    ],
    [
      'Magic powers: Each two times per day: Ice shape: Hardens for 4 rounds. Blows deal an extra 1d6 damage.',
      {
        name: 'Ice shape',
        uses: 2,
        reach: { who: 'self' },
        effects: [{ ...lasting('enchanted', '4', 'rounds'), traits: [{ extraDice: '1d6' }] }],
      },
    ],
    [
      'Charge: Needs 20 yards. Claws inflict double damage.',
      { traits: [{ strike: 'claw', isDoubled: true, when: 'charge' }] },
    ],
    [
      'Its touch turns flesh to slime in 1d4 rounds.',
      { on: 'hit', effects: [{ ...lasting('diseased', '1d4', 'rounds'), endsIn: 'death' }] },
    ],
    [
      'Swallow: On a natural 19. Those inside take 1d6 damage per round; save versus death or be paralysed.',
      {
        natural: 19,
        save: { threat: 'death' },
        effects: [{ condition: 'swallowed', onSave: 'also' }, { condition: 'paralysed' }],
      },
    ],
  ])('reads %s', (special, power) => {
    expect(powersIn(special)).toMatchObject([power]);
  });

  it.each([
    ['Fission: Blows cause it to divide.', ['division']],
    ['Attacks: bite (1d6 + 2 levels).', ['special-attack']],
    ['Attacks: 1. Damage: 1-4, 2-8/round.', ['special-attack']],
    ['Blink: Vanishes after each bite.', ['blink']],
    ['Necks: For each 6 points of damage, one head is severed.', ['heads']],
    ['Harm fliers: Deals an extra 1d6 damage.', ['extra-damage']],
    ['Blind: Unaffected by whatever needs sight.', []],
    ['Summon storm: In one turn.', []],
    ['Charge: The rider’s lance does double damage.', []],
  ])('doubts only what bears on a fight: %s', (special, ids) => {
    expect(doubted(special)).toEqual(ids);
  });
});
