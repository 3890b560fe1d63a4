import { sumOf } from '../../dice/modifier';
import { signed } from '../../text/wording';
import type { Attack } from '../combatants/derived-numbers';

/** "1d12+5", or for a routine "1d6/1d6/1d8". */
export function describeDamage({ strikes }: Attack): string {
  const each = strikes.map(({ damage, toDamage }) => {
    const [, dice = damage, own = '0'] = /^(\d*d\d+)([+-]\d+)$/.exec(damage) ?? [];
    const bonus = Number(own) + sumOf(toDamage);
    return `${dice}${bonus === 0 ? '' : signed(bonus)}`;
  });
  return each.length > 3 && new Set(each).size === 1 ? `${each.length} × ${each[0]}` : each.join('/');
}

/** "1", "3/2" or, for a weapon that must be reloaded, "1/4". */
export function describeRate({ attacksInTwoRounds, reloadActions }: Attack): string {
  if (reloadActions > 0) return `1/${reloadActions + 1}`;
  return attacksInTwoRounds % 2 === 0 ? String(attacksInTwoRounds / 2) : `${attacksInTwoRounds}/2`;
}

export function describeRange({ rangeYards }: Attack): string {
  return rangeYards ? `${rangeYards.short}/${rangeYards.medium}/${rangeYards.long}` : 'melee';
}
