import { idsOf } from '../../base/fields';
import { rangeText, signed } from '../../base/text/wording';
import type { Bands } from '../../model/party/abilities';
import { WEAPON_NAMES } from '../../model/party/equipment';
import { RANDOM_MELEE } from '../../rules/combat/attacks/aim';
import { rowsOf } from '../../rules/combat/house-rules/rule-table';
import type { Rules, SummarySection } from '../../rules/combat/rule-set';
import * as shared from '../common/advanced-summary';
import { deathNote, MASSIVE_DAMAGE } from '../common/second-edition-harm';
import { CLASS_BASES, MONSTER_BASES, monsterBase, NORMAL_MAN_BASE } from './numbers';
import { ARMOUR_MATTERS } from './options';
import { AGAINST_ARMOUR, AGAINST_CREATURES, ARMOUR_LETTERS, ARMOUR_TYPES } from './weapon-tables';

function roundSection({ set, options }: Rules): SummarySection {
  const death = deathNote(options);
  return {
    title: 'The round',
    terms: [
      ['1', 'Charges, closing and flight begin.'],
      ['2', 'Parley.'],
      ['3, 4', 'Winners’, then losers’, missiles, devices and spells of casting time 1.'],
      ['5', 'Moves end. Charges land, longest first.'],
      ['6', 'The first of several attacks.'],
      ['7, 8', 'Winners’, then losers’, melee.'],
      ['9', 'Grappling and unarmed fighting.'],
      ['10', 'Other attacks; longer spells, shortest first.'],
    ],
    notes: [
      'Declare, then d6 a side: the higher wins, and a tie is simultaneous. A hasted side wins and a slowed side loses. Morale comes last.',
      `A round is one minute. Move MV × 10 feet, or half that and strike. Surprise on 1–${set.surprise.atMost} on ${set.surprise.dice}. ${death} A blow of ${MASSIVE_DAMAGE} forces a save.`,
    ],
  };
}

/** The levels, or hit dice, at which each THAC0 holds. */
function levelsByBase(bands: Bands<number>, first: number): Map<number, string> {
  return new Map(
    bands.map(([last, base], step) => {
      const from = (bands[step - 1]?.[0] ?? first - 1) + 1;
      return [base, last === Infinity ? `${from}+` : rangeText(from, last)];
    }),
  );
}

function matrixSection(): SummarySection {
  const weakest = Object.entries({ less: -2, '1−1': -1, '1': 0, '1+': 1 }).map(
    ([text, bonus]) => [monsterBase({ count: 1, bonus }), text] as const,
  );
  const columns = [
    levelsByBase(CLASS_BASES.warrior, 1).set(NORMAL_MAN_BASE, '0'),
    levelsByBase(CLASS_BASES.priest, 1),
    levelsByBase(CLASS_BASES.rogue, 1),
    levelsByBase(CLASS_BASES.wizard, 1),
    new Map([...weakest, ...levelsByBase(MONSTER_BASES, 2)]),
  ];
  const rows = [...new Set(columns.flatMap((column) => [...column.keys()]))]
    .sort((a, b) => b - a)
    .map((base) => [String(base), ...columns.map((column) => column.get(base) ?? '')]);
  return {
    title: 'Attack matrices',
    formulas: ['d20 needed = THAC0 − AC − bonuses'],
    tables: [{ columns: ['THAC0', 'Fighter', 'Cleric', 'Thief', 'Mage', 'HD'], rows, wordColumns: 0 }],
    notes: ['Before bonuses, 20 to 25 count as 20, and more as 5 less. No roll hits or misses by itself.'],
  };
}

/** Weapons that only a name can reach are left off, to keep to one page. */
function againstArmourSection(rules: Rules): SummarySection[] {
  const weapons = rowsOf(rules, AGAINST_ARMOUR);
  const rows = idsOf(weapons)
    .filter((id) => id.replace('-thrown', '') in WEAPON_NAMES || id === 'natural')
    .map((id) => {
      const { name, lengthInches, ...byLetter } = weapons[id];
      const feet = lengthInches ? String(Number((lengthInches / 12).toFixed(2))) : '';
      return [name, feet, ...ARMOUR_LETTERS.map((letter) => (byLetter[letter] === 0 ? '0' : signed(byLetter[letter])))];
    });
  const notes = Object.values(rowsOf(rules, AGAINST_CREATURES))
    .filter(({ creature }) => creature.trim())
    .map(({ weapon, creature, toHit }) => `${weapons[weapon].name} ${signed(toHit)} against ${creature.trim()}.`);
  const named = notes.length > 0 ? [notes.join(' ')] : [];
  if (!rules.options[ARMOUR_MATTERS.id])
    return named.length > 0 ? [{ title: AGAINST_CREATURES.title, notes: named }] : [];
  return [
    {
      title: AGAINST_ARMOUR.title,
      tables: [{ columns: ['', 'Ft', ...ARMOUR_LETTERS], rows, wordColumns: 1 }],
      notes: named,
    },
  ];
}

export function summary(rules: Rules): SummarySection[] {
  const blows = rules.options[RANDOM_MELEE.id] ? ' Melee blows fall on a random foe.' : '';
  return [
    roundSection(rules),
    matrixSection(),
    shared.actionSection(rules, [shared.chargeNote(rules)], ['parley', 'device', 'fall-back', 'flee', 'cast']),
    { ...shared.moraleSection(), title: 'Morale, from 2e' },
    shared.situationSection(rules, [`A shot into a melee picks its target by size: S ½, M 1, L 1½.${blows}`]),
    shared.armourSection(rules, (armourId) => rowsOf(rules, ARMOUR_TYPES)[armourId].letter),
    ...againstArmourSection(rules),
    { ...shared.saveSection(8), title: 'Saves, from 2e' },
    shared.withoutSpeeds(shared.meleeWeaponSection(rules)),
    shared.withoutSpeeds(shared.missileWeaponSection(rules)),
  ];
}
