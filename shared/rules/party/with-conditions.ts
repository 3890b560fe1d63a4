import type { Character } from '../../model/party/character';
import type { LastingCondition } from '../../model/powers/effect';

export function withConditions({ conditions: _, ...character }: Character, conditions: LastingCondition[]): Character {
  return conditions.length > 0 ? { ...character, conditions } : character;
}
