import { attackAction } from '../../combat/actions/attack';
import { castAction, stuntAction } from '../../combat/actions/free-form';
import { advanceAction, fallBackAction, fleeAction } from '../../combat/actions/move';
import { passAction, recoverAction, reloadAction } from '../../combat/actions/upkeep';
import { circumstances, RANDOM_MELEE, RANGE_BAND_NAMES, rangeBand } from '../../combat/aim';
import { asWorn } from '../../combat/as-worn';
import { damageDice } from '../../combat/blows';
import type { Combatant } from '../../combat/fight';
import { atLeast } from '../../combat/harm';
import { numbersOf } from '../../combat/numbers';
import type { Blow, FightView, RuleSet } from '../../combat/rule-set';
import { sideInitiative } from '../../combat/schedules';
import type { Roll } from '../../dice/dice';
import { diceRange } from '../../dice/expression';
import { type Modifier, negated, nonZero, sumOf } from '../../dice/modifier';
import { parseDice } from '../../dice/parse-dice';
import { againstDefence, canUseShield } from '../common/defence';
import { hitsOnTwentyMissesOnOne } from '../common/derivation';
import { FROM_BEHIND, HARD_COVER, isFromBehind, SOFT_COVER } from '../common/situations';
import { morale } from './morale';
import { characterNumbers, creatureNumbers, shieldParts } from './numbers';
import { FULL_DAMAGE, REPEATED_TWENTIES } from './options';
import { summary } from './summary';
import { RANGE_TO_HIT, tableRoll } from './tables';

function defenceNow({ rules }: FightView, combatant: Combatant, isBehind = false): Modifier[] {
  const { sheet } = combatant;
  const isUseless = sheet.kind === 'character' && (isBehind || !canUseShield(combatant, rules));
  const lost = nonZero(
    isBehind ? 'No shield behind' : 'Shield slung',
    isUseless ? -sumOf(shieldParts(asWorn(sheet))) : 0,
  );
  return [...numbersOf(sheet, rules).defence.parts, ...lost];
}

function needed(view: FightView, blow: Blow): Modifier[] {
  const { actor, target, attack, strike, distanceYards, situations } = blow;
  const lookedUp = [
    { label: 'THAC0', value: numbersOf(actor.sheet, view.rules).thac0.value },
    ...againstDefence(defenceNow(view, target, isFromBehind(situations))),
  ];
  const plain = sumOf(lookedUp);
  const band = attack.rangeYards && rangeBand(attack.rangeYards, distanceYards);
  return [
    ...lookedUp,
    ...nonZero('The table repeats', view.rules.options[REPEATED_TWENTIES.id] ? tableRoll(plain) - plain : 0),
    ...negated([
      ...strike.toHit,
      ...circumstances(view, blow),
      ...(band ? nonZero(RANGE_BAND_NAMES[band], RANGE_TO_HIT[band]) : []),
    ]),
  ];
}

function damage({ rules }: FightView, blow: Blow, roll: Roll, natural: number | null): Modifier[] {
  const isFull = natural === 20 && rules.options[FULL_DAMAGE.id];
  return atLeast(1, [
    ...damageDice(blow, roll),
    ...nonZero('Natural 20, full damage', isFull ? diceRange(parseDice(roll.dice)).max - roll.total : 0),
    ...blow.strike.toDamage,
  ]);
}

/** MV 12 is 120 feet a turn: 40 feet a round while fighting, and 120 running. */
function moveYards(movement: number): ReturnType<RuleSet['moveYards']> {
  const runningYards = (movement * 10) / 3;
  return { withAttack: Math.floor(runningYards / 3), alone: Math.floor(runningYards) };
}

export const cyclopedia: RuleSet = {
  id: 'cyclopedia',
  name: 'Rules Cyclopedia',
  credit: 'The D&D Rules Cyclopedia, as read in “RPG Week: D&D Rules Cyclopedia Day Four”',
  roundSeconds: 10,
  options: [REPEATED_TWENTIES, FULL_DAMAGE, RANDOM_MELEE],
  defenceName: 'AC',
  surprise: { dice: 'd6', atMost: 2 },
  deriveNumbers: (sheet, rules) =>
    sheet.kind === 'character' ? characterNumbers(sheet.character) : creatureNumbers(sheet.creature, rules),
  moveYards,
  schedule: sideInitiative('d6'),
  actions: [
    attackAction,
    advanceAction,
    fallBackAction,
    fleeAction,
    castAction,
    stuntAction,
    reloadAction,
    recoverAction,
    passAction,
  ],
  situations: [FROM_BEHIND, SOFT_COVER, HARD_COVER],
  harm: { stateAt: (_rules, _sheet, hitPoints) => (hitPoints > 0 ? 'up' : 'dead'), soak: () => [] },
  morale,
  defenceNow,
  needed,
  isHit: hitsOnTwentyMissesOnOne,
  damage,
  summary,
};
