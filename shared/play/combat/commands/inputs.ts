import { z } from 'zod';
import { amount, idSchema } from '../../../base/fields';
import type { Combatant } from '../../../model/combat/fight';
import { combatantById } from '../../../rules/combat/combatants/combatants';
import type { FightContext } from '../../../rules/combat/rule-set';
import { advance } from '../../../rules/combat/turns/rounds';
import type { CommandContext } from '../../command';
import { playFight } from '../roster-link';

export const inFight = z.object({ fightId: idSchema });
export const ofCombatant = inFight.extend({ combatantId: idSchema });
export const yardsSchema = amount(-9999, 9999);

/** The `run` of a command that does nothing but change a fight. */
export function onFight<Input extends { fightId: string }>(change: (context: FightContext, input: Input) => void) {
  return (command: CommandContext, input: Input) =>
    playFight(command, input.fightId, (context) => change(context, input));
}

export type OfRow = z.infer<typeof ofCombatant>;

/** Changes one row outside its turn, and moves the round on if that leaves nobody to wait for. */
export function onRow<Input extends OfRow>(change: (context: FightContext, row: Combatant, input: Input) => void) {
  return onFight<Input>((context, input) => {
    change(context, combatantById(context.fight, input.combatantId), input);
    advance(context);
  });
}
