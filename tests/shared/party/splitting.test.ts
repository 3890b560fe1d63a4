import { ENGINE } from '@node/campaigns/engine';
import { requestFor } from '@node/cli/commands/print';
import { type Campaign, seenBy, withPartyAlone } from '@shared/model/campaign/campaign';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import { emptyPack, type Pack, purseGold } from '@shared/model/party/inventory';
import type { Command } from '@shared/play/campaign/commands';
import { answerPrompt, dispatch, openSession, undo } from '@shared/play/campaign/session';
import { fightInHand } from '@shared/play/combat/paused-fights';
import { larderOf } from '@shared/play/goods/larder';
import { packCarrier, sharedPack } from '@shared/play/party/store-characters';
import { planHomecoming } from '@shared/play/towns/plan-homecoming';
import { shownSpoils } from '@shared/views/combat/aftermath';
import { groupsOnMap, nextGroup, shownGroups } from '@shared/views/groups/groups';
import { partingOf, shownParting, withMemberTicked } from '@shared/views/groups/parting';
import { describeEntry, ofGroup } from '@shared/views/journal/describe-entry';
import { recapOf } from '@shared/views/nights/recap';
import { playersView } from '@shared/views/players/players-view';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { minuteAt, ONE_WATCH, TO_DAWN, TO_EVENT } from '../../support/journeys';
import { character } from '../../support/sheets';
import {
  type CampaignSetting,
  lastFight,
  refusalOf,
  run,
  runScripted,
  START,
  south,
  tinyCampaign,
} from '../../support/tiny-campaign';

const MAIN = 'first-party';
const DAY = 1440;
const member = (id: string, more = {}) => character({ id, name: id, hitPoints: 5, maxHitPoints: 60, ...more });
const PACK: Pack = {
  purse: { ...emptyPack().purse, gold: 100, silver: 7 },
  foundGold: 40,
  items: [
    { name: 'Torch', count: 7, poundsEach: 0 },
    { name: 'Ruby', count: 1, poundsEach: 0, goldEach: 500, kind: 'valuable', isFound: true },
  ],
};

/** Ada, who has the pack, Bran and Cole make 24 miles a day: a hex in 150 minutes. */
function trio(setting: CampaignSetting = {}): Campaign {
  const swift = { movementOverride: 12 };
  return tinyCampaign({
    party: [member('ada', { ...swift, pack: PACK }), member('bran', swift), member('cole', swift)],
    ...setting,
  });
}

const split = (memberIds: string[], more = {}): Command => ({ type: 'split-party', memberIds, ...more });
const goTo = (steps: number): Command => ({ type: 'set-destination', hex: south(steps), scale: 'local' });
const putAt = (steps: number): Command => ({ type: 'place-party', hex: south(steps), scale: 'local' });
const ISLE = {
  name: 'Isle',
  columns: 12,
  rows: 12,
  scale: 'local',
  orientation: 'flat',
  climate: 'temperate',
} as const;
const TO_MAIN: Command = { type: 'show-party', partyId: MAIN };
const ORC: Command = { type: 'open-fight', creatureId: 'orc', count: 1, distanceYards: 10 };
const otherId = ({ parties }: Campaign): string => Object.keys(parties).find((id) => id !== MAIN) ?? '';
const scout = (campaign: Campaign) => seenBy(campaign, otherId(campaign));
const join = (campaign: Campaign, isOverruled = false): Command => ({
  type: 'join-parties',
  otherId: otherId(campaign),
  isOverruled,
});
const stay = ({ minute }: Campaign, minutes: number): Command => ({
  type: 'pass-time',
  fromMinute: minute,
  minutes,
  note: '',
  wounds: [],
});
const stayed = (campaign: Campaign, minutes: number) => run(campaign, stay(campaign, minutes));
const read = (campaign: object) => readCampaign(JSON.stringify(campaign), 'a.json', ENGINE).campaign;
const newsOf = (campaign: Campaign) => shownGroups(campaign).find(({ isShown }) => !isShown)?.news;

/** Cole has been sent off with these orders, and the others are on screen. */
const sent = (start: Campaign, ...orders: Command[]) => run(start, split(['cole']), ...orders, TO_MAIN);

describe('splitting', () => {
  it('gives one of three a third of the stores, a name, the route and the screen', () => {
    const parted = run(trio(), goTo(8), split(['cole']));
    const main = seenBy(parted, MAIN);
    expect(parted.party).toMatchObject({
      name: 'cole',
      memberIds: ['cole'],
      rations: 33,
      journey: { destination: south(8) },
    });
    expect(main.party).toMatchObject({ name: 'Main party', memberIds: ['ada', 'bran'], rations: 67, journey: null });
    expect(sharedPack(parted)).toMatchObject({ purse: { gold: 33, silver: 2 }, items: [{ name: 'Torch', count: 2 }] });
    expect(sharedPack(main)).toMatchObject({ purse: { gold: 67, silver: 5 }, items: [{ count: 5 }, { name: 'Ruby' }] });
    expect(parted.journal.at(-1)).toMatchObject({ groupName: 'cole', text: 'cole parted from Main party.' });
  });

  it('leaves the stayers their part of the pack when its bearer goes', () => {
    const parted = run(trio(), split(['ada', 'bran']));
    const left = seenBy(parted, MAIN);
    expect([parted.party.name, packCarrier(parted)?.id, sharedPack(parted).purse.gold]).toEqual([
      'Main party',
      'ada',
      66,
    ]);
    expect([left.party.name, packCarrier(left)?.id, sharedPack(left).purse.gold]).toEqual(['cole', 'cole', 34]);
  });

  it('takes the referee’s figures from the form', () => {
    const start = trio();
    expect(shownParting(start, ['cole']).stores.map(({ label, taken }) => `${label} ${taken}`)).toEqual([
      'Rations 33',
      'Gold 33',
      'Silver 2',
      'Torch 2',
      'Ruby 0',
    ]);
    const parted = run(start, split(['cole'], { name: 'Scout', ...partingOf(start, { rations: 4, 'item-1': 1 }, []) }));
    expect([parted.party.name, parted.party.rations, sharedPack(parted).items]).toEqual(['Scout', 4, [PACK.items[1]]]);
  });

  it.each([
    [['ada'], 20],
    [['ada', 'dob'], 20],
    [['ada', 'bran'], 40],
  ])('divides the food by mouths when %j go, though the mule had most of it', (memberIds, days) => {
    const items = [{ name: 'Iron rations', count: 54, poundsEach: 1, kind: 'rations' }];
    const party = [
      member('ada'),
      member('bran'),
      member('cole'),
      member('dob', { role: 'animal', race: 'mule', items }),
    ];
    const parted = run(tinyCampaign({ party, rations: 6 }), split(memberIds));
    expect([larderOf(parted).rations, larderOf(seenBy(parted, MAIN)).rations]).toEqual([days, 60 - days]);
    // What was handed over is carried, and does not lie weightless.
    for (const group of [parted, seenBy(parted, MAIN)])
      expect(sharedPack(group).items.length === 0 || packCarrier(group) !== undefined).toBe(true);
  });

  it('sends a cart with its team, and dismounts whoever is parted from a mount', () => {
    const mule = (id: string) => member(id, { role: 'animal', race: 'mule' });
    const party = [member('ada', { conveyanceId: 'dob' }), member('bran'), mule('dob'), mule('ned')];
    const carted = run(tinyCampaign({ party }), { type: 'add-vehicle', kind: 'cart' });
    const conveyanceId = carted.party.company.wagons[0]?.id ?? '';
    const start = run(carted, { type: 'set-conveyance', characterId: 'ned', conveyanceId });
    expect(withMemberTicked(start, [], 'ada', true)).toEqual(['ada', 'dob']);
    const { party: goers, characters } = run(start, split(['ada', 'ned']));
    expect([goers.company.wagons.length, characters.ada?.conveyanceId, characters.ned?.conveyanceId]).toEqual([
      1,
      null,
      conveyanceId,
    ]);
  });

  it.each<[Command, string]>([
    [split([]), 'Tick those who go.'],
    [split(['ada', 'bran', 'cole']), 'Someone has to stay, or there is nothing to split.'],
    [
      split(['cole'], { supplies: { rations: 101, water: 0, fodder: 0 } }),
      'There is only 100 of the rations to divide.',
    ],
    [split(['cole'], { name: 'Main party' }), 'Two groups cannot both be called “Main party”.'],
    [split(['cole'], { vehicleIds: ['ark'] }), 'That vehicle or light is not with this group.'],
  ])('refuses %j', (command, reason) => {
    expect(refusalOf(trio(), command)).toBe(reason);
  });

  it('takes nobody out of a fight', () => {
    expect(refusalOf(run(trio(), ORC), split(['cole']))).toContain('End that fight first.');
  });

  it('gives those who stand together one shield, and turns first to a group that holds up the clock', () => {
    const three = run(sent(trio()), split(['bran']), ORC, TO_MAIN);
    expect(groupsOnMap(three).map(({ name }) => name)).toEqual(['cole, bran']);
    expect(nextGroup(shownGroups(three))?.name).toBe('bran');
    expect(nextGroup(shownGroups(run(sent(trio()), split(['bran']))))?.name).toBe('Main party');
  });

  it('prints everybody’s sheets, and hides the place of a lost group’s fight whoever is on screen', () => {
    const fighting = run(trio(), split(['cole']), { type: 'lose-way', side: 'left' }, ORC);
    const fightId = lastFight(fighting).id;
    const ended = run(fighting, { type: 'end-fight', fightId }, TO_MAIN);
    const options = { out: 'a.pdf', paper: 'a4', character: 'all', fight: fightId } as const;
    expect(requestFor(ended, 'character', options)).toMatchObject({ characterIds: ['ada', 'bran', 'cole'] });
    expect(requestFor(ended, 'report', options)).toMatchObject({ showsPlace: false });
  });

  it('names a lone scout once in the journal', () => {
    const { journal } = run(trio(), split(['cole']), { type: 'write-note', text: 'Rain.' });
    expect(journal.slice(-2).map((entry) => ofGroup(entry, describeEntry(entry)))).toEqual([
      'cole parted from Main party.',
      'cole: Rain.',
    ]);
  });

  it('renames a group', () => {
    expect(shownGroups(run(sent(trio()), { type: 'rename-party', name: 'Camp' })).map(({ name }) => name)).toEqual([
      'Camp',
      'cole',
    ]);
  });
});

describe('a group that is off screen', () => {
  const INN = [{ name: 'Inn', kind: 'town', hex: START, secrecy: 'known' }] satisfies CampaignSetting['places'];

  it('marches on the days that pass, and stops the clock on the minute that it arrives', () => {
    const later = stayed(sent(trio({ places: INN }), goTo(10)), 30 * DAY);
    // Four hexes a day, and two more by noon.
    expect(later.minute).toBeCloseTo(minuteAt(3, 12));
    expect(scout(later).party).toMatchObject({ position: { hex: south(10), step: null }, rations: 33 - 2 });
    expect(newsOf(later)).toMatch(/^Arrived at/);
    expect([later.party.rations, purseGold(sharedPack(later).purse), later.characters.ada?.hitPoints]).toEqual([
      67,
      67.5 - 4,
      5 + 6,
    ]);
    expect(later.party.today.stayEndsAt).toBe(minuteAt(31, 7));
  });

  it.each<[string, Command]>([
    ['a march', { type: 'give-order', order: 'march' }],
    ['a forced march', { type: 'give-order', order: 'forced-march' }],
    ['bed rest', { type: 'give-order', order: 'bed-rest' }],
  ])('gets as much of %s as it would on screen, over any ground', (_, order) => {
    const start = run(trio({ painted: { hills: [south(2), south(3)] } }), split(['cole']), goTo(15), order);
    const [watched, unwatched] = [
      run(start, TO_DAWN),
      scout(run(start, TO_MAIN, { type: 'set-destination', hex: { q: 14, r: 0 }, scale: 'local' }, TO_DAWN)),
    ];
    const facts = ({ party: { position, rations, streaks }, characters, minute }: Campaign) => [
      minute,
      position.hex,
      position.step?.miles.toFixed(5),
      rations,
      streaks,
      characters.cole,
    ];
    expect(facts(unwatched)).toEqual(facts(watched));
  });

  it.each([
    ['local', 'handbook', south(12)],
    ['region', 'expert', { q: 1, r: 4 }],
  ] as const)('has the very journey that it would have alone, at the %s scale', (scale, travelRulesId, hex) => {
    const town = { q: 12, r: 0 };
    const wilds = trio({
      terrainId: 'forest',
      checksEncounters: true,
      checksNavigation: true,
      rollsWeather: true,
      settings: { scale, travelRulesId },
      places: [{ name: 'Inn', kind: 'town', hex: town, secrecy: 'known' }],
    });
    // The others are unhurt and in town, so they take nothing from the dice.
    const healed = ['ada', 'bran'].map(
      (characterId): Command => ({ type: 'edit-character', characterId, changes: { maxHitPoints: 5 } }),
    );
    const away = sent(run(wilds, ...healed), { type: 'set-destination', hex, scale });
    const start = run(away, { type: 'place-party', hex: town, scale: 'local' });
    const [id, end] = [otherId(start), start.minute + 6 * DAY];
    function journey(from: Campaign, next: (now: Campaign) => Command) {
      let now = from;
      while (now.minute < end) {
        now = run(now, next(now));
        const encounterId = openEncounter(seenBy(now, id))?.id;
        if (encounterId) now = run(now, { type: 'settle-encounter', encounterId, outcome: 'dismissed', minutes: 0 });
      }
      const { position, rations } = seenBy(now, id).party;
      const told = now.journal.slice(start.journal.length).filter(({ groupName }) => groupName !== 'Main party');
      const entries = told.map(({ type, minute, at }) => [type, Math.round(minute), at?.hex]);
      return { hex: position.hex, rations, entries, generator: now.generator };
    }
    const alone = journey(withPartyAlone(start, scout(start).party), () => TO_DAWN);
    expect(alone.entries.map(([type]) => type)).toContain('encounter');
    expect(journey(start, (now) => stay(now, end - now.minute))).toEqual(alone);
  });

  it.each<Command>([goTo(8), { type: 'give-order', order: 'explore' }])(
    'gives up the rest of a stay for new orders: $type',
    (order) => {
      const stopped = stayed(sent(trio({ places: INN }), goTo(4)), 30 * DAY);
      const ordered = run(stopped, order, { type: 'show-party', partyId: otherId(stopped) });
      const later = stayed(ordered, minuteAt(2, 8) - ordered.minute);
      expect(seenBy(later, MAIN).party.today.hasLaboured).toBe(true);
    },
  );

  it('keeps its map from being deleted, marches on it, and has its way told in the recap', () => {
    const two = run(trio(), putAt(0), { type: 'add-map', ...ISLE });
    const mapId = Object.keys(two.maps).find((id) => id !== two.party.mapId) ?? '';
    const later = stayed(sent(two, { type: 'place-party', mapId, hex: START, scale: 'local' }, goTo(2)), DAY);
    expect(shownGroups(later)[1]).toMatchObject({ situation: '0509 on Isle, in camp', hasMet: false });
    expect(refusalOf(later, { type: 'delete-map', mapId })).toBe('cole is on “Isle”. Put it on another map first.');
    expect(recapOf(later).sections[0]?.lines).toEqual(['cole: Travelled 12 miles from hex 0507 to hex 0509.']);
    const whole = read(run(later, join(later, true), { type: 'delete-map', mapId }));
    expect(recapOf(whole).sections[0]?.lines).toEqual([]);
  });

  it('gets no hour twice, however often the screen changes hands', () => {
    let campaign = sent(trio(), goTo(15));
    for (let watch = 0; watch < 6; watch++)
      campaign = run(campaign, { type: 'show-party', partyId: watch % 2 ? MAIN : otherId(campaign) }, ONE_WATCH);
    expect([campaign.minute, scout(campaign).party.position]).toEqual([minuteAt(2, 7), { hex: south(4), step: null }]);
  });

  it('meets something at its own check, and then holds up the clock until that is settled', () => {
    const start = sent(trio({ places: INN, checksEncounters: true }), goTo(10));
    const met = runScripted(start, stay(start, 30 * DAY), { 'Encounter check': 1 });
    const card = openEncounter(scout(met));
    expect([met.minute, openEncounter(met)]).toEqual([card?.minute, null]);
    expect(newsOf(met)).toMatch(/^An encounter at/);
    expect(refusalOf(met, TO_DAWN)).toBe('cole: there is an encounter to settle before time goes on.');
    expect(playersView(met).situation.party?.hex).toEqual(START);
  });

  it('asks for its real dice by name, across a restart, in one undo step', () => {
    const start = sent(trio({ places: INN, checksEncounters: true }), goTo(10));
    const asked = dispatch(openSession(start).session, stay(start, DAY), 'people').session;
    expect(asked.prompt?.rolls[0]?.purpose).toMatch(/^Encounter check.*\(cole\)$/);
    const finish = (from: typeof asked) => {
      let session = from;
      while (session.prompt) session = answerPrompt(session, { [session.prompt.rolls[0]?.key ?? '']: 6 }).session;
      return session;
    };
    const [straight, restarted] = [finish(asked), finish(openSession(read(asked.campaign)).session)];
    expect(scout(straight.campaign).party.position.hex).toEqual(south(4));
    expect(restarted.campaign).toEqual(straight.campaign);
    expect(undo(straight).session.campaign).toEqual(start);
  });

  it('stops the clock for the last ration and the first hunger, and not at every dawn after', () => {
    const start = run(trio(), split(['cole'], { supplies: { rations: 2, water: 0, fodder: 0 } }), TO_MAIN);
    const emptied = stayed(start, 10 * DAY);
    const hungry = stayed(emptied, 10 * DAY);
    expect([emptied.today.day, newsOf(emptied)]).toEqual([3, 'The last ration is eaten.']);
    expect([hungry.today.day, newsOf(hungry)]).toEqual([4, 'The larder is empty, and 1 went hungry.']);
    expect(stayed(hungry, 10 * DAY).today.day).toBe(14);
  });

  it('lodges and heals in town with one entry, until its purse is thin', () => {
    const share = { purse: { ...emptyPack().purse, gold: 5 }, counts: [0, 0] };
    const start = run(trio({ places: INN }), split(['cole'], { share }), TO_MAIN, putAt(9));
    const later = stayed(start, 30 * DAY);
    expect([later.today.day, later.characters.cole?.hitPoints, scout(later).party.rations]).toEqual([6, 5 + 5 * 3, 33]);
    expect(newsOf(later)).toBe('There is too little left for another night at Inn.');
    expect([start, later].map((each) => shownGroups(each)[1]?.situation)).toEqual([
      'Inn (0507), lodging',
      'Inn (0507), too poor for the inn',
    ]);
    expect(later.journal.filter(({ type }) => type === 'stay')).toMatchObject([{ groupName: 'cole', days: 5 }]);
  });

  it('strays and finds itself as any party does', () => {
    const start = sent(trio({ terrainId: 'forest', checksNavigation: true }), goTo(12));
    const lost = runScripted(start, TO_DAWN, { Navigation: 1, Veering: 1 });
    expect(scout(lost).party.lost?.veer).toBe(-1);
    expect(scout(lost).party.position.hex).not.toEqual(scout(lost).party.lost?.believed.hex);
    const joined = read(run(lost, join(lost, true)));
    expect(joined.party.lost).toBeNull();
  });

  it('is held by its fight, while the other’s talk takes time', () => {
    const start = run(sent(trio(), goTo(8), ORC), { type: 'roll-encounter' });
    const encounterId = openEncounter(start)?.id ?? '';
    const talked = run(start, { type: 'settle-encounter', encounterId, outcome: 'dismissed', minutes: 30 });
    expect([talked.minute - start.minute, scout(talked).party.today.miles]).toEqual([30, 0]);
    expect(fightInHand(scout(talked))).toBeDefined();
    expect(refusalOf(talked, TO_DAWN)).toBe('cole: there is a fight to settle before time goes on.');
  });

  it.each<Command>([
    { type: 'mark-dead', characterId: 'cole' },
    { type: 'remove-character', characterId: 'cole' },
  ])('lies where it is, with its stores, after $type', (end) => {
    const start = sent(trio(), goTo(8), end);
    const later = stayed(start, 3 * DAY);
    expect([later.today.day, scout(later).party.position.hex]).toEqual([4, START]);
    expect(later.journal.filter(({ type }) => type === 'day')).toHaveLength(3);
    const joined = run(later, join(later));
    expect([joined.party.rations, sharedPack(joined)]).toEqual([100 - 6, PACK]);
  });
});

describe('rejoining', () => {
  it('is offered on the very spot where two groups pass, head on', () => {
    const met = run(sent(trio(), putAt(3), goTo(0)), goTo(3), TO_EVENT);
    // Eighteen miles, closing at 4.8 an hour.
    expect(met.minute).toBeCloseTo(minuteAt(1, 7) + 225);
    expect(shownGroups(met)[1]).toMatchObject({ news: 'Met Main party.', hasMet: true });
    const whole = run(met, join(met));
    expect([shownGroups(whole), whole.party.name, whole.party.rations]).toEqual([[], undefined, 100]);
    expect([packCarrier(whole)?.id, sharedPack(whole), whole.characters.cole?.pack]).toEqual(['ada', PACK, null]);
  });

  it.each([
    ['the mule', 'dob', { role: 'animal', race: 'mule' }, 70],
    ['whoever had most of it', 'dob', {}, 30],
  ])('gives the pack back to %s, and not to the scout on screen', (_, carrierId, more, gold) => {
    const start = tinyCampaign({ party: [member('dob', { ...more, pack: PACK }), member('bran'), member('cole')] });
    const parted = run(start, split(['cole'], partingOf(start, { gold }, [])));
    expect([packCarrier(parted)?.id, sharedPack(parted).purse.gold]).toEqual(['cole', gold]);
    const whole = run(parted, { type: 'join-parties', otherId: MAIN });
    expect([packCarrier(whole)?.id, sharedPack(whole).purse]).toEqual([carrierId, PACK.purse]);
  });

  it('is offered on coming up with a camp that is between two hexes', () => {
    const camped = run(trio(), split(['cole']), goTo(8), ONE_WATCH, { type: 'halt' }, TO_DAWN, TO_MAIN);
    const met = run(camped, goTo(8), TO_EVENT);
    expect(met.minute).toBeCloseTo(minuteAt(2, 11));
    expect(newsOf(met)).toBe('Met Main party.');
  });

  it('does not stop two groups that walk together', () => {
    expect(run(sent(trio(), goTo(8)), goTo(8), TO_DAWN).minute).toBe(minuteAt(2, 7));
  });

  it('is refused at a distance, unless the referee overrules that', () => {
    const apart = sent(trio(), putAt(9));
    expect(refusalOf(apart, join(apart))).toBe('Main party and cole have not met.');
    expect(run(apart, join(apart, true)).journal.at(-1)?.type).toBe('ruling');
  });

  it('gives no day in bed to one who has marched', () => {
    const start = run(sent(trio(), goTo(8)), { type: 'give-order', order: 'bed-rest' }, ONE_WATCH);
    expect(run(start, join(start, true), TO_DAWN).characters.cole?.hitPoints).toBe(5 + 1);
  });
});

describe('treasure that one group brings home', () => {
  const LOOT: Pack = { purse: { ...emptyPack().purse, gold: 600 }, items: [], foundGold: 600 };
  const hardy = { movementOverride: 12 };
  const start = tinyCampaign({
    party: [member('ada', { ...hardy, pack: LOOT }), member('bran', hardy), member('cole', hardy)],
    places: [{ name: 'Inn', kind: 'town', hex: START, secrecy: 'known' }],
  });
  const sharesOf = (campaign: Campaign) =>
    planHomecoming(campaign, { experience: 600 }).shares.map(({ gold, experience }) => [gold, experience]);
  const rejoined = (gold: number): Campaign => {
    const share = { purse: { ...emptyPack().purse, gold }, counts: [] };
    const back = run(start, split(['cole'], { share }), TO_MAIN, putAt(1), goTo(0), TO_EVENT);
    return run(back, join(back));
  };
  const EVEN = [200, 200];

  it('is not proposed for one who waited in town', () => {
    expect(sharesOf(read(rejoined(0)))).toEqual([
      [300, 300],
      [300, 300],
      [0, 0],
    ]);
    expect(run(rejoined(0), { type: 'come-home' }).party.stayedHomeIds).toBeUndefined();
  });

  it('is for all when some of it was left with them, or once they have set out together', () => {
    expect(sharesOf(rejoined(200))).toEqual([EVEN, EVEN, EVEN]);
    expect(sharesOf(run(rejoined(0), goTo(8), TO_EVENT, TO_DAWN))).toEqual([EVEN, EVEN, EVEN]);
  });
});

it('the experience of a fight is for all who fought, though some have gone off since', () => {
  const fighting = run(trio(), ORC);
  const ended = run(fighting, { type: 'end-fight', fightId: lastFight(fighting).id }, split(['cole']));
  expect(shownSpoils(ended, lastFight(ended)).characterIds).toEqual(['ada', 'bran', 'cole']);
});

describe('inside a site', () => {
  const made = run(trio(), { type: 'add-site', place: null, name: 'Barrow' });
  const LIGHT: Command = { type: 'light-flame', flame: 'torch' };
  const inside = run(made, { type: 'enter-site', siteId: Object.keys(made.sites)[0] ?? '' }, LIGHT, LIGHT);
  const TURN: Command = { type: 'pass-turn' };
  const checks = (areOn: boolean): Command => ({ type: 'switch-checks', areOn });

  it('parts the lights, and the one that waits has wandering checks and rests', () => {
    const start = run(sent(run(inside, checks(true))), checks(false));
    expect([start.party.lights?.length, scout(start).party.lights?.length]).toEqual([1, 1]);
    const dark = run(start, { type: 'pass-turn', until: 'event' });
    expect([dark.minute - start.minute, newsOf(dark)]).toEqual([30, expect.stringMatching(/^Torch went out/)]);
    const met = runScripted(dark, { type: 'pass-turn', until: 'event' }, { Wandering: 1 });
    expect([openEncounter(met), newsOf(met)]).toEqual([null, expect.stringMatching(/^Wanderers/)]);
    expect(scout(met).party.delve?.restedAt).toBe(met.minute);
  });

  it('keeps one entry for the delve, which is closed when the last are out', () => {
    const start = run(sent(run(inside, checks(false))), TURN, { type: 'leave-site' });
    const tallies = ({ journal }: Campaign) =>
      journal.flatMap((each) => (each.type === 'delve' ? [each.tally?.turns] : []));
    expect([tallies(start), shownGroups(start)[1]?.hasMet]).toEqual([[undefined], false]);
    const whole = run(start, join(start, true));
    expect([tallies(whole), whole.party.lights?.map(({ minutesLeft }) => minutesLeft)]).toEqual([
      [1],
      [30 - 10, 30 - 10],
    ]);
  });
});

it('someone marked absent rests, at no cost, whatever the others go through', () => {
  const spells = [{ id: 'cure', name: 'Cure', castingTime: 1, isSpent: true }];
  const start = tinyCampaign({ party: [member('ada'), member('odo', { isPresent: false, fatigue: 3, spells })] });
  const later = stayed(start, 32 * DAY);
  expect(later.characters.odo).toMatchObject({ hitPoints: 5 + 32, fatigue: 0, spells: [{ isSpent: false }] });
  expect(later.party.rations).toBe(100 - 32);
  const forced = run(start, goTo(15), { type: 'give-order', order: 'forced-march' }, TO_DAWN);
  expect(forced.characters.odo).toMatchObject({ hitPoints: 6, fatigue: 1 });
});

/** Counted from the saved records, without the engine's own look-ups. */
function everything({ parties, characters }: Campaign): Record<string, number> {
  const totals: Record<string, number> = {};
  const add = (name: string, amount = 1): void => {
    totals[name] = Math.round(((totals[name] ?? 0) + amount) * 100) / 100;
  };
  const groups = Object.values(parties);
  for (const group of groups) {
    for (const store of ['rations', 'water', 'fodder', 'goldBroughtHome'] as const) add(store, group[store] ?? 0);
    for (const id of group.memberIds) add(id);
    for (const { id } of [...group.company.wagons, ...group.company.boats, ...(group.lights ?? [])]) add(id);
  }
  for (const { name, count } of Object.values(characters).flatMap(({ items }) => items)) add(name, count);
  const packs = [
    ...Object.values(characters).map(({ pack }) => pack),
    ...groups.map(({ company }) => company.stowed?.pack),
  ];
  for (const { purse, items, foundGold = 0 } of packs.flatMap((pack) => pack ?? [])) {
    add('found', foundGold);
    for (const [coin, count] of Object.entries(purse)) add(coin, count);
    for (const { name, count } of items) add(name, count);
  }
  return totals;
}

it('members, supplies and goods are conserved through any splits, joins and undo', () => {
  const party = [
    member('ada', { pack: PACK }),
    member('bran'),
    member('cole', { isPresent: false }),
    member('dunn', { isDead: true }),
    member('eve', { role: 'retainer', conveyanceId: 'dob' }),
    member('dob', {
      role: 'animal',
      race: 'mule',
      items: [{ name: 'Bread', count: 500, poundsEach: 0, kind: 'rations' }],
    }),
  ];
  const equipped = run(
    tinyCampaign({ party }),
    { type: 'add-vehicle', kind: 'cart' },
    { type: 'add-vehicle', kind: 'boat' },
  );
  const lights = ['a', 'b', 'c'].map((id) => ({ id, kind: 'torch' as const, name: 'Torch', feet: 30, endsAt: 9999 }));
  const start = seenBy({
    ...equipped,
    parties: { [MAIN]: { ...equipped.party, water: 17, fodder: 5, goldBroughtHome: 100.01, lights } },
  });

  function commandFor(campaign: Campaign, kind: number, pick: number): Command {
    const some = <Each>(all: Each[]): Each[] => all.filter((_, index) => (pick >> index) & 1);
    const { memberIds, company } = campaign.party;
    const [groupIds, carriers] = [
      Object.keys(campaign.parties),
      [...memberIds, ...company.wagons.map(({ id }) => id), null],
    ];
    const groupId = groupIds[pick % groupIds.length] ?? MAIN;
    const { stores, things } = shownParting(campaign, []);
    const taken = Object.fromEntries(stores.map(({ id, total }) => [id, pick % (total + 1)]));
    const commands: Command[] = [
      split(some(memberIds)),
      split(
        some(memberIds),
        partingOf(
          campaign,
          taken,
          some(things).map(({ id }) => id),
        ),
      ),
      { type: 'join-parties', otherId: groupId, isOverruled: true },
      { type: 'show-party', partyId: groupId },
      { type: 'hand-over-pack', carrierId: carriers[pick % carriers.length] ?? null },
    ];
    return commands[kind] ?? putAt(pick % 5);
  }

  const done = { 'split-party': 0, 'join-parties': 0 };
  const steps = fc.array(fc.tuple(fc.nat(6), fc.nat(63)), { minLength: 15, maxLength: 25 });
  fc.assert(
    fc.property(steps, (moves) => {
      let { session } = openSession(start);
      for (const [kind, pick] of moves) {
        const command = commandFor(session.campaign, kind, pick);
        const next = kind === 6 ? undo(session) : dispatch(session, command);
        session = next.session;
        if (!next.refusal && (command.type === 'split-party' || command.type === 'join-parties')) done[command.type]++;
        expect(everything(session.campaign)).toEqual(everything(start));
        for (const { memberIds, company } of Object.values(session.campaign.parties))
          expect(
            memberIds.filter((id) => session.campaign.characters[id]?.pack).length + Number(company.stowed !== null),
          ).toBe(1);
      }
      expect(read(session.campaign).parties).toEqual(session.campaign.parties);
      while (session.undoSteps.length > 0) session = undo(session).session;
      expect(session.campaign).toEqual(start);
    }),
    { seed: 19, numRuns: 25 },
  );
  expect(Math.min(...Object.values(done))).toBeGreaterThan(10);
});
