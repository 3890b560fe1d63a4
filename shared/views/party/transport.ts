/** Who rides what, who has the pack, and how the wagons and boats stand. */

import { counted, tenths } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/party/character';
import { WAGON_KINDS, type Wagon } from '../../model/party/company';
import { packCarrier, sharedPack } from '../../play/party/store-characters';
import { everyone, isActive, walkers } from '../../rules/party/roster';
import {
  bodyPoundsOf,
  placesNeeded,
  slowestBoatNeeded,
  teamOf,
  wagonMovement,
  wagonPounds,
} from '../../rules/travel/conveyance';
import { encumbranceOnTheRoad } from '../../rules/travel/travel-rules';
import { rateText, speechOf } from '../speech';
import { loadText } from './shown-load';

/** In place of a mount's or wagon's id. */
export const AFOOT = 'AFOOT';

export interface Note {
  text: string;
  isProblem: boolean;
}

const plain = (text: string): Note => ({ text, isProblem: false });
const problem = (text: string): Note => ({ text, isProblem: true });

function conveyanceOptions(campaign: Campaign, member: Character): { id: string; label: string }[] {
  const { wagons } = campaign.party.company;
  if (member.role === 'animal') {
    return [{ id: AFOOT, label: 'Unhitched' }, ...wagons.map(({ id, name }) => ({ id, label: `Draws ${name}` }))];
  }
  const mounts = everyone(campaign).filter((each) => each.role === 'animal' && isActive(each));
  const rides = [...mounts, ...wagons].map(({ id, name }) => ({ id, label: `Rides ${name}` }));
  return [{ id: AFOOT, label: 'Walks' }, ...rides];
}

export function shownRiders(campaign: Campaign) {
  return everyone(campaign)
    .filter(isActive)
    .map((member) => {
      const options = conveyanceOptions(campaign, member);
      const chosenId = options.find(({ id }) => id === member.conveyanceId)?.id ?? AFOOT;
      const isRiding = member.role !== 'animal' && chosenId !== AFOOT;
      return {
        member,
        options,
        chosenId,
        riderPounds: isRiding ? bodyPoundsOf(member) : null,
        load: loadText(campaign, member),
      };
    });
}

export type ShownRider = ReturnType<typeof shownRiders>[number];

export function wagonNote(campaign: Campaign, wagon: Wagon): Note {
  if (!wagon.isPresent) return plain('Left behind');
  const team = teamOf(campaign, wagon).length;
  const short = WAGON_KINDS[wagon.kind].leastTeam - team;
  if (short > 0) return problem(`Hitch ${counted(short, 'more animal')}, or it cannot move`);
  const { value } = wagonMovement(campaign, wagon, encumbranceOnTheRoad(campaign).movementOf);
  return {
    text: `${tenths(wagonPounds(campaign, wagon))} lb in all, ${counted(team, 'animal')}, MV ${rateText(speechOf(campaign), value)}`,
    isProblem: value <= 0,
  };
}

export function boatNote(campaign: Campaign): Note {
  const boat = slowestBoatNeeded(campaign);
  const needed = counted(placesNeeded(campaign), 'place');
  if (!boat) return problem(`Too little room to cross open water: the party takes ${needed}.`);
  return plain(
    `The party takes ${needed}, and crosses open water at MV ${rateText(speechOf(campaign), boat.movement)}.`,
  );
}

function carrierNote(campaign: Campaign): Note {
  const carrier = packCarrier(campaign);
  if (!carrier) return plain('Its weight counts against nobody until you choose a carrier.');
  const isWagon = 'kind' in carrier;
  if (isWagon ? !carrier.isPresent : !walkers(campaign).includes(carrier)) {
    return problem(`${carrier.name} is not on the march. Hand the pack to someone who is.`);
  }
  return plain(
    `Load with the pack: ${isWagon ? `${tenths(wagonPounds(campaign, carrier))} lb` : loadText(campaign, carrier)}`,
  );
}

export function shownPack(campaign: Campaign) {
  const carriers = [
    ...everyone(campaign).filter((each) => isActive(each) || each.pack),
    ...campaign.party.company.wagons,
  ];
  return {
    pack: sharedPack(campaign),
    carrierId: packCarrier(campaign)?.id,
    carriers: carriers.map(({ id, name }) => ({ id, label: name })),
    note: carrierNote(campaign),
  };
}
