import { wholeNumber } from '../../../base/fields';
import { type Pursuit, roleSchema } from '../../../model/chase/chase';
import { type ChaseContext, pursuitByNumber } from '../../../rules/chase/runners';
import { inFight } from '../../combat/commands/inputs';
import type { CommandContext } from '../../command';
import { playChase } from '../play-chase';

export const ofPursuit = inFight.extend({ pursuit: wholeNumber(1, 9999) });
export const ofTeam = ofPursuit.extend({ role: roleSchema });

/** The `run` of a command that does nothing but change a chase. */
export function onChase<Input extends { fightId: string }>(change: (context: ChaseContext, input: Input) => void) {
  return (command: CommandContext, input: Input): void =>
    playChase(command, input.fightId, (context) => change(context, input));
}

export function onPursuit<Input extends { fightId: string; pursuit: number }>(
  change: (context: ChaseContext, pursuit: Pursuit, input: Input) => void,
) {
  return onChase<Input>((context, input) => change(context, pursuitByNumber(context, input.pursuit), input));
}
