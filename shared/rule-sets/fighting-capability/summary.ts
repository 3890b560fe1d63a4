import { idsOf } from '../../base/fields';
import { spokenDefence } from '../../rules/combat/combatants/shown-defence';
import type { Rules, SummarySection } from '../../rules/combat/rule-set';
import { armourSection, modifierSection, roundNotes, saveSection, weaponSection } from '../basic/sections';
import { CALLINGS, D6_WEAPONS, type Progression, RANGE } from './numbers';
import { isAscending, isStatic, rollsLow, STRENGTH_COUNTS } from './options';

const LEVELS_PRINTED = 17;

function formulasOf(rules: Rules): string[] {
  if (rollsLow(rules)) return ['A hit: 2d6 + Defence − Attack is AC or less'];
  if (isAscending(rules)) return ['A hit: d20 + FC + bonuses is AC or more'];
  return ['A hit: d20 + FC + bonuses + AC is 20 or more', 'Best AC hit = 20 − (d20 + FC + bonuses)'];
}

function bonusesNote(rules: Rules): string {
  if (rollsLow(rules))
    return 'Experimental. Attack is a third of FC, rounded down, plus bonuses. Defence is the target’s magic and Dexterity.';
  return isStatic(rules)
    ? 'AC names the armour worn. The target’s magic and Dexterity come off the roll.'
    : 'Magic and Dexterity change AC.';
}

function capabilitySection(progression: Progression, rules: Rules): SummarySection {
  const rows = Array.from({ length: LEVELS_PRINTED }, (_, index) => index + 1).map((level) =>
    [level, ...idsOf(CALLINGS).map((calling) => progression.atLevel(calling, level, rules))].map(String),
  );
  return {
    title: 'Fighting Capability',
    tables: [{ columns: ['Level', ...Object.values(CALLINGS)], rows, wordColumns: 0 }],
    notes: [`A thief fights as a cleric. A normal man has ${progression.normalMan}.`],
  };
}

export function summary(progression: Progression, rules: Rules): SummarySection[] {
  const strength = rules.options[STRENGTH_COUNTS.id] ? ', and Strength melee attacks and damage' : '';
  const initiative = 'Each side rolls d6, and the higher goes first. A tie is simultaneous.';
  return [
    { title: 'The round', formulas: formulasOf(rules), notes: [bonusesNote(rules), initiative, ...roundNotes(rules)] },
    modifierSection(rules, RANGE, `Dexterity adjusts missiles and defence${strength}.`),
    capabilitySection(progression, rules),
    { title: 'Monsters', tables: [{ columns: ['Hit dice', 'FC'], rows: progression.monsterRows, wordColumns: 0 }] },
    armourSection(rules, (armourClass) => spokenDefence(rules, armourClass)),
    saveSection(),
    weaponSection(rules, D6_WEAPONS),
  ];
}
