import type { Content } from '../content';
import type { RawCampaign } from '../raw-campaign';
import { recoverAsterisks } from './asterisks';
import { giveBuiltInPowers } from './built-in-powers';
import { identifyEntries, keepOpenCard, tieBandToOpenCard } from './cards-and-entries';
import { accountForDaySoFar } from './day-so-far';
import { reconcileFights } from './fight-accounts';
import { traceGrudges } from './fight-grudges';
import { identifyInFights } from './fight-ids';
import { shortenFights } from './fight-logs';
import { markBandNames, markJournalNumberings } from './hex-numberings';
import { gatherHouseRules } from './house-rules';
import { linkNames } from './linked-names';
import { linkListedKit } from './listed-kit';
import { gatherParty } from './one-party';
import { giveSurpriseOdds } from './surprise-odds';
import { keepTableOdds } from './table-odds';
import { recoverTreasureTypes } from './treasure-types';
import { refileTypedDice } from './typed-dice';
import { markUsualExperience } from './usual-experience';

/** Each step changes one subject in place. Nothing outside this folder knows format 1's shape. */
const STEPS: readonly ((campaign: RawCampaign, content: Content) => void)[] = [
  identifyInFights,
  reconcileFights,
  traceGrudges,
  markJournalNumberings,
  markBandNames,
  giveSurpriseOdds,
  tieBandToOpenCard,
  accountForDaySoFar,
  linkListedKit,
  gatherHouseRules,
  shortenFights,
  gatherParty,
  keepOpenCard,
  identifyEntries,
  refileTypedDice,
  giveBuiltInPowers,
  recoverAsterisks,
  recoverTreasureTypes,
  markUsualExperience,
  linkNames,
  keepTableOdds,
];

export function upgradeFormat1(campaign: RawCampaign, content: Content): RawCampaign {
  for (const step of STEPS) step(campaign, content);
  return { ...campaign, people: {}, rumours: {}, piles: {}, sites: {} };
}
