/** B/X underground: monsters may stop for what the party throws down. */

import { REFEREE } from '../../base/dice/dice';
import { refuse } from '../../base/refusal';
import { listed } from '../../base/text/wording';
import { type Combatant, PARTY_SIDE } from '../../model/combat/fight';
import { ownGoods, type Pack, withFoundGold } from '../../model/party/inventory';
import { changeCharacter, characterOf, creatureOf } from '../combat/combatants/sheets';
import { type ChaseContext, type ChaseState, runnersOf } from './runners';
import { takeOut } from './stragglers';

export type Bait = 'food' | 'treasure';

const STOPS_ON = 3;

function temptedBy(state: ChaseState, bait: Bait): Combatant[] {
  const { fight, rules, chase } = state;
  if (!fight.inside || !rules.set.evasion || chase.quarrySideId !== PARTY_SIDE) return [];
  if (chase.baitedAt === chase.roundsRun) return [];
  return chase.pursuits
    .flatMap(({ stage, pursuers }) => (stage === 'close-contact' ? [] : runnersOf(state, pursuers)))
    .filter((row) => {
      const wits = creatureOf(row)?.intelligence;
      return wits && (wits === 'mindless' || wits === 'animal') === (bait === 'food');
    });
}

/** What could stop some of the pursuers now. There is one try between rolls. */
export function baitFor(state: ChaseState): Bait[] {
  return (['food', 'treasure'] as const).filter((bait) => temptedBy(state, bait).length > 0);
}

export function throwBait(context: ChaseContext, bait: Bait): void {
  const rows = temptedBy(context, bait);
  if (rows.length === 0) return;
  const purpose = `Stopping for ${bait}`;
  const roll = context.dice.roll({ kind: 'bait', purpose, roller: REFEREE, dice: 'd6', note: `${STOPS_ON} or less` });
  const isPassed = roll.total <= STOPS_ON;
  const text = `${listed(rows.map(({ name }) => name))} ${isPassed ? 'stopped for' : 'ran past'} the ${bait}`;
  context.log?.push({ type: 'checked', text, rolls: [{ roll, isPassed }], workings: [] });
  context.chase.baitedAt = context.chase.roundsRun;
  for (const pursuit of context.chase.pursuits) pursuit.news = text;
  if (isPassed) takeOut(rows, 'left-behind');
}

/** Ruling: a handful is ten pieces of gold, or failing that of silver. */
const HANDFUL = 10;

/** From the common purse, or else from a character's own. A retainer's is not the party's to throw. */
export function throwCoins(context: ChaseContext): void {
  const runners = context.chase.pursuits.flatMap(({ quarry }) => runnersOf(context, quarry));
  for (const isShared of [true, false]) {
    for (const coin of ['gold', 'silver'] as const) {
      for (const runner of runners) {
        const character = characterOf(runner);
        const goods = isShared ? character?.pack : character?.role !== 'retainer' && character && ownGoods(character);
        if (!goods || goods.purse[coin] < HANDFUL) continue;
        const purse = { ...goods.purse, [coin]: goods.purse[coin] - HANDFUL };
        const left: Pack = withFoundGold({ ...goods, purse }, goods.foundGold ?? 0);
        changeCharacter(runner, () =>
          isShared ? { pack: left } : { ...(goods.foundGold && { foundGold: 0 }), ...left },
        );
        context.log?.push({ type: 'happened', text: `${runner.name} threw down ${HANDFUL} ${coin} pieces` });
        return;
      }
    }
  }
  refuse(`Nobody who is running has ${HANDFUL} coins of gold or silver to throw.`);
}
