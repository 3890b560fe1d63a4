import type { Hex } from '../../base/hex/axial';
import type { Campaign } from '../../model/campaign/campaign';
import { type Encounter, openEncounter } from '../../model/encounters/encounter';
import type { Place } from '../../model/map/hex-map';
import { spotIn } from '../../model/sites/delve';
import type { Band } from '../../model/story/story';
import { governingHex, groundText, partyMap } from '../../model/world/world';
import { bandMet, creatureMet, numberMet, promptTexts } from '../../rules/encounters/card';
import { filledCard } from '../../rules/encounters/fill-card';
import { firstAttitude } from '../../rules/encounters/first-attitude';
import { insideNow, spotText } from '../../rules/encounters/inside';
import { tablesAt } from '../../rules/encounters/local-tables';
import { timeOfDay } from '../../rules/encounters/surroundings';
import { bandName, lairOf } from '../../rules/story/bands';
import { type CommandContext, everyParty, takeId } from '../command';
import { addBand } from '../story/add-to-story';
import { lineSetting } from './line-setting';

// The band and lair that are made from a card. They follow the card for as long as it is on the table.

type Kept = NonNullable<Encounter['kept']>;

interface Told {
  band: Pick<Band, 'name' | 'creatureId' | 'count' | 'companions'>;
  lair: Pick<Place, 'name' | 'notes'>;
}

/** What a card says of its creatures. Null when it has none. */
function toldBy(campaign: Campaign, card: Encounter, { scale }: Kept): Told | null {
  const creature = creatureMet(campaign, card);
  if (!creature) return null;
  const count = numberMet(card);
  return {
    band: {
      name: bandName(creature, count, partyMap(campaign), card.hex, scale),
      creatureId: creature.id,
      count,
      companions: (card.lines.creature?.companions ?? []).map((kind) => ({ ...kind, members: [] })),
    },
    lair: {
      name: `Lair of the ${count === 1 ? creature.name : creature.plural}`.slice(0, 200),
      notes: promptTexts(card).join('\n').slice(0, 10_000),
    },
  };
}

/** Takes over what the card now says differently, but for words that the referee has put in place of the card's. */
function follow<Facts extends object>(kept: Facts, was: Facts | undefined, now: Facts): void {
  for (const key in now) {
    const isReworded = (key === 'name' || key === 'notes') && kept[key] !== was?.[key];
    if (!isReworded && JSON.stringify(was?.[key]) !== JSON.stringify(now[key])) kept[key] = now[key];
  }
}

function keepBand(campaign: Campaign, kept: Kept, was: Told | null, now: Told | null): Band | null {
  const band = campaign.bands[kept.bandId ?? ''];
  if (!now) {
    if (band) delete campaign.bands[band.id];
    kept.bandId = null;
    return null;
  }
  if (band) follow(band, was?.band, now.band);
  const made = band ?? addBand(campaign, now.band);
  kept.bandId = made.id;
  return made;
}

function keepLair(
  campaign: Campaign,
  kept: Kept,
  card: Encounter,
  was: Told | null,
  now: Told | null,
  band: Band | null,
): void {
  const map = partyMap(campaign);
  for (const each of Object.values(campaign.bands)) if (each.lair?.placeId === kept.placeId) each.lair = null;
  const place = map.places[kept.placeId ?? ''];
  if (!now || !band || lairOf(campaign, band)) {
    if (place) delete map.places[place.id];
    kept.placeId = null;
    return;
  }
  const id = place?.id ?? takeId(campaign, 'place');
  if (place) follow(place, was?.lair, now.lair);
  else map.places[id] = { id, ...now.lair, kind: 'lair', hex: { ...card.hex }, secrecy: 'hidden' };
  kept.placeId = id;
  band.lair = { mapId: map.id, placeId: id };
}

/** Brings what was kept into line with the card, and gives the card that names it. */
function keptInStep({ campaign, before }: CommandContext, card: Encounter): Encounter {
  if (!card.kept) return card;
  const { bandId, placeId } = card.kept;
  // What the referee has forgotten or deleted since is not brought back.
  if (bandId && !before.bands[bandId]) {
    const { kept: _forgotten, ...plain } = card;
    return plain;
  }
  const isLairGone = placeId !== null && !(placeId in partyMap(before).places);
  const kept = isLairGone ? { ...card.kept, asLair: false, placeId: null } : { ...card.kept };

  const earlier = before.encounters[card.id];
  const [was, now] = [earlier ? toldBy(before, earlier, kept) : null, toldBy(before, card, kept)];
  const named = bandMet(campaign, card);
  const oldBand = named && named.id !== bandId ? named : null;
  const madeBand = keepBand(campaign, kept, was, oldBand ? null : now);
  if (kept.asLair) keepLair(campaign, kept, card, was, now, oldBand ?? madeBand);
  const who = card.lines.creature;
  return {
    ...card,
    kept,
    lines: who && madeBand ? { ...card.lines, creature: { ...who, bandId: madeBand.id } } : card.lines,
  };
}

/** Someone who was kept from the card takes on its new creature or reaction. */
function keepPersonInStep({ campaign, before }: CommandContext, card: Encounter): void {
  const [person, earlier] = [card.person?.isNew && campaign.people[card.person.id], before.encounters[card.id]];
  if (!person || !earlier) return;
  const creature = creatureMet(before, card);
  if (creature && creature !== creatureMet(before, earlier)) person.creatureId = creature.id;
  if (card.lines.reaction !== earlier.lines.reaction) person.attitude = firstAttitude(lineSetting(before, card));
}

/** A card with no lines yet, by default for when and where the party now is. */
export function blankCard(
  { campaign, before }: CommandContext,
  minute = campaign.minute,
  { q, r } = governingHex(campaign.party.position),
): Encounter {
  const hex = { q, r };
  const blank = { id: takeId(campaign, 'encounter'), partyId: campaign.party.id, minute, hex, lines: {} };
  const { delve } = before.party;
  if (delve) {
    return {
      ...blank,
      where: spotText(before, delve),
      inside: insideNow(before, delve, false),
      generalTableId: null,
      tableId: spotIn(before, delve).level.wanderingTableId,
    };
  }
  const tables = tablesAt(before, hex, timeOfDay(minute));
  return {
    ...blank,
    where: groundText(before, hex),
    generalTableId: tables?.general?.id ?? null,
    tableId: tables?.local?.id ?? null,
  };
}

/** Rolls the lines that a card lacks, and puts it on the table. Every change to a card's lines comes this way. */
export function layCard(context: CommandContext, card: Encounter): void {
  const filled = filledCard(lineSetting(context.before, card), context.dice);
  context.campaign.encounters[card.id] = keptInStep(context, filled);
  keepPersonInStep(context, filled);
}

/** Takes back a card, and whatever was kept from it, as if it had never been drawn. */
export function withdrawCard(context: CommandContext, card: Encounter): void {
  keptInStep(context, { ...card, lines: {} });
  if (card.person?.isNew) delete context.campaign.people[card.person.id];
  delete context.campaign.encounters[card.id];
}

/** Null when that terrain has no table for the hour. On a level with no table, the card asks who it is. */
export function beginEncounter(context: CommandContext, minute?: number, hex?: Hex): Encounter | null {
  const card = blankCard(context, minute, hex);
  if (!card.inside && card.tableId === null && card.generalTableId === null) return null;
  layCard(context, card);
  return card;
}

/** So that the card, its fight and the journal all number the hex alike after a change of scale. */
export function renumberOpenCard(context: CommandContext): void {
  for (const { campaign, before } of everyParty(context)) {
    const card = campaign.encounters[openEncounter(before)?.id ?? ''];
    if (card && !card.inside) card.where = groundText(campaign, card.hex);
  }
}
