import type { Campaign } from '@shared/campaign/campaign';
import { refuse } from '@shared/campaign/refusal';
import { type Paper, paperSchema, type SheetRequest } from '@shared/ipc/contract';
import { ruleSetById } from '@shared/rule-sets/registry';
import { counted, listed } from '@shared/text/wording';
import { Argument, Option } from 'commander';
import { checkPdfDestination, savePdf } from '../../pdf/pdf-file';
import { readCampaignFile } from '../../storage/campaign-file';
import type { CliCommand } from '../cli-command';
import { printInElectron } from '../print-in-electron';

type Sheet = SheetRequest['sheet'];

interface Options {
  out: string;
  paper: Paper;
  rules?: string;
  fight?: string;
}

const SHEET_REQUESTS: Record<Sheet, (campaign: Campaign, options: Options) => SheetRequest> = {
  rules: (campaign, { paper, rules }) => ({
    sheet: 'rules',
    paper,
    ruleSetId: ruleSetById(rules ?? campaign.settings.ruleSetId).id,
  }),
  report: (campaign, { paper, fight }) => ({ sheet: 'report', paper, fightId: chooseFight(campaign, fight) }),
};

export const printCommand: CliCommand<[file: string, sheet: Sheet], Options> = {
  name: 'print',
  description: 'print a sheet to PDF; it works while the app has the campaign open',
  declare: (command) =>
    command
      .argument('<FILE>', 'the campaign')
      .addArgument(new Argument('<SHEET>', 'what to print').choices(Object.keys(SHEET_REQUESTS)))
      .requiredOption('--out <PDF>', 'the file to write')
      .addOption(new Option('--paper <SIZE>', 'the paper').choices(paperSchema.options).default('a4'))
      .option('--rules <ID>', "for rules: the rule set (default: the campaign's)")
      .option('--fight <NAME>', "for report: the fight's name or id (default: the latest finished one)"),

  async run([file, sheet], options) {
    const { campaign } = await readCampaignFile(file);
    const request = SHEET_REQUESTS[sheet](campaign, options);
    await checkPdfDestination(options.out);
    const pdf = await printInElectron({ campaignText: JSON.stringify(campaign), request });
    const { pages } = await savePdf(options.out, pdf);
    return { text: `Printed ${counted(pages, 'page')} to ${options.out}.`, json: { pages, file: options.out } };
  },
};

/** The id of the latest fight with that name or id or, given neither, of the latest that has finished. */
export function chooseFight({ fights }: Campaign, wanted: string | undefined): string {
  if (wanted !== undefined && Object.hasOwn(fights, wanted)) return wanted;
  const oldestFirst = Object.entries(fights).sort(([, a], [, b]) => a.beganAt - b.beganAt);
  if (wanted === undefined) {
    const finished = oldestFirst.findLast(([, fight]) => fight.state.outcome !== null);
    return finished?.[0] ?? refuse('This campaign has no finished fight to report.');
  }
  const named = oldestFirst.findLast(([, fight]) => fight.name.toLowerCase() === wanted.trim().toLowerCase());
  if (named) return named[0];
  const latest = oldestFirst.slice(-5).map(([, fight]) => `"${fight.name}"`);
  return refuse(`There is no fight called "${wanted}".${latest.length > 0 ? ` Try ${listed(latest, 'or')}.` : ''}`);
}
