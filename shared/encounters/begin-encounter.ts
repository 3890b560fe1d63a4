import { type CommandContext, takeId } from '../campaign/command';
import { governingHex, partyMap, terrainAt } from '../map/ground';
import { labelOfLocal } from '../map/hex-map';
import { isNight } from '../travel/calendar';
import { tableIdAt } from '../travel/encounter-check';
import { encounterSchema, lineNameSchema } from './encounter';
import { LINE_KINDS, type LineSetting, rolledLine } from './lines';

/** Rolls a card for where and when the party now is. False when that terrain has no table for the hour. */
export function beginEncounter({ campaign, before, dice }: CommandContext): boolean {
  const hex = { ...governingHex(campaign.party.position) };
  const terrain = terrainAt(before, hex);
  const tableId = tableIdAt(before, hex, isNight(campaign.minute) ? 'night' : 'day');
  if (tableId === null) return false;

  const setting: LineSetting = { campaign: before, tableId, lines: {} };
  // How many depends on who. Everything else is independent, and is asked for together.
  const independent = lineNameSchema.options.filter((name) => name !== 'number');
  for (const names of [independent, ['number' as const]]) {
    for (const [name, roll] of dice.rollEach(names, (each) => LINE_KINDS[each].request(setting))) {
      setting.lines[name] = rolledLine(setting, name, roll, dice);
    }
  }

  const id = takeId(campaign, 'encounter');
  const where = `${terrain.name}, hex ${labelOfLocal(partyMap(before), hex, before.settings.scale)}`;
  const lines = encounterSchema.shape.lines.parse(setting.lines);
  campaign.encounters[id] = { id, minute: campaign.minute, hex, where, tableId, lines, outcome: null };
  return true;
}
