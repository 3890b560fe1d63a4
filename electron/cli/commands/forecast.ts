import { refuse } from '@shared/base/refusal';
import { listed, percent, tenths } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { FIGHTS_A_FORECAST, forecast } from '@shared/play/forecast/forecaster';
import { openGroundTrial } from '@shared/play/forecast/set-up';
import { chanceOf, type Estimate, estimatesOf } from '@shared/rules/forecast/estimates';
import type { Mob } from '@shared/rules/forecast/trial';
import { namesIn } from '@shared/rules/tables/names';
import { ignoredPowers, STALEMATE, TACTICS } from '@shared/views/forecast/odds';
import { ENGINE } from '../../campaigns/engine';
import { readCampaignFile } from '../../storage/campaign-file';
import type { CliCommand } from '../cli-command';
import { wholeNumberFrom } from '../options';

interface Options {
  foes: string;
  fights?: number;
  distance?: number;
  rules?: string;
}

const MOST_FOES = 100_000;

function readMob(campaign: Campaign, text: string): Mob {
  const [, number = '1', name = ''] = /^(?:(\d+)\s*(?:[x×]\s)?\s*)?(.*)$/s.exec(text.trim()) ?? [];
  const byId = Object.hasOwn(campaign.creatures, name) ? campaign.creatures[name] : undefined;
  const creature = namesIn(campaign).creature(name) ?? byId;
  if (!creature) {
    const near = Object.values(campaign.creatures).filter(
      (each) => name && each.name.toLowerCase().includes(name.toLowerCase().slice(0, 4)),
    );
    const hint = listed(
      near.slice(0, 5).map((each) => `"${each.name}"`),
      'or',
    );
    refuse(
      `There is no creature called "${name}". ${hint ? `Try ${hint}.` : 'Write the foes like "12 goblin, 1 ogre".'}`,
    );
  }
  const count = Number(number);
  return count >= 1 && count <= MOST_FOES
    ? { creature, count }
    : refuse(`Give from 1 to ${MOST_FOES} ${creature.plural}, not ${number}.`);
}

export const forecastCommand: CliCommand<[file: string], Options> = {
  name: 'forecast',
  description: 'the odds of a fight for the party as it stands',
  declare: (command) =>
    command
      .argument('<FILE>', 'the campaign, which is not changed')
      .requiredOption('--foes <FOES>', 'such as "12 goblin" or "1 ogre, 6 orcs"')
      .option('--fights <N>', `how many to play (default ${FIGHTS_A_FORECAST})`, wholeNumberFrom(1, 10_000_000))
      .option('--distance <YARDS>', 'how far apart the sides begin (default 0)', wholeNumberFrom(0, 9999))
      .option('--rules <ID>', "the rule set (default: the campaign's)"),

  async run([file], { foes, fights = FIGHTS_A_FORECAST, distance = 0, rules, seed }) {
    const { campaign } = await readCampaignFile(file, ENGINE);
    // A name may hold a comma, as "Ant, Driver" does, so only a count begins the next kind.
    const mobs = foes.split(/(?:[,+;]| and)\s*(?=\d)/).map((text) => readMob(campaign, text));
    const trial = openGroundTrial(campaign, mobs, distance, rules);
    const tally = forecast(trial, fights, seed);
    const estimates = estimatesOf(tally);
    const risks = tally.risks.map(({ name, falls, deaths }) => ({
      name,
      falls: falls / fights,
      dies: deaths / fights,
    }));
    const ignored = ignoredPowers(trial).map(({ name, powers }) => `${name}: ${powers}`);

    const chanceLine = (label: string, { value, margin }: Estimate): string =>
      `${percent(value, 1).padStart(6)} ± ${percent(margin, 1)}  ${label}`;
    const meanText = ({ value, margin }: Estimate): string => `${tenths(value)} ± ${margin.toFixed(2)}`;
    const lines = [
      chanceLine('Victory', estimates.win),
      chanceLine('At least one death', estimates.anyDeath),
      chanceLine('A wipe', estimates.wipe),
      ...tally.risks.map(({ name, deaths }) => chanceLine(`${name} dies`, chanceOf(deaths, fights))),
      ...(tally.stalemates > 0 ? [chanceLine('Stalemate', estimates.stalemate), STALEMATE] : []),
      `Over ${fights} fights: ${meanText(estimates.rounds)} rounds, and ${meanText(estimates.hitPointsLost)} hit points lost.`,
      TACTICS,
      ...ignored.map((line) => `Not played. ${line}`),
    ];
    const figures = (key: keyof Estimate) =>
      Object.fromEntries(Object.entries(estimates).map(([name, estimate]) => [name, estimate[key]]));
    return {
      text: lines.join('\n'),
      json: { ...figures('value'), margins: figures('margin'), fights, risks, ignored },
    };
  },
};
