import { sumOf } from '../../base/dice/roll';
import { minus } from '../../base/text/wording';
import type { FightEvent } from '../../model/combat/fight-log';

type Attacked = Extract<FightEvent, { type: 'attacked' }>;

/** "Mace, 13+", and whatever the rule set says of each roll. */
function attackDetail({ weapon, needed, isRollUnder, blows }: Attacked): string {
  if (!blows.some(({ roll }) => roll)) return weapon;
  const detail = `${weapon}, ${minus(sumOf(needed))}${isRollUnder ? ' or less' : '+'}`;
  const notes = blows.flatMap(({ note }) => note ?? []);
  return notes.length > 0 ? `${detail}; rolled ${notes.join(', ')}` : detail;
}

function describeAttack(event: Attacked): string {
  const { actor, target, blows } = event;
  const hits = blows.filter(({ isHit }) => isHit).length;
  const detail = attackDetail(event);
  if (blows.length === 1) return `${actor.name} ${hits ? 'hit' : 'missed'} ${target.name} (${detail})`;
  return `${actor.name}: ${hits} of ${blows.length} hit ${target.name} (${detail})`;
}

function from({ source }: { source?: string | undefined }): string {
  return source ? ` from ${source}` : '';
}

/** Whether it has a line of its own. */
export function isTold(event: FightEvent): boolean {
  return event.type !== 'hit-points-set' || event.cause !== 'untold';
}

export function describeEvent(event: FightEvent): string {
  switch (event.type) {
    case 'round-began':
      return `Round ${event.round}${event.isSurprise ? ', surprise' : ''}`;
    case 'initiative-rolled': {
      const totals = event.rolls.map(({ name, roll, modifiers }) => `${name} ${roll.total + sumOf(modifiers)}`);
      return `Initiative: ${totals.join(', ')}`;
    }
    case 'attacked':
      return describeAttack(event);
    case 'wounded': {
      const why = event.defences ? ` (${event.defences.join(', ')})` : '';
      if (event.damage === 0) return `${event.target.name} took no damage${from(event)}${why}`;
      return `${event.target.name} took ${event.damage}${from(event)}${why}, leaving ${minus(event.hitPointsLeft)}`;
    }
    case 'fell':
      return `${event.target.name} ${event.isDead ? 'died' : 'fell'}`;
    case 'acted':
      return `${event.actor.name} ${event.text}`;
    case 'ruled':
      return `Ruling: ${event.text}`;
    case 'healed':
      return `${event.target.name} healed ${event.amount}${from(event)}, to ${minus(event.hitPointsLeft)}`;
    case 'hit-points-set': {
      const change = `${event.target.name}: hit points changed from ${event.hitPointsBefore} to ${event.hitPointsLeft}`;
      return event.cause === 'ruling' ? `Ruling: ${change}` : `${change}, outside the fight`;
    }
    case 'checked':
    case 'happened':
    case 'fight-ended':
      return event.text;
  }
}
