import { fightSchema } from '@shared/model/combat/fight';
import { copyFight } from '@shared/rules/combat/copy-fight';
import { expect, it } from 'vitest';
import { lastFight, run, tinyCampaign } from '../../support/tiny-campaign';

it('a copy of a fight keeps every field that a row can have, and is wounded apart from the original', () => {
  const opened = run(tinyCampaign(), { type: 'open-fight', creatureId: 'orc', count: 2, distanceYards: 10 });
  const fight = structuredClone(lastFight(opened).state);
  fight.combatants[0].factors = { wading: true };
  fight.combatants[0].chosenAttackId = 'longbow';
  fight.combatants[0].shownAs = 'A stranger';
  fight.sides[0].moraleOwed = [{ kind: 'half-down' }];
  fight.sides[0].wasDrivenOff = true;
  Object.assign(fight.combatants[0], { uses: {}, met: { gaze: 1 }, hitsLanded: { hug: 1 }, isSummoned: true });
  const fallen = { unmending: 1, death: { round: 1 }, woundedIn: 0, risesIn: 4, isFallPlayed: true };
  Object.assign(fight.combatants[0].members[0], fallen);
  Object.assign(fight, { circumstances: ['water'], arrivals: [], baggage: [], library: { spells: {}, creatures: {} } });
  fight.inside = { isDark: true, widthFeet: 10 };
  const before = structuredClone(fight);

  const copy = copyFight(fight);
  expect(copy).toStrictEqual(before);
  expect(Object.keys(copy).sort()).toEqual(Object.keys(fightSchema.shape).sort());
  expect(Object.keys(copy.sides[0]).sort()).toEqual(Object.keys(fightSchema.shape.sides.element.shape).sort());
  const rowSchema = fightSchema.shape.combatants.element;
  expect(Object.keys(copy.combatants[0]).sort()).toEqual(Object.keys(rowSchema.shape).sort());
  expect(Object.keys(copy.combatants[0].members[0]).sort()).toEqual(
    Object.keys(rowSchema.shape.members.element.shape).sort(),
  );

  copy.combatants[0].members[0].hitPoints -= 1;
  copy.combatants[0].reloading.crossbow = 1;
  expect(fight).toStrictEqual(before);
});
