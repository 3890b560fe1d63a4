import { refuse } from '@shared/base/refusal';
import { listed, percent, signed } from '@shared/base/text/wording';
import { STAGE_NAMES, STAGES } from '@shared/model/chase/track';
import { plainOdds } from '@shared/rules/chase/odds';
import type { CliCommand } from '../cli-command';
import { wholeNumberFrom } from '../options';

export const chaseCommand: CliCommand<[], { start: string; edge: number }> = {
  name: 'chase',
  description: 'give the exact odds of a chase, with no obstacles or stamina',
  declare: (command) =>
    command
      .requiredOption('--start <STAGE>', listed(STAGES, 'or'))
      .option('--edge <N>', 'the pursuers’ modifiers minus the quarry’s', wholeNumberFrom(-99, 99), 0),

  run(_args, { start, edge }) {
    const stage =
      STAGES.find((each) => each === start) ?? refuse(`There is no stage "${start}". Choose ${listed(STAGES, 'or')}.`);
    const odds = plainOdds(stage, edge);
    const lines = [
      `From ${STAGE_NAMES[stage]}, at edge ${signed(edge)}`,
      `Caught   ${percent(odds.caught, 2).padStart(7)}`,
      `Escaped  ${percent(odds.escaped, 2).padStart(7)}`,
      `It lasts ${odds.meanRounds.toFixed(2)} rounds on average.`,
    ];
    return { text: lines.join('\n'), json: { start: stage, edge, ...odds } };
  },
};
