import { builtInContent } from '@node/campaigns/built-in-content';
import { blowsAt } from '@shared/rules/combat/attacks/aim';
import { rollDamage } from '@shared/rules/combat/attacks/blows';
import { attackOf } from '@shared/rules/combat/combatants/numbers';
import { shownTurn } from '@shared/views/combat/turn';
import { expect, it } from 'vitest';
import { type PlainFight, plainFight } from '../../support/plain-fight';
import { character } from '../../support/sheets';
import { row } from '../../support/spells';

const IDS = ['a', 'b', 'c', 'd', 'e'];

function against(creatureId: string, count = 1): PlainFight {
  const [creature] = builtInContent().creatures.filter(({ id }) => id === creatureId);
  const party = IDS.map((id) => character({ id, hitPoints: 40 }));
  return plainFight({ party, foes: [{ creature, hitPoints: Array(count).fill(30) }] });
}

function hit(context: PlainFight, targetId: string, damage = 1): void {
  const [actor] = context.fight.combatants.slice(-1);
  const [blow] = blowsAt(context, actor, row(context, targetId), attackOf(actor, context.rules));
  rollDamage(context, [{ blow, natural: 15 }], { called: { damage } });
}

const seized = (context: PlainFight) =>
  IDS.filter((id) => row(context, id).conditions.some(({ kind }) => kind === 'seized'));

it.each([
  ['crocodile', 1, ['a']],
  ['crocodile', 2, ['a', 'b']],
  ['strangler-vine', 1, ['a', 'b', 'c', 'd']],
  ['roc', 1, ['a']],
])('%s ×%i holds no more than it has jaws or limbs for', (creatureId, count, held) => {
  const context = against(creatureId, count);
  for (const id of IDS) for (const _twice of [1, 2]) hit(context, id);
  expect(seized(context)).toEqual(held);
});

it('lets go of a fallen victim to seize another', () => {
  const context = against('crocodile');
  hit(context, 'a');
  hit(context, 'a', 40);
  hit(context, 'b');
  expect(seized(context)).toEqual(['b']);
});

it('says what it takes to break free, before the die is rolled', () => {
  const [python] = builtInContent().creatures.filter(({ id }) => id === 'python');
  const ada = character({ id: 'a', hitPoints: 40 });
  const party = [{ ...ada, abilities: { ...ada.abilities, strength: 14 } }];
  const context = plainFight({ party, foes: [{ creature: python }] });
  hit(context, 'a');
  expect(shownTurn(context, row(context, 'a'), { actionId: 'recover', targetIds: [] }).explanation).toBe(
    'To break free (In its coils): 14 or less on a d20, by Strength.',
  );
});
