import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/party/character';
import type { Wagon } from '../../model/party/company';
import { emptyPack, type Pack } from '../../model/party/inventory';
import { everyone } from '../../rules/party/roster';
import type { CommandContext } from '../command';
import { storeCharacters } from './store-characters';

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
