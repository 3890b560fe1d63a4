import { trapSchema } from '@shared/model/sites/site';
import { formFor } from '@shared/views/powers/form';
import { newTrap, TRAP_CHOICES, trapFormSchema, trapSentence } from '@shared/views/sites/traps';
import { USUAL_VOICE } from '@shared/views/speech';
import { expect, test } from 'vitest';

const NAMES = { strike: [], spellId: [], creatureId: [] };

test.each(TRAP_CHOICES)('all that the form offers for “$label” leaves a trap that can be saved', ({ id }) => {
  const { lines, offers } = formFor(trapFormSchema, newTrap(id, []), NAMES, USUAL_VOICE);
  const offered = [...offers, ...lines.flatMap((line) => line.offers)];
  expect(offered.length).toBeGreaterThan(5);
  for (const { add, label } of offered) {
    expect(label).not.toMatch(/summon|range|needs a hit/i);
    expect(trapSchema.safeParse(add()).error).toBeUndefined();
  }
});

test('a new trap has an id of its own, and is told from its data', () => {
  const pit = newTrap('pit', []);
  expect(newTrap('pit', [pit]).id).not.toBe(pit.id);
  expect(trapSentence(pit)).toBe('Pit: 1d6 damage.');
  expect(trapSentence(newTrap('gas', []))).toMatch(/^Choking gas, on everyone near: .*poison.*1d6/);
});
