import { type Modifier, negated, nonZero, sumOf } from '../../base/dice/modifier';
import { minus } from '../../base/text/wording';
import type { Creature } from '../../model/bestiary/creature';
import type { Combatant } from '../../model/combat/fight';
import { asFought } from '../../rules/combat/combatants/animals';
import { numbersOf } from '../../rules/combat/combatants/numbers';
import { hasCondition } from '../../rules/combat/effects/conditions';
import { rowsOf } from '../../rules/combat/house-rules/rule-table';
import type { Blow, FightView, Rules, ShownAttack } from '../../rules/combat/rule-set';
import { advancedBonuses, advancedDefence } from '../common/advanced-numbers';
import { chargingDefence } from '../common/charge';
import { parryingDefence } from '../common/parry';
import { isFromBehind } from '../common/situations';
import { againstDefence } from '../common/striking';
import { matrixRoll } from './matrices';
import { armourTypeOf } from './numbers';
import { ARMOUR_MATTERS } from './options';
import { AGAINST_ARMOUR, AGAINST_CREATURES, type WeaponRowId, weaponRowId } from './weapon-tables';

export function defenceNow(view: FightView, combatant: Combatant, blow?: Blow): Modifier[] {
  const isMissile = Boolean(blow?.attack.rangeYards);
  const behind = isFromBehind(blow?.situations ?? []) && 'From behind';
  const noDexterity = behind || (hasCondition(combatant, 'charging') && 'Charging');
  return [
    ...advancedDefence(view, combatant, { isMissile, noShield: behind, noDexterity }),
    ...chargingDefence(view.rules, combatant),
    ...(behind || isMissile ? [] : parryingDefence(combatant)),
  ];
}

/** "Dragons" covers a red dragon, unless a longer name fits it too. */
function againstCreature(rules: Rules, rowId: WeaponRowId, { name, plural }: Creature): Modifier | undefined {
  return Object.values(rowsOf(rules, AGAINST_CREATURES))
    .flatMap(({ weapon, creature, toHit }) => {
      const wanted = creature.trim().toLowerCase();
      const fits = (each: string): boolean => ` ${each.toLowerCase()}`.endsWith(` ${wanted}`);
      if (weapon !== rowId || !(fits(name) || fits(plural))) return [];
      return { label: `${AGAINST_ARMOUR.rowLabel(rowId)} against ${creature.trim()}`, value: toHit };
    })
    .sort((a, b) => b.label.length - a.label.length)[0];
}

function weaponModifier(rules: Rules, { attack, strike, target: { sheet } }: Blow): Modifier[] {
  const rowId = weaponRowId(attack, strike);
  const special = rules.edits && sheet.kind === 'creature' && againstCreature(rules, rowId, sheet.creature);
  if (special) return [special];
  if (!rules.options[ARMOUR_MATTERS.id]) return [];
  const letter = armourTypeOf(rules, asFought(sheet));
  const row = rowsOf(rules, AGAINST_ARMOUR)[rowId];
  return nonZero(`${row.name} against type ${letter}`, row[letter]);
}

/** The matrix is read first, and bonuses go on the roll. */
export function needed(view: FightView, blow: Blow): Modifier[] {
  const lookedUp = [
    { label: 'THAC0', value: numbersOf(blow.actor.sheet, view.rules).thac0.value },
    ...againstDefence(defenceNow(view, blow.target, blow)),
  ];
  const plain = sumOf(lookedUp);
  return [
    ...lookedUp,
    ...nonZero('The matrix repeats 20', matrixRoll(plain) - plain),
    ...negated([...advancedBonuses(view, blow), ...weaponModifier(view.rules, blow)]),
  ];
}

const CELLS_SHOWN = 9;

/** The stretch of the attacker's matrix that holds the target's AC. */
export function showAttack(view: FightView, blow: Blow): ShownAttack {
  const base = numbersOf(blow.actor.sheet, view.rules).thac0.value;
  const armourClass = sumOf(defenceNow(view, blow.target, blow));
  const worst = Math.max(armourClass, Math.min(10, armourClass + Math.floor(CELLS_SHOWN / 2)));
  const cells = Array.from({ length: CELLS_SHOWN }, (_, step) => worst - step).map((each) => ({
    top: minus(each),
    bottom: minus(matrixRoll(base - each)),
    isMarked: each === armourClass,
  }));
  return { row: { headings: ['AC', 'Roll'], cells } };
}
