import { idsOf } from '../../base/fields';
import { minus, rangeText, signed } from '../../base/text/wording';
import { inBand } from '../../model/party/abilities';
import { EVASION, EVASION_PERCENT } from '../../rules/chase/evasion';
import { isListed, rowsOf } from '../../rules/combat/house-rules/rule-table';
import type { Rules, SummarySection } from '../../rules/combat/rule-set';
import { kitName } from '../../rules/combat/speech';
import { LOAD_BY_ARMOUR } from '../../rules/party/encumbrance';
import { RANGE } from '../basic/equipment';
import { armourSection, modifierSection, saveSection } from '../basic/sections';
import { NORMAL_MAN_THAC0 } from '../basic/tables';
import { LEAST_CHARGE_YARDS } from './actions';
import { EXPERIENCE } from './experience';
import { USUAL_LOYALTY } from './morale';
import { ASCENDS_FROM, LESSER_MODIFIERS } from './numbers';
import { ASCENDING_AC, INDIVIDUAL_INITIATIVE } from './options';
import { CHARTS } from './tables';
import { underOptions, WEAPONS } from './weapons';

function roundSection({ options }: Rules): SummarySection {
  const order = options[INDIVIDUAL_INITIATIVE.id]
    ? 'Each rolls d6, with Dexterity, and the highest goes first.'
    : 'Each side rolls d6, and the higher goes first: morale, movement, missiles, spells, melee.';
  return {
    title: 'The round',
    formulas: [
      options[ASCENDING_AC.id] ? 'd20 + attack bonus + other bonuses ≥ AC' : 'd20 + bonuses ≥ THAC0 − AC (2 to 20)',
    ],
    notes: [
      `Declare spells and retreats. ${order} A tie is simultaneous, and slow weapons go last.`,
      'A caster stands still, and loses the spell to a hit or a failed save. A natural 1 misses and a 20 hits, for at least 1. Dead at 0.',
      'Back off at half the round’s move, or retreat: no attack, and foes have +2 and pass the shield.',
      `Morale holds on the score or less on 2d6. Check at the first death and at half the side. A retainer’s loyalty is ${USUAL_LOYALTY}, with the employer’s Charisma modifier.`,
    ],
  };
}

function attackSection({ options }: Rules): SummarySection {
  const isAscending = options[ASCENDING_AC.id];
  const shown = (thac0: number): string => (isAscending ? signed(ASCENDS_FROM - thac0) : minus(thac0));
  const columns = (['warrior', 'priest', 'wizard'] as const).map(CHARTS.thac0Bands);
  const rows = CHARTS.thac0Bands('warrior').map(([, thac0], step) => [
    shown(thac0),
    ...columns.map((bands) => {
      const last = bands[step]?.[0];
      return last === undefined ? '' : rangeText((bands[step - 1]?.[0] ?? 0) + 1, last);
    }),
  ]);
  return {
    title: 'Attacks by level',
    tables: [
      { columns: [isAscending ? 'Bonus' : 'THAC0', 'Fighter', 'Cleric, thief', 'Magic-user'], rows, wordColumns: 0 },
    ],
    notes: [
      `Dwarves, elves and halflings fight as fighters. A normal human has ${shown(NORMAL_MAN_THAC0)}. A halfling has +1 with missiles, and AC 2 better against large foes.`,
    ],
  };
}

function monsterSection({ options }: Rules): SummarySection {
  const isAscending = options[ASCENDING_AC.id];
  const rows = EXPERIENCE.map(([most, [base, each]], index) => {
    const least = (EXPERIENCE[index - 1]?.[0] ?? 0) + 0.5;
    const ends = [least, most].map((dice) => CHARTS.monsterThac0({ count: Math.floor(dice), bonus: dice % 1 }));
    const attack = [...new Set(ends)].map((thac0) => (isAscending ? signed(ASCENDS_FROM - thac0) : thac0)).join('…');
    const dice = `${rangeText(Math.floor(least), Math.floor(most))}${least % 1 ? '+' : ''}`;
    return [index === 0 ? 'Under 1' : dice, attack, String(base), String(each)];
  });
  return {
    title: 'Monsters',
    tables: [{ columns: ['Hit dice', isAscending ? 'Bonus' : 'THAC0', 'XP', 'Each *'], rows, wordColumns: 1 }],
    notes: ['Any plus attacks as one more die. From 8 dice, every two are 1 better.'],
  };
}

const NOTES = { slow: 'slow', polearm: 'brace', lance: 'charge' } as const;

function weaponSection(rules: Rules): SummarySection {
  const table = rowsOf(rules, WEAPONS);
  const rows = idsOf(table)
    .filter((id) => isListed(rules, WEAPONS, id))
    .map((id) => {
      const { hands, damage, short, medium, long, reloadActions, traits = [] } = underOptions(rules, table[id], id);
      const notes = [
        hands > 1 && '2H',
        ...idsOf(NOTES).map((trait) => traits.includes(trait) && NOTES[trait]),
        reloadActions && 'reload',
      ];
      return [
        kitName(rules.set.speech, id),
        notes.filter(Boolean).join(', '),
        damage,
        long ? `${short}/${medium}/${long}` : '',
      ];
    });
  return {
    title: 'Weapons',
    tables: [{ columns: ['', 'Notes', 'Dmg', 'Yards'], rows, wordColumns: 2 }],
    notes: [
      `Double damage when braced against a charge, or after a mounted charge of ${LEAST_CHARGE_YARDS} yards. Ranges are feet underground.`,
    ],
  };
}

function encounterSection(): SummarySection {
  const evasion = EVASION_PERCENT.map(([most, chances], index) => {
    const least = (EVASION_PERCENT[index - 1]?.[0] ?? 0) + 1;
    return [
      most === Infinity ? `${least}+` : rangeText(least, most),
      ...chances.map(([pursuers, percent]) => `${pursuers === Infinity ? 'more' : `to ${pursuers}`}: ${percent}%`),
    ];
  });
  const charisma = [3, 8, 13, 18].map((score) => signed(inBand(LESSER_MODIFIERS, score)));
  return {
    title: 'Encounters',
    tables: [{ columns: ['Fleeing', 'Few chasing', 'More', 'Many'], rows: evasion, wordColumns: 1 }],
    notes: [
      `Evasion: ±${EVASION.twiceAsFast} for double speed, +${EVASION.woods} in thick cover, at least ${EVASION.least}%. After a failure, faster pursuers catch up half the time.`,
      'Surprise on 1–2 on d6. Distance is 4d6 × 10 yards, or d4 × 10 with surprise.',
      `Reaction, 2d6: 2 attack, 3–5 hostile, 6–8 unsure, 9–11 talk, 12 friendly. Charisma 3 is ${charisma[0]}, 4–8 ${charisma[1]}, 13–17 ${charisma[2]} and 18 ${charisma[3]}.`,
    ],
  };
}

function loadSection({ options }: Rules): SummarySection {
  return {
    title: 'Load',
    notes: [
      options[LOAD_BY_ARMOUR.id]
        ? 'Unarmoured 120′, leather 90′, metal 60′; 30′ less with much treasure.'
        : '400 coins: 120′; 600: 90′; 800: 60′; 1,600: 30′. Sundries are 80.',
      'That is a turn’s exploring or a round’s running. A third is a round’s move, and a fifth is miles a day.',
    ],
  };
}

export function summary(rules: Rules): SummarySection[] {
  return [
    roundSection(rules),
    modifierSection(
      rules,
      RANGE,
      'Strength adjusts melee attacks and damage, Dexterity missiles and AC, and Wisdom saves against magic.',
    ),
    attackSection(rules),
    saveSection(CHARTS),
    monsterSection(rules),
    armourSection(rules, (armourClass) => (rules.options[ASCENDING_AC.id] ? ASCENDS_FROM - armourClass : armourClass)),
    weaponSection(rules),
    encounterSection(),
    loadSection(rules),
  ];
}
