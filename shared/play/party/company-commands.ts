import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { counted } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { boatSchema, WAGON_KINDS, wagonSchema } from '../../model/party/company';
import { joinPacks, packSchema } from '../../model/party/inventory';
import { linkNewItems } from '../../model/party/link-names';
import { everyone, isActive, memberOf } from '../../rules/party/roster';
import { type CommandContext, defineCommand, takeId, upToDate } from '../command';
import { releaseFrom, sharedPack, storeCharacters, storePack } from './store-characters';
import { afterTypingPurse } from './treasure-spent';

const MOST_VEHICLES = 50;
const NEW_BOAT = { movement: 12, places: 12 };

function vehicleOf<Vehicle extends { id: string }>(vehicles: Vehicle[], id: string, kind: string): Vehicle {
  return vehicles.find((each) => each.id === id) ?? refuse(`That ${kind} is no longer in the campaign.`);
}

export function freeName(name: string, taken: readonly { name: string }[]): string {
  for (let number = 1; ; number++) {
    const numbered = number === 1 ? name : `${name} ${number}`;
    if (!taken.some((each) => each.name === numbered)) return numbered;
  }
}

export function handOverPack(context: CommandContext, carrierId: string | null): void {
  const { campaign, before } = context;
  const pack = sharedPack(before);
  const isStowed = carrierId === null || before.party.company.wagons.some(({ id }) => id === carrierId);
  const bearer = isStowed ? null : memberOf(before, carrierId, 'carrier');
  if (bearer && !isActive(bearer)) refuse(`${bearer.name} can carry nothing.`);
  campaign.party.company.stowed = isStowed ? { pack, wagonId: carrierId } : null;
  const relieved = everyone(before).filter((each) => each.pack && each !== bearer);
  storeCharacters(context, [
    ...relieved.map((each) => ({ ...each, pack: null })),
    ...(bearer ? [{ ...bearer, pack }] : []),
  ]);
}

export function addVehicle(campaign: Campaign, kind: keyof typeof WAGON_KINDS | 'boat'): void {
  const { wagons, boats } = campaign.party.company;
  if (wagons.length + boats.length >= MOST_VEHICLES) refuse(`A party has at most ${MOST_VEHICLES} vehicles.`);
  const vehicle = { id: takeId(campaign, kind), isPresent: true };
  if (kind === 'boat') boats.push({ ...vehicle, name: freeName('Boat', boats), ...NEW_BOAT });
  else wagons.push({ ...vehicle, name: freeName(WAGON_KINDS[kind].name, wagons), kind, cargoPounds: 0 });
}

/** Its load goes to the common pack. */
export function removeVehicle(context: CommandContext, vehicleId: string): void {
  const { company } = context.campaign.party;
  const { wagons, boats } = context.before.party.company;
  const { id } = vehicleOf([...wagons, ...boats], vehicleId, 'vehicle');
  company.wagons = wagons.filter((each) => each.id !== id);
  company.boats = boats.filter((each) => each.id !== id);
  if (company.stowed?.wagonId === id) company.stowed.wagonId = null;
  releaseFrom(context, id);
  const goods = wagons.find((each) => each.id === id)?.goods;
  if (goods) storePack(upToDate(context), joinPacks(sharedPack(context.before), goods));
}

export const companyCommands = {
  'edit-pack': defineCommand({
    label: 'change the pack',
    input: z.object({ changes: packSchema.partial() }),
    run(context, { changes }) {
      const old = sharedPack(context.before);
      const items = linkNewItems(changes.items ?? old.items, old.items, context.before.spells);
      storePack(context, afterTypingPurse(context, { ...old, ...changes, items }));
    },
  }),

  'hand-over-pack': defineCommand({
    label: 'hand over the pack',
    /** A member or a wagon; null sets it down. */
    input: z.object({ carrierId: idSchema.nullable() }),
    run: (context, { carrierId }) => handOverPack(context, carrierId),
  }),

  'set-conveyance': defineCommand({
    label: 'mount, hitch or dismount',
    input: z.object({ characterId: idSchema, conveyanceId: idSchema.nullable() }),
    run(context, { characterId, conveyanceId }) {
      const { before } = context;
      const member = memberOf(before, characterId);
      const wagon = before.party.company.wagons.find(({ id }) => id === conveyanceId);
      if (wagon && member.role === 'animal') {
        const { name, mostTeam } = WAGON_KINDS[wagon.kind];
        const others = everyone(before).filter((each) => each !== member && each.role === 'animal' && isActive(each));
        const isFull = others.filter((each) => each.conveyanceId === wagon.id).length >= mostTeam;
        if (isFull) refuse(`A ${name.toLowerCase()} takes at most ${counted(mostTeam, 'animal')}.`);
      } else if (!wagon && conveyanceId !== null) {
        const mount = memberOf(before, conveyanceId, 'mount');
        if (member.role === 'animal') refuse('An animal can only be hitched to a cart or wagon.');
        if (mount.role !== 'animal' || !isActive(mount)) refuse(`${mount.name} cannot be ridden.`);
      }
      storeCharacters(context, [{ ...member, conveyanceId }]);
    },
  }),

  'add-vehicle': defineCommand({
    label: 'add a vehicle',
    input: z.object({ kind: z.enum(['cart', 'wagon', 'boat']) }),
    run: ({ campaign }, { kind }) => addVehicle(campaign, kind),
  }),

  'edit-wagon': defineCommand({
    label: 'edit a wagon',
    input: z.object({ wagonId: idSchema, changes: wagonSchema.omit({ id: true, kind: true, goods: true }).partial() }),
    run({ campaign }, { wagonId, changes }) {
      Object.assign(vehicleOf(campaign.party.company.wagons, wagonId, 'wagon'), changes);
    },
  }),

  'edit-boat': defineCommand({
    label: 'edit a boat',
    input: z.object({ boatId: idSchema, changes: boatSchema.omit({ id: true }).partial() }),
    run({ campaign }, { boatId, changes }) {
      Object.assign(vehicleOf(campaign.party.company.boats, boatId, 'boat'), changes);
    },
  }),

  'remove-vehicle': defineCommand({
    label: 'remove a vehicle',
    input: z.object({ vehicleId: idSchema }),
    run: (context, { vehicleId }) => removeVehicle(context, vehicleId),
  }),
};
