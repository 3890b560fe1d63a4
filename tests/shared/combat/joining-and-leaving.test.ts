import { choiceToRules } from '@shared/rule-sets/registry';
import { sideById } from '@shared/rules/combat/combatants/combatants';
import { moraleCauseText, moraleDue } from '@shared/rules/combat/morale/morale';
import { reportOf } from '@shared/views/combat/report';
import { describe, expect, it } from 'vitest';
import { attackerIds, eventsOf, waitingIds } from '../../support/plain-fight';
import { fighter } from '../../support/skirmish';
import { type TrackedFight, trackedFight } from '../../support/tracked-fight';

const pair = [fighter(), fighter({ id: 'bran' })];
const MORE_ORCS = { type: 'add-creatures', creatureId: 'orc', count: 1, sideId: 'foes', positionYards: 0 } as const;

/** Plays out the round, and names those who attacked in it. */
function attackers(tracked: TrackedFight): string[] {
  return attackerIds(tracked.send({ type: 'play-round' })).map((id) => (id === tracked.orcId ? 'orc' : id));
}

describe('joining in mid-round', () => {
  it.each([
    [8, ['ada', 'row-1', 'orc']],
    [10, ['ada', 'orc', 'row-1']],
    [2, ['ada', 'row-1', 'orc']],
  ])('on a %i, while Ada is acting on 6 and the orc waits on 10, gives the order %j', (Initiative, order) => {
    expect(attackers(trackedFight().begin().send(MORE_ORCS, { Initiative }))).toEqual(order);
  });

  it('under side initiative goes with the side', () => {
    const tracked = trackedFight({ settings: { ruleSetId: 'cyclopedia' } }).begin({
      'party/Initiative': 6,
      Initiative: 1,
    });
    expect(waitingIds(tracked.send(MORE_ORCS).pass('ada'))).toEqual([tracked.orcId, 'row-1']);
  });

  it('leaves a morale check due until it is answered, although the side is no longer a quarter down', () => {
    const tracked = trackedFight({ party: pair, count: 4 }).begin();
    const due = () => {
      const view = { fight: tracked.fight, rules: choiceToRules(tracked.fight.rules) };
      return moraleDue(view, sideById(tracked.fight, 'foes')).map(moraleCauseText);
    };
    tracked.hurt(tracked.orcId, 30, 1).send({ ...MORE_ORCS, count: 6 });
    expect(due()).toEqual(['A quarter down']);
    tracked.send({ type: 'waive-morale', sideId: 'foes' });
    expect(due()).toEqual([]);
  });

  it('is open to a character who was keeping out, once', () => {
    const tracked = trackedFight({ party: [fighter(), fighter({ id: 'bran', joinsFights: false })] }).begin();
    const join = () => tracked.send({ type: 'add-character-to-fight', characterId: 'bran' }, { Initiative: 3 });
    expect(attackers(join())).toEqual(['ada', 'bran', 'orc']);
    expect(join).toThrow('already in it');
  });
});

describe('leaving in mid-round', () => {
  const leave = { type: 'set-presence', combatantId: 'ada', presence: 'left' } as const;
  const comeBack = { ...leave, presence: 'fighting' } as const;

  it('passes the turn on, with no free attack', () => {
    expect(attackers(trackedFight({ party: pair }).begin().send(leave))).toEqual(['orc', 'bran']);
  });

  it('and coming back gives a turn to someone who has not had one', () => {
    const tracked = trackedFight({ party: pair }).begin().send(leave).send(comeBack, { Initiative: 8 });
    expect(attackers(tracked)).toEqual(['orc', 'ada', 'bran']);
  });

  it('and coming back gives no second turn', () => {
    expect(attackers(trackedFight({ party: pair }).begin().pass('ada').send(leave).send(comeBack))).toEqual([
      'orc',
      'bran',
    ]);
  });

  it('ends the fight when a side is gone', () => {
    expect(trackedFight().begin().send(leave).fight.outcome).toEqual({ reason: 'won', winnerSideId: 'foes' });
  });
});

describe('a third side', () => {
  const threeSided = () => trackedFight().send({ ...MORE_ORCS, sideId: null }, { 'Hit points': 5 });

  it('is at odds with both, and the fight goes on until one side is left', () => {
    const tracked = threeSided().begin().hurt('ada', 30).send({ type: 'play-round' });
    const pairs = eventsOf(tracked, 'attacked').map(({ actor, target }) => [actor.id, target.id]);
    expect(pairs).toContainEqual(['row-1', tracked.orcId]);
    expect(tracked.fight.outcome).toBeNull();
    expect(tracked.hurt(tracked.orcId, 8).fight.outcome).toEqual({ reason: 'won', winnerSideId: 'side-3' });
  });

  it('has its own hit points by round', () => {
    expect(reportOf(threeSided().record).sides.map(({ id, hitPoints }) => [id, hitPoints[0]])).toEqual([
      ['party', 30],
      ['foes', 8],
      ['side-3', 5],
    ]);
  });

  it('can come over to the party', () => {
    const tracked = threeSided().begin().send({ type: 'change-side', combatantId: 'row-1', sideId: 'party' });
    expect(tracked.hurt(tracked.orcId, 8).fight.outcome).toEqual({ reason: 'won', winnerSideId: 'party' });
  });
});
