/** Calling for help, and its coming. */
import { creatureCount } from '../../../model/bestiary/creature';
import type { Combatant, Fight } from '../../../model/combat/fight';
import type { EffectOf } from '../../../model/powers/effect';
import { atLevel, roundsIn } from '../../../model/powers/scaled';
import { rollerOf } from '../combatants/combatants';
import { labelNewcomers } from '../combatants/labels';
import { freeName, takeRowId } from '../combatants/mobs';
import { creatureOf } from '../combatants/sheets';
import { keepMoraleDue } from '../morale/morale';
import { mobToCombatant } from '../opening/muster';
import type { FightContext } from '../rule-set';
import type { Use } from './reach';

/** In one fight, however often the call is made. */
export const MOST_SUMMONED = 100;

function roomLeft({ combatants, arrivals = [] }: Fight): number {
  const come = combatants.reduce((sum, row) => sum + (row.isSummoned ? row.members.length : 0), 0);
  return MOST_SUMMONED - come - arrivals.reduce((sum, { count }) => sum + count, 0);
}

export function summon(context: FightContext, caller: Combatant, use: Use, effect: EffectOf<'summons'>): void {
  const { fight, rules, dice, log } = context;
  const creature = fight.library?.creatures[effect.creatureId];
  const roll = (kind: string, purpose: string, thrown: string): number =>
    dice.roll({ kind, purpose, roller: rollerOf(caller), dice: thrown, note: use.name }).total;
  const room = creature && !caller.isSummoned ? roomLeft(fight) : 0;
  const count = room > 0 ? Math.min(room, roll('summoned', 'Number summoned', effect.count)) : 0;
  if (!creature || count <= 0) {
    const why = !creature
      ? ' (its creature is not in the bestiary)'
      : caller.isSummoned
        ? ' (the summoned cannot summon)'
        : '';
    log?.push({ type: 'happened', text: `Nothing answered ${use.name}${why}` });
    return;
  }
  const { amount, unit } = effect.after ?? { amount: '1', unit: 'rounds' };
  const delay = Math.max(1, roll('delay', `How many ${unit}`, atLevel(amount, use.level)));
  const round = fight.round + roundsIn(delay, unit, rules.set.roundSeconds);
  const { sideId, positionYards } = caller;
  fight.arrivals = [...(fight.arrivals ?? []), { creature, count, round, sideId, positionYards }];
  log?.push({ type: 'happened', text: `${use.name}: ${creatureCount(creature, count)} will come in round ${round}` });
}

/** As a round opens, before initiative. They come to where the call was made. */
export function bringArrivals(context: FightContext): void {
  const { fight, rules, dice, log } = context;
  if (!fight.arrivals) return;
  for (const { round, ...coming } of fight.arrivals) {
    if (round > fight.round) continue;
    const kin = fight.combatants.filter((row) => creatureOf(row)?.id === coming.creature.id);
    const firstNumber = 1 + Math.max(0, ...kin.flatMap(({ members }) => members.map(({ number }) => number)));
    const mob = mobToCombatant(rules, dice, { ...coming, id: takeRowId(fight), firstNumber });
    labelNewcomers(fight, mob);
    keepMoraleDue(context);
    fight.combatants.push({ ...mob, name: freeName(fight, mob.name), isSummoned: true });
    log?.push({ type: 'happened', text: `${creatureCount(coming.creature, coming.count)} answered the call` });
  }
  fight.arrivals = fight.arrivals.filter(({ round }) => round > fight.round);
  if (fight.arrivals.length === 0) delete fight.arrivals;
}
