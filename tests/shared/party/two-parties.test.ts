import { ENGINE } from '@node/campaigns/engine';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import { newParty } from '@shared/model/travel/travel-state';
import type { Command } from '@shared/play/campaign/commands';
import { byId } from '@shared/play/campaign/new-campaign';
import { answerPrompt, dispatch, openSession, undo } from '@shared/play/campaign/session';
import { pausedFight } from '@shared/play/combat/paused-fights';
import { roster } from '@shared/rules/party/roster';
import { playersView } from '@shared/views/players/players-view';
import { describe, expect, it } from 'vitest';
import { minuteAt, TO_DAWN } from '../../support/journeys';
import { character } from '../../support/sheets';
import { lastFight, refusalOf, run, runScripted, START, south, tinyCampaign } from '../../support/tiny-campaign';

const MAIN = 'first-party';
const SCOUTS = 'scouts';
const wounded = (id: string, more = {}) => character({ id, name: id, hitPoints: 5, maxHitPoints: 20, ...more });

/** Ada is on screen with 100 rations. Bran and Cole, who is slow, are ten hexes south with 10. */
function split(): Campaign {
  const whole = tinyCampaign({ party: [wounded('ada'), wounded('bran'), wounded('cole', { movementOverride: 6 })] });
  const scouts = {
    ...newParty(SCOUTS, whole.party.mapId, south(10)),
    checksEncounters: false,
    checksNavigation: false,
  };
  const parties = [
    { ...whole.party, memberIds: ['ada'] },
    { ...scouts, memberIds: ['bran', 'cole'], rations: 10 },
  ];
  return seenBy({ ...whole, parties: byId(parties) });
}

const start = split();
const scoutsIn = (campaign: Campaign) => seenBy(campaign, SCOUTS);
const forScouts = (command: Command): Command => ({ ...command, partyId: SCOUTS });
const hitPoints = ({ characters }: Campaign) => Object.values(characters).map((each) => each.hitPoints);
const read = (campaign: object) => readCampaign(JSON.stringify(campaign), 'a.json', ENGINE).campaign;
const goTo = (steps: number): Command => ({ type: 'set-destination', hex: south(steps), scale: 'local' });
const stay = (minutes: number, wounds: { characterId: string; damage: number }[] = []): Command => {
  return { type: 'pass-time', fromMinute: start.minute, minutes, note: '', wounds };
};
const ORC: Command = { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 10 };

describe('a command for one of two parties', () => {
  it('moves only that one, at the pace of its own members', () => {
    const marched = run(start, goTo(8), TO_DAWN);
    expect([marched.party.position.hex, scoutsIn(marched).party.position.hex]).toEqual([south(4), south(10)]);
    const scouted = run(start, forScouts(goTo(16)), forScouts(TO_DAWN));
    expect([scouted.party.position.hex, scoutsIn(scouted).party.position.hex]).toEqual([START, south(12)]);
  });

  it('changes only its stores, wagons and roster', () => {
    const commands: Command[] = [
      { type: 'set-supply', supply: 'rations', amount: 30 },
      { type: 'add-vehicle', kind: 'cart' },
      { type: 'add-character', name: 'Dunn', hitPoints: 4 },
      { type: 'remove-character', characterId: 'cole' },
    ];
    const changed = read(run(start, ...commands.map(forScouts)));
    expect(changed.party).toEqual(start.party);
    expect(scoutsIn(changed).party).toMatchObject({ rations: 30, company: { wagons: [{ name: 'Cart' }] } });
    expect(roster(scoutsIn(changed)).map(({ name }) => name)).toEqual(['bran', 'Dunn']);
  });

  it('starves and hurts only its members', () => {
    const hungry = run(start, forScouts({ type: 'set-supply', supply: 'rations', amount: 0 }), TO_DAWN);
    expect([hungry.party.today.stop, scoutsIn(hungry).party.today.stop?.reason]).toEqual([null, 'larder']);
    const starve = forScouts({ type: 'settle-starvation', isApplied: true });
    expect(hitPoints(runScripted(hungry, starve, { Hunger: 2 }))).toEqual([6, 3, 3]);
  });

  it('cannot reach into the other', () => {
    const commands: Command[] = [
      stay(0, [{ characterId: 'bran', damage: 1 }]),
      { type: 'hand-over-pack', carrierId: 'bran' },
      { type: 'set-conveyance', characterId: 'ada', conveyanceId: 'bran' },
    ];
    for (const command of commands) expect(refusalOf(start, command)).toBe('bran is with another party.');
  });

  it('fights with its own members, and the fight keeps its party whichever is on screen', () => {
    const opened = run(start, forScouts(ORC));
    const { id: fightId, partyId, state } = lastFight(opened);
    expect([partyId, ...state.combatants.slice(0, -1).map(({ id }) => id)]).toEqual([SCOUTS, 'bran', 'cole']);
    expect([pausedFight(opened), pausedFight(scoutsIn(opened))?.id]).toEqual([undefined, fightId]);
    expect(refusalOf(opened, { type: 'add-character-to-fight', fightId, characterId: 'ada' })).toContain(
      'another party',
    );
    const fought = run(opened, { type: 'begin-round', fightId }, { type: 'end-fight', fightId });
    expect([fought.party.today.hasFought, scoutsIn(fought).party.today.hasFought]).toEqual([false, true]);
    expect(fought.journal.at(-1)?.at?.hex).toEqual(south(10));
    // A day with a fight heals nobody who was in it.
    expect(hitPoints(run(fought, TO_DAWN))).toEqual([6, 5, 5]);
  });

  it('draws a card of its own, for which the clock waits', () => {
    const met = run(start, forScouts({ type: 'roll-encounter' }));
    expect([openEncounter(met), openEncounter(scoutsIn(met))?.hex]).toEqual([null, south(10)]);
    expect([refusalOf(met, TO_DAWN), refusalOf(met, forScouts(TO_DAWN))]).toEqual([
      expect.stringContaining('there is an encounter to settle'),
      'Settle the encounter first.',
    ]);
  });

  it('stays with it while it waits for dice, though the other comes on screen', () => {
    const onScouts = openSession({ ...start, shownPartyId: SCOUTS }).session;
    const { campaign } = dispatch(onScouts, ORC, 'people').session;
    let { session } = openSession(read({ ...campaign, shownPartyId: MAIN }));
    expect(session.prompt).not.toBeNull();
    while (session.prompt) session = answerPrompt(session, {}).session;
    expect(lastFight(session.campaign).partyId).toBe(SCOUTS);
  });

  it('shows the players nothing of the other’s card or fight', () => {
    const busy = run(start, forScouts(ORC), forScouts({ type: 'roll-encounter' }));
    expect(playersView(busy)).toEqual(playersView(start));
  });

  it('is refused for a party that is not there', () => {
    expect(refusalOf(start, { ...TO_DAWN, partyId: 'ghosts' })).toContain('party');
  });
});

describe('the one clock', () => {
  it('closes the day for each: both eat and heal, each by its own order', () => {
    const later = run(start, forScouts({ type: 'give-order', order: 'bed-rest' }), stay(2 * 1440));
    expect(later.minute).toBe(minuteAt(3, 7));
    expect([later.party.rations, scoutsIn(later).party.rations]).toEqual([98, 6]);
    expect(hitPoints(later)).toEqual([5 + 2, 5 + 6, 5 + 6]);
    const days = later.journal.filter(({ type }) => type === 'day');
    expect(days.map(({ at }) => at?.hex)).toEqual([START, south(10), START, south(10)]);
  });

  it('rolls the weather and gives a reminder once', () => {
    const ready = { ...start, rollsWeather: true, reminders: { rent: { id: 'rent', day: 2, text: 'Rent' } } };
    const [two, one] = [run(ready, TO_DAWN), run({ ...ready, parties: byId([start.party]) }, TO_DAWN)];
    expect([two.today, two.generator]).toEqual([one.today, one.generator]);
    expect(two.journal.filter(({ type }) => type === 'event')).toHaveLength(1);
  });

  it('is undone for both at once', () => {
    const { session } = dispatch(openSession(start).session, TO_DAWN);
    expect(undo(session).session.campaign).toEqual(split());
  });
});

it('the party in hand is never saved, and is the same object until it changes', () => {
  expect(Object.keys(JSON.parse(JSON.stringify(start)))).not.toContain('party');
  expect(run(start, forScouts({ type: 'give-order', order: 'rest' })).party).toBe(start.party);
});

it.each([
  [['ada', 'bran'], 'bran has to be in exactly one party'],
  [[], 'ada has to be in exactly one party'],
  [['ada', 'zed'], 'the member "zed", who is not in the campaign'],
])('a file in which a party’s members are %j is refused', (memberIds, cause) => {
  expect(() => read({ ...start, parties: { ...start.parties, [MAIN]: { ...start.party, memberIds } } })).toThrow(cause);
});

it('a file that names a party which it does not have is refused', () => {
  expect(() => read({ ...start, shownPartyId: 'ghosts' })).toThrow('names the party "ghosts"');
  expect(() => read({ ...run(start, forScouts(ORC)), parties: byId([start.party]) })).toThrow(
    'names the party "scouts"',
  );
});
