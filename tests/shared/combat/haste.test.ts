import { choiceToRules } from '@shared/rule-sets/registry';
import { shownInitiative } from '@shared/views/combat/round';
import { expect, it } from 'vitest';
import { trackedFight } from '../../support/tracked-fight';

it.each(['adnd1e', 'adnd2e', 'hackmaster'])('under %s, the switch for haste and the condition are one', (ruleSetId) => {
  const tracked = trackedFight({ settings: { ruleSetId } });
  const switchTo = (isOn: boolean) =>
    tracked.send({ type: 'switch-factor', combatantIds: ['ada'], factorId: 'hasted', isOn });
  function shown() {
    const { fight } = tracked;
    const factors = shownInitiative({ fight, rules: choiceToRules(fight.rules) }, 'side/party')?.factors;
    return [factors?.find(({ id }) => id === 'hasted')?.isOn, fight.combatants[0].conditions];
  }

  switchTo(true);
  expect(shown()).toEqual([true, [{ kind: 'hasted', name: 'Hasted', lastRound: null }]]);
  switchTo(false);
  expect(shown()).toEqual([false, []]);

  // Having been switched off does not blunt a later spell, and switching it on again does not prolong one.
  const condition = { kind: 'hasted', name: 'Haste', rounds: '3' };
  tracked.send({ type: 'apply-effect', effect: { targets: [{ combatantId: 'ada' }], condition } });
  expect(shown()[0]).toBe(true);
  switchTo(true);
  expect(shown()).toEqual([true, [{ kind: 'hasted', name: 'Haste', lastRound: 3 }]]);
});
