import { seedToState } from '@shared/base/dice/generator';
import { refuse } from '@shared/base/refusal';
import { dateText } from '@shared/model/calendar/calendar';
import type { Campaign } from '@shared/model/campaign/campaign';
import { partyMap } from '@shared/model/world/ground';
import { ENGINE } from '../../campaigns/engine';
import { readCampaignFile } from '../../storage/campaign-file';
import { updateCampaignFile } from '../../storage/update-campaign-file';
import type { CliCommand, CommonOptions } from '../cli-command';
import { hexOption, scaleOption } from '../map-options';
import { journeyUnattended, type TravelledDay } from '../unattended-journey';

interface Options {
  to?: string;
  scale?: string;
  save?: boolean;
}

function travel(start: Campaign, options: Options & CommonOptions): { campaign: Campaign; days: TravelledDay[] } {
  const map = partyMap(start);
  const scale = scaleOption(map, options.scale);
  if (options.to === undefined && !start.party.journey) refuse('The party has no destination. Give one with --to.');
  const seeded = options.seed === undefined ? start : { ...start, generator: seedToState(options.seed) };
  return journeyUnattended(seeded, scale, options.to === undefined ? null : hexOption(map, options.to, scale));
}

export const travelCommand: CliCommand<[file: string], Options> = {
  name: 'travel',
  description: 'play a journey day by day, noting encounters and going on',
  declare: (command) =>
    command
      .argument('<FILE>', 'the campaign')
      .option('--to <HEX>', "a hex number or the name of a place; by default, the party's destination")
      .option('--scale <MILES>', '6 or 24: the scale at which hexes are numbered')
      .option('--save', 'keep the journey in the campaign'),

  async run([file], options) {
    const { campaign, days } = options.save
      ? await updateCampaignFile(file, ENGINE, (opened) => travel(opened, options))
      : travel((await readCampaignFile(file, ENGINE)).campaign, options);
    const pages = days.map(({ day, lines }) =>
      [`Day ${day}, ${dateText(campaign.calendar, day)}`, ...lines.map((line) => `  ${line}`)].join('\n'),
    );
    const closing = options.save ? `Saved in ${file}.` : 'The campaign is unchanged.';
    return { text: [...pages, closing].join('\n\n'), json: { days, saved: Boolean(options.save) } };
  },
};
