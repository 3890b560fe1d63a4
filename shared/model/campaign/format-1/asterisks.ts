import type { RawCampaign } from '../raw-campaign';
import { creaturesInPlay } from './built-in-powers';

const BOLD = /\*\*\p{L}[^*\n]{0,80}\*\*/gu;

/** Format 1 kept the asterisks after a creature's Hit Dice only in the text that it was imported from. */
export function asterisksIn(sourceText: unknown): { asterisks?: number } {
  if (typeof sourceText !== 'string') return {};
  const [, marks] = /[\d¼-¾](\*{1,20})/.exec(sourceText.replaceAll('\\*', '*').replace(BOLD, '')) ?? [];
  return marks ? { asterisks: marks.length } : {};
}

export function recoverAsterisks(campaign: RawCampaign): void {
  for (const creature of creaturesInPlay(campaign).map(Object))
    Object.assign(creature, asterisksIn(creature.sourceText));
}
