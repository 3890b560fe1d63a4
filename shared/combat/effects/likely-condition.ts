import type { ConditionId } from './conditions';

/** Whole names only: "Cure blindness" and "Hold portal" must propose nothing. */
const SPELLS: [name: RegExp, condition: ConditionId][] = [
  [/^sleep$/i, 'asleep'],
  [/^hold (person|monster|animal)$/i, 'held'],
  [/^blindness$/i, 'blinded'],
  [/^invisibility$/i, 'invisible'],
  [/^haste$/i, 'hasted'],
  [/^slow$/i, 'slowed'],
  [/^bless$/i, 'blessed'],
  [/^curse$/i, 'cursed'],
];

export function likelyCondition(spellName: string): ConditionId | undefined {
  return SPELLS.find(([name]) => name.test(spellName.trim()))?.[1];
}
