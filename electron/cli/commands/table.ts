import { refuse } from '@shared/base/refusal';
import { listed } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Table } from '@shared/model/tables/table';
import { partySurroundings } from '@shared/rules/encounters/surroundings';
import { rollTable } from '@shared/rules/tables/roll-table';
import { ENGINE } from '../../campaigns/engine';
import { readCampaignFile } from '../../storage/campaign-file';
import type { CliCommand } from '../cli-command';
import { seededDice, wholeNumberFrom } from '../options';

const MOST_SUGGESTIONS = 6;

/** By its name or id; by a terrain's or an area's, for its table by day; or by a part of its name that no other has. */
export function tableNamed({ tables, terrains, maps }: Campaign, name: string): Table {
  const wanted = name.trim().toLowerCase();
  const isWanted = (record: { id: string; name: string }): boolean =>
    record.id === wanted || record.name.toLowerCase() === wanted;
  const all = Object.values(tables);
  const owners = [...Object.values(terrains), ...Object.values(maps).flatMap(({ areas }) => Object.values(areas))];
  const exact = all.find(isWanted) ?? tables[owners.find(isWanted)?.tableIds.day ?? ''];
  if (exact) return exact;
  const near = all.filter((table) => table.name.toLowerCase().includes(wanted));
  if (near[0] && near.length === 1) return near[0];
  const names = (near.length > 0 ? near : all).slice(0, MOST_SUGGESTIONS).map((table) => `"${table.name}"`);
  return refuse(`There is no table called "${name}".${names.length > 0 ? ` Try ${listed(names, 'or')}.` : ''}`);
}

export const tableCommand: CliCommand<[file: string, name: string], { times?: number }> = {
  name: 'table',
  description: "roll on one of a campaign's tables",
  declare: (command) =>
    command
      .argument('<FILE>', 'the campaign')
      .argument('<NAME>', 'the table, such as "Forest by night"')
      .option('--times <N>', 'how many rolls', wholeNumberFrom(1, 1_000_000)),

  async run([file, name], { times = 1, seed }) {
    const { campaign } = await readCampaignFile(file, ENGINE);
    const table = tableNamed(campaign, name);
    const dice = seededDice(seed);
    const surroundings = partySurroundings(campaign);
    const results = Array.from({ length: times }, () => rollTable(surroundings, dice, table).text);
    return { text: results.join('\n'), json: { table: table.name, results } };
  },
};
