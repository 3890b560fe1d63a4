import { orRefusal } from '../../base/refusal';
import type { Character } from '../../model/party/character';
import type { Stop } from '../../model/travel/travel-state';
import { campaignRules } from '../../rule-sets/registry';
import { safePlaceOf } from '../../rules/goods/safety';
import { hirelings } from '../../rules/goods/upkeep';
import { isLoyal, type LoyaltyCheck, loyaltyText } from '../../rules/party/loyalty';
import { memberOf, walkers } from '../../rules/party/roster';
import { termsOf } from '../../rules/towns/hiring';
import { type CommandContext, upToDate } from '../command';
import { heldBy, moveGoods, savingsOf } from '../goods/move-goods';
import { readyToPart } from '../goods/partings';
import { setOwed } from '../goods/wages';
import { record } from '../journal/record';
import { checkNotFighting, storeCharacters } from '../party/store-characters';

const DAYS_OF_PATIENCE = 7;

/** They retire with their own things, and leave the treasure, the common pack and any mount. */
export function leaveService(context: CommandContext, retainer: Character): void {
  for (const savings of savingsOf(upToDate(context).before, retainer)) moveGoods(context, savings, heldBy(retainer));
  const now = readyToPart(context, retainer);
  const { pack, ...leaver } = memberOf(now.before, retainer.id);
  const others = walkers(now.before).filter(({ id }) => id !== retainer.id);
  const bearer = pack && (others.find(({ role }) => role === 'animal') ?? others[0]);
  if (pack && !bearer) now.campaign.party.company.stowed = { pack, wagonId: null };
  storeCharacters(now, [
    { ...leaver, isRetired: true, pack: null, conveyanceId: null },
    ...(bearer ? [{ ...bearer, pack }] : []),
  ]);
}

/** Whoever fails leaves. */
export function checkLoyalty(context: CommandContext, retainers: readonly Character[]): LoyaltyCheck[] {
  const { before, dice } = context;
  const tests = retainers.map((retainer) => ({ retainer, ...termsOf(before, campaignRules(before), retainer) }));
  const rolls = dice.rollEach(tests, ({ retainer: { id, name }, loyalty }) => ({
    kind: 'loyalty',
    purpose: 'Loyalty',
    roller: { id, name, isPlayer: false },
    dice: '2d6',
    note: `stays on ${loyalty} or less`,
  }));
  return rolls.map(([{ retainer, loyalty }, { total }]) => {
    const check = { name: retainer.name, loyalty, rolled: total };
    if (!isLoyal(check)) leaveService(context, retainer);
    return check;
  });
}

/** At dawn. Wages are due in a safe place, and each week there without them tries a retainer's loyalty. */
export function resentUnpaidWages(context: CommandContext): Stop | null {
  if (!safePlaceOf(context.before) || hirelings(context.before).length === 0) return null;
  const now = upToDate(context);
  const { campaign, before } = now;
  const impatient = hirelings(before).filter((retainer) => {
    const { goldOwed, daysUnpaid = 0 } = retainer.hire;
    if (!goldOwed) return false;
    setOwed(now, retainer.id, goldOwed, daysUnpaid + 1);
    const isFighting = typeof orRefusal(() => checkNotFighting(before, retainer)) === 'string';
    return (daysUnpaid + 1) % DAYS_OF_PATIENCE === 0 && !isFighting;
  });
  if (impatient.length === 0) return null;
  const text = `Wages have gone unpaid for a week. ${checkLoyalty(now, impatient).map(loyaltyText).join(' ')}`;
  record(campaign, { type: 'event', text });
  return { reason: 'purse', text };
}
