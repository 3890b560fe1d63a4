import { scoreOn2d6 } from '../../model/bestiary/morale-scale';
import type { Character } from '../../model/party/character';
import { lossesOf } from '../../rules/combat/morale/morale';
import type { Morale } from '../../rules/combat/rule-set';
import { type Figure, figureOf } from '../../rules/figure';
import { MORALE_BY_ROLE } from '../common/second-edition-morale';

export function moraleFigure(rating: number): Figure {
  return figureOf('morale', 'Morale', [{ label: 'Rating', value: scoreOn2d6(rating) }]);
}

export function followersMorale({ role, hire }: Character): Figure | null {
  if (role === 'retainer' && hire) return figureOf('morale', 'Loyalty', [{ label: 'Loyalty', value: hire.loyalty }]);
  return role === 'character' ? null : moraleFigure(MORALE_BY_ROLE[role]);
}

export const morale: Morale = {
  dice: '2d6',
  mostAdjustment: 2,
  neverFightsAt: 2,
  neverChecksAt: 12,
  chaseRoundsPerCheck: 5,
  causes(fight, side) {
    const { total, lost, helpless } = lossesOf(fight, ({ sideId }) => sideId === side.id);
    const lone = total === 1 ? fight.combatants.find(({ sideId }) => sideId === side.id)?.members[0] : undefined;
    const all = [
      lone !== undefined && lone.hitPoints < lone.startHitPoints && { kind: 'first-hit' },
      lone !== undefined && lone.hitPoints * 4 <= lone.maxHitPoints && { kind: 'a-quarter-of-its-hit-points-left' },
      lost > helpless && { kind: 'first-death' },
      lost * 2 >= total && { kind: 'half-the-side-out' },
    ];
    return all.filter((cause) => cause !== false);
  },
  modifiers: () => [
    { label: 'Going badly', value: -2, isProposed: false },
    { label: 'Uneasy', value: -1, isProposed: false },
    { label: 'Confident', value: 1, isProposed: false },
    { label: 'Winning', value: 2, isProposed: false },
  ],
};
