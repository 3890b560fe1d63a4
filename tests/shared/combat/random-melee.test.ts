import { expect, it } from 'vitest';
import { attack, hitPointsOf } from '../../support/plain-fight';
import { creature } from '../../support/sheets';
import { fighter, skirmish } from '../../support/skirmish';

const foes = [{ hitPoints: [10, 10] }, { creature: creature({ id: 'wolf', name: 'wolf', plural: 'wolves' }) }];

function struckAimingAtOrcs(isOn: boolean, die: number): string[] {
  const context = skirmish({
    party: [fighter(), fighter({ id: 'bran' })],
    foes,
    options: { 'random-melee': isOn },
    script: { 'Blow in a melee': die, Attack: 20, Damage: 9 },
  });
  attack(context, 'ada', 'orc');
  return ['orc', 'wolf'].filter((id) => hitPointsOf(context, id).some((left) => left < 10));
}

it.each([
  [1, 'orc'],
  [2, 'orc'],
  [3, 'wolf'],
])('with blows falling at random among two orcs and a wolf, a %i finds the %s', (die, struck) => {
  expect(struckAimingAtOrcs(true, die)).toEqual([struck]);
});

it('without the option, a blow falls where it is aimed', () => {
  expect(struckAimingAtOrcs(false, 3)).toEqual(['orc']);
});
