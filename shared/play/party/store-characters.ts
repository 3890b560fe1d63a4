import { oldestFirst } from '../../base/oldest-first';
import { refuse } from '../../base/refusal';
import { listed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/party/character';
import type { Wagon } from '../../model/party/company';
import type { Weights } from '../../model/party/equipment';
import { emptyPack, type Pack } from '../../model/party/inventory';
import { ruleSetById } from '../../rule-sets/registry';
import { isInFight } from '../../rules/combat/combatants/combatants';
import { everyone, isDown } from '../../rules/party/roster';
import { withDeath } from '../../rules/party/with-death';
import { weightsOnTheRoad } from '../../rules/travel/conveyance';
import { refreshFights } from '../combat/roster-link';
import type { CommandContext } from '../command';
import { record } from '../journal/record';

/** For the inventory: the Basic weights, wherever the referee has chosen rules that use them. */
export function weightsShown(campaign: Campaign): Weights {
  return weightsOnTheRoad(campaign) === 'basic' ? 'basic' : ruleSetById(campaign.settings.ruleSetId).movement.weights;
}

/** "Wat died. Ada fell unconscious." Nothing is said of those who are on their feet. */
export function lossesText(characters: readonly Character[]): string {
  const told = (some: Character[], what: string): string[] =>
    some.length > 0 ? [`${listed(some.map(({ name }) => name))} ${what}.`] : [];
  const dead = characters.filter(({ isDead }) => isDead);
  const fallen = characters.filter((each) => !each.isDead && isDown(each));
  return [...told(dead, 'died'), ...told(fallen, 'fell unconscious')].join(' ');
}

/**
 * Writes changed characters to the roster, and to any unfinished fight that they are in. Whoever dies or falls of it
 * goes in the journal, and is returned.
 */
export function storeCharacters(context: CommandContext, changed: readonly Character[]): Character[] {
  const { campaign } = context;
  const characters = changed.map((each) => withDeath(each, campaign.minute));
  const losses = characters.filter((now) => {
    const was = campaign.characters[now.id];
    return was && !was.isDead && (now.isDead || (isDown(now) && !isDown(was)));
  });
  for (const character of characters) campaign.characters[character.id] = character;
  const dead = losses.flatMap(({ name, isDead }) => (isDead ? name : []));
  if (losses.length > 0)
    record(campaign, { type: 'event', text: lossesText(losses), ...(dead.length > 0 && { dead }) });
  refreshFights(context, characters);
  return losses;
}

/** Whoever rode or drew this now walks free. */
export function releaseFrom(context: CommandContext, conveyanceId: string): void {
  const users = Object.values(context.before.characters).filter((each) => each.conveyanceId === conveyanceId);
  storeCharacters(
    context,
    users.map((each) => ({ ...each, conveyanceId: null })),
  );
}

/** For whatever takes someone off the roster. */
export function checkNotFighting({ fights }: Campaign, { id, name }: Character): void {
  const fight = oldestFirst(fights).find(
    ({ state }) => !state.outcome && state.combatants.some((row) => row.id === id && isInFight(row)),
  );
  if (fight) refuse(`${name} is still in “${fight.name}”. End that fight first.`);
}

type Owners = Pick<Campaign, 'characters' | 'party'>;

export function packBearer(campaign: Owners): Character | undefined {
  return everyone(campaign).find(({ pack }) => pack !== null);
}

export function sharedPack(campaign: Owners): Pack {
  return packBearer(campaign)?.pack ?? campaign.party.company.stowed?.pack ?? emptyPack();
}

/** Who or what has the pack, even if they are dead or away. */
export function packCarrier(campaign: Owners): Character | Wagon | undefined {
  const { stowed, wagons } = campaign.party.company;
  return packBearer(campaign) ?? wagons.find(({ id }) => id === stowed?.wagonId);
}

export function storePack(context: CommandContext, pack: Pack): void {
  const bearer = packBearer(context.before);
  if (bearer) storeCharacters(context, [{ ...bearer, pack }]);
  else context.campaign.party.company.stowed = { pack, wagonId: context.before.party.company.stowed?.wagonId ?? null };
}
