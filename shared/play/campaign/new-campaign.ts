import { seedToState } from '../../base/dice/generator';
import { DEFAULT_NUMBERING } from '../../base/hex/numbering';
import { refuse } from '../../base/refusal';
import { listed } from '../../base/text/wording';
import { defaultCalendar } from '../../model/calendar/calendar';
import { dawnOf } from '../../model/calendar/clock';
import { type Campaign, FORMAT_NAME, FORMAT_VERSION, seenBy } from '../../model/campaign/campaign';
import type { Content } from '../../model/campaign/content';
import type { HexMap } from '../../model/map/hex-map';
import { cellToHex, uniformGrid } from '../../model/map/terrain';
import { newParty, type TravelRulesId, travelRulesIdSchema } from '../../model/travel/travel-state';
import { defaultWeatherTables } from '../../model/travel/weather-tables';
import type { Settings } from '../../model/world/settings';
import { DEFAULT_RULE_SET_ID, ruleSetById } from '../../rule-sets/registry';
import { goesWith, USUAL_SETTINGS } from '../../rules/combat/goes-with';
import { builtInTables, cardTables } from './built-ins';

export interface CampaignChoices {
  seed: number;
  ruleSetId?: string;
  travelRulesId?: string;
  distanceMethod?: Settings['distanceMethod'];
  /** False for no creatures, and only the tables of the encounter card. */
  hasBuiltIns?: boolean;
}

export function byId<Item extends { id: string }>(items: readonly Item[]): Record<string, Item> {
  return Object.fromEntries(items.map((item) => [item.id, item]));
}

function checkedTravelRulesId(id: string): TravelRulesId {
  const known = travelRulesIdSchema.options;
  return (
    known.find((each) => each === id) ?? refuse(`There are no travel rules "${id}". Choose ${listed(known, 'or')}.`)
  );
}

function openPlains(): HexMap {
  return {
    id: 'first-map',
    name: 'The wilds',
    milesPerHex: 6,
    madeAt: 'local',
    orientation: 'flat',
    numbering: { local: { ...DEFAULT_NUMBERING }, region: { ...DEFAULT_NUMBERING } },
    grid: uniformGrid(40, 32, 'plains'),
    paths: {},
    places: {},
    labels: {},
    areas: {},
    keys: {},
    climate: 'temperate',
    fog: [],
    underlay: null,
  };
}

/** An empty roster, yet to be placed on open plains, with its own copy of the built-in content. */
export function newCampaign(choices: CampaignChoices & { name: string }, content: Content): Campaign {
  const { name, seed, ruleSetId = DEFAULT_RULE_SET_ID, hasBuiltIns = true } = choices;
  const ruleSet = ruleSetById(ruleSetId);
  const usual = goesWith(ruleSet).isImplied ? goesWith(ruleSet) : USUAL_SETTINGS;
  const { travelRulesId = usual.travelRulesId, distanceMethod = usual.distanceMethod } = choices;
  const map = openPlains();
  const party = newParty('first-party', map.id, cellToHex(20, 14));
  return seenBy({
    format: FORMAT_NAME,
    formatVersion: FORMAT_VERSION,
    name,
    settings: {
      ruleSetId: ruleSet.id,
      travelRulesId: checkedTravelRulesId(travelRulesId),
      houseRules: {},
      whoRolls: 'app',
      scale: map.madeAt,
      ...(distanceMethod && { distanceMethod }),
    },
    generator: seedToState(seed),
    nextId: 1,
    calendar: defaultCalendar(),
    reminders: {},
    weatherTables: defaultWeatherTables(),
    minute: dawnOf(1),
    today: { day: 1, watch: 0, weatherId: 'fair', weatherRoll: null },
    rollsWeather: true,
    parties: byId([party]),
    shownPartyId: party.id,
    waiting: null,
    characters: {},
    terrains: byId(content.terrains),
    maps: byId([map]),
    creatures: byId(hasBuiltIns ? content.creatures : []),
    spells: byId(content.spells),
    tables: byId(hasBuiltIns ? builtInTables(content) : cardTables(content)),
    encounters: {},
    threads: {},
    bands: {},
    people: {},
    rumours: {},
    piles: {},
    sites: {},
    fights: {},
    journal: [],
  });
}
