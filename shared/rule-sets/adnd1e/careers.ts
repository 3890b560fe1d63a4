import type { Careers } from '../../rules/party/careers';
import { advancedCareers } from '../common/advanced-careers';

export const CAREERS: Careers = {
  ...advancedCareers('666532', '1 2 21 32 421 432 4321 4332 44321 44322 44433 544331 554332 5554421'),
  rewardsTreasure: true,
  borrowed: 'Experience and hit dice are AD&D 2e’s.',
};
