import { beginRound } from '@shared/rules/combat/turns/rounds';
import { moraleReminder } from '@shared/views/combat/morale';
import { expect, it } from 'vitest';
import { attack, plainFight } from '../../support/plain-fight';
import { character } from '../../support/sheets';

it('offers the victory in a whole sentence while the last foe is still falling', () => {
  // With her long sword Ada acts on 6, as the orc does.
  const script = { 'ada/Initiative': 1, 'orc/Initiative': 6, 'ada/Attack': 20, Damage: 12 };
  const context = plainFight({ party: [character({ weapons: ['long-sword'] })], foes: [{ hitPoints: [4] }], script });
  beginRound(context);
  attack(context, 'ada', 'orc');
  expect(moraleReminder(context)).toEqual({
    kind: 'victory',
    text: 'Nobody is left standing against the party.',
    winner: 'the party',
  });
});
