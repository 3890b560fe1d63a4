import { choiceToRules } from '@shared/rule-sets/registry';
import { combatantById } from '@shared/rules/combat/combatants/combatants';
import { attackOf } from '@shared/rules/combat/combatants/numbers';
import { refereesChoice, shownTurn } from '@shared/views/combat/turn';
import { expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { trackedFight } from '../../support/tracked-fight';

it('draws a blade for a backstab, where a shot was proposed', () => {
  const party = [character({ levels: { thief: 4 }, weapons: ['sling', 'short-sword'] })];
  const { fight } = trackedFight({ party, yards: 40 }).begin();
  const view = { fight, rules: choiceToRules(fight.rules) };
  const thief = combatantById(fight, 'ada');
  const weaponFor = (actionId: string) =>
    attackOf(thief, view.rules, refereesChoice(view, thief, { actionId }).attackId).name;
  expect(['attack', 'backstab'].map(weaponFor)).toEqual(['Sling', 'Short sword']);
});

it('shows a backstab as from behind only once the foe is off its guard', () => {
  const party = [character({ levels: { thief: 4 }, weapons: ['short-sword'] })];
  const { fight } = trackedFight({ party }).begin();
  const view = { fight, rules: choiceToRules(fight.rules) };
  const thief = combatantById(fight, 'ada');
  const shown = [{}, { rear: true }].map((situations) => {
    const turn = shownTurn(view, thief, refereesChoice(view, thief, { actionId: 'backstab', situations }));
    return [turn.situations?.find(({ id }) => id === 'rear')?.isOn, turn.obstacle];
  });
  expect(shown).toEqual([
    [false, 'the foe is on its guard'],
    [true, null],
  ]);
});
