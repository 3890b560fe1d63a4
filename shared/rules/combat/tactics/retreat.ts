/** Knowing when a foe cannot be harmed, or not enough to matter. */
import type { Combatant } from '../../../model/combat/fight';
import { kindOf } from '../../../model/powers/condition-kinds';
import { blowsAt } from '../attacks/aim';
import { chanceToHit } from '../attacks/blows';
import { actingCount, isInMelee } from '../combatants/combatants';
import type { FightView } from '../rule-set';
import { type Planning, turningBy, worthInReserve } from './powers';
import { isAble } from './ranks';
import { damageOf, hasDefences, hasWeaponFor, weaponsOf } from './weapons';
import { hitPointsIn } from './worth';

/** Those who can do nothing hold the line for no longer than this, while the few who can do the work. */
const ROUNDS_TO_HOLD = 12;

const isRunning = ({ conditions }: Combatant): boolean => conditions.some((each) => kindOf(each).flees);

function damageARound(view: FightView, row: Combatant, foes: readonly Combatant[]): number {
  let best = 0;
  for (const attack of weaponsOf(view, row))
    for (const foe of foes) {
      const damage = (damageOf(view, row, attack, foe) * attack.attacksInTwoRounds) / 2;
      const [blow] = damage > 0 ? blowsAt(view, row, foe, attack) : [];
      if (blow) best = Math.max(best, damage * chanceToHit(view, blow));
    }
  return best * actingCount(row);
}

/**
 * Nothing that the side has works on any foe who is left, standing or about to rise. Or most of it has no weapon that
 * works, and the rest would take too long. Nobody runs from foes who are running themselves.
 */
export function mustRun(view: Planning, row: Combatant, foes: readonly Combatant[]): boolean {
  if (!foes.every(hasDefences) || (foes.length > 0 && foes.every(isRunning))) return false;
  const friends = view.fight.combatants.filter((each) => each.sideId === row.sideId && isAble(each));
  const armed = friends.filter((friend) => hasWeaponFor(view, friend, foes));
  // Those who have run still count, so that the last few do not think again and stay.
  const gone = view.fight.combatants.filter((each) => each.sideId === row.sideId && each.presence === 'fled');
  if (armed.length * 2 >= friends.length + gone.length) return false;
  let toDeal = hitPointsIn(foes.filter(isAble));
  if (toDeal === 0 && armed.length > 0) return false;
  for (const friend of armed) toDeal -= ROUNDS_TO_HOLD * damageARound(view, friend, foes);
  if (toDeal <= 0 && armed.length > 0) return false;
  return !friends.some((friend, index) => {
    // Anyone can reach the shared pack, but its flasks are there only once.
    const worth = worthInReserve(view, friend, index === 0);
    toDeal -= worth;
    return worth > 0 && toDeal <= 0;
  });
}

/** While most of a side has no weapon that works, the few who have do not go in before the turning has been tried. */
export function awaitsTurning(view: Planning, row: Combatant, foes: readonly Combatant[]): boolean {
  if (!foes.every(hasDefences) || isInMelee(view.fight, row)) return false;
  const friends = view.fight.combatants.filter((each) => each.sideId === row.sideId && isAble(each));
  const armed = friends.filter((friend) => hasWeaponFor(view, friend, foes));
  return armed.length * 2 < friends.length && friends.some((friend) => turningBy(view, friend));
}
