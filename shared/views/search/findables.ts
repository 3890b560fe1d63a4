/** All that a search of the campaign can find. */

import { hexDistance } from '../../base/hex/axial';
import type { Campaign } from '../../model/campaign/campaign';
import { labelOfLocal, type Place } from '../../model/map/hex-map';
import { goldText, type Item, itemText } from '../../model/party/inventory';
import type { Spot } from '../../model/world/spot';
import { pricesOf } from '../../play/towns/prices';
import { openingWords } from '../../rules/notes/targets';
import { describeParts } from '../../rules/tables/write-row';
import type { Ware } from '../../rules/towns/book-prices';
import { hasMarket, specialitiesOf, waresAt } from '../../rules/towns/market';
import { describeEntry } from '../journal/describe-entry';

export interface Findable {
  spot: Spot;
  /** While each of these is the same object, its words are the same. */
  sources: unknown[];
  /** Its name, which counts for more, and then the rest. They may hold links. */
  words(): [name: string, ...rest: (string | null | undefined)[]];
}

const namesOf = (things: readonly Pick<Item, 'name'>[] = []): string => things.map(({ name }) => name).join(', ');

const wareText = ({ name, lot, gold }: Ware): string => `${itemText({ name, count: lot })}: ${goldText(gold)}`;

/** Every market has the price list, so only the nearest is found by it. */
function nearestMarket({ maps, party }: Campaign): Place | undefined {
  const away = ({ hex }: Place): number => hexDistance(hex, party.position.hex);
  const markets = Object.values(maps[party.mapId]?.places ?? {}).filter(hasMarket);
  return markets.sort((a, b) => away(a) - away(b))[0];
}

export function findables(campaign: Campaign): Findable[] {
  const found: Findable[] = [];
  function add<Saved>(
    records: Record<string, Saved> | Saved[],
    spot: (record: Saved) => Spot,
    words: (record: Saved) => ReturnType<Findable['words']>,
    ...alsoRead: unknown[]
  ): void {
    for (const record of Object.values(records)) {
      found.push({ spot: spot(record), sources: [record, ...alsoRead], words: () => words(record) });
    }
  }
  const as =
    (kind: Exclude<Spot['kind'], 'place' | 'market' | 'hex' | 'room' | 'entry'>) =>
    ({ id }: { id: string }): Spot => ({ kind, id });
  const stowedWith = (id: string): Item[] | undefined =>
    Object.values(campaign.parties).find(({ memberIds }) => memberIds[0] === id)?.company.stowed?.pack.items;

  add(campaign.people, as('person'), (each) => [each.name, each.line, each.publicNotes, each.secretNotes]);
  add(campaign.rumours, as('rumour'), ({ text }) => ['', text]);
  add(campaign.threads, as('thread'), ({ text, clock }) => [openingWords(text), text, clock?.outcome]);
  add(campaign.reminders, as('reminder'), ({ text }) => ['', text]);
  add(campaign.bands, as('band'), ({ name, grudge }) => [name, grudge]);
  add(campaign.piles, as('pile'), ({ name, goods }) => [name, namesOf(goods.items)]);
  add(campaign.spells, as('spell'), ({ name, description }) => [name, description]);
  add(campaign.creatures, as('creature'), (each) => [each.name, each.description, each.special, each.plural]);
  add(
    campaign.characters,
    as('character'),
    ({ id, name, notes, items, pack, weapons, proficiencies }) => [
      name,
      notes,
      ...[items, pack?.items, stowedWith(id)].map(namesOf),
      ...weapons.map((weapon) => weapon.name),
      proficiencies.join(', '),
    ],
    campaign.parties,
  );
  add(
    campaign.tables,
    as('table'),
    ({ name, notes, rows }) => [name, notes, ...rows.map(({ parts }) => describeParts(campaign, parts))],
    campaign.tables,
    campaign.creatures,
  );
  const nearest = nearestMarket(campaign);
  const waresOf = (place: Place): Ware[] =>
    place === nearest ? waresAt(pricesOf(campaign), place) : specialitiesOf(place);
  for (const map of Object.values(campaign.maps)) {
    const mapId = map.id;
    add(
      map.places,
      ({ id }) => ({ kind: 'place', mapId, id }),
      ({ name, notes }) => [name, notes],
    );
    add(
      Object.values(map.places).filter((place) => place === nearest || (place.market?.wares && hasMarket(place))),
      ({ id }) => ({ kind: 'market', mapId, id }),
      (place) => ['', ...waresOf(place).map(wareText)],
      nearest,
      campaign.settings,
    );
    add(
      map.keys,
      ({ hex }) => ({ kind: 'hex', mapId, hex, scale: 'local' }),
      ({ hex, secretNotes, publicNotes }) => [labelOfLocal(map, hex, map.madeAt), secretNotes, publicNotes],
      map.numbering,
      map.orientation,
    );
  }
  add(campaign.sites, as('site'), ({ name, notes }) => [name, notes]);
  for (const { id: siteId, rooms } of Object.values(campaign.sites)) {
    add(
      rooms,
      ({ id }) => ({ kind: 'room', siteId, id }),
      ({ name, readAloud, secret, treasure, notes, traps }) => [
        name,
        ...[readAloud, secret, treasure, notes, namesOf(traps)],
      ],
    );
  }
  add(
    campaign.journal,
    ({ id }) => ({ kind: 'entry', id }),
    (entry) => ['', describeEntry(entry)],
  );
  return found;
}
