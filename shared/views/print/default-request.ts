/** What each sheet shows when nothing else is asked for, in the app and on the command line alike. */

import { oldestFirst } from '../../base/oldest-first';
import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import type { FightRecord } from '../../model/combat/fight-record';
import { terrainsInOrder, usesTerrain } from '../../model/map/terrain';
import type { Character } from '../../model/party/character';
import { tableRoleSchema } from '../../model/tables/roles';
import { withLinkedTables } from '../../model/tables/table';
import { partyMap } from '../../model/world/world';
import { ruleSetById } from '../../rule-sets/registry';
import { wholeRoster } from '../../rules/party/roster';
import { roleTable } from '../../rules/tables/role-table';
import { nightNumbered } from '../nights/recap';
import { givesTrueNames, inDisguise } from '../players/disguises';
import { type Paper, type RequestFor, SHEET_NAMES, type SheetId, type SheetRequest } from './sheet-request';

/** In any of the styles: 0412, 4.12 or D12. */
const HEX_NUMBER = String.raw`(?:-?\d+\.-?\d+|-?\d\d-?\d\d(?:\d\d)?|[A-Z]{1,3}-?\d+)`;
const LEAD = String.raw`(?:(?:[Aa]t|[Ii]n|[Nn]ear) (?:(?:[\d.]+-mile )?[Hh]ex )?|[Hh]ex )`;

/** "20 goblins" for "20 goblins at 2516". The fight's own hex goes wherever it stands, and any other after "at" or "hex". */
export function nameWithoutHex({ name, hexLabel }: Pick<FightRecord, 'name' | 'hexLabel'>): string {
  const ownHex = hexLabel?.replaceAll('.', String.raw`\.`);
  const mention = [`${LEAD}${HEX_NUMBER}`, ...(ownHex ? [ownHex] : [])].join('|');
  const rest = name.replace(new RegExp(String.raw`[\s,]*(?<!\w)(?:${mention})(?!\w)`, 'g'), '');
  return rest.replace(/\s*\(\)|^[\s,:]+/g, '').trim() || 'A fight';
}

function isOffered(campaign: Campaign, sheet: SheetId, field: string, value: unknown): boolean {
  const areAllIn = (records: object): boolean => [value].flat().every((id) => Object.hasOwn(records, String(id)));
  switch (field) {
    case 'fightId':
      return value === null || fightsFor(campaign, sheet === 'report' ? sheet : 'fight').some(({ id }) => id === value);
    case 'mapId':
      return areAllIn(campaign.maps);
    case 'siteId':
      return areAllIn(campaign.sites);
    case 'characterIds':
      return areAllIn(campaign.characters);
    case 'tableIds':
      return areAllIn(campaign.tables);
    default:
      return true;
  }
}

/** An undo can take away a record that was chosen, and the sheet's default then stands in. */
export function standingChoices(campaign: Campaign, sheet: SheetId, choices: object): object {
  return Object.fromEntries(
    Object.entries(choices).filter(([field, value]) => isOffered(campaign, sheet, field, value)),
  );
}

/** Newest first, and none of another group's. */
export function fightsFor({ fights, party }: Campaign, sheet: 'fight' | 'report'): FightRecord[] {
  const fitting = oldestFirst(fights).filter(
    ({ state, partyId }) => (partyId ?? party.id) === party.id && (state.outcome === null) === (sheet === 'fight'),
  );
  return fitting.reverse().sort((a, b) => b.beganAt - a.beganAt);
}

export function terrainTableIds(campaign: Campaign): string[] {
  const map = partyMap(campaign);
  const terrains = terrainsInOrder(campaign).filter(({ id }) => usesTerrain(map.grid, id));
  const owners = [...terrains, ...oldestFirst(map.areas), ...Object.values(map.keys)];
  const ids = owners.flatMap(({ tableIds }) => [tableIds.day ?? [], tableIds.night ?? []].flat());
  return withLinkedTables(campaign.tables, ids).map(({ id }) => id);
}

/** Everything that an encounter on this map can roll on. */
export function encounterTableIds(campaign: Campaign): string[] {
  const roles = tableRoleSchema.options.filter((role) => !role.startsWith('treasure'));
  const ids = [...terrainTableIds(campaign), ...roles.flatMap((role) => roleTable(campaign, role)?.id ?? [])];
  return withLinkedTables(campaign.tables, ids).map(({ id }) => id);
}

/** Reports are handed to the players, so a lost party's does not say where it really is. */
export function reportRequest({ party, parties, fights }: Campaign, fightId: string, paper: Paper): SheetRequest {
  const { lost } = parties[fights[fightId]?.partyId ?? ''] ?? party;
  return { sheet: 'report', paper, fightId, showsPlace: !lost };
}

export function defaultRequest(campaign: Campaign, sheet: SheetId, paper: Paper): SheetRequest {
  const { ruleSetId, scale } = campaign.settings;
  switch (sheet) {
    case 'rules':
      return { sheet, paper, ruleSetId };
    case 'fight':
      return { sheet, paper, ruleSetId, fightId: fightsFor(campaign, sheet)[0]?.id ?? null };
    case 'report':
      return reportRequest(
        campaign,
        fightsFor(campaign, sheet)[0]?.id ?? refuse('This campaign has no finished fight to report.'),
        paper,
      );
    case 'character':
      return { sheet, paper, ruleSetId, characterIds: [] };
    case 'overlay':
      return { sheet, paper, milesPerInch: 30, milesPerHex: 6, orientation: 'flat' };
    case 'tables':
      return { sheet, paper, ruleSetId, tableIds: terrainTableIds(campaign) };
    case 'map':
      return { sheet, paper, mapId: campaign.party.mapId, scale, layout: 'tiled' };
    case 'player-map':
      return { sheet, paper, scale, layout: 'one-page' };
    case 'site': {
      const siteId = campaign.party.delve?.siteId ?? oldestFirst(campaign.sites)[0]?.id;
      return { sheet, paper, ruleSetId, siteId: siteId ?? refuse('This campaign has no site to print.') };
    }
    case 'journal':
      return { sheet, paper, fromDay: 1, toDay: campaign.today.day };
    case 'recap':
      return { sheet, paper, night: nightNumbered(campaign).number };
  }
}

export function reportTitle(record: FightRecord, { showsPlace, showsTrueNames }: RequestFor<'report'>): string {
  const title = showsPlace ? record.name : nameWithoutHex(record);
  return givesTrueNames(record.state, showsTrueNames) ? title : inDisguise(record.state, title);
}

/** For its file. */
export function sheetTitle({ name, fights, characters, maps, sites }: Campaign, request: SheetRequest): string {
  const kind = SHEET_NAMES[request.sheet].toLowerCase();
  switch (request.sheet) {
    case 'rules':
      return `${ruleSetById(request.ruleSetId).name} rules`;
    case 'report': {
      const fight = fights[request.fightId];
      return `${fight ? reportTitle(fight, request) : name} report`;
    }
    case 'fight':
      return `${fights[request.fightId ?? '']?.name ?? name} ${kind}`;
    case 'character':
      return `${request.characterIds.length === 1 ? characters[request.characterIds[0] ?? '']?.name : name} ${kind}`;
    case 'site':
      return `${sites[request.siteId]?.name ?? name} key`;
    case 'map':
      return `${maps[request.mapId]?.name ?? name} ${kind}`;
    case 'recap':
      return `${name} recap ${request.night}`;
    default:
      return `${name} ${kind}`;
  }
}

export function peopleWithSheets(campaign: Campaign): Character[] {
  return wholeRoster(campaign).filter(({ role }) => role !== 'animal');
}

/** Of the fight, character or site that the referee was last looking at, where it fits the sheet. */
export function firstRequest(
  campaign: Campaign,
  sheet: SheetId,
  paper: Paper,
  { fightId, characterId, placeId }: Record<'fightId' | 'characterId' | 'placeId', string | null>,
): SheetRequest | null {
  if (sheet === 'report' && fightsFor(campaign, sheet).length === 0) return null;
  if (sheet === 'site' && Object.keys(campaign.sites).length === 0) return null;
  const request = defaultRequest(campaign, sheet, paper);
  if (request.sheet === 'site' && placeId && campaign.sites[placeId]) return { ...request, siteId: placeId };
  if (request.sheet === 'character') {
    const ids = peopleWithSheets(campaign).map(({ id }) => id);
    return { ...request, characterIds: characterId && ids.includes(characterId) ? [characterId] : ids.slice(0, 1) };
  }
  if (request.sheet !== 'fight' && request.sheet !== 'report') return request;
  return fightId && fightsFor(campaign, request.sheet).some(({ id }) => id === fightId)
    ? { ...request, fightId }
    : request;
}
