import { readFileSync } from 'node:fs';
import { ENGINE } from '@node/campaigns/engine';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { expect, it } from 'vitest';
import { lastFight } from '../../support/tiny-campaign';
import { trackedFight } from '../../support/tracked-fight';

function oldSave() {
  const path = new URL('../../fixtures/saved-by-0.1.0/mid-round-adnd2e.hexmarch.json', import.meta.url);
  const saved = JSON.parse(readFileSync(path, 'utf8'));
  const { state } = lastFight(saved);
  const opened = () => readCampaign(JSON.stringify(saved), 'old', ENGINE).campaign;
  return { saved, state, row: state.combatants[0], opened, upgraded: () => lastFight(opened()).state };
}

it('format 1’s morale causes and steps of extra attacks are known without their wording', () => {
  const { state, upgraded } = oldSave();
  Object.assign(state.sides[1], { moraleSeen: ['A quarter down', '5 of 8 down'], moraleOwed: ['Leader lost'] });
  state.steps.push({ kind: 'act', label: 'Third attacks', count: null, turns: [] });
  expect(upgraded().sides[1]).toMatchObject({
    moraleSeen: [{ kind: 'a-quarter-down' }, { kind: 'further-loss', lost: 5, total: 8 }],
    moraleOwed: [{ kind: 'leader-lost' }],
  });
  expect(upgraded().steps.at(-1)).toMatchObject({ label: 'Third attacks', attackNumber: 3 });
});

it('format 1’s marks and switch for haste become conditions of their own kinds', () => {
  const { row, upgraded } = oldSave();
  row.conditions = ['Got away', 'Passed out', 'On fire'].map((name) => ({ kind: 'other', name, lastRound: null }));
  row.factors = { hasted: true, slowed: false, wading: true };
  const [{ conditions, factors }] = upgraded().combatants;
  expect(conditions.map(({ kind }) => kind)).toEqual(['got-away', 'passed-out', 'other', 'hasted']);
  expect(factors).toEqual({ wading: true });
});

it('format 1’s spell is the same one, whether begun, declared or waiting for dice', () => {
  const { saved, row, opened } = oldSave();
  row.sheet.character.spells = ['Light', 'Sleep'].map((name) => ({ name, castingTime: 1, isSpent: false }));
  row.spell = { name: 'Sleep', castingTime: 1, index: 1 };
  row.declared = { actionId: 'cast', targetIds: [], spell: row.spell };
  const command = { type: 'take-turn', fightId: lastFight(saved).id, combatantId: row.id, choice: row.declared };
  saved.waiting = { command, answers: { rolls: {} } };

  const campaign = opened();
  const [{ sheet, spell, declared }] = lastFight(campaign).state.combatants;
  const sleep = { name: 'Sleep', castingTime: 1, preparedId: sheet.character.spells[1].id };
  expect([spell, declared?.spell, campaign.waiting?.command.choice.spell]).toEqual([sleep, sleep, sleep]);
});

it('a fight has the number of its hex apart from the wording of where it is, old or new', () => {
  expect(lastFight(oldSave().opened())).toMatchObject({ where: 'Plains, hex 0507', hexLabel: '0507' });
  expect(trackedFight().record).toMatchObject({ where: 'Plains, hex 0507', hexLabel: '0507' });
});
