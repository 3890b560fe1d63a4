/** Every figure of a homecoming, which the sheet shows and the command then carries out. */
import { z } from 'zod';
import { wholeNumber } from '../../base/fields';
import type { Campaign } from '../../model/campaign/campaign';
import { MOST_EXPERIENCE } from '../../model/party/career';
import { type Character, hireSchema } from '../../model/party/character';
import { COINS, emptyPack, goldSchema, type Item, purseGold, tidyGold } from '../../model/party/inventory';
import { campaignRules } from '../../rule-sets/registry';
import { TREASURE_EXPERIENCE_ID } from '../../rules/combat/house-rules/options';
import { treasureGold } from '../../rules/goods/treasure';
import { levelsEarned } from '../../rules/party/advancement';
import { isActive, roster } from '../../rules/party/roster';
import { shareExperience } from '../../rules/party/share-experience';
import { termsOf } from '../../rules/towns/hiring';
import { saleGold } from '../../rules/towns/selling';
import { goldAtHand, goodsOf, type Holder, holdersAtHand, THE_PACK } from '../goods/move-goods';
import { pricesOf } from './prices';

const lotChoicesSchema = z.object({ sold: wholeNumber(0, 99_999), goldEach: goldSchema }).partial();
const personChoicesSchema = z
  .object({
    share: hireSchema.shape.share,
    wagesGold: goldSchema,
    earnsExperience: z.boolean(),
    /** In place of their part, which changes nobody else's. */
    experience: wholeNumber(0, MOST_EXPERIENCE),
    takesLevels: z.boolean(),
    checksLoyalty: z.boolean(),
  })
  .partial();

/** Only what the referee has overruled. */
export const homecomingChoicesSchema = z
  .object({
    /** By a lot's key. */
    lots: z.record(z.string(), lotChoicesSchema),
    /** By character. */
    people: z.record(z.string(), personChoicesSchema),
    /** What is left in the common purse. */
    keptGold: goldSchema,
    experience: wholeNumber(0, MOST_EXPERIENCE),
    /** Platinum weighs a fifth as much as gold, and savings stay in the town. */
    paidAs: z.enum(['gold', 'platinum', 'savings']),
  })
  .partial();
export type HomecomingChoices = z.infer<typeof homecomingChoicesSchema>;

const goldOf = (amounts: readonly number[]): number => tidyGold(amounts.reduce((sum, gold) => sum + gold, 0));

/** The role of a person who holds goods. Whatever a beast, a wagon or the pack holds is everybody's. */
export function ownerOf(campaign: Campaign, holder: Holder): 'character' | 'retainer' | null {
  const role = holder.kind === 'member' ? campaign.characters[holder.characterId]?.role : undefined;
  return role === 'character' || role === 'retainer' ? role : null;
}

/** All that was found, and the valuables that were kept in common last time. New valuables are sold. */
function lotsOf(campaign: Campaign, holders: readonly Holder[], { lots = {} }: HomecomingChoices) {
  const prices = pricesOf(campaign);
  const worthOf = (item: Item): number => treasureGold({ ...emptyPack(), items: [item] });
  return holders.flatMap((holder) =>
    goodsOf(campaign, holder).items.flatMap((item, index) => {
      const isValuable = item.kind === 'valuable';
      if (item.count === 0 || !(item.isFound || (isValuable && !ownerOf(campaign, holder)))) return [];
      const key = [...Object.values(holder), index].join('/');
      const chosen = lots[key] ?? {};
      const goldEach = tidyGold(chosen.goldEach ?? saleGold(item, prices));
      const sold = Math.min(item.count, chosen.sold ?? (isValuable && item.isFound && goldEach > 0 ? item.count : 0));
      // A price that the referee names is what the thing was worth.
      const worth = worthOf(chosen.goldEach === undefined ? item : { ...item, goldEach });
      return { key, holder, index, item, goldEach, sold, gold: tidyGold(sold * goldEach), worth };
    }),
  );
}

function foundCoinsOf(campaign: Campaign, holders: readonly Holder[]): number {
  return goldOf(holders.map((holder) => treasureGold({ ...goodsOf(campaign, holder), items: [] })));
}

/** Wages are paid in marching order, as far as `purse` goes. Anyone who is away, or stayed home, has no share unless the referee says. */
function peopleOf(campaign: Campaign, { people = {} }: HomecomingChoices, purse: number, wasAdventure: boolean) {
  let left = purse;
  const members = roster(campaign).filter((each) => isActive(each) && each.role !== 'animal');
  return members.map((character) => {
    const { id, role, isPresent, joinsFights } = character;
    const chosen = people[id] ?? {};
    const terms = role === 'retainer' ? termsOf(campaign, campaignRules(campaign), character) : null;
    const wagesGold = tidyGold(Math.min(left, terms?.goldOwed ?? 0, chosen.wagesGold ?? (isPresent ? Infinity : 0)));
    left -= wagesGold;
    const stayedHome = campaign.party.stayedHomeIds?.includes(id) ?? false;
    const tookPart = isPresent && !stayedHome;
    return {
      character,
      terms,
      wagesGold,
      stayedHome,
      share: chosen.share ?? (tookPart ? (terms?.share ?? 1) : 0),
      earnsExperience: chosen.earnsExperience ?? (tookPart && joinsFights),
      takesLevels: chosen.takesLevels ?? isPresent,
      checksLoyalty: terms !== null && (chosen.checksLoyalty ?? (tookPart && wasAdventure)),
    };
  });
}

/** Nobody counts coppers once a whole share is this much. */
const LEAST_IN_WHOLE_GOLD = 100;

/** Rounded down. The allowance is for shares such as 0.1, which a number holds only nearly. */
function partOf(gold: number, share: number, allShares: number): number {
  if (share === 0) return 0;
  const coinsAGold = gold / allShares >= LEAST_IN_WHOLE_GOLD ? 1 : COINS.gold.coppers;
  return Math.floor((gold * coinsAGold * share) / allShares + 1e-6) / coinsAGold;
}

export function planHomecoming(campaign: Campaign, choices: HomecomingChoices) {
  const rules = campaignRules(campaign);
  const holders = holdersAtHand(campaign);
  const lots = lotsOf(campaign, holders, choices);
  const coinsGold = foundCoinsOf(campaign, holders);
  const salesGold = goldOf(lots.map(({ gold }) => gold));
  const spentGold = campaign.party.goldBroughtHome ?? 0;
  const worthGold = goldOf([coinsGold, spentGold, ...lots.map(({ worth }) => worth)]);

  const takings = coinsGold + salesGold;
  const people = peopleOf(campaign, choices, salesGold + goldAtHand(campaign), worthGold > 0);
  const wagesGold = goldOf(people.map((each) => each.wagesGold));
  const oldGold = tidyGold(purseGold(goodsOf(campaign, THE_PACK).purse) - foundCoinsOf(campaign, [THE_PACK]));
  const onTable = tidyGold(Math.max(0, oldGold + takings - wagesGold));
  const keptGold = tidyGold(Math.min(onTable, choices.keptGold ?? oldGold));
  const toDivide = tidyGold(onTable - keptGold);
  const allShares = people.reduce((sum, { share }) => sum + share, 0);

  const isRewarded = rules.options[TREASURE_EXPERIENCE_ID] === true;
  const experience = choices.experience ?? (isRewarded ? Math.min(MOST_EXPERIENCE, Math.floor(worthGold)) : 0);
  const earners = people.flatMap(({ character, earnsExperience }) => (earnsExperience ? character : []));
  const awards = shareExperience(experience, earners, rules);
  const awardTo = (character: Character): number =>
    choices.people?.[character.id]?.experience ?? awards.find((each) => each.character === character)?.experience ?? 0;

  const shares = people.map((person) => {
    const { character, share } = person;
    const award = awardTo(character);
    const levels = levelsEarned({ ...character, experience: character.experience + award }, rules);
    return { ...person, gold: partOf(toDivide, share, allShares), experience: award, levels };
  });
  const dividedGold = goldOf(shares.map(({ gold }) => gold));
  const oddGold = tidyGold(toDivide - dividedGold);
  const figures = { coinsGold, salesGold, spentGold, worthGold, oldGold, wagesGold, dividedGold, keptGold, oddGold };
  return { ...figures, holders, lots, shares, isRewarded, experience };
}

export type HomecomingPlan = ReturnType<typeof planHomecoming>;
