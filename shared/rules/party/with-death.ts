import type { Character } from '../../model/party/character';

/** Notes when someone died, unless that is known, and forgets it when they live again. */
export function withDeath({ death, ...character }: Character, minute: number, isPoison = false): Character {
  return character.isDead ? { ...character, death: death ?? { minute, ...(isPoison && { isPoison }) } } : character;
}
