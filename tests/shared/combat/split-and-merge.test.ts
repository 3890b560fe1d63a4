import { reportOf } from '@shared/combat/aftermath/report';
import { describe, expect, it } from 'vitest';
import { eventsOf } from '../../support/plain-fight';
import { type TrackedFight, trackedFight } from '../../support/tracked-fight';

const rows = ({ fight }: TrackedFight) =>
  fight.combatants.slice(1).map(({ name, members }) => [name, members.map(({ number }) => number)]);
const blowsAtAda = (tracked: TrackedFight) =>
  eventsOf(tracked, 'attacked').flatMap(({ target, blows }) => (target.id === 'ada' ? blows : [])).length;

/** Five orcs, split in mid-round into three and two. */
function split(): TrackedFight {
  const tracked = trackedFight({ count: 5 }).begin();
  return tracked.send({ type: 'split-mob', combatantId: tracked.orcId, count: 2 });
}

describe('a split mob', () => {
  it('keeps its members’ numbers, and each of them strikes once', () => {
    const tracked = split().send({ type: 'play-round' });
    expect(rows(tracked)).toEqual([
      ['Orcs', [1, 2, 3]],
      ['Orcs B', [4, 5]],
    ]);
    expect(blowsAtAda(tracked)).toBe(5);
  });

  it('gains no turn by splitting after it has acted', () => {
    const tracked = trackedFight({ count: 5 }).begin({ 'ada/Initiative': 10, Initiative: 1 });
    tracked.pass(tracked.orcId).send({ type: 'split-mob', combatantId: tracked.orcId, count: 2 });
    expect(blowsAtAda(tracked.send({ type: 'play-round' }))).toBe(0);
  });

  it('has to leave someone behind', () => {
    const tracked = split();
    expect(() => tracked.send({ type: 'split-mob', combatantId: 'row-1', count: 2 })).toThrow('Split off from 1 to 1.');
    expect(() => tracked.send({ type: 'split-mob', combatantId: 'ada', count: 1 })).toThrow('cannot be split');
  });

  it.each([false, true])('is one row of the report (merged again: %s)', (isMerged) => {
    const tracked = split().hurt('row-1', 8, 1);
    tracked.send({ type: 'play-round' }, { 'ada/Attack': 1, Attack: 20, Damage: 2 });
    if (isMerged) tracked.send({ type: 'merge-mobs', combatantId: tracked.orcId, otherId: 'row-1' });
    expect(reportOf(tracked.record).rows).toMatchObject([
      { name: 'Ada', taken: 8 },
      {
        name: 'Orcs',
        count: 5,
        fallen: 1,
        hitPointsAtStart: 40,
        hitPointsAtEnd: 32,
        blows: 4,
        hits: 4,
        dealt: 8,
        taken: 8,
      },
    ]);
  });
});

describe('merged mobs', () => {
  it('keep their turn if neither has had it', () => {
    const tracked = split();
    tracked.send({ type: 'merge-mobs', combatantId: tracked.orcId, otherId: 'row-1' }).send({ type: 'play-round' });
    expect([rows(tracked), blowsAtAda(tracked)]).toEqual([[['Orcs', [1, 2, 3, 4, 5]]], 5]);
  });

  it.each([true, false])('give nobody a second turn (the row that stays has acted: %s)', (hasKeptRowActed) => {
    const tracked = split();
    tracked.pass(hasKeptRowActed ? tracked.orcId : 'row-1');
    tracked.send({ type: 'merge-mobs', combatantId: tracked.orcId, otherId: 'row-1' }).send({ type: 'play-round' });
    expect([blowsAtAda(tracked), tracked.fight.round]).toEqual([0, 1]);
  });

  it('have to be of one kind, and the living cannot join the dead', () => {
    const tracked = split().hurt('row-1', 8);
    expect(() => tracked.send({ type: 'merge-mobs', combatantId: tracked.orcId, otherId: 'ada' })).toThrow('can merge');
    expect(() => tracked.send({ type: 'merge-mobs', combatantId: 'row-1', otherId: tracked.orcId })).toThrow(
      'can merge',
    );
  });
});

it('reinforcements take numbers that nobody has', () => {
  const tracked = trackedFight({ count: 5 });
  tracked.send({ type: 'split-mob', combatantId: tracked.orcId, count: 2 });
  tracked.send({ type: 'set-presence', combatantId: tracked.orcId, presence: 'left' });
  tracked.send({ type: 'add-creatures', creatureId: 'orc', count: 2, sideId: 'foes', positionYards: 0 });
  expect(rows(tracked).map(([, numbers]) => numbers)).toEqual([
    [4, 5],
    [6, 7],
  ]);
});
