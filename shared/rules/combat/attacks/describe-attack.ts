import { sumOf } from '../../../base/dice/roll';
import { counted, minus, signed } from '../../../base/text/wording';
import type { Called } from '../../../model/combat/fight';
import type { Attack, Strike } from '../combatants/derived-numbers';
import { spokenDefence } from '../combatants/shown-defence';
import type { Rules } from '../rule-set';

function withBonus(damage: string, { toDamage }: Strike): string {
  const [, dice = damage, own = '0'] = /^(\d*d\d+)([+-]\d+)$/.exec(damage) ?? [];
  const bonus = Number(own) + sumOf(toDamage);
  return `${dice}${bonus === 0 ? '' : signed(bonus)}`;
}

/**
 * "1d12+5", or for a routine "1d6/1d6/1d8". Where it matters, S, P or B gives the type, as in "1d6 B", and other dice
 * against large foes follow, as in "1d8 (L 1d12)".
 */
export function describeDamage({ strikes }: Attack, rules: Rules): string {
  const isTyped = rules.set.harm.soaksByType?.(rules);
  function routine(diceOf: (strike: Strike) => string): string {
    const each = strikes.map((strike) => {
      const type = isTyped && strike.type ? `\u00a0${strike.type.charAt(0).toUpperCase()}` : '';
      return `${withBonus(diceOf(strike), strike)}${type}`;
    });
    return each.length > 3 && new Set(each).size === 1 ? `${each.length} × ${each[0]}` : each.join('/');
  }
  const [usual, large] = [routine(({ damage }) => damage), routine(({ damage, largeDamage }) => largeDamage ?? damage)];
  return usual === large ? usual : `${usual} (L\u00a0${large})`;
}

/** "1", "3/2" or, for a weapon that must be reloaded, "1/4". */
export function describeRate({ attacksInTwoRounds, reloadActions }: Attack): string {
  if (reloadActions > 0) return `1/${reloadActions + 1}`;
  return attacksInTwoRounds % 2 === 0 ? String(attacksInTwoRounds / 2) : `${attacksInTwoRounds}/2`;
}

export function describeRange({ rangeYards }: Attack): string {
  return rangeYards ? `${rangeYards.short}/${rangeYards.medium}/${rangeYards.long}` : 'melee';
}

/** "1d12+5 S (3/2), +1 to hit". The bonus comes last and is named, so that it is not read as a magic weapon's plus. */
export function describeAttack(attack: Attack, rules: Rules): string {
  const toHit = sumOf(attack.strikes[0]?.toHit ?? []);
  const rate = describeRate(attack);
  return [
    describeDamage(attack, rules),
    rate === '1' ? '' : ` (${rate})`,
    attack.rangeYards ? ` ${describeRange(attack)}\u00a0yd` : '',
    toHit === 0 ? '' : `, ${signed(toHit)}\u00a0to\u00a0hit`,
  ].join('');
}

/** "3 hits for 4", "AC 5" or "a miss" */
export function describeCalled(rules: Rules, { hits = 1, hitsOn, defence, damage }: Called): string {
  const landed = hitsOn ? Object.values(hitsOn).reduce((sum, each) => sum + each, 0) : hits;
  const result =
    defence === undefined
      ? counted(landed, 'hit')
      : `${rules.set.defence.name} ${minus(spokenDefence(rules, defence))}`;
  if (landed === 0) return 'a miss';
  return damage === undefined ? result : `${result} for ${damage}`;
}
