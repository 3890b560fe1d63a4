/** The parts of the printed page that OD&D and Solstice share with the Cyclopedia. */

import { idsOf } from '../../base/fields';
import { minus, rangeText, signed } from '../../base/text/wording';
import { situationToHit } from '../../rules/combat/house-rules/common-tables';
import { isListed, numberIn, type RuleTable, rowsOf } from '../../rules/combat/house-rules/rule-table';
import type { Rules, SummarySection, SummaryTable } from '../../rules/combat/rule-set';
import { kitName, movementText } from '../../rules/combat/speech';
import { ABILITY_MODIFIERS, ARMOUR, type RangeTable, SHIELDS, type WeaponTable } from './equipment';
import { type Charts, CYCLOPEDIA_CHARTS, type SaveTable } from './tables';

export function roundNotes({ set }: Rules): string[] {
  const { withAttack, alone } = set.movement.yards(12);
  return [
    `A round is ${set.roundSeconds} seconds. Surprise on 1–${set.surprise.atMost} on ${set.surprise.dice}: the other side has a free round.`,
    `At MV ${movementText(set.speech, 12)}, move ${withAttack} yards and attack, or run ${alone}. A hit does at least 1. Dead at 0.`,
    `Morale holds on the score or less on ${set.morale.dice}. Check at the first death and at half the side; a lone creature, at its first wound and at a quarter of its hit points.`,
  ];
}

function modifierRows(rules: Rules, table: RuleTable<string, { value: number }>): string[][] {
  return Object.keys(table.rows).map((id) => [table.rowLabel(id), signed(numberIn(rules, table, id))]);
}

function saveTable({ saves: tables }: Charts): SummaryTable {
  const names: Record<SaveTable, string> = {
    warrior: 'Fighter',
    priest: 'Cleric',
    wizard: 'Magic-user',
    rogue: 'Thief',
    dwarf: 'Dwarf',
    elf: 'Elf',
    halfling: 'Halfling',
  };
  const rows = idsOf(names).flatMap((table) =>
    tables[table].slice(0, 5).map(([last, saves], step, bands) => {
      return [`${names[table]} ${rangeText((bands[step - 1]?.[0] ?? 0) + 1, last)}`, ...saves.map(String)];
    }),
  );
  return { columns: ['', 'Dth', 'Wnd', 'Par', 'Bre', 'Spl'], rows, wordColumns: 1 };
}

export function saveSection(charts = CYCLOPEDIA_CHARTS): SummarySection {
  return {
    title: 'Saving throws',
    tables: [saveTable(charts)],
    notes: [
      `A monster saves as a fighter of its hit dice, or half that if it is a beast. Normal human: ${charts.normalSaves.join(', ')}.`,
    ],
  };
}

export function modifierSection(rules: Rules, range: RangeTable, abilitiesNote: string): SummarySection {
  const situations = rules.set.attack.situations.map((each) => [each.label, signed(situationToHit(rules, each))]);
  return {
    title: 'Modifiers',
    tables: [
      { columns: ['', 'To hit'], rows: [...modifierRows(rules, range), ...situations], wordColumns: 1 },
      { columns: ['Ability score', 'Modifier'], rows: modifierRows(rules, ABILITY_MODIFIERS), wordColumns: 1 },
    ],
    notes: [abilitiesNote],
  };
}

/** `shown` turns a descending AC into the one that is printed. */
export function armourSection(rules: Rules, shown = (armourClass: number): number => armourClass): SummarySection {
  const rows = idsOf(ARMOUR.rows).map((id) => [
    kitName(rules.set.speech, id),
    minus(shown(numberIn(rules, ARMOUR, id))),
  ]);
  const shields = idsOf(SHIELDS.rows)
    .filter((id) => isListed(rules, SHIELDS, id))
    .map((id) => [kitName(rules.set.speech, id), signed(shown(numberIn(rules, SHIELDS, id)) - shown(0))]);
  return {
    title: 'Armour and shields',
    tables: [{ columns: ['', 'AC'], rows: [...rows, ...shields], wordColumns: 1 }],
  };
}

export function weaponSection(rules: Rules, weapons: WeaponTable): SummarySection {
  const table = rowsOf(rules, weapons);
  const { speech } = rules.set;
  const offered = idsOf(table).filter((id) => isListed(rules, weapons, id));
  const rows = offered.map((id) => {
    const { hands, damage, short, medium, long } = table[id];
    return [kitName(speech, id), String(hands), damage, long ? `${short}/${medium}/${long}` : ''];
  });
  const reloads = offered.flatMap((id) =>
    table[id].reloadActions ? `${kitName(speech, id)}: ${table[id].reloadActions}` : [],
  );
  return {
    title: 'Weapons',
    tables: [{ columns: ['', 'Hands', 'Dmg', 'Yards'], rows, wordColumns: 1 }],
    notes: reloads.length > 0 ? [`Rounds to reload. ${reloads.join('; ')}.`] : [],
  };
}
