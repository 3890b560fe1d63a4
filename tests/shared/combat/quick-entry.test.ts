import { readEntry } from '@shared/combat/quick-entry';
import { describe, expect, it } from 'vitest';
import { attackerIds, eventsOf, hitPointsOf, rulesOf, waitingIds } from '../../support/plain-fight';
import { fighter, rowOf } from '../../support/skirmish';
import { runScripted } from '../../support/tiny-campaign';
import { type TrackedFight, trackedFight } from '../../support/tracked-fight';

const party = [
  fighter({ armourId: 'chain-mail', hitPoints: 20, maxHitPoints: 30 }),
  fighter({ id: 'bran' }),
  fighter({ id: 'brenna' }),
];

/** Types a line during Ada's turn against four orcs of DC 9, with an action on screen. */
function read(typed: string, actionId = 'attack') {
  const tracked = trackedFight({ party, count: 4 }).begin();
  const turn = { actor: rowOf(tracked, 'ada'), choice: { actionId, targetIds: [tracked.orcId] } };
  return {
    tracked,
    entry: readEntry({ rules: rulesOf(), fight: tracked.fight, fightId: tracked.fightId, turn }, typed),
  };
}

/** Any damage that has to be rolled is 2. */
function enter(typed: string, actionId?: string): TrackedFight {
  const { tracked, entry } = read(typed, actionId);
  if ('problem' in entry) throw new Error(entry.problem);
  tracked.campaign = runScripted(tracked.campaign, entry.command, {
    Attack: [],
    Damage: 2,
    'ada/Strength': 10,
    Strength: 1,
  });
  return tracked;
}

describe('the quick entry', () => {
  it.each([
    ['I hit DC 5 for 6', [2, 8, 8, 8]],
    ['dc9 6', [2, 8, 8, 8]],
    ['DC 10 for 6', [8, 8, 8, 8]],
    ['I hit AC −2, for 6!', [2, 8, 8, 8]],
    ['hit', [6, 8, 8, 8]],
    ['hit 5 on orc 3', [8, 8, 3, 8]],
    ['hit on o2 for 7', [8, 1, 8, 8]],
    ['miss', [8, 8, 8, 8]],
  ])('reads "%s" as Ada’s turn, leaving the orcs at %j', (typed, hitPoints) => {
    const tracked = enter(typed);
    expect(hitPointsOf(tracked, tracked.orcId)).toEqual(hitPoints);
    expect([attackerIds(tracked), waitingIds(tracked)]).toEqual([['ada'], [tracked.orcId]]);
  });

  it.each([
    ['orc 3 -6', [8, 8, 2, 8]],
    ['orc 3 6', [8, 8, 2, 8]],
    ['orcs takes 5', [3, 8, 8, 8]],
    ['o4 -1d6+1', [8, 8, 8, 5]],
  ])('reads "%s" as damage, leaving the orcs at %j and the turn untaken', (typed, hitPoints) => {
    const tracked = enter(typed);
    expect([hitPointsOf(tracked, tracked.orcId), waitingIds(tracked)]).toEqual([hitPoints, ['ada']]);
  });

  it.each([
    ['Ada -6', 14],
    ['Ada -6 soak', 18],
    ['Ada -6 bludgeon', 16],
    ['Ada +4', 24],
    ['ada heals 40', 30],
  ])('reads "%s", in chain mail at 20 of 30 hit points, as leaving %i', (typed, left) => {
    expect(enter(typed).campaign.characters.ada?.hitPoints).toBe(left);
  });

  it('takes a mob’s hits out of turn, as a ruling', () => {
    const tracked = enter('orcs 3 hits on bran');
    expect([hitPointsOf(tracked, 'bran'), eventsOf(tracked, 'ruled').length]).toEqual([[24], 1]);
  });

  it.each([
    ['attack', 'Ada: 1 hit on Orcs (DC 9), 6 before armour'],
    ['called-shot', 'Ada: a miss on Orcs (DC 5)'],
  ])('previews "DC 7 for 6" with %s on screen as "%s"', (actionId, preview) => {
    expect(read('DC 7 for 6', actionId).entry).toMatchObject({ preview });
  });

  it('takes "hit" for the manoeuvre on screen', () => {
    expect(rowOf(enter('hit', 'trip'), 'row-1')).toMatchObject({
      members: [{ hitPoints: 8 }],
      conditions: [{ kind: 'prone' }],
    });
  });

  it.each([
    ['3 hits', 'Ada: there is only 1 blow.'],
    ['troll -6', 'Nobody here is called "troll".'],
    ['orc 9 -6', 'Nobody here is called "orc 9".'],
    ['br -6', 'Is that Bran or Brenna?'],
    ['fireball', 'Try "3 hits"'],
    ['', 'Try "3 hits"'],
  ])('answers "%s" with: %s', (typed, problem) => {
    expect(read(typed).entry).toEqual({ problem: expect.stringContaining(problem) });
  });
});
