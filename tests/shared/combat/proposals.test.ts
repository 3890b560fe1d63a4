import type { Routine } from '@shared/model/bestiary/creature';
import { choiceToRules } from '@shared/rule-sets/registry';
import { whoEarns } from '@shared/rules/combat/aftermath/spoils';
import { proposedSplit } from '@shared/rules/combat/combatants/mobs';
import { numbersOf } from '@shared/rules/combat/combatants/numbers';
import { shareExperience } from '@shared/rules/party/share-experience';
import { expect, test } from 'vitest';
import { plainFight } from '../../support/plain-fight';
import { character, creature } from '../../support/sheets';

test('experience is for those who fought and lived, though the dead can be given it', () => {
  const party = [character(), character({ id: 'bran' }), character({ id: 'mule', role: 'animal' })];
  const { fight } = plainFight({ party });
  const roster = [...party.with(1, character({ id: 'bran', isDead: true })), character({ id: 'stayed-home' })];
  const { fought, earners } = whoEarns(roster, fight);
  expect(fought.map(({ id }) => id)).toEqual(['ada', 'bran']);
  expect(earners.map(({ id }) => id)).toEqual(['ada']);
});

test('two characters and a retainer share 101 as 40, 40 and 20', () => {
  const sharers = [character(), character({ id: 'bran' }), character({ id: 'cob', role: 'retainer' })];
  expect(
    shareExperience(101, sharers, choiceToRules({ ruleSetId: 'adnd2e' })).map(({ experience }) => experience),
  ).toEqual([40, 40, 20]);
});

const strikes = [{ name: 'blow', count: 1, damage: '1d6', type: null }];
const SPEAR: Routine = { name: 'Spear', strikes, rangeYards: null };
const BOW: Routine = { name: 'Short bow', strikes, rangeYards: [50, 100, 150] };

/** An eighth has fallen. */
function sevenOrcs(...routines: Routine[]) {
  const kind = creature({ routines });
  const view = plainFight({ foes: [{ creature: kind, hitPoints: [4, 4, 4, 4, 4, 4, 4, 0] }] });
  const mob = view.fight.combatants.find(({ id }) => id === kind.id);
  if (!mob) throw new Error('There is no mob.');
  return { view, mob, ids: numbersOf(mob.sheet, view.rules).attacks.map(({ id }) => id) };
}

test('of seven orcs with spears and bows, three are proposed as archers and the rest take spears', () => {
  const { view, mob, ids } = sevenOrcs(SPEAR, BOW);
  const [spear = '', bow = ''] = ids;
  expect(proposedSplit(view, mob)).toEqual({ count: 3, attackId: bow, restAttackId: spear, name: 'Orc archers' });
  expect(proposedSplit(view, mob, { attackId: spear, restAttackId: bow }).name).toBe('Orcs (spear)');
});

test('a part with the same weapon as the rest gets no name of its own', () => {
  const { view, mob } = sevenOrcs(SPEAR);
  expect(proposedSplit(view, mob).name).toBeUndefined();
});
