import { REFEREE } from '@shared/base/dice/dice';
import { diceOdds } from '@shared/base/dice/odds';
import { parseDice } from '@shared/base/dice/parse-dice';
import { percent } from '@shared/base/text/wording';
import type { Answer, CliCommand } from '../cli-command';
import { seededDice } from '../options';

const LONGEST_BAR = 40;

function oddsOf(dice: string): Answer {
  const odds = [...diceOdds(parseDice(dice))];
  const likeliest = odds.reduce((most, [, chance]) => Math.max(most, chance), 0);
  const lines = odds.map(([total, chance]) => {
    const bar = '#'.repeat(Math.round((chance / likeliest) * LONGEST_BAR));
    return `${String(total).padStart(6)} ${percent(chance, 2).padStart(7)}  ${bar}`.trimEnd();
  });
  return { text: lines.join('\n'), json: { dice, odds: Object.fromEntries(odds) } };
}

export const rollCommand: CliCommand<[words: string[]], { odds?: boolean }> = {
  name: 'roll',
  description: 'roll dice, or give their exact odds',
  declare: (command) =>
    command
      .argument('<DICE...>', 'such as 3d6+2, d8+d12, 2d6x10, d%, d66, 4d6kh3 or 2-8')
      .option('--odds', 'list the chance of each total'),

  run([words], { odds, seed }) {
    const dice = words.join(' ');
    if (odds) return oddsOf(dice);
    const { total } = seededDice(seed).roll({ kind: 'bare', purpose: 'A roll', roller: REFEREE, dice });
    return { text: String(total), json: { dice, total } };
  },
};
