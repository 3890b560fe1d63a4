import { outcomeText } from '@shared/rules/combat/turns/rounds';
import { describe, expect, it } from 'vitest';
import { attackerIds, earnedIn, waitingIds } from '../../support/plain-fight';
import { creature } from '../../support/sheets';
import { fighter, neededBy } from '../../support/skirmish';
import { trackedFight } from '../../support/tracked-fight';

const party = [fighter(), fighter({ id: 'bran' }), fighter({ id: 'wat', role: 'retainer' })];
const creatures = [creature({ experience: 15 })];
const fourOrcs = () => trackedFight({ party, creatures, count: 4 }).begin();

describe('giving way', () => {
  it('in a rout gives each engaged foe a free attack, and ends the fight', () => {
    const tracked = fourOrcs();
    tracked.send({ type: 'give-way', combatantIds: [tracked.orcId], by: 'rout' });
    expect([attackerIds(tracked), neededBy(tracked, 'ada')]).toEqual([['ada', 'bran', 'wat'], [9]]);
    expect(tracked.campaign.journal.at(-1)).toMatchObject({ type: 'fight', outcome: 'The orcs fled' });
  });

  it('by surrender gives no attack', () => {
    const tracked = fourOrcs();
    tracked.send({ type: 'give-way', combatantIds: [tracked.orcId], by: 'surrender' });
    expect([attackerIds(tracked), outcomeText(tracked.fight)]).toEqual([[], 'The orcs surrendered']);
  });

  it('by part of a side leaves the rest fighting', () => {
    const tracked = fourOrcs();
    tracked.send({ type: 'split-mob', combatantId: tracked.orcId, count: 2 });
    tracked.send({ type: 'give-way', combatantIds: ['row-1'], by: 'surrender' }).pass('ada');
    expect(waitingIds(tracked)).toEqual([tracked.orcId]);
  });
});

describe('experience', () => {
  it.each(['rout', 'surrender'] as const)('counts foes beaten by %s', (by) => {
    const tracked = fourOrcs();
    expect(earnedIn(tracked.send({ type: 'give-way', combatantIds: [tracked.orcId], by }).fight)).toBe(60);
  });

  it('counts only the fallen in a fight that is broken off', () => {
    const tracked = fourOrcs();
    expect(earnedIn(tracked.hurt(tracked.orcId, 8, 3).send({ type: 'end-fight' }).fight)).toBe(45);
  });
});

describe('the spoils', () => {
  const SHARE = {
    type: 'share-spoils' as const,
    experience: 101,
    characterIds: ['ada', 'bran', 'wat'],
    loot: '12 silver',
    minutes: 20,
  };

  it('give a retainer half a share, note the loot in the journal and take their time', () => {
    const tracked = fourOrcs().send({ type: 'end-fight' });
    const { minute } = tracked.campaign;
    const { characters, journal } = tracked.send(SHARE).campaign;
    expect(Object.values(characters).map(({ experience }) => experience)).toEqual([40, 40, 20]);
    expect(journal.at(-1)).toMatchObject({ type: 'spoils', loot: '12 silver' });
    expect(tracked.campaign.minute - minute).toBe(20);
  });

  it('are shared once, after the fight, and among somebody', () => {
    expect(() => fourOrcs().send(SHARE)).toThrow('not over yet');
    const tracked = fourOrcs().send({ type: 'end-fight' });
    expect(() => tracked.send({ ...SHARE, characterIds: [] })).toThrow('Choose who');
    expect(() => tracked.send(SHARE).send(SHARE)).toThrow('already');
  });
});

it.each([
  [10, 1],
  [11, 2],
])('%i rounds of 6 seconds take %i minutes off the travel clock', (rounds, minutes) => {
  const tracked = trackedFight();
  const { minute } = tracked.campaign;
  for (let round = 0; round < rounds; round++) tracked.send({ type: 'play-round' });
  expect(tracked.send({ type: 'end-fight' }).campaign.minute - minute).toBe(minutes);
});
