import { z } from 'zod';
import { idSchema, nameSchema } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { listed } from '../../base/text/wording';
import { openEncounter } from '../../model/encounters/encounter';
import { packPounds, SUPPLIES, tidyGold } from '../../model/party/inventory';
import { MOST_GROUPS } from '../../model/travel/groups';
import { type Party, partySchema } from '../../model/travel/travel-state';
import { shareSchema } from '../../rules/goods/divide';
import { proposeBearer, proposeNames, proposeParting, treasurePart } from '../../rules/groups/propose-split';
import { everyone, isActive, memberOf } from '../../rules/party/roster';
import { actingAs, type CommandContext, defineCommand, takeId, upToDate } from '../command';
import { larderOf } from '../goods/larder';
import { giveUpGoods, receiveGoods, THE_PACK } from '../goods/move-goods';
import { stepsSoFar } from '../journal/night-facts';
import { record } from '../journal/record';
import { handOverPack } from '../party/company-commands';
import { checkNotFighting, packCarrier, sharedPack, storeCharacters } from '../party/store-characters';
import { divideLarder } from './divide-larder';
import { checkNamesDiffer, otherNames } from './names';

/** Those who go, with all that the party knew and felt, and none of its stores. */
function offshoot(old: Party, id: string, name: string): Party {
  const {
    goldBroughtHome: _gold,
    foundAtStart: _found,
    lights: _lights,
    joinedWays: _ways,
    ...copy
  } = structuredClone(old);
  const { inHand: _fight, stayEndsAt: _stay, ...today } = copy.today;
  if (copy.delve) {
    delete copy.delve.checks;
    delete copy.delve.timers;
  }
  return {
    ...copy,
    id,
    name,
    stepsRecapped: stepsSoFar(old),
    today: { ...today, stop: null, checks: today.checks.map(({ encounterId: _card, ...check }) => check) },
    rations: 0,
    water: 0,
    fodder: 0,
    company: { stowed: null, wagons: [], boats: [] },
    order: old.order === 'rest' || old.order === 'bed-rest' ? 'march' : old.order,
  };
}

function parted<Each>(all: readonly Each[], goes: (each: Each) => boolean): [going: Each[], staying: Each[]] {
  return [all.filter(goes), all.filter((each) => !goes(each))];
}

/** Everything but the pack and the larder. */
function divide(old: Party, going: Party, staying: Party, goingIds: string[], taken: string[]): void {
  const { wagons, boats } = old.company;
  const known = [...wagons, ...boats, ...(old.lights ?? [])].map(({ id }) => id);
  if (taken.some((id) => !known.includes(id))) refuse('That vehicle or light is not with this group.');
  const isTaken = ({ id }: { id: string }): boolean => taken.includes(id);
  [going.memberIds, staying.memberIds] = parted(old.memberIds, (id) => goingIds.includes(id));
  [going.company.wagons, staying.company.wagons] = parted(wagons, isTaken);
  [going.company.boats, staying.company.boats] = parted(boats, isTaken);
  if (old.lights) [going.lights, staying.lights] = parted(old.lights, isTaken);
  for (const party of [going, staying]) {
    party.starvation = old.starvation
      .map(({ dice, characterIds }) => ({
        dice,
        characterIds: characterIds.filter((id) => party.memberIds.includes(id)),
      }))
      .filter(({ characterIds }) => characterIds.length > 0);
  }
}

/** Nobody rides what is with the other group. A group of none but the absent is wherever they are. */
function settleIn(context: CommandContext): void {
  const now = upToDate(context);
  const { memberIds, company } = now.before.party;
  const here = [...memberIds, ...company.wagons.map(({ id }) => id)];
  const members = everyone(now.before);
  const areAllAbsent = !members.some((each) => isActive(each) && each.isPresent);
  const changed = members.flatMap((each) => {
    const conveyanceId = here.includes(each.conveyanceId ?? '') ? each.conveyanceId : null;
    const isPresent = each.isPresent || (areAllAbsent && isActive(each));
    return conveyanceId === each.conveyanceId && isPresent === each.isPresent
      ? []
      : { ...each, conveyanceId, isPresent };
  });
  storeCharacters(now, changed);
}

/** The old carrier keeps their own group's pack, and the other group finds one. A pack that was set down stays so. */
function shoulderPack(context: CommandContext, oldCarrierId: string | undefined, wasSetDown: boolean): void {
  const now = upToDate(context);
  const carriers = [...everyone(now.before), ...now.before.party.company.wagons];
  const carrier = carriers.find(({ id }) => id === oldCarrierId) ?? proposeBearer(everyone(now.before));
  handOverPack(now, wasSetDown ? null : (carrier?.id ?? null));
}

export const splitParty = defineCommand({
  label: 'split the party',
  /** It names those who go, and what they take. Whatever is left out is as proposed. */
  input: z.object({
    memberIds: z.array(idSchema).min(1, 'Tick those who go.'),
    name: nameSchema.optional(),
    stayingName: nameSchema.optional(),
    /** Of the whole larder, listed or not. */
    supplies: z.record(z.enum(SUPPLIES), partySchema.shape.rations).optional(),
    share: shareSchema.optional(),
    vehicleIds: z.array(idSchema).optional(),
    lightIds: z.array(idSchema).optional(),
  }),
  run(context, { memberIds, ...chosen }) {
    const { campaign, before } = context;
    const old = before.party;
    if (Object.keys(before.parties).length >= MOST_GROUPS) refuse(`There can be at most ${MOST_GROUPS} groups.`);
    if (openEncounter(before)) refuse('Settle the encounter first.');
    const goers = [...new Set(memberIds)].map((id) => memberOf(before, id));
    for (const member of goers) checkNotFighting(before, member);
    if (!goers.some(isActive)) refuse('Someone living has to go.');
    if (old.memberIds.length === goers.length) refuse('Someone has to stay, or there is nothing to split.');

    const proposed = proposeParting(before, sharedPack(before), larderOf(before), memberIds);
    const names = proposeNames(before, memberIds, otherNames(before));
    const { name = names.going, stayingName = names.staying } = chosen;
    const { supplies = proposed.supplies, vehicleIds = proposed.vehicleIds, lightIds = proposed.lightIds } = chosen;
    checkNamesDiffer([name, stayingName, ...otherNames(before)]);

    const carrierId = packCarrier(before)?.id;
    const wasSetDown = !carrierId && packPounds(sharedPack(before)) > 0;
    const taken = giveUpGoods(context, THE_PACK, chosen.share ?? proposed.share);
    // Set down while the two part, or what is left in it would go wherever its bearer does.
    handOverPack(upToDate(context), null);

    const [going, staying] = [offshoot(old, takeId(campaign, 'party'), name), campaign.party];
    divide(old, going, staying, memberIds, [...vehicleIds, ...lightIds]);
    const goldTaken = tidyGold(treasurePart(before, memberIds, old.goldBroughtHome ?? 0));
    if (goldTaken > 0) {
      going.goldBroughtHome = goldTaken;
      staying.goldBroughtHome = tidyGold((old.goldBroughtHome ?? 0) - goldTaken);
    }
    Object.assign(staying, { name: stayingName, journey: null });
    if (old.order === 'explore') Object.assign(staying, { order: 'march', pointsExplored: 0 });
    delete staying.foundAtStart;
    staying.today.stop = null;
    campaign.parties[going.id] = going;
    campaign.shownPartyId = going.id;

    const away = actingAs(upToDate(context), going.id);
    receiveGoods(away, THE_PACK, taken);
    divideLarder(context, away, supplies);
    for (const group of [context, away]) {
      settleIn(group);
      shoulderPack(group, carrierId, wasSetDown);
    }
    record(away.campaign, {
      type: 'event',
      text: `${listed(goers.map((each) => each.name))} parted from ${stayingName}.`,
    });
  },
});
