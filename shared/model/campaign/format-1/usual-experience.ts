import type { RawCampaign } from '../raw-campaign';
import { creaturesInPlay } from './built-in-powers';

/** Format 1 did not say whether an imported creature's experience was printed or filled in. Its source text does. */
export function markUsualExperience(campaign: RawCampaign): void {
  for (const creature of creaturesInPlay(campaign).map(Object)) {
    const { armourBase, sourceText } = creature;
    if (armourBase === 9 && typeof sourceText === 'string' && !/\b(?:x\.?p|exp)/i.test(sourceText))
      creature.hasUsualExperience = true;
  }
}
