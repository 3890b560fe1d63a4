import { RANDOM_MELEE } from '../../combat/aim';
import { rowsOf } from '../../combat/house-rules/rule-table';
import type { Rules, SummarySection } from '../../combat/rule-set';
import type { Bands } from '../../party/abilities';
import { idsOf, WEAPON_NAMES } from '../../party/equipment';
import { rangeText, signed } from '../../text/wording';
import {
  actionSection,
  armourSection,
  chargeNote,
  meleeWeaponSection,
  missileWeaponSection,
  moraleSection,
  saveSection,
  situationSection,
} from '../common/advanced-summary';
import { DEATHS_DOOR, MASSIVE_DAMAGE } from '../common/second-edition-harm';
import { CLASS_BASES, MONSTER_BASES, monsterBase, NORMAL_MAN_BASE } from './matrices';
import { ARMOUR_MATTERS } from './options';
import { PHASES } from './phases';
import { AGAINST_ARMOUR, AGAINST_CREATURES, ARMOUR_LETTERS, ARMOUR_TYPES } from './weapon-tables';

function roundSection({ set, options }: Rules): SummarySection {
  const death = options[DEATHS_DOOR.id] ? 'Down at 0 hit points, losing 1 a round; dead at −10.' : 'Dead at 0.';
  return {
    title: 'The round',
    terms: PHASES.map(({ count, label, explanation = label }) => [String(count), explanation]),
    notes: [
      'Declare, then d6 a side: the higher wins, and a tie is simultaneous. A hasted side wins and a slowed side loses. Morale comes last.',
      `A round is one minute. Move MV × 10 feet, or half that and strike. Surprise on 1–${set.surprise.atMost} on ${set.surprise.dice}. ${death} ${MASSIVE_DAMAGE} damage at once forces a save.`,
    ],
  };
}

/** "1–2: 20 · 3–4: 18" */
function bandsText(bands: Bands<number>, first: number): string {
  const each = bands.map(([last, base], step) => {
    const from = (bands[step - 1]?.[0] ?? first - 1) + 1;
    return `${last === Infinity ? `${from}+` : rangeText(from, last)}:\u00a0${base}`;
  });
  return each.join(' · ');
}

function matrixSection(): SummarySection {
  const oneDie = (bonus: number): number => monsterBase({ count: 1, bonus });
  const weakest = `less: ${oneDie(-2)} · 1−1: ${oneDie(-1)} · 1: ${oneDie(0)} · 1+: ${oneDie(1)}`;
  return {
    title: 'Attack matrices',
    formulas: ['d20 + bonuses ≥ THAC0 − AC'],
    terms: [
      ['Fighter', `0: ${NORMAL_MAN_BASE} · ${bandsText(CLASS_BASES.warrior, 1)}`],
      ['Cleric', bandsText(CLASS_BASES.priest, 1)],
      ['Thief', bandsText(CLASS_BASES.rogue, 1)],
      ['Mage', bandsText(CLASS_BASES.wizard, 1)],
      ['Monster', `${weakest} · ${bandsText(MONSTER_BASES, 2)}`],
    ],
    notes: ['From 20 to 25 the matrix asks for 20, and past that for 5 less. No roll hits or misses by itself.'],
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
    actionSection(rules, [chargeNote(rules)], ['parley', 'device']),
    situationSection(rules, [`A shot into a melee picks its target by size: S ½, M 1, L 1½.${blows}`]),
    armourSection(rules, (armourId) => rowsOf(rules, ARMOUR_TYPES)[armourId].letter),
    ...againstArmourSection(rules),
    { ...saveSection(8), title: 'Saves, from 2e' },
    { ...moraleSection(), title: 'Morale, from 2e' },
    meleeWeaponSection(rules),
    missileWeaponSection(rules),
  ];
}
