import { counted } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/party/character';
import { campaignRules } from '../../rule-sets/registry';
import { isMoraleOn2d6 } from '../../rules/combat/combatants/spoken-figures';
import { numbersAtRest } from '../../rules/combat/opening/at-rest';
import { safePlaceOf } from '../../rules/goods/safety';
import {
  asEmployer,
  employerOf,
  employers,
  hasRoomToHire,
  offerModifiers,
  retainersOf,
  termsOf,
  USUAL_TERMS,
} from '../../rules/towns/hiring';

export const USUAL_OFFER = USUAL_TERMS;

/** Whoever is asked for, or else the best Charisma that has room. */
export function shownHiring(campaign: Campaign, employerId: string | null, offer: number) {
  const present = employers(campaign);
  const employer =
    present.find(({ id }) => id === employerId) ?? present.find((each) => hasRoomToHire(campaign, each)) ?? present[0];
  const place = safePlaceOf(campaign);
  const options = present.map(({ id, name, abilities }) => ({ id, label: `${name} (Cha ${abilities.charisma})` }));
  if (!employer) return { place, options, employer: null };
  const { most, loyalty } = asEmployer(employer);
  const kept = `${employer.name} has ${retainersOf(campaign, employer).length} of at most ${counted(most, 'retainer')}`;
  return {
    place,
    options,
    employer: {
      id: employer.id,
      modifiers: offerModifiers(employer, offer, place?.illWill),
      standing: `${kept}, who begin with loyalty ${loyalty}.`,
      isFull: !hasRoomToHire(campaign, employer),
    },
  };
}

export function shownTerms(campaign: Campaign, retainer: Character) {
  const rules = campaignRules(campaign);
  const employer = employerOf(campaign, retainer);
  const candidates = [...new Set([...employers(campaign), ...(employer ? [employer] : [])])];
  return {
    ...termsOf(campaign, rules, retainer),
    employerId: employer?.id ?? null,
    employers: candidates.map(({ id, name }) => ({ id, label: name })),
    /** Where a fight rolls other dice for it. */
    morale: isMoraleOn2d6(rules) ? undefined : numbersAtRest(retainer, rules).morale?.value,
  };
}
