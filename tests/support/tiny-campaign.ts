import { builtInContent } from '@node/campaigns/built-in-content';
import { shownProblem } from '@shared/base/dice/typed-dice';
import type { Hex } from '@shared/base/hex/axial';
import type { Creature } from '@shared/model/bestiary/creature';
import { type Campaign, type SavedCampaign, seenBy, withPartyAlone } from '@shared/model/campaign/campaign';
import type { FightRecord } from '@shared/model/combat/fight-record';
import type { HexMap, MapPath, Place } from '@shared/model/map/hex-map';
import { paintHexes, uniformGrid } from '@shared/model/map/terrain';
import type { Character } from '@shared/model/party/character';
import { newParty } from '@shared/model/travel/travel-state';
import { partyMap } from '@shared/model/world/world';
import type { Command } from '@shared/play/campaign/commands';
import { byId, newCampaign } from '@shared/play/campaign/new-campaign';
import { runCommand, runUnattended } from '@shared/play/campaign/run-command';
import { answerPrompt, dispatch, openSession } from '@shared/play/campaign/session';
import { type Script, scriptReader } from './scripted-dice';
import { character, creature } from './sheets';

const { terrains, spells, tables: allTables } = builtInContent();
const tables = allTables.filter(({ group }) => group === 'Encounter area');

/** Hex 0507, which is also the centre of region hex 0202. */
export const START: Hex = { q: 4, r: 4 };

/** The hex that is so many steps due south of the start. */
export function south(steps: number): Hex {
  return { q: START.q, r: START.r + steps };
}

/** The hexes from one number of steps south of the start to another, both included. */
export function southward(from: number, to: number): Hex[] {
  return Array.from({ length: to - from + 1 }, (_, index) => south(from + index));
}

export interface CampaignSetting {
  seed?: number;
  settings?: Partial<Campaign['settings']>;
  party?: Character[];
  creatures?: Creature[];
  terrainId?: string;
  /** Exceptions to the uniform ground, by terrain. */
  painted?: Record<string, Hex[]>;
  paths?: Pick<MapPath, 'kind' | 'hexes'>[];
  places?: (Pick<Place, 'name' | 'kind' | 'hex'> & Partial<Place>)[];
  madeAt?: HexMap['madeAt'];
  rations?: number;
  checksEncounters?: boolean;
  checksNavigation?: boolean;
  rollsWeather?: boolean;
}

/**
 * Ada on 16 × 24 hexes of plains at dawn, with 100 rations and no encounter checks, navigation or weather.
 * The bestiary holds only orcs, who come 2d4 at a time and fill every terrain's tables. There is no general table.
 */
export function tinyCampaign(setting: CampaignSetting = {}): Campaign {
  const { seed = 1, party = [character()], terrainId = 'plains', painted = {}, paths = [], places = [] } = setting;
  const {
    madeAt = 'local',
    rations = 100,
    checksEncounters = false,
    checksNavigation = false,
    rollsWeather = false,
  } = setting;
  const creatures = setting.creatures ?? [
    creature({ numberAppearing: '2d4', terrainIds: terrains.map(({ id }) => id) }),
  ];
  const empty = newCampaign({ name: 'Tiny', seed }, { terrains, tables, creatures, spells });
  const grid = uniformGrid(16, 24, terrainId);
  for (const [id, hexes] of Object.entries(painted)) paintHexes(grid, hexes, id);
  const map: HexMap = {
    ...partyMap(empty),
    grid,
    madeAt,
    paths: byId(paths.map((path, index) => ({ id: `path-${index}`, name: '', ...path }))),
    places: byId(
      places.map((place, index) => ({ id: `place-${index}`, notes: '', secrecy: 'unknown' as const, ...place })),
    ),
  };
  return withPartyAlone(
    {
      ...empty,
      settings: { ...empty.settings, ...setting.settings },
      maps: byId([map]),
      characters: byId(party.map((member, order) => ({ ...member, order }))),
      rollsWeather,
    },
    {
      ...newParty(empty.party.id, map.id, START),
      memberIds: party.map(({ id }) => id),
      rations,
      checksEncounters,
      checksNavigation,
    },
  );
}

/** Runs commands, with their repeats, on the campaign's own dice. Throws a refusal. */
export function run(campaign: SavedCampaign, ...commands: Command[]): Campaign {
  return commands.reduce((before, command) => runUnattended(before, command), seenBy(campaign));
}

/** Runs a command, with its repeats, typing the rolls that the script mentions. Throws a refusal. */
export function runScripted(campaign: SavedCampaign, command: Command, script: Script): Campaign {
  const read = scriptReader(script);
  let transition = dispatch(openSession(campaign).session, command, 'people');
  while (transition.session.prompt) {
    const shown: Record<string, number> = {};
    for (const roll of transition.session.prompt.rolls) {
      const face = read(roll);
      if (face === null) continue;
      if (shownProblem(roll.dice, face)) throw new Error(`${roll.dice} cannot show ${face}.`);
      shown[roll.key] = face;
    }
    transition = answerPrompt(transition.session, shown);
  }
  if (transition.refusal) throw new Error(transition.refusal);
  return transition.session.campaign;
}

/** Why a command is refused, or null when it is not. */
export function refusalOf(campaign: SavedCampaign, command: Command): string | null {
  const result = runCommand(campaign, command);
  return result.status === 'refused' ? result.reason : null;
}

export function lastFight(campaign: Campaign): FightRecord {
  const record = Object.values(campaign.fights).at(-1);
  if (!record) throw new Error('The campaign has no fight.');
  return record;
}
