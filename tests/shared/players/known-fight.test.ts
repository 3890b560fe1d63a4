import { conditionOf } from '@shared/combat/effects/conditions';
import type { FightRecord } from '@shared/combat/fight-record';
import { knownFight } from '@shared/players/known-fight';
import { expect, test } from 'vitest';
import { trackedFight } from '../../support/tracked-fight';

function seen(record: FightRecord) {
  return knownFight({ [record.id]: record });
}

test('the turn order names everyone, and gives only the party’s hit points', () => {
  const tracked = trackedFight().begin().hurt('ada', 2);
  const maxHitPoints = tracked.fight.combatants[0]?.members[0]?.maxHitPoints ?? 0;
  expect(seen(tracked.record)).toEqual({
    round: 1,
    phase: 'acting',
    combatants: [
      { name: 'Ada', turn: 'now', health: { hitPoints: maxHitPoints - 2, maxHitPoints } },
      { name: 'Orc', turn: 'to-come', health: null },
    ],
  });
  expect(seen(tracked.pass('ada').record)?.combatants).toMatchObject([
    { name: 'Orc', turn: 'now' },
    { name: 'Ada', turn: 'none' },
  ]);
});

test('neither the foes’ number nor their wounds make any difference', () => {
  const many = trackedFight({ count: 9 }).begin();
  expect(seen(many.hurt(many.orcId, 3, 1).record)).toEqual(seen(trackedFight({ count: 4 }).begin().record));
});

test('an invisible foe is left out, and its turn is passed over', () => {
  const record = structuredClone(trackedFight().begin({ 'ada/Initiative': 10, Initiative: 1 }).record);
  expect(seen(record)?.combatants[0]).toMatchObject({ name: 'Orc', turn: 'now' });
  for (const combatant of record.state.combatants) combatant.conditions = [conditionOf('invisible')];
  expect(seen(record)?.combatants).toMatchObject([{ name: 'Ada', turn: 'now' }]);
});

test('a prepared or finished fight is not shown, and does not hide the one in hand', () => {
  const { record } = trackedFight();
  const prepared = { ...record, isPrepared: true };
  const finished: FightRecord = {
    ...record,
    state: { ...record.state, outcome: { reason: 'called', winnerSideId: null } },
  };
  expect(knownFight({ prepared, finished })).toBeNull();
  expect(knownFight({ inHand: trackedFight().begin().record, prepared, finished })?.round).toBe(1);
});
