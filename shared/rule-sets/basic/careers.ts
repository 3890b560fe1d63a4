/** B/X's classes, and the Rules Cyclopedia's as their differences. */
import { type Career, HIGHEST_LEVEL } from '../../model/party/career';
import type { Careers } from '../../rules/party/careers';
import { PLAIN_CAREER, skill, spells, thousands } from '../common/career-tables';
import { abilityModifier } from './equipment';

const PLAIN = { ...PLAIN_CAREER, highestLevel: 14, lastHitDie: 9 };

const MAGIC_USER_TO_10 = '1 2 21 22 221 222 3221 3322 33321 33332';
const READ_LANGUAGES = skill('Read languages', '0 0 0 80');

const fighter: Career = {
  ...PLAIN,
  name: 'Fighter',
  fightsAs: 'warrior',
  savesAs: 'warrior',
  ...thousands('2 4 8 16 32 64 120 240', 120),
  hitDie: 8,
  flatHitPoints: 2,
  primes: ['strength'],
};

const cleric: Career = {
  ...PLAIN,
  name: 'Cleric',
  fightsAs: 'priest',
  savesAs: 'priest',
  ...thousands('1.5 3 6 12 25 50 100 200', 100),
  hitDie: 6,
  flatHitPoints: 1,
  primes: ['wisdom'],
  spells: spells('cleric', '- 1 2 21 22 2211 22211 33221 33322 44332 44433 55443 55544 65554'),
  turnsBehind: 0,
  weapons: 'blunt',
};

const thief: Career = {
  ...PLAIN,
  name: 'Thief',
  fightsAs: 'rogue',
  savesAs: 'rogue',
  ...thousands('1.2 2.4 4.8 9.6 20 40 80 160', 120),
  hitDie: 4,
  flatHitPoints: 2,
  primes: ['dexterity'],
  skills: [
    skill('Climb walls', '87 88 89 90 91 92 93 94 95 96 97 98 99 99'),
    skill('Find or remove traps', '10 15 20 25 30 40 50 60 70 80 90 95 97 99'),
    skill('Hear noise', '2 2 3 3 3 3 4 4 4 4 5 5 5 5', 'd6'),
    skill('Hide in shadows', '10 15 20 25 30 36 45 55 65 75 85 90 95 99'),
    skill('Move silently', '20 25 30 35 40 45 55 65 75 85 95 96 98 99'),
    skill('Open locks', '15 20 25 30 35 45 55 65 75 85 95 96 97 99'),
    skill('Pick pockets', '20 25 30 35 40 45 55 65 75 85 95 105 115 125'),
    READ_LANGUAGES,
  ],
  backstabs: true,
  armour: 'leather',
  hasShield: false,
};

const mage: Career = {
  ...PLAIN,
  name: 'Magic-user',
  fightsAs: 'wizard',
  savesAs: 'wizard',
  ...thousands('2.5 5 10 20 40 80 150 300', 150),
  hitDie: 4,
  flatHitPoints: 1,
  primes: ['intelligence'],
  spells: spells('mage', `${MAGIC_USER_TO_10} 433321 443332 444333 444433`),
  armour: 'none',
  hasShield: false,
  weapons: 'dagger',
};

const dwarf: Career = {
  ...fighter,
  name: 'Dwarf',
  savesAs: 'dwarf',
  race: 'dwarf',
  ...thousands('2.2 4.4 8.8 17 35 70 140 270', 130),
  highestLevel: 12,
  flatHitPoints: 3,
  needs: { constitution: 9 },
  weapons: 'small',
};

const elf: Career = {
  ...fighter,
  name: 'Elf',
  savesAs: 'elf',
  race: 'elf',
  ...thousands('4 8 16 32 64 120 250 400', 200),
  highestLevel: 10,
  hitDie: 6,
  primes: ['intelligence', 'strength'],
  twoPrimes: 'first-leads',
  needs: { intelligence: 9 },
  spells: spells('mage', MAGIC_USER_TO_10),
};

const halfling: Career = {
  ...fighter,
  name: 'Halfling',
  savesAs: 'halfling',
  race: 'halfling',
  highestLevel: 8,
  hitDie: 6,
  primes: ['dexterity', 'strength'],
  twoPrimes: 'either',
  needs: { constitution: 9, dexterity: 9 },
  skills: [skill('Hide in woods', '90'), skill('Hide underground', '2', 'd6')],
  weapons: 'small',
};

export const BX_CAREERS: Careers = {
  classes: { fighter, cleric, thief, mage, dwarf, elf, halfling },
  savesByRace: true,
  constitution: abilityModifier,
  primeBonus: [
    [5, -20],
    [8, -10],
    [12, 0],
    [15, 5],
    [18, 10],
  ],
  retainers: 'keep-half',
  isOneLevelAtATime: true,
  rewardsTreasure: true,
};

const CYCLOPEDIA_SKILLS = [
  skill(
    'Climb walls',
    '87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 118 119 119 120',
  ),
  skill(
    'Find traps',
    '10 15 20 25 30 35 40 45 50 54 58 62 66 70 73 76 80 83 86 89 92 94 96 98 99 100 101 102 103 104 105 106 107 108 109 110',
  ),
  skill(
    'Remove traps',
    '10 15 20 25 30 34 38 42 46 50 54 58 61 64 67 70 73 76 79 82 85 88 91 94 97 100 103 106 109 112 115 118 121 124 127 130',
  ),
  skill(
    'Hear noise',
    '30 35 40 45 50 54 58 62 66 70 74 78 81 84 87 90 92 94 96 98 100 102 104 106 108 110 112 114 116 118 120 122 124 126 128 130',
  ),
  skill(
    'Hide in shadows',
    '10 15 20 24 28 32 35 38 41 44 47 50 53 56 58 60 62 64 66 68 70 72 74 76 78 80 82 84 86 88 90 92 94 96 98 100',
  ),
  skill(
    'Move silently',
    '20 25 30 35 40 44 48 52 55 58 61 64 66 68 70 72 74 76 78 80 82 84 86 88 89 90 91 92 93 94 95 96 97 98 99 100',
  ),
  skill(
    'Open locks',
    '15 20 25 30 35 40 45 50 54 58 62 66 69 72 75 78 81 84 86 88 90 92 94 96 98 100 102 104 106 108 110 112 114 116 118 120',
  ),
  skill(
    'Pick pockets',
    '20 25 30 35 40 45 50 55 60 65 70 75 80 85 90 95 100 105 110 115 120 125 130 135 140 145 150 155 160 165 170 175 180 185 190 195',
  ),
  READ_LANGUAGES,
];

const CYCLOPEDIA_CLERIC =
  '- 1 2 21 22 221 322 3321 3332 44321 44332 444321 554322 555332 655333 655443 6654431 6654432 7654442 7654443 ' +
  '7655543 7655544 7766544 8766554 8766555 8776655 8876665 8877765 8877766 8887776 8888876 9888877 9988887 9998888 ' +
  '9999988 9999999';
const CYCLOPEDIA_MAGIC_USER =
  `${MAGIC_USER_TO_10} 433321 444321 444322 444432 5444321 5554322 6554432 65544321 65554322 65554432 655544321 ` +
  '665554322 666654332 776655432 776655443 777665543 777665554 887666654 887776655 888777665 888777766 988887776 ' +
  '999888777 999988887 999999888 999999999';

const TO_36 = { highestLevel: HIGHEST_LEVEL };

/** The four that the original game has too. */
export const CYCLOPEDIA_HUMANS = {
  fighter: { ...fighter, ...TO_36 },
  cleric: { ...cleric, ...TO_36, spells: spells('cleric', CYCLOPEDIA_CLERIC) },
  thief: { ...thief, ...TO_36, skills: CYCLOPEDIA_SKILLS },
  mage: { ...mage, ...TO_36, spells: spells('mage', CYCLOPEDIA_MAGIC_USER) },
};

export const CYCLOPEDIA_CAREERS: Careers = {
  ...BX_CAREERS,
  classes: {
    ...CYCLOPEDIA_HUMANS,
    druid: { ...CYCLOPEDIA_HUMANS.cleric, name: 'Druid', turnsBehind: null, armour: 'leather' },
    dwarf,
    elf: { ...elf, flatHitPoints: 1 },
    halfling,
  },
};
