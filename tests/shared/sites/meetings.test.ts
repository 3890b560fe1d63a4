import type { Campaign } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { Level, Room } from '@shared/model/sites/site';
import { shownCard, shownLine } from '@shared/views/encounters/card';
import { describe, expect, it } from 'vitest';
import type { Script } from '../../support/scripted-dice';
import { creature } from '../../support/sheets';
import { withSite } from '../../support/sites';
import { fighter } from '../../support/skirmish';
import {
  type CampaignSetting,
  lastFight,
  refusalOf,
  run,
  runScripted,
  tinyCampaign,
} from '../../support/tiny-campaign';
import { TrackedFight } from '../../support/tracked-fight';

const ORCS = { dwellers: [{ creatureId: 'orc', number: '6' }] };

interface Setting extends CampaignSetting {
  ruleSetId?: string;
  level?: Partial<Level>;
}

function inRoom(room: Partial<Room>, { ruleSetId = 'bx', level = { lit: 'always' }, ...setting }: Setting = {}) {
  const creatures = [creature(), creature({ id: 'ogre', size: 'L' })];
  const tiny = tinyCampaign({ party: [fighter()], creatures, settings: { ruleSetId }, ...setting });
  return run(
    withSite(tiny, [room], { odds: { chance: 0, sides: 6 }, ...level }),
    { type: 'enter-site', siteId: 'crypt' },
    { type: 'go-to-room', roomId: 'room-1' },
  );
}

function met(campaign: Campaign, script: Script = {}): Campaign {
  return runScripted(campaign, { type: 'meet-dwellers' }, { ...script, Surprise: script.Surprise ?? 6 });
}

function cardOf(campaign: Campaign) {
  const card = openEncounter(campaign);
  if (!card) throw new Error('No card is up.');
  return card;
}

function fought(campaign: Campaign, script: Script = {}): TrackedFight {
  const up = met(campaign, script);
  return new TrackedFight(
    runScripted(up, { type: 'fight-encounter', encounterId: cardOf(up).id }, { 'Hit points': 8 }),
  );
}

const dwellersOf = ({ sites }: Campaign) => sites.crypt?.rooms['room-1']?.dwellers;

describe('a card in a site', () => {
  it('is for the room’s dwellers, with nothing of the country outside', () => {
    const campaign = met(inRoom(ORCS, { terrainId: 'forest' }), { Distance: 7 });
    expect(shownCard(campaign)).toMatchObject({
      title: '6 orcs',
      lines: ['creature', 'number', 'partySurprise', 'foeSurprise', 'distance', 'reaction', 'motivation'],
      areaLines: [],
    });
    expect(cardOf(campaign)).toMatchObject({
      where: 'The Crypt, room 1',
      lines: { distance: { amount: 70, tag: 'feet' } },
    });
  });

  it.each([
    ['bx', [6, 6], 2, 20],
    ['adnd1e', [6, 6], 1, 50],
    ['adnd1e', [1, 6], 1, 10],
    ['adnd2e', [1, 10], 4, 4],
    ['adnd2e', [1, 1], 3, 3],
    ['adnd2e', [10, 10], 1, 60],
  ])(
    'under %s, with surprise dice of %j and %i for distance, is %i feet off',
    (ruleSetId, Surprise, Distance, feet) => {
      expect(cardOf(met(inRoom(ORCS, { ruleSetId }), { Surprise, Distance })).lines.distance?.amount).toBe(feet);
    },
  );

  it('cannot surprise those who heard their door tried during this stay', () => {
    const { minute } = inRoom(ORCS);
    const heard = met(inRoom({ ...ORCS, alertedAt: minute }), { Surprise: 1 });
    const card = cardOf(heard);
    expect(card.lines).toMatchObject({ partySurprise: { text: 'Surprised' }, foeSurprise: { text: 'Alert' } });
    expect(card.lines.foeSurprise && shownLine(heard, card, 'foeSurprise', card.lines.foeSurprise).odds).toEqual({
      text: 'never',
      reason: 'They heard the door being tried',
    });
    const longAgo = met(inRoom({ ...ORCS, alertedAt: minute - 1 }), { Surprise: 1 });
    expect(cardOf(longAgo).lines.foeSurprise?.text).toBe('Surprised');
  });

  it('counts them once, and finds as many the next time', () => {
    const up = met(inRoom({ dwellers: [{ creatureId: 'orc', number: '2d4' }] }), { 'Number appearing': 7 });
    const left = run(up, { type: 'settle-encounter', encounterId: cardOf(up).id, outcome: 'avoided', minutes: 0 });
    expect(shownCard(met(left))?.title).toBe('7 orcs');
  });

  it('is refused for an empty room', () => {
    expect(refusalOf(inRoom({}), { type: 'meet-dwellers' })).toBe('Nobody is here.');
  });

  it('asks who the wanderers are on a level with no table, and fights them in a corridor out of the sun', () => {
    const up = run(inRoom(ORCS), { type: 'roll-encounter' });
    const encounterId = cardOf(up).id;
    const after = run(
      up,
      { type: 'pick-line', encounterId, line: 'creature', optionId: 'orc' },
      { type: 'fight-encounter', encounterId },
    );
    expect(lastFight(after).state).toMatchObject({ inside: { widthFeet: 10 }, circumstances: [] });
    expect(dwellersOf(after)).toEqual(ORCS.dwellers);
  });
});

describe('a room remembers its fight', () => {
  it('keeps the slain and the wounded, even when the fight is deleted', () => {
    const fight = fought(inRoom(ORCS)).send({ type: 'begin-round' });
    fight.hurt(fight.orcId, 8, 2).hurt(fight.orcId, 3, 1);
    expect(refusalOf(fight.campaign, { type: 'meet-dwellers' })).toBe('The fight with them is not over.');
    const { campaign } = fight.send({ type: 'delete-fight' });
    expect(dwellersOf(campaign)).toMatchObject([{ number: '6', count: 4, slain: 2 }]);
    const again = fought(campaign).fight.combatants.at(-1);
    expect(again?.members.map(({ hitPoints }) => hitPoints).sort()).toEqual([5, 8, 8, 8]);
  });

  it('does not count the slain twice when the fight is taken up again', () => {
    const fight = fought(inRoom(ORCS)).send({ type: 'begin-round' });
    fight.hurt(fight.orcId, 8, 2).send({ type: 'end-fight' }).send({ type: 'reopen-fight' });
    fight.hurt(fight.orcId, 8, 1).send({ type: 'end-fight' });
    expect(dwellersOf(fight.campaign)).toMatchObject([{ count: 3, slain: 3 }]);
  });

  it('does not let an older fight bring back those that a later one slew', () => {
    const first = fought(inRoom(ORCS)).send({ type: 'begin-round' }).send({ type: 'end-fight' });
    const second = fought(first.campaign).send({ type: 'begin-round' });
    first.campaign = second.hurt(second.orcId, 8).send({ type: 'end-fight' }).campaign;
    first.send({ type: 'reopen-fight' }).hurt(first.orcId, 1, 1);
    expect(dwellersOf(first.campaign)).toMatchObject([{ count: 0, slain: 6 }]);
  });

  it('keeps those who fled apart, until they come back', () => {
    const fight = fought(inRoom(ORCS)).send({ type: 'begin-round' });
    fight
      .hurt(fight.orcId, 8, 2)
      .send({
        type: 'take-turn',
        combatantId: fight.orcId,
        choice: { actionId: 'flee', targetIds: [], isOverruled: true },
      });
    expect(dwellersOf(fight.campaign)).toMatchObject([{ count: 0, slain: 2, fled: { length: 4 } }]);
    const ended = fight.fight.outcome ? fight.campaign : fight.send({ type: 'end-fight' }).campaign;
    const back = run(ended, { type: 'bring-back-fled', siteId: 'crypt', roomId: 'room-1' });
    expect(dwellersOf(back)).toMatchObject([{ count: 4, slain: 2, fled: [] }]);
  });

  it('brings every kind, and a chief with the hit points that the key gives', () => {
    const chief = { creatureId: 'orc', number: '1', members: [{ hitPoints: 11, maxHitPoints: 11 }] };
    const { fight, campaign } = fought(
      inRoom({ dwellers: [...ORCS.dwellers, { creatureId: 'ogre', number: '1' }, chief] }),
    );
    expect(fight.combatants.slice(1).map(({ members }) => members.map(({ hitPoints }) => hitPoints))).toEqual([
      [11, 8, 8, 8, 8, 8, 8],
      [8],
    ]);
    expect(dwellersOf(campaign)?.map(({ count }) => count)).toEqual([7, 1, 0]);
  });

  it.each([
    ['bx', 10],
    ['adnd2e', 1],
  ])('under %s, takes %i minutes for one round, and leaves the party in its room', (ruleSetId, minutes) => {
    const before = inRoom(ORCS, { ruleSetId });
    const fight = fought(before).send({ type: 'begin-round' }).send({ type: 'end-fight' });
    fight.send({ type: 'reopen-fight' }).send({ type: 'end-fight' });
    expect(fight.campaign.minute - before.minute).toBe(minutes);
    expect(fight.campaign.party.delve?.roomId).toBe('room-1');
  });
});
