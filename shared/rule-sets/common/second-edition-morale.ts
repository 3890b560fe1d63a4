import { nonZero } from '../../base/dice/roll';
import type { Creature } from '../../model/bestiary/creature';
import { ratingOf2d6 } from '../../model/bestiary/morale-scale';
import type { Fight, MoraleCause, Side } from '../../model/combat/fight';
import type { Character } from '../../model/party/character';
import type { HitDice } from '../../model/powers/vocabulary';
import { isStanding, isSurpriseRound } from '../../rules/combat/combatants/combatants';
import { type Losses, lossesOf } from '../../rules/combat/morale/morale';
import type { Morale, MoraleModifier } from '../../rules/combat/rule-set';
import { type Figure, figureOf } from '../../rules/figure';

export const MORALE_BY_ROLE = { retainer: 12, animal: 7 };

export function characterMorale({ role, hire }: Character): Figure | null {
  if (role === 'character') return null;
  const asLoyal = role === 'retainer' && hire && ratingOf2d6(hire.loyalty);
  if (asLoyal) return figureOf('morale', 'Morale', [{ label: `Loyalty ${hire.loyalty} on 2d6`, value: asLoyal }]);
  return figureOf('morale', 'Morale', [
    { label: role === 'retainer' ? 'Hireling' : 'Animal', value: MORALE_BY_ROLE[role] },
  ]);
}

function hitDiceAdjustment({ count, bonus }: HitDice): number {
  if (count <= 0.5) return -2;
  if (count < 1 || (count === 1 && bonus < 0)) return -1;
  return [4, 9, 15].filter((least) => count >= least).length;
}

export function creatureMorale({ morale, hitDice }: Creature): Figure {
  return figureOf('morale', 'Morale', [
    { label: 'Bestiary', value: morale },
    ...nonZero('Hit dice', hitDiceAdjustment(hitDice)),
  ]);
}

function countsOf(
  fight: Fight,
  side: Side,
): { own: Losses; foes: Losses; isOutnumbered: boolean; outnumbers: boolean } {
  const own = lossesOf(fight, ({ sideId }) => sideId === side.id);
  const foes = lossesOf(fight, ({ sideId }) => sideId !== side.id);
  const [standing, against] = [own.total - own.lost, foes.total - foes.lost];
  return { own, foes, isOutnumbered: against >= 3 * standing, outnumbers: standing >= 3 * against };
}

function hasLostLeader(fight: Fight, side: Side): boolean {
  return fight.combatants.some((each) => each.sideId === side.id && each.isLeader && !isStanding(each));
}

function causes(fight: Fight, side: Side): MoraleCause[] {
  const { own, isOutnumbered } = countsOf(fight, side);
  const isHalfDown = own.lost * 2 >= own.total;
  const all = [
    side.isSurprised && isSurpriseRound(fight) && { kind: 'surprised' },
    own.lost * 4 >= own.total && { kind: 'a-quarter-down' },
    isHalfDown && { kind: 'half-down' },
    isHalfDown && (own.lost - 1) * 2 >= own.total && { kind: 'further-loss', lost: own.lost, total: own.total },
    hasLostLeader(fight, side) && { kind: 'leader-lost' },
    side.hasLostToMagic && { kind: 'an-ally-slain-by-magic' },
    isOutnumbered && own.lost > 0 && { kind: 'outmatched' },
  ];
  return all.filter((cause) => cause !== false);
}

function modifiers(fight: Fight, side: Side): MoraleModifier[] {
  const { own, foes, isOutnumbered, outnumbers } = countsOf(fight, side);
  const isHalfDown = own.lost * 2 >= own.total;
  const rows: [string, number, boolean?][] = [
    ['Cannot harm the foe', -8],
    ['Abandoned by friends', -6],
    ['Half down', -4, isHalfDown],
    ['Strongest ally killed', -4, hasLostLeader(fight, side)],
    ['Outnumbered 3 to 1', -4, isOutnumbered],
    ['Ill-treated', -4],
    ['A quarter down', -2, !isHalfDown && own.lost * 4 >= own.total],
    ['Surprised', -2, side.isSurprised && isSurpriseRound(fight)],
    ['Facing magic', -2, side.hasLostToMagic],
    ['No foe slain', -2, own.lost > 0 && foes.lost === 0],
    ['Chaotic', -1],
    ['Leader of another alignment', -1],
    ['Second check this round', -1],
    ['Lawful', 1],
    ['Defensive ground', 1, side.hasHighGround || side.cover !== 'none'],
    ['Outnumber 3 to 1', 2, outnumbers],
    ['Allied caster', 2],
    ['Well treated', 2],
    ['Defending home', 3],
    ['Hated enemy', 4],
  ];
  return rows.map(([label, value, isProposed = false]) => ({ label, value, isProposed }));
}

export const secondEditionMorale: Morale = { dice: '2d10', causes, modifiers, mostAdjustment: Infinity };
