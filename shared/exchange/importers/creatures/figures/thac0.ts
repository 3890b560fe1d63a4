import type { Overrides } from '../../../../base/fields';
import { TalliedText } from '../../../../base/text/tallied-text';
import { hitDiceText } from '../../../../model/bestiary/creature';
import type { HitDice } from '../../../../model/powers/vocabulary';
import { choiceToRules, RULE_SETS } from '../../../../rule-sets/registry';
import { plainMonster } from '../../../../rules/combat/attacks/comparison';
import { numbersOf } from '../../../../rules/combat/combatants/numbers';
import type { Account } from '../account';
import type { Layout } from '../layouts';
import { wordsOfGrade } from './grades';
import type { Strength } from './hit-dice';

/** Strength or a magic weapon may account for this much. */
const LEEWAY = 3;

function derivedThac0s(hitDice: HitDice): { id: string; value: number }[] {
  const sheet = plainMonster(hitDice);
  return RULE_SETS.flatMap(({ id }) => {
    const { thac0 } = numbersOf(sheet, choiceToRules({ ruleSetId: id }));
    return thac0.id === 'thac0' ? { id, value: thac0.value } : [];
  });
}

/** A THAC0 that some rule set gives for these hit dice is only its book's table. Any other belongs to the creature. */
export function readThac0(account: Account, layout: Layout, { hitDice, isPrinted }: Strength): Overrides {
  const field = account.field('thac0');
  const graded = wordsOfGrade(field, hitDice.count);
  const text = graded === undefined ? field : new TalliedText(graded ?? '');
  const printed = text.takeNumber(/(?<![\d+[-])(-?\d+)(?![\dd])/);
  const apart = account.field('attackBonus').takeNumber(/([+-]?\d+)/);
  const bonus = text.takeNumber(/\[ ?([+-]?\d+) ?\]|(\+\d+)/) ?? apart;
  // Those of other grades and other weapons.
  text.pass(/(?<![\w#])(?:20|1?\d)(?![\dd])/);
  // Basic Fantasy prints its own table's bonus after the Hit Dice.
  const tabled = account.field('hitDice').takeNumber(/\((\+\d+)\)/);

  const withNoBonus = layout.unarmoured + (layout.ascendsFrom ?? 10);
  const thac0 = printed ?? withNoBonus - (bonus ?? tabled ?? Number.NaN);
  if (Number.isNaN(thac0)) return {};
  if (thac0 < -10 || thac0 > 25) {
    account.doubt('hitDice', `THAC0 ${thac0} is off the scale, so it comes from the Hit Dice.`);
    return {};
  }
  if (
    printed !== undefined &&
    bonus !== undefined &&
    (text.has(/\[/) || apart !== undefined) &&
    ![19, 20].includes(printed + bonus)
  )
    account.doubt('hitDice', `THAC0 ${printed} is not an attack bonus of ${bonus}.`);

  const derived = derivedThac0s(hitDice);
  const values = derived.map(({ value }) => value);
  const [best, worst] = [Math.min(...values), Math.max(...values)];
  if (isPrinted && (thac0 < best - LEEWAY || thac0 > worst + LEEWAY))
    account.doubt(
      'hitDice',
      `THAC0 ${thac0} is far from the ${thac0 < best ? best : worst} of ${hitDiceText(hitDice)} HD.`,
    );
  if (values.includes(thac0) || (printed ?? bonus) === undefined) return {};
  account.note(
    'assumed',
    'the printed THAC0 is not what the hit dice give, so it was kept in place of the derived one.',
  );
  return Object.fromEntries(derived.map(({ id }) => [id, { thac0 }]));
}
