/** How each member gets along: on foot, in the saddle, on a wagon or in a boat. */

import { bodyOf, type Character } from '../../model/party/character';
import { type Boat, WAGON_KINDS, type Wagon } from '../../model/party/company';
import type { Weights } from '../../model/party/equipment';
import { packPounds, tidyPounds } from '../../model/party/inventory';
import { carriedPounds } from '../../model/party/kit';
import { RACES } from '../../model/party/lineage';
import type { World } from '../../model/world/world';
import { type Figure, figureOf } from '../figure';
import { limitPounds } from '../party/encumbrance';
import { LOADS } from '../party/movement';
import { canWalk, travellers, walkers } from '../party/roster';
import { encumbranceOnTheRoad, TRAVEL_RULES } from './travel-rules';

type Travelling = Pick<World, 'characters' | 'party' | 'settings'>;
type MovementOf = (character: Character) => Figure;

/** An animal draws three times what it can carry. */
const DRAUGHT_FACTOR = 3;
const ANIMAL_PLACES_ABOARD = 3;

export function bodyPoundsOf(character: Character): number {
  const body = bodyOf(character);
  return character.bodyPounds ?? ('bodyPounds' in body ? body : RACES.human).bodyPounds;
}

export function weightsOnTheRoad({ settings }: Travelling): Weights {
  return TRAVEL_RULES[settings.travelRulesId].weights;
}

function poundsOfRiders(riders: readonly Character[], weights: Weights): number {
  return riders.reduce((sum, rider) => sum + bodyPoundsOf(rider) + carriedPounds(rider, weights), 0);
}

function withExtraLoad(bearer: Character, pounds: number): Character {
  return pounds === 0 ? bearer : { ...bearer, unlistedPounds: tidyPounds(bearer.unlistedPounds + pounds) };
}

/** The animal, with those of these people who ride it, and all that they carry, added to its load. */
export function withRiders(mount: Character, people: readonly Character[], weights: Weights): Character {
  const riders = people.filter(({ role, conveyanceId }) => role !== 'animal' && conveyanceId === mount.id);
  return mount.role === 'animal' ? withExtraLoad(mount, poundsOfRiders(riders, weights)) : mount;
}

export function teamOf(world: Travelling, { id }: Wagon): Character[] {
  return walkers(world).filter(({ role, conveyanceId }) => role === 'animal' && conveyanceId === id);
}

function passengersOf(world: Travelling, { id }: Wagon): Character[] {
  return travellers(world).filter(({ role, conveyanceId }) => role !== 'animal' && conveyanceId === id);
}

export function wagonPounds(world: Travelling, wagon: Wagon): number {
  const { stowed } = world.party.company;
  const pack = stowed?.wagonId === wagon.id ? packPounds(stowed.pack) : 0;
  const cargo = wagon.cargoPounds + packPounds(wagon.goods ?? null);
  return tidyPounds(cargo + pack + poundsOfRiders(passengersOf(world, wagon), weightsOnTheRoad(world)));
}

export function presentWagons({ party }: Travelling): Wagon[] {
  return party.company.wagons.filter(({ isPresent }) => isPresent);
}

/** The wagon that someone rides on or draws, if it is here. */
export function wagonOf(world: Travelling, { conveyanceId }: Character): Wagon | undefined {
  return presentWagons(world).find(({ id }) => id === conveyanceId);
}

/** The animal that someone rides, if it is here and on its feet. */
export function mountOf(world: Travelling, rider: Character): Character | undefined {
  if (rider.role === 'animal') return undefined;
  return walkers(world).find(({ id, role }) => role === 'animal' && id === rider.conveyanceId);
}

/** An animal with its riders, and with an even share of its wagon as the load that it feels like. */
function inHarness(world: Travelling, member: Character): Character {
  const ridden = withRiders(member, travellers(world), weightsOnTheRoad(world));
  const wagon = member.role === 'animal' && wagonOf(world, member);
  if (!wagon) return ridden;
  const teamSize = Math.max(1, teamOf(world, wagon).length);
  return withExtraLoad(ridden, wagonPounds(world, wagon) / teamSize / DRAUGHT_FACTOR);
}

function isAfoot(world: Travelling, member: Character): boolean {
  return member.role === 'animal' || !(mountOf(world, member) ?? wagonOf(world, member));
}

/** The people who cannot walk, and have no mount or wagon to bear them. */
export function carried(world: Travelling): Character[] {
  return travellers(world).filter((each) => each.role !== 'animal' && !canWalk(each) && isAfoot(world, each));
}

/** The carried are shared by the room that each bearer has, under the lightest load that will take them all. */
function shareOfCarried(world: Travelling, member: Character): number {
  const weights = weightsOnTheRoad(world);
  const pounds = poundsOfRiders(carried(world), weights);
  if (pounds === 0) return 0;
  const bearers = walkers(world).filter((each) => isAfoot(world, each));
  if (!bearers.some(({ id }) => id === member.id)) return 0;
  const encumbrance = encumbranceOnTheRoad(world);
  for (const load of LOADS.filter((each) => each !== 'overloaded')) {
    const roomOf = (bearer: Character): number =>
      Math.max(0, limitPounds(bearer, load, encumbrance) - carriedPounds(inHarness(world, bearer), weights));
    const room = bearers.reduce((sum, bearer) => sum + roomOf(bearer), 0);
    if (room >= pounds) return Math.floor((pounds * roomOf(member)) / room);
  }
  return Math.ceil(pounds / bearers.length);
}

/** A member as it travels, with all that it has to bear. */
export function laden(world: Travelling, member: Character): Character {
  return withExtraLoad(inHarness(world, member), shareOfCarried(world, member));
}

/** Half the MV of the slowest of its team, and 0 while the team is short. */
export function wagonMovement(world: Travelling, wagon: Wagon, movementOf: MovementOf): Figure {
  const team = teamOf(world, wagon);
  const [slowest] = team.map((animal) => movementOf(laden(world, animal))).sort((a, b) => a.value - b.value);
  if (!slowest || team.length < WAGON_KINDS[wagon.kind].leastTeam) {
    return figureOf('movement', 'MV', [{ label: `Too few animals for ${wagon.name}`, value: 0 }]);
  }
  const hitched = slowest.value === 0 ? [] : [{ label: `Hitched to ${wagon.name}`, value: -slowest.value / 2 }];
  return figureOf('movement', 'MV', [...slowest.parts, ...hitched]);
}

/** A member's MV on the road. */
export function travelMovement(world: Travelling, member: Character, movementOf: MovementOf): Figure {
  const mover = mountOf(world, member) ?? member;
  const wagon = wagonOf(world, mover);
  return wagon ? wagonMovement(world, wagon, movementOf) : movementOf(laden(world, mover));
}

export function placesNeeded(world: Travelling): number {
  const places = [
    ...travellers(world).map(({ role }) => (role === 'animal' ? ANIMAL_PLACES_ABOARD : 1)),
    ...presentWagons(world).map(({ kind }) => WAGON_KINDS[kind].placesAboard),
  ];
  return places.reduce((sum, each) => sum + each, 0);
}

/** The fastest boats are filled first, and the last that is needed sets the pace. None, without room for all. */
export function slowestBoatNeeded(world: Travelling): Boat | undefined {
  const boats = world.party.company.boats.filter(({ isPresent }) => isPresent).sort((a, b) => b.movement - a.movement);
  let ashore = placesNeeded(world);
  for (const boat of boats) {
    ashore -= boat.places;
    if (ashore <= 0) return boat;
  }
  return undefined;
}
