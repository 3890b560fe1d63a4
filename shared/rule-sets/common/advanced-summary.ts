/** Sections of the printed summary that the AD&D family shares, with house rules applied. */

import { idsOf } from '../../base/fields';
import { capitalised, minus, signed } from '../../base/text/wording';
import type { ArmourId } from '../../model/party/equipment';
import { CONDITIONS } from '../../model/powers/condition-kinds';
import { conditionEffects, factorValue, situationToHit } from '../../rules/combat/house-rules/common-tables';
import { isListed, numberIn, rowsOf } from '../../rules/combat/house-rules/rule-table';
import type { Rules, Situation, SummarySection } from '../../rules/combat/rule-set';
import { kitName } from '../../rules/combat/speech';
import {
  ADVANCED_ARMOUR,
  ADVANCED_MODIFIERS,
  ADVANCED_SHIELDS,
  ADVANCED_WEAPONS,
  type AdvancedWeapon,
} from './advanced-tables';
import { CHARGE, HASTENING_CHARGE } from './charge';
import { SAVE_NAMES, SAVES } from './second-edition';
import { MORALE_BY_ROLE } from './second-edition-morale';

/** Labels with the same figure are listed together, from the lowest figure up. */
function byFigure(entries: readonly (readonly [label: string, value: number])[]): [term: string, meaning: string][] {
  const values = [...new Set(entries.map(([, value]) => value))].filter((value) => value !== 0).sort((a, b) => a - b);
  return values.map((value) => [
    signed(value),
    entries.flatMap(([label, each]) => (each === value ? label.toLowerCase() : [])).join('; '),
  ]);
}

/** Those that the page has no need to explain. */
const PLAIN_ACTIONS = ['attack', 'advance', 'reload', 'recover', 'aid', 'stunt', 'pass', 'use', 'wake', 'turn-undead'];

export function actionSection({ set }: Rules, notes: string[] = [], leftOut: readonly string[] = []): SummarySection {
  const explained = set.actions.filter(({ id }) => !PLAIN_ACTIONS.includes(id) && !leftOut.includes(id));
  const footnote = explained.some(({ costsOneAttack }) => costsOneAttack)
    ? ['† Costs one attack, not the whole action.']
    : [];
  return {
    title: 'Actions',
    terms: explained.map(({ label, explanation, costsOneAttack }) => [
      `${label}${costsOneAttack ? '†' : ''}`,
      explanation,
    ]),
    notes: [...footnote, ...notes],
  };
}

/** The figures that the charge's own explanation leaves out. */
export function chargeNote(rules: Rules): string {
  const figure = (id: 'to-hit' | 'defence'): string => signed(numberIn(rules, CHARGE, id));
  const sooner = rules.set.tables?.includes(HASTENING_CHARGE)
    ? `, target’s initiative ${signed(-numberIn(rules, HASTENING_CHARGE, 'target-sooner'))}`
    : '';
  return `Charge: ${figure('to-hit')} to hit, ${rules.set.defence.name} ${figure('defence')}${sooner}.`;
}

/** Situations and conditions. Each group of situations has a line of its own. */
export function situationSection(rules: Rules, notes: string[] = []): SummarySection {
  const { situations } = rules.set.attack;
  const groups = [...new Set(situations.flatMap(({ group }) => group ?? []))];
  const figured = (each: Situation): string => {
    const label = each.label.replace(`${each.group} `, '').toLowerCase();
    return `${label} ${signed(situationToHit(rules, each))}`;
  };
  const conditions = idsOf(CONDITIONS).flatMap((kind) => {
    const { attacks, meleeAgainst } = conditionEffects(rules, { kind });
    const { name } = CONDITIONS[kind];
    return [[name, attacks] as const, [`target ${name}`, meleeAgainst] as const];
  });
  const single = situations.filter(({ group }) => !group);
  return {
    title: 'Attack modifiers',
    terms: [
      ...byFigure([...single.map((each) => [each.label, situationToHit(rules, each)] as const), ...conditions]),
      ...groups.map((group): [string, string] => [
        group,
        situations.flatMap((each) => (each.group === group ? figured(each) : [])).join('; '),
      ]),
    ],
    notes,
  };
}

export function initiativeSection(rules: Rules, notes: string[] = [], leftOut: readonly string[] = []): SummarySection {
  const factors = (rules.set.schedule.factors ?? []).filter(({ id }) => !leftOut.includes(id));
  return {
    title: 'Initiative modifiers',
    terms: [
      ...byFigure(factors.map((factor) => [factor.label, factorValue(rules, factor)])),
      ...factors.flatMap(({ label, effect }): [string, string][] => (effect ? [[effect, label.toLowerCase()]] : [])),
    ],
    notes,
  };
}

function weaponRows(rules: Rules, cells: (weapon: AdvancedWeapon) => string[] | null): string[][] {
  const rows = rowsOf(rules, ADVANCED_WEAPONS);
  return idsOf(rows).flatMap((id) => {
    const figures = cells(rows[id]);
    const name = id === 'bastard-sword-two-handed' ? 'Bastard sword, 2h' : kitName(rules.set.speech, id);
    return figures ? [[name, ...figures]] : [];
  });
}

export function meleeWeaponSection(rules: Rules): SummarySection {
  const figure = (id: keyof typeof ADVANCED_MODIFIERS.rows): string => signed(numberIn(rules, ADVANCED_MODIFIERS, id));
  const rows = weaponRows(rules, ({ isMelee, damage, largeDamage, speed }) =>
    isMelee ? [damage, largeDamage, String(speed)] : null,
  );
  return {
    title: 'Melee weapons',
    tables: [{ columns: ['', 'Dmg', 'Large', 'Speed'], rows, wordColumns: 1 }],
    notes: [
      `Specialist: ${figure('specialist-hit')} to hit, ${figure('specialist-damage')} damage. Two weapons: ${figure('first-weapon')} and ${figure('second-weapon')}, eased by Dexterity; none for a ranger.`,
    ],
  };
}

export function missileWeaponSection(rules: Rules): SummarySection {
  const figure = (id: keyof typeof ADVANCED_MODIFIERS.rows): string => signed(numberIn(rules, ADVANCED_MODIFIERS, id));
  const rows = weaponRows(rules, ({ shots, damage, largeDamage, speed, short, medium, long }) => {
    if (!shots) return null;
    // Without their leading 1s, both fit in the column.
    const dice = [...new Set([damage, largeDamage])].map((each) => each.replace(/^1d/, 'd')).join('/');
    const rate = shots % 2 === 0 ? String(shots / 2) : `${shots}/2`;
    return [dice, String(speed), rate, `${short}/${medium}/${long}`];
  });
  return {
    title: 'Missiles',
    tables: [{ columns: ['', 'Dmg/large', 'Spd', 'Rate', 'Yards'], rows, wordColumns: 1 }],
    notes: [
      `Medium range ${figure('medium-range')}, long ${figure('long-range')}. A specialist’s point blank ${figure('point-blank')}: 10 yards with a bow, 20 with a crossbow.`,
    ],
  };
}

/** `suffixOf` gives what is written after an armour's AC, such as its letter. */
export function armourSection(rules: Rules, suffixOf: (armourId: ArmourId) => string = () => ''): SummarySection {
  const names = new Map<string, string[]>();
  for (const id of idsOf(ADVANCED_ARMOUR.rows)) {
    const armourClass = `${minus(numberIn(rules, ADVANCED_ARMOUR, id))}${suffixOf(id)}`;
    names.set(armourClass, [...(names.get(armourClass) ?? []), kitName(rules.set.speech, id).toLowerCase()]);
  }
  const shields = rowsOf(rules, ADVANCED_SHIELDS);
  const figures = idsOf(shields)
    .filter((id) => isListed(rules, ADVANCED_SHIELDS, id))
    .map((id) => {
      const { melee, missile } = shields[id];
      return `${kitName(rules.set.speech, id).toLowerCase()} ${signed(melee)}${missile === melee ? '' : ` (${signed(missile)} against missiles)`}`;
    });
  return {
    title: 'Armour class',
    terms: [...names].map(([armourClass, worn]) => [armourClass, worn.join(', ')]),
    notes: [`Shields: ${figures.join(', ')}. No help from behind.`],
  };
}

/** Up to `highestLevel`, to keep the page short. */
export function saveSection(highestLevel = 12): SummarySection {
  const rows = idsOf(SAVES).flatMap((group) => {
    let from = group === 'warrior' ? 0 : 1;
    return SAVES[group].flatMap(([to, saves]) => {
      const first = from;
      from = to + 1;
      const levels = to === first ? `${to}` : `${first}${to === Infinity ? '+' : `–${to}`}`;
      return first > highestLevel ? [] : [[`${capitalised(group)} ${levels}`, ...saves.map(String)]];
    });
  });
  return {
    title: 'Saves',
    tables: [{ columns: ['', ...SAVE_NAMES.map(({ label }) => label.slice(0, 3))], rows, wordColumns: 1 }],
    notes: ['Death, wand, petrify, breath, spell. A monster saves as a warrior of its hit dice.'],
  };
}

export function moraleSection(): SummarySection {
  return {
    title: 'Morale',
    notes: [
      `2d10, holding on the rating or less: hirelings ${MORALE_BY_ROLE.retainer}, animals ${MORALE_BY_ROLE.animal}. Check when surprised or outmatched, a quarter down, half down and each loss after, and for a leader lost or an ally slain by magic.`,
      'Half down, strongest ally killed or outnumbered 3 to 1: −4. A quarter down, surprised, facing magic or no foe slain: −2. Defending home +3; hated enemy +4.',
    ],
  };
}

/** For weapons whose speed the rule set does not use. */
export function withoutSpeeds({ tables = [], ...section }: SummarySection): SummarySection {
  const narrowed = tables.map(({ columns, rows, wordColumns }) => {
    const isKept = (_cell: string, index: number): boolean => !['Spd', 'Speed'].includes(columns[index] ?? '');
    return { columns: columns.filter(isKept), rows: rows.map((row) => row.filter(isKept)), wordColumns };
  });
  return { ...section, tables: narrowed };
}
