import type { DamageType } from '../../bestiary/creature';
import { asFought } from '../../combat/combatants/animals';
import { asWorn } from '../../combat/combatants/as-worn';
import { numbersOf } from '../../combat/combatants/numbers';
import type { Combatant } from '../../combat/fight';
import type { FightView, Harm } from '../../combat/rule-set';
import { type Modifier, nonZero } from '../../dice/modifier';
import { secondEditionHarm } from '../common/second-edition-harm';
import { SOAK_BY_TYPE } from './options';
import { armourRow } from './tables';

function soak({ rules }: FightView, combatant: Combatant, type: DamageType | null): Modifier[] {
  const sheet = asFought(combatant.sheet);
  const figure = numbersOf(combatant.sheet, rules).others.find(({ id }) => id === 'soak');
  if (!figure) return [];
  if (sheet.kind === 'creature' || figure.isOverridden || !type || !rules.options[SOAK_BY_TYPE.id]) {
    return nonZero('Soak', -figure.value);
  }
  const { armourId, plus } = asWorn(sheet).armour;
  return nonZero(`Soak (${type})`, -(armourRow(rules, armourId)[type] + plus));
}

export const harm: Harm = { ...secondEditionHarm, soak };
