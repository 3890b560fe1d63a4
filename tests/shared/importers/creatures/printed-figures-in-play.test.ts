import { writePack } from '@shared/exchange/exporters/table-file';
import type { Creature } from '@shared/model/bestiary/creature';
import { choiceToRules, RULE_SETS } from '@shared/rule-sets/registry';
import { numbersOf } from '@shared/rules/combat/combatants/numbers';
import { expect, it } from 'vitest';
import { readText } from '../../../support/import-cases';
import { lastFight, run, tinyCampaign } from '../../../support/tiny-campaign';
import { creaturesIn } from './read-creatures';

function imp(fields: string): Creature {
  const [creature] = creaturesIn(`Imp: AC 7, ${fields}`);
  if (!creature) throw new Error('No creature was read.');
  return { ...creature, id: 'imp' };
}

function hitPointsMet(creature: Creature): number[] {
  const campaign = tinyCampaign({ creatures: [creature] });
  const opened = run(campaign, { type: 'open-fight', creatureId: 'imp', count: 8, distanceYards: 10 });
  const foes = lastFight(opened).state.combatants.filter(({ sheet }) => sheet.kind === 'creature');
  return [...new Set(foes.flatMap(({ members }) => members.map(({ maxHitPoints }) => maxHitPoints)))];
}

const savesOf = (creature: Creature, ruleSetId: string): number[] =>
  numbersOf({ kind: 'creature', creature }, choiceToRules({ ruleSetId })).saves.map(({ value }) => value);

it('fights with fixed hit points, and rolls where they are an average', () => {
  expect(hitPointsMet(imp('HD 4, hp 22'))).toEqual([22]);
  expect(hitPointsMet(imp('HD 4 (18hp)')).length).toBeGreaterThan(1);
});

it.each([
  ['C5', 'adnd2e', [9, 13, 12, 15, 14]],
  ['C5', 'cyclopedia', [9, 10, 12, 14, 13]],
  ['D1', 'adnd2e', [14, 16, 15, 17, 17]],
  ['D1', 'cyclopedia', [8, 9, 10, 13, 12]],
  ['NM', 'adnd2e', [16, 18, 17, 20, 19]],
])('saves as %s under %s', (save, ruleSetId, saves) => {
  expect(savesOf(imp(`HD 9, Save ${save}`), ruleSetId)).toEqual(saves);
});

it.each(RULE_SETS.map(({ id }) => id))('saves as printed, whatever its Hit Dice, under %s', (id) => {
  expect(savesOf(imp('HD 1, Save F9'), id)).toEqual(savesOf(imp('HD 20, Save F9'), id));
  expect(savesOf(imp('HD 1, Save F9'), id)).not.toEqual(savesOf(imp('HD 1'), id));
});

it('carries both in a pack, and lets the referee take them away', () => {
  const campaign = tinyCampaign({ creatures: [imp('HD 4, hp 22, Save T4')] });
  expect(readText(writePack(campaign, [], ['imp'])).creatures[0]?.creature).toMatchObject({
    hitPoints: { points: 22, isFixed: true },
    savesAs: { class: 'thief', level: 4 },
  });
  const changes = { hitPoints: null, savesAs: null };
  const edited = run(campaign, { type: 'edit-creature', creatureId: 'imp', changes }).creatures.imp;
  expect(edited).not.toHaveProperty('hitPoints');
  expect(edited).not.toHaveProperty('savesAs');
});
