import { type Modifier, negated, nonZero, sumOf } from '../../base/dice/roll';
import { minus } from '../../base/text/wording';
import type { Creature } from '../../model/bestiary/creature';
import type { Combatant } from '../../model/combat/fight';
import { asFought, numbersOf } from '../../rules/combat/combatants/numbers';
import { hasCondition } from '../../rules/combat/effects/conditions';
import { rowsOf } from '../../rules/combat/house-rules/rule-table';
import type { Blow, FightView, RuleSet, Rules, ShownAttack } from '../../rules/combat/rule-set';
import { advancedArmourWorth, advancedBonuses, advancedDefence, advancedMovement } from '../common/advanced-numbers';
import { ADVANCED_SPEECH } from '../common/advanced-speech';
import { ADVANCED_TABLES, ADVANCED_WEAPONS } from '../common/advanced-tables';
import { CHARGE, chargingDefence } from '../common/charge';
import { firstEditionMagic } from '../common/magic';
import { parryingDefence } from '../common/parry';
import { secondEditionHarm } from '../common/second-edition-harm';
import { secondEditionMorale } from '../common/second-edition-morale';
import {
  FROM_BEHIND,
  HARD_COVER,
  HIGHER_GROUND,
  isFromBehind,
  SHOT_FROM_BEHIND,
  SOFT_COVER,
} from '../common/situations';
import { againstDefence, damageOfAtLeastOne } from '../common/striking';
import { FIRST_EDITION_UNDERGROUND } from '../common/underground';
import { ACTIONS } from './actions';
import { CAREERS } from './careers';
import { armourTypeOf, characterNumbers, creatureNumbers, matrixRoll } from './numbers';
import { ARMOUR_MATTERS, OPTIONS } from './options';
import { schedule } from './schedule';
import { summary } from './summary';
import { AGAINST_ARMOUR, AGAINST_CREATURES, ARMOUR_TYPES, type WeaponRowId, weaponRowId } from './weapon-tables';

function defenceNow(view: FightView, combatant: Combatant, blow?: Blow): Modifier[] {
  const isMissile = Boolean(blow?.attack.rangeYards);
  const behind = isFromBehind(blow?.situations ?? []) && 'From behind';
  const noDexterity = behind || (hasCondition(combatant, 'charging') && 'Charging');
  return [
    ...advancedDefence(view, combatant, { isMissile, noShield: behind, noDexterity }),
    ...chargingDefence(view.rules, combatant),
    ...(behind || isMissile ? [] : parryingDefence(view.rules, combatant)),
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
function needed(view: FightView, blow: Blow): Modifier[] {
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
function showAttack(view: FightView, blow: Blow): ShownAttack {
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

/** Weapon speed plays no part in the phases, so there is none to edit. */
const { speed: _unused, ...columns } = ADVANCED_WEAPONS.columns;
const BORROWED_TABLES = ADVANCED_TABLES.map((table) => (table === ADVANCED_WEAPONS ? { ...table, columns } : table));

export const adnd1e: RuleSet = {
  id: 'adnd1e',
  name: 'AD&D 1e',
  credit: 'AD&D, first edition, in the phases of “Combat Order and Initiative”, with lettered armour types',
  speech: { ...ADVANCED_SPEECH, has: [...ADVANCED_SPEECH.has, 'armour-types'] },
  prices: 'first-edition',
  roundSeconds: 60,
  options: OPTIONS,
  tables: [AGAINST_ARMOUR, AGAINST_CREATURES, ARMOUR_TYPES, ...BORROWED_TABLES, CHARGE],
  underground: FIRST_EDITION_UNDERGROUND,
  surprise: { dice: 'd6', atMost: 2 },
  careers: CAREERS,
  characterNumbers,
  creatureNumbers,
  schedule,
  actions: ACTIONS,
  movement: { ...advancedMovement, shootsInFeetInside: true },
  attack: {
    situations: [FROM_BEHIND, HIGHER_GROUND, SHOT_FROM_BEHIND, SOFT_COVER, HARD_COVER],
    sizeWeights: { T: 1, S: 1, M: 2, L: 3, H: 3, G: 3 },
    needed,
    // The repeated 20s do the work that a natural 20 does elsewhere.
    isHit: (natural, least) => natural >= least,
    show: showAttack,
  },
  defence: { name: 'AC', armourWorth: advancedArmourWorth, now: defenceNow },
  damage: { ofHit: damageOfAtLeastOne },
  harm: secondEditionHarm,
  morale: secondEditionMorale,
  magic: firstEditionMagic,
  summary,
};
