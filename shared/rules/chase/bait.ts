/** B/X underground: monsters may stop for what the party throws down. */

import { REFEREE } from '../../base/dice/dice';
import { refuse } from '../../base/refusal';
import { listed } from '../../base/text/wording';
import { type Combatant, PARTY_SIDE } from '../../model/combat/fight';
import type { Character } from '../../model/party/character';
import { emptyPack, ownGoods, type Pack, purseGold } from '../../model/party/inventory';
import { changeCharacter, characterOf, creatureOf } from '../combat/combatants/sheets';
import { divideGoods } from '../goods/divide';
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

type Source = 'pack' | 'treasure' | 'own';

/** A retainer's own coins are not the party's to throw. */
function coinsFrom(character: Character, source: Source, gold: number): Pack | null {
  if (source === 'pack') return character.pack;
  const goods = ownGoods(character);
  return (source === 'treasure' ? (goods.foundGold ?? 0) >= gold : character.role !== 'retainer') ? goods : null;
}

/** From the common purse, then from the treasure that anyone carries, and last from a character's own coins. */
export function throwCoins(context: ChaseContext): void {
  const runners = context.chase.pursuits.flatMap(({ quarry }) => runnersOf(context, quarry));
  for (const source of ['pack', 'treasure', 'own'] as const) {
    for (const coin of ['gold', 'silver'] as const) {
      const purse = { ...emptyPack().purse, [coin]: HANDFUL };
      for (const runner of runners) {
        const character = characterOf(runner);
        const goods = character && coinsFrom(character, source, purseGold(purse));
        if (!goods || goods.purse[coin] < HANDFUL) continue;
        const first = source === 'pack' || character.role === 'animal' ? 'old' : 'found';
        const { left } = divideGoods(goods, { purse, counts: goods.items.map(() => 0) }, first);
        changeCharacter(runner, () =>
          source === 'pack' ? { pack: left } : { ...(goods.foundGold && { foundGold: 0 }), ...left },
        );
        context.log?.push({ type: 'happened', text: `${runner.name} threw down ${HANDFUL} ${coin} pieces` });
        return;
      }
    }
  }
  refuse(`Nobody who is running has ${HANDFUL} coins of gold or silver to throw.`);
}
