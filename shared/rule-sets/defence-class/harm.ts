import type { DamageType } from '../../bestiary/creature';
import { asWorn } from '../../combat/as-worn';
import { whoIs } from '../../combat/combatants';
import { addCondition, conditionOf } from '../../combat/conditions';
import type { Combatant } from '../../combat/fight';
import { numbersOf } from '../../combat/numbers';
import type { FightView, Harm } from '../../combat/rule-set';
import { rollSaves } from '../../combat/saves';
import { changeCharacter } from '../../combat/sheets';
import { type Modifier, nonZero } from '../../dice/modifier';
import { DEATHS_DOOR, SOAK_BY_TYPE } from './options';
import { armourRow } from './tables';

export const DEAD_AT = -10;
export const MASSIVE_DAMAGE = 50;

function soak({ rules }: FightView, { sheet }: Combatant, type: DamageType | null): Modifier[] {
  const figure = numbersOf(sheet, rules).others.find(({ id }) => id === 'soak');
  if (!figure) return [];
  if (sheet.kind === 'creature' || figure.isOverridden || !type || !rules.options[SOAK_BY_TYPE.id]) {
    return nonZero('Soak', -figure.value);
  }
  const { armourId, plus } = asWorn(sheet).armour;
  return nonZero(`Soak (${type})`, -(armourRow(armourId)[type] + plus));
}

export const harm: Harm = {
  soak,
  stateAt(rules, sheet, hitPoints, state) {
    if (hitPoints > 0) return 'up';
    if (!rules.options[DEATHS_DOOR.id] || sheet.kind === 'creature' || hitPoints <= DEAD_AT) return 'dead';
    return state === 'stable' ? 'stable' : 'dying';
  },
  afterWound(context, target, member, damage) {
    if (damage < MASSIVE_DAMAGE) return;
    if (harm.stateAt(context.rules, target.sheet, member.hitPoints, member.state) === 'dead') return;
    if (rollSaves(context, [{ combatant: target, members: [member] }], 'save-death').size > 0) return;
    context.log?.push({ type: 'happened', text: `The shock of the blow killed ${whoIs(target, member).name}` });
    member.hitPoints = DEAD_AT;
  },
  revive(_context, target, member) {
    member.hitPoints = 1;
    addCondition(target, conditionOf('helpless'));
    changeCharacter(target, ({ spells }) => ({ spells: spells.map((spell) => ({ ...spell, isSpent: true })) }));
  },
};
