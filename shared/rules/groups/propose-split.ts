/** A fair parting of the stores, for the referee to accept or change. An odd one stays. */
import { idsOf } from '../../base/fields';
import type { Character } from '../../model/party/character';
import { COINS, emptyPack, type Item, type Pack, SUPPLIES, type Supplies } from '../../model/party/inventory';
import { MAIN_GROUP_NAME } from '../../model/travel/groups';
import type { Share } from '../goods/divide';
import { canWalk, everyone, isActive, type Members, travellers } from '../party/roster';
import { burningLights } from '../sites/light';

/** What those who go take with them. */
export interface Parting {
  supplies: Supplies;
  /** Of the common pack. */
  share: Share;
  vehicleIds: string[];
  lightIds: string[];
}

type Claim = (member: Character) => number;

const isPerson = ({ role }: Character): boolean => role !== 'animal';
const BY_HEAD: Claim = (member) => Number(isPerson(member));
const BY_NEED: Record<keyof Supplies, Claim> = {
  rations: BY_HEAD,
  water: () => 1,
  fodder: (member) => Number(!isPerson(member)),
};
const BY_SHARE: Claim = ({ role, hire }) => (role === 'character' ? 1 : (role === 'retainer' && hire?.share) || 0);

/** The part of `amount` that falls to those who go. Someone absent has a claim only if they are one of them. */
function partOf(world: Members, goingIds: readonly string[], amount: number, claim: Claim): number {
  const claimants = everyone(world).filter((each) => isActive(each) && (each.isPresent || goingIds.includes(each.id)));
  const sum = (members: Character[]): number => members.reduce((total, member) => total + claim(member), 0);
  const all = sum(claimants);
  return all > 0 ? (amount * sum(claimants.filter(({ id }) => goingIds.includes(id)))) / all : 0;
}

/** Of treasure that has yet to be shared out. */
export function treasurePart(world: Members, goingIds: readonly string[], gold: number): number {
  return partOf(world, goingIds, gold, BY_SHARE);
}

/** Such lines are divided with the rest of the larder. */
export function isSupply({ kind }: Item): boolean {
  return SUPPLIES.some((supply) => supply === kind);
}

export function proposeParting(world: Members, pack: Pack, larder: Supplies, goingIds: readonly string[]): Parting {
  const { party } = world;
  const part = (amount: number, claim: Claim): number => Math.floor(partOf(world, goingIds, amount, claim));
  const supply = (id: keyof Supplies): number => part(larder[id], BY_NEED[id]);
  const purse = emptyPack().purse;
  // By head, since it is what pays for their beds.
  for (const coin of idsOf(COINS)) purse[coin] = part(pack.purse[coin], BY_HEAD);

  const goesWithItsTeam = ({ id }: { id: string }): boolean => {
    const team = travellers(world).filter((each) => !isPerson(each) && each.conveyanceId === id);
    return team.length > 0 && team.every((each) => goingIds.includes(each.id));
  };
  const lights = burningLights(world);
  const lightsTaken = lights.length > 1 ? Math.max(1, part(lights.length, BY_HEAD)) : 0;
  return {
    supplies: { rations: supply('rations'), water: supply('water'), fodder: supply('fodder') },
    share: { purse, counts: pack.items.map((item) => (isSupply(item) ? 0 : part(item.count, BY_HEAD))) },
    vehicleIds: party.company.wagons.filter(goesWithItsTeam).map(({ id }) => id),
    lightIds: lights.slice(0, lightsTaken).map(({ id }) => id),
  };
}

/** Who is given a pack: an animal that nobody rides, or else the strongest on their feet. */
export function proposeBearer(members: readonly Character[]): Character | undefined {
  const able = members.filter((each) => isActive(each) && each.isPresent && canWalk(each));
  const isFree = (animal: Character) =>
    !animal.conveyanceId && members.every((each) => each.conveyanceId !== animal.id);
  const byStrength = able.filter(isPerson).sort((a, b) => b.abilities.strength - a.abilities.strength);
  return able.find((each) => !isPerson(each) && isFree(each)) ?? byStrength[0] ?? able[0];
}

const LONGEST_NAMESAKE = 40;

function nameAfter(members: readonly Character[]): string {
  const living = members.filter(isActive);
  const people = living.filter(isPerson);
  const leader = people.find(({ role }) => role === 'character') ?? people[0] ?? living[0] ?? members[0];
  const name = leader?.name.slice(0, LONGEST_NAMESAKE) ?? 'Nobody';
  return (people.length || living.length) > 1 ? `${name}’s group` : name;
}

/** At a first split, the larger part is the main party. Any other is named after whoever leads it. */
export function proposeNames(
  world: Members,
  goingIds: readonly string[],
  namesInUse: readonly string[],
): { going: string; staying: string } {
  const going = everyone(world).filter(({ id }) => goingIds.includes(id));
  const staying = everyone(world).filter(({ id }) => !goingIds.includes(id));
  const heads = (members: Character[]): number => members.filter((each) => isActive(each) && isPerson(each)).length;
  const kept = world.party.name ?? MAIN_GROUP_NAME;
  const isMainGoing = kept === MAIN_GROUP_NAME && heads(going) > heads(staying);
  const wanted = nameAfter(isMainGoing ? staying : going);
  let fresh = wanted;
  for (let number = 2; fresh === kept || namesInUse.includes(fresh); number++) fresh = `${wanted} ${number}`;
  return isMainGoing ? { going: kept, staying: fresh } : { going: fresh, staying: kept };
}
