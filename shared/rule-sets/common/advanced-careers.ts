/** AD&D 2e's classes, which the other advanced games borrow. */
import { type Bands, inBand } from '../../model/party/abilities';
import { type Career, HIGHEST_LEVEL } from '../../model/party/career';
import type { Careers } from '../../rules/party/careers';
import { PLAIN_CAREER, skill, spells, thousands } from './career-tables';

const PLAIN = { ...PLAIN_CAREER, highestLevel: HIGHEST_LEVEL };

const fighter: Career = {
  ...PLAIN,
  name: 'Fighter',
  fightsAs: 'warrior',
  savesAs: 'warrior',
  ...thousands('2 4 8 16 32 64 125 250', 250),
  hitDie: 10,
  lastHitDie: 9,
  flatHitPoints: 3,
  primes: ['strength'],
  needs: { strength: 9 },
};

const paladin: Career = {
  ...fighter,
  name: 'Paladin',
  ...thousands('2.25 4.5 9 18 36 75 150 300', 300),
  primes: ['strength', 'charisma'],
  needs: { strength: 12, constitution: 9, wisdom: 13, charisma: 17 },
  spells: spells('cleric', '- - - - - - - - 1 2 21 22 221 321', { levelsBehind: 8 }),
  turnsBehind: 2,
};

const ranger: Career = {
  ...paladin,
  name: 'Ranger',
  primes: ['strength', 'dexterity', 'wisdom'],
  needs: { strength: 13, dexterity: 13, constitution: 14, wisdom: 14 },
  spells: spells('cleric', '- - - - - - - 1 2 21 22 221 321 322', { levelsBehind: 7 }),
  turnsBehind: null,
};

const cleric: Career = {
  ...PLAIN,
  name: 'Cleric',
  fightsAs: 'priest',
  savesAs: 'priest',
  ...thousands('1.5 3 6 13 27.5 55 110 225', 225),
  hitDie: 8,
  lastHitDie: 9,
  flatHitPoints: 2,
  primes: ['wisdom'],
  needs: { wisdom: 9 },
  turnsBehind: 0,
  weapons: 'blunt',
};

const druid: Career = {
  ...cleric,
  name: 'Druid',
  ...thousands('2 4 7.5 12.5 20 35 60 90 125 200 300 750 1500 3000', 500),
  primes: ['wisdom', 'charisma'],
  needs: { wisdom: 12, charisma: 15 },
  turnsBehind: null,
  armour: 'leather',
  weapons: 'any',
};

const thief: Career = {
  ...PLAIN,
  name: 'Thief',
  fightsAs: 'rogue',
  savesAs: 'rogue',
  ...thousands('1.25 2.5 5 10 20 40 70 110 160 220', 220),
  hitDie: 6,
  lastHitDie: 10,
  flatHitPoints: 2,
  primes: ['dexterity'],
  needs: { dexterity: 9 },
  // 1e's table. A 2e thief spreads points at will, so there is none to take from that book.
  skills: [
    skill('Pick pockets', '30 35 40 45 50 55 60 65 70 80 90 100 105 110 115 125'),
    skill('Open locks', '25 29 33 37 42 47 52 57 62 67 72 77 82 87 92 97 99'),
    skill('Find or remove traps', '20 25 30 35 40 45 50 55 60 65 70 75 80 85 90 95 99'),
    skill('Move silently', '15 21 27 33 40 47 55 62 70 78 86 94 99'),
    skill('Hide in shadows', '10 15 20 25 31 37 43 49 56 63 70 77 85 93 99'),
    skill('Hear noise', '10 10 15 15 20 20 25 25 30 30 35 35 40 40 50 50 55'),
    skill('Climb walls', '85 86 87 88 90 92 94 96 98 99'),
    skill('Read languages', '0 0 0 20 25 30 35 40 45 50 55 60 65 70 75 80'),
  ],
  backstabs: true,
  armour: 'leather',
  hasShield: false,
  weapons: 'light',
};

const bard: Career = {
  ...thief,
  name: 'Bard',
  primes: ['dexterity', 'charisma'],
  needs: { dexterity: 12, intelligence: 13, charisma: 15 },
  spells: spells(
    'mage',
    '- 1 2 21 31 32 321 331 332 3321 3331 3332 33321 33331 33332 433321 443331 444332 444432 444443',
  ),
  skills: [],
  backstabs: false,
  armour: 'chain',
  weapons: 'any',
};

const mage: Career = {
  ...PLAIN,
  name: 'Mage',
  fightsAs: 'wizard',
  savesAs: 'wizard',
  ...thousands('2.5 5 10 20 40 60 90 135 250 375', 375),
  hitDie: 4,
  lastHitDie: 10,
  flatHitPoints: 1,
  primes: ['intelligence'],
  needs: { intelligence: 9 },
  armour: 'none',
  hasShield: false,
  weapons: 'scholarly',
};

const CONSTITUTION: Bands<number> = [
  [1, -3],
  [3, -2],
  [6, -1],
  [14, 0],
  [15, 1],
  [16, 2],
  [17, 3],
  [18, 4],
  [25, 5],
];

/** A priest's slots are the same in both editions to level 13. */
export function advancedCareers(priestFrom14: string, wizard: string): Careers {
  const priest = `1 2 21 32 331 332 3321 3332 44321 44332 544321 655322 666422 ${priestFrom14}`;
  const prayers = { spells: spells('cleric', priest, { countsWisdom: true }) };
  const wizardry = { spells: spells('mage', wizard) };
  return {
    classes: {
      fighter,
      paladin,
      ranger,
      cleric: { ...cleric, ...prayers },
      druid: { ...druid, ...prayers },
      thief,
      bard,
      mage: { ...mage, ...wizardry },
      illusionist: { ...mage, ...wizardry, name: 'Illusionist', needs: { intelligence: 9, dexterity: 16 } },
    },
    savesByRace: false,
    constitution: (_rules, score) => inBand(CONSTITUTION, score),
    mostForNonWarriors: 2,
    primeBonus: [
      [15, 0],
      [25, 10],
    ],
    retainers: 'half-a-share',
    isOneLevelAtATime: false,
    rewardsTreasure: false,
  };
}

export const SECOND_EDITION_CAREERS = advancedCareers(
  '6665321 6666421 7776431 7777532 8888642 9988642 9998752',
  '1 2 21 32 421 422 4321 4332 43321 44322 44433 444441 555442 5554421 5555521 55555321 55555332 555553321 555553331 555554332',
);

export const BORROWED_ADVANCED_CAREERS: Careers = {
  ...SECOND_EDITION_CAREERS,
  borrowed: 'Experience, hit dice and spell slots are AD&D 2e’s.',
};
