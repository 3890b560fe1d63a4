import { durationText } from '../../model/calendar/clock';
import type { LastingCondition } from '../../model/powers/effect';

/** "Paralysed, 20 minutes left" */
export function conditionText({ name, endsAt }: LastingCondition, minute: number): string {
  return endsAt === null ? `${name}, until cured` : `${name}, ${durationText(endsAt - minute)} left`;
}

export { LASTING_KINDS } from '../../rules/combat/effects/lasting-conditions';
