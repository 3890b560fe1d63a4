import { expect, it } from 'vitest';
import { numbersFor, rulesOf } from '../../../support/plain-fight';
import { character } from '../../../support/sheets';

it.each([
  ['elf', 17],
  ['human', 19],
] as const)('an elf attacks as a fighter: a mage 4 who is %s has THAC0 %i', (race, thac0) => {
  expect(numbersFor(character({ race, levels: { mage: 4 } }), rulesOf('cyclopedia')).thac0.value).toBe(thac0);
});
