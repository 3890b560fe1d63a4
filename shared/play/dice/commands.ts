import { z } from 'zod';
import { REFEREE } from '../../base/dice/dice';
import { diceSchema, nameSchema, wholeNumber } from '../../base/fields';
import { type Contestant, rollOpposed } from '../../rules/combat/effects/opposed-roll';
import { defineCommand } from '../command';

const contestantInput = z.object({ name: nameSchema, number: wholeNumber(-20, 40) });

export const diceCommands = {
  'roll-dice': defineCommand({
    label: 'roll dice',
    input: z.object({ dice: diceSchema, askedBy: z.string().optional() }),
    run({ dice, events }, input) {
      const { total } = dice.roll({ kind: 'bare', purpose: 'A roll', roller: REFEREE, dice: input.dice });
      events.push({ type: 'rolled', source: input.dice, total, text: null, askedBy: input.askedBy });
    },
  }),

  'roll-opposed': defineCommand({
    label: 'make an opposed roll',
    input: z.object({ kind: z.enum(['ability', 'attack']), first: contestantInput, second: contestantInput }),
    run({ dice, events }, { kind, first, second }) {
      const side = (id: string, { name, number }: typeof first): Contestant => ({
        roller: { ...REFEREE, id, name },
        parts: [{ label: name, value: number }],
      });
      const { event } = rollOpposed(dice, 'Opposed roll', kind, [side('first', first), side('second', second)]);
      const totals = event.rolls.map(({ roll }) => roll.total);
      events.push({ type: 'rolled', source: `d20: ${totals.join(' against ')}`, total: null, text: event.text });
    },
  }),
};
