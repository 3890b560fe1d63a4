/** A trap as it is told, and as it is edited. */
import { z } from 'zod';
import { idsOf } from '../../base/fields';
import { capitalised } from '../../base/text/wording';
import { effectSchema } from '../../model/powers/effect';
import { scaledSchema } from '../../model/powers/scaled';
import { type Trap, type Trigger, trapSchema } from '../../model/sites/site';
import { TRAP_PATTERNS } from '../../rules/sites/trap-patterns';
import { amountText } from '../powers/amounts';
import { limitsSentence, outcomeWords } from '../powers/deed-words';
import { joined } from '../powers/trait-words';
import { USUAL_VOICE } from '../speech';

/** "Choking gas, on everyone near: …" */
export function trapSentence(trap: Trap, voice = USUAL_VOICE): string {
  const { count, radiusYards } = trap.reach;
  const whom = count ? `on up to ${amountText(count, undefined)}` : radiusYards && 'on everyone near';
  const head = joined([capitalised(trap.name), whom], ', ');
  return joined([`${head}: ${outcomeWords(trap, undefined, {}, voice)}.`, limitsSentence(trap.reach)]);
}

const [harm, ...otherEffects] = effectSchema.options;
const NEEDS_A_USER = ['summons', 'supplies'];

/** Nobody uses a trap, so its form leaves out aiming, and what only a user can do. Its trigger is chosen apart, and its state is play's. */
export const trapFormSchema: z.ZodType<Omit<Trap, 'state' | 'trigger'>> = z.object({
  ...trapSchema.omit({ state: true, trigger: true }).shape,
  reach: z.object({
    ...trapSchema.shape.reach.pick({ radiusYards: true, count: true, only: true, except: true }).shape,
    who: trapSchema.shape.reach.shape.who,
  }),
  effects: z
    .array(
      z.discriminatedUnion('kind', [
        harm.extend({ dice: scaledSchema }),
        ...otherEffects.filter(({ shape }) => !NEEDS_A_USER.includes(shape.kind.value)),
      ]),
    )
    .max(10, 'A trap has at most 10 effects.'),
});

export const TRIGGER_NAMES: Record<Trigger, string> = {
  entry: 'Set off by walking in',
  door: 'Set off by the door',
  treasure: 'Set off by the treasure',
  referee: 'Set off when you say',
};

export const TRAP_CHOICES = idsOf(TRAP_PATTERNS).map((id) => ({
  id,
  label: id === 'other' ? 'Something else' : TRAP_PATTERNS[id].name,
}));

export function newTrap(pattern: keyof typeof TRAP_PATTERNS, beside: readonly Trap[]): Trap {
  let number = 1;
  while (beside.some(({ id }) => id === `trap-${number}`)) number++;
  return { id: `trap-${number}`, ...TRAP_PATTERNS[pattern] };
}
