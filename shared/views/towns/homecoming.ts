import { orRefusal } from '../../base/refusal';
import { listed, signed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { goldText } from '../../model/party/inventory';
import { runUnattended } from '../../play/campaign/run-command';
import { hasTreasureToShare } from '../../play/goods/unshared-treasure';
import { type HomecomingChoices, type HomecomingPlan, planHomecoming } from '../../play/towns/plan-homecoming';
import { campaignRules } from '../../rule-sets/registry';
import { TREASURE_EXPERIENCE_ID } from '../../rules/combat/house-rules/options';
import { safePlaceOf } from '../../rules/goods/safety';
import { primeBonusOf } from '../../rules/party/share-experience';
import { type Pace, partyPace } from '../../rules/travel/day/pace';
import { levelName } from '../party/character';
import { rateText, speechOf } from '../speech';

/** What the Travel screen says in a safe place, for as long as there is treasure to share. */
export function homecomingOffer(campaign: Campaign): string | null {
  if (!safePlaceOf(campaign) || !hasTreasureToShare(campaign)) return null;
  const { worthGold } = planHomecoming(campaign, {});
  return worthGold > 0 ? `treasure worth ${goldText(worthGold)}` : 'things that were found';
}

type PaidAs = NonNullable<HomecomingChoices['paidAs']>;

/** From the heaviest down. */
const PAYMENTS: { id: PaidAs; label: string }[] = [
  { id: 'gold', label: 'In gold' },
  { id: 'platinum', label: 'In platinum' },
  { id: 'savings', label: 'As savings in town' },
];

/** Coins are heavy, so the sheet is tried out. Nobody checks loyalty in the trial, lest it give the dice away. */
function paceAfter(campaign: Campaign, choices: HomecomingChoices, { shares }: HomecomingPlan): Pace {
  const loyal = shares.map(({ character: { id } }) => [id, { ...choices.people?.[id], checksLoyalty: false }]);
  const trial = { type: 'come-home', ...choices, people: Object.fromEntries(loyal) } as const;
  const after = orRefusal(() => runUnattended(campaign, trial));
  return partyPace(typeof after === 'string' ? campaign : after);
}

/** It proposes the heaviest that costs the party no speed. */
function shownPayment(campaign: Campaign, choices: HomecomingChoices, plan: HomecomingPlan) {
  const options = PAYMENTS.filter(({ id }) => id !== 'savings' || safePlaceOf(campaign));
  const tried = options.map(({ id }) => ({ id, ...paceAfter(campaign, { ...choices, paidAs: id }, plan) }));
  const best = tried.reduce((most, each) => (each.movement > most.movement ? each : most));
  const { id, movement, setBy } = tried.find((each) => each.id === choices.paidAs) ?? best;
  const isSlowed = movement < Math.max(best.movement, partyPace(campaign).movement);
  const warning =
    movement === 0
      ? `${setBy ?? 'The party'} will be too laden to move.`
      : isSlowed && `The weight will slow the party to MV ${rateText(speechOf(campaign), movement)}.`;
  return { paidAs: id, options, warning: warning || null };
}

export function shownHomecoming(campaign: Campaign, choices: HomecomingChoices) {
  const plan = planHomecoming(campaign, choices);
  const rules = campaignRules(campaign);
  const { id: ruleSetId, name, careers } = rules.set;
  const whose = careers.rewardsTreasure ? 'Your house rule' : name;
  return {
    ...plan,
    placeName: safePlaceOf(campaign)?.name ?? null,
    shares: plan.shares.map((person) => {
      const isTyped = choices.people?.[person.character.id]?.experience !== undefined;
      const bonus = person.experience > 0 && !isTyped ? primeBonusOf(person.character, rules) : 0;
      const highest = person.levels.filter((each) => each === person.levels.findLast(({ id }) => id === each.id));
      return {
        ...person,
        primeBonus: bonus === 0 ? null : `${signed(Math.round(bonus))}%`,
        rise: highest.length > 0 ? `Rise to ${listed(highest.map(levelName))}` : null,
      };
    }),
    treasureRule: {
      option: { ruleSetId, optionId: TREASURE_EXPERIENCE_ID },
      /** There is nothing to say while the book's own rule gives experience. */
      isShown: !plan.isRewarded || !careers.rewardsTreasure,
      explanation: plan.isRewarded
        ? `A house rule: ${name} gives none by the book.`
        : `${whose} gives none. Tick for 1 XP a gp from now on.`,
    },
    payment: shownPayment(campaign, choices, plan),
  };
}

export type ShownHomecoming = ReturnType<typeof shownHomecoming>;
