import { expect, it } from 'vitest';
import { numbersFor, rulesOf } from '../../../support/plain-fight';
import { character } from '../../../support/sheets';

it('a load leaves AC alone, so its table offers only the penalty to hit', () => {
  const laden = character({ armourId: 'chain-mail', unlistedPounds: 500 });
  const rules = rulesOf('hackmaster');
  expect([numbersFor(laden, rulesOf('adnd2e')).defence.value, numbersFor(laden, rules).defence.value]).toEqual([8, 5]);
  expect(Object.keys(rules.set.tables.find(({ id }) => id === 'loads')?.columns ?? {})).toEqual(['attack']);
});
