import { sumOf } from '../dice/modifier';
import { minus } from '../text/wording';
import type { FightEvent } from './fight-event';

function describeAttack({ actor, target, weapon, needed, blows }: Extract<FightEvent, { type: 'attacked' }>): string {
  const hits = blows.filter(({ isHit }) => isHit).length;
  const detail = blows.some(({ roll }) => roll) ? `${weapon}, ${minus(sumOf(needed))}+` : weapon;
  if (blows.length === 1) return `${actor.name} ${hits ? 'hit' : 'missed'} ${target.name} (${detail})`;
  return `${actor.name}: ${hits} of ${blows.length} hit ${target.name} (${detail})`;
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
    case 'wounded':
      if (event.damage === 0) return `${event.target.name} took no damage`;
      return `${event.target.name} took ${event.damage}, leaving ${minus(event.hitPointsLeft)}`;
    case 'fell':
      return `${event.target.name} fell`;
    case 'acted':
      return `${event.actor.name} ${event.text}`;
    case 'ruled':
      return `Ruling: ${event.text}`;
    case 'healed':
      return `${event.target.name} healed ${event.amount}, to ${event.hitPointsLeft}`;
    case 'checked':
    case 'happened':
    case 'fight-ended':
      return event.text;
  }
}
