import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describeInvalidField } from '@shared/base/invalid-field';
import { byAge, oldestFirst } from '@shared/base/oldest-first';
import { refuse } from '@shared/base/refusal';
import { counted, listed } from '@shared/base/text/wording';
import type { PrintJob } from '@shared/ipc/contract';
import type { Campaign } from '@shared/model/campaign/campaign';
import { partyMap } from '@shared/model/world/world';
import { ruleSetById } from '@shared/rule-sets/registry';
import { nightNumbered } from '@shared/views/nights/recap';
import { defaultRequest, peopleWithSheets, reportRequest } from '@shared/views/print/default-request';
import {
  type MapLayout,
  mapLayoutSchema,
  type Paper,
  paperSchema,
  SHEET_NAMES,
  type SheetId,
  type SheetRequest,
  sheetRequestSchema,
} from '@shared/views/print/sheet-request';
import { Argument, Option } from 'commander';
import { ensureDisplay } from '../../../scripts/runtime/display.mjs';
import { ENGINE } from '../../campaigns/engine';
import { checkPdfDestination, savePdf } from '../../pdf/pdf-file';
import { handoverFiles, PRINT_FOLDER_VARIABLE } from '../../pdf/print-handover';
import { readCampaignFile } from '../../storage/campaign-file';
import type { CliCommand } from '../cli-command';
import { scaleOption } from '../options';
import { runElectron } from '../run-electron';
import { tableNamed } from './table';

/** Has an Electron of its own make the PDF, so that printing never disturbs an app that is open. */
async function printInElectron({ campaignText, request }: PrintJob, campaignPath: string): Promise<Buffer> {
  const display = await ensureDisplay();
  const folder = await mkdtemp(join(tmpdir(), 'hexmarch-print-'));
  try {
    const files = handoverFiles(folder);
    await writeFile(files.campaign, campaignText);
    await writeFile(files.campaignPath, resolve(campaignPath));
    await writeFile(files.request, JSON.stringify(request));
    await runElectron('print-main', [], { ...display.env, [PRINT_FOLDER_VARIABLE]: folder });
    const problem = await readFile(files.problem, 'utf8').catch(() => null);
    if (problem !== null) refuse(problem);
    return await readFile(files.pdf).catch(() => refuse('Printing was interrupted.'));
  } finally {
    display.stop();
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

interface Options {
  out: string;
  paper: Paper;
  rules?: string;
  fight?: string;
  character?: string;
  site?: string;
  notes?: boolean;
  trueNames?: boolean;
  table?: string[];
  scale?: string;
  layout?: MapLayout;
  place?: 'show' | 'hide';
  days?: string;
  night?: string;
  milesPerInch?: string;
  milesPerHex?: string;
}

function chooseCharacters(campaign: Campaign, wanted: string): string[] {
  const people = Object.values(campaign.characters);
  const named = people.find(({ id, name }) => id === wanted || name.toLowerCase() === wanted.trim().toLowerCase());
  if (named) return [named.id];
  if (wanted === 'all') return peopleWithSheets(campaign).map(({ id }) => id);
  const names = people.slice(0, 12).map(({ name }) => `"${name}"`);
  return refuse(`There is no character called "${wanted}".${names.length > 0 ? ` Try ${listed(names, 'or')}.` : ''}`);
}

function chooseSite(campaign: Campaign, wanted: string): string {
  const sites = oldestFirst(campaign.sites);
  const named = sites.find(({ id, name }) => id === wanted || name.toLowerCase() === wanted.trim().toLowerCase());
  const names = sites.slice(0, 12).map(({ name }) => `"${name}"`);
  return named?.id ?? refuse(`There is no site called "${wanted}". Try ${listed(names, 'or')}.`);
}

function chooseDays(text: string): { fromDay: number; toDay: number } {
  const [, from, to = from] =
    /^(\d+)(?:-(\d+))?$/.exec(text) ?? refuse(`--days is a day or a range, like 3-10, not "${text}".`);
  return { fromDay: Number(from), toDay: Number(to) };
}

function chooseNight(campaign: Campaign, text: string): number {
  if (!/^\d+$/.test(text)) refuse(`--night is the number of a game night, like 3, not "${text}".`);
  return nightNumbered(campaign, Number(text)).number;
}

/** An option that the sheet has no use for is passed over, so that a script can give the same ones for every sheet. */
export function requestFor(campaign: Campaign, sheet: SheetId, options: Options): SheetRequest {
  const { paper, rules, fight, character, table, scale, layout, place, days, milesPerInch, milesPerHex } = options;
  const usual =
    sheet === 'report' && fight
      ? reportRequest(campaign, chooseFight(campaign, fight), paper)
      : defaultRequest(campaign, sheet, paper);
  const asked = {
    ...(rules !== undefined && 'ruleSetId' in usual && { ruleSetId: ruleSetById(rules).id }),
    ...(fight !== undefined &&
      'fightId' in usual && { fightId: fight === 'none' && sheet === 'fight' ? null : chooseFight(campaign, fight) }),
    ...(character !== undefined && sheet === 'character' && { characterIds: chooseCharacters(campaign, character) }),
    ...(options.site !== undefined && sheet === 'site' && { siteId: chooseSite(campaign, options.site) }),
    ...(options.notes && sheet === 'character' && { showsNotes: true }),
    ...(table && sheet === 'tables' && { tableIds: table.map((name) => tableNamed(campaign, name).id) }),
    ...('scale' in usual && { scale: scaleOption(partyMap(campaign), scale) }),
    ...(layout && 'layout' in usual && { layout }),
    ...(place && sheet === 'report' && { showsPlace: place === 'show' }),
    ...(options.trueNames !== undefined &&
      (sheet === 'report' || sheet === 'recap') && { showsTrueNames: options.trueNames }),
    ...(options.night !== undefined && sheet === 'recap' && { night: chooseNight(campaign, options.night) }),
    ...(days !== undefined && sheet === 'journal' && chooseDays(days)),
    ...(milesPerInch !== undefined && sheet === 'overlay' && { milesPerInch: Number(milesPerInch) }),
    ...(milesPerHex !== undefined && sheet === 'overlay' && { milesPerHex: Number(milesPerHex) }),
  };
  const { data, error } = sheetRequestSchema.safeParse({ ...usual, ...asked });
  return data ?? refuse(`That cannot be printed, ${describeInvalidField(error)}`);
}

export const printCommand: CliCommand<[file: string, sheet: SheetId], Options> = {
  name: 'print',
  description: 'print a sheet to PDF; it works while the app has the campaign open',
  declare: (command) =>
    command
      .argument('<FILE>', 'the campaign')
      .addArgument(new Argument('<SHEET>', 'what to print').choices(Object.keys(SHEET_NAMES)))
      .requiredOption('--out <PDF>', 'the file to write')
      .addOption(new Option('--paper <SIZE>', 'the paper').choices(paperSchema.options).default('a4'))
      .option('--rules <ID>', "the rule set (default: the campaign's)")
      .option(
        '--fight <NAME>',
        'for fight and report: its name or id (default: the latest that fits); "none" for blank foes',
      )
      .option('--character <NAME>', 'for character: a name, or "all" (default: a blank sheet)')
      .option('--notes', "for character: print the referee's notes too")
      .option('--table <NAME...>', "for tables (default: those of the map's terrains)")
      .option('--site <NAME>', 'for site (default: the one that the party is in, or else the first)')
      .option('--scale <MILES>', 'for map and player-map: 6 or 24')
      .addOption(
        new Option('--layout <LAYOUT>', 'for map (default: tiled) and player-map (default: one-page)').choices(
          mapLayoutSchema.options,
        ),
      )
      .addOption(
        new Option(
          '--place <CHOICE>',
          'for report: its hex and terrain (default: hide while the party is lost)',
        ).choices(['show', 'hide']),
      )
      .option('--true-names', 'for report and recap: name even the foes that were never revealed')
      .option('--no-true-names', "for report: keep the players' labels (default, if you revealed or renamed any foe)")
      .option('--night <N>', 'for recap: which game night (default: the latest, ended or not)')
      .option('--days <FROM-TO>', 'for journal (default: all)')
      .option('--miles-per-inch <N>', "for overlay: the paper map's scale (default 30)")
      .option('--miles-per-hex <N>', 'for overlay (default 6)'),

  async run([file, sheet], options) {
    const { campaign } = await readCampaignFile(file, ENGINE);
    const request = requestFor(campaign, sheet, options);
    await checkPdfDestination(options.out);
    const pdf = await printInElectron({ campaignText: JSON.stringify(campaign), request }, file);
    const { pages } = await savePdf(options.out, pdf);
    return { text: `Printed ${counted(pages, 'page')} to ${options.out}.`, json: { pages, file: options.out } };
  },
};

/** The id of the latest fight with that name or id. */
function chooseFight({ fights }: Campaign, wanted: string): string {
  if (Object.hasOwn(fights, wanted)) return wanted;
  const inOrder = Object.entries(fights).sort(([, a], [, b]) => a.beganAt - b.beganAt || byAge(a.id, b.id));
  const named = inOrder.findLast(([, fight]) => fight.name.toLowerCase() === wanted.trim().toLowerCase());
  if (named) return named[0];
  const latest = inOrder.slice(-5).map(([, fight]) => `"${fight.name}"`);
  return refuse(`There is no fight called "${wanted}".${latest.length > 0 ? ` Try ${listed(latest, 'or')}.` : ''}`);
}
