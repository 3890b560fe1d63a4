import type { Campaign } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { Character } from '@shared/model/party/character';
import { emptyPack, type Item } from '@shared/model/party/inventory';
import type { Level } from '@shared/model/sites/site';
import type { Command } from '@shared/play/campaign/commands';
import { fuelIn, lanternsIn, lessOneFuel } from '@shared/rules/sites/light-gear';
import { shownFlames, shownLight, shownLightSpells, shownStrip, shownUpkeep } from '@shared/views/sites/turns';
import { describe, expect, it } from 'vitest';
import { anyLegalTurn } from '../../support/any-fight-command';
import { chooser } from '../../support/chooser';
import { dayEntries, minuteAt, ONE_WATCH } from '../../support/journeys';
import { character } from '../../support/sheets';
import { withSite } from '../../support/sites';
import { lastFight, refusalOf, run, runScripted, south, tinyCampaign } from '../../support/tiny-campaign';

const TURN = { type: 'pass-turn' } as const;
const ON = { type: 'pass-turn', until: 'event' } as const;
const TORCH = { type: 'light-flame', flame: 'torch' } as const;
const REST = { type: 'rest-inside' } as const;
const ENTER = { type: 'enter-site', siteId: 'crypt' } as const;
const LEAVE = { type: 'leave-site' } as const;
const DAWN = minuteAt(1, 7);

const item = (name: string, count = 1): Item => ({ name, count, poundsEach: 1 });
const turns = (count: number): Command[] => Array(count).fill(TURN);
const wait = ({ minute }: Campaign, minutes: number): Command => ({
  type: 'pass-time',
  fromMinute: minute,
  minutes,
  note: '',
  wounds: [],
});
const ada = ({ characters }: Campaign) => Object.values(characters)[0] as Character;
const delveIn = ({ party }: Campaign) => party.delve ?? expect.unreachable();
const cardId = (campaign: Campaign) => openEncounter(campaign)?.id ?? expect.unreachable();
const lightId = ({ party }: Campaign) => party.lights?.[0]?.id ?? '';

function inside(
  ruleSetId = 'bx',
  { checks = false, level = {} as Partial<Level>, who = {} as Partial<Character> } = {},
): Campaign {
  const party = [character({ items: [item('Torch', 3)], ...who })];
  const outside = tinyCampaign({ settings: { ruleSetId }, party, checksEncounters: checks });
  const wanderingTableId = Object.keys(outside.tables)[0] ?? null;
  return run(withSite(outside, [{}, {}], { wanderingTableId, ...level }), ENTER);
}

describe('lights', () => {
  it.each([
    ['bx', 'torch', 60, 30],
    ['bx', 'lantern', 240, 30],
    ['adnd1e', 'torch', 60, 40],
    ['adnd1e', 'candle', 30, 20],
    ['adnd1e', 'bullseye', 240, 80],
    ['adnd2e', 'torch', 30, 15],
    ['adnd2e', 'lantern', 360, 30],
  ] as const)('under %s a %s burns for %i minutes, to %i feet', (id, flame, minutes, feet) => {
    const items = ['Torches', 'Candle', 'Lantern, hooded', 'Bullseye lantern', 'Flask of oil'].map((name) =>
      item(name),
    );
    const lit = run(inside(id, { who: { items } }), { type: 'light-flame', flame });
    expect(ada(lit).items).toHaveLength(4);
    expect(shownLight(lit).text).toBe(`Light to ${feet}′`);
    const out = run(lit, wait(lit, 600));
    expect(out.minute).toBe(DAWN + minutes);
    expect(out.party.today.stop?.text).toMatch(/went out, leaving the party in the dark/);
  });

  it('takes from the pack before anyone’s own, and refuses when there is none', () => {
    const start = inside('bx', { who: { items: [item('Torch')], pack: { ...emptyPack(), items: [item('Torch')] } } });
    expect(ada(run(start, TORCH))).toMatchObject({ items: [item('Torch')], pack: { items: [] } });
    const none = run(start, TORCH, TORCH);
    expect(refusalOf(none, TORCH)).toBe('Nobody has a torch left.');
    expect(refusalOf(none, { ...TORCH, flame: 'lantern' })).toBe('Nobody has a lantern.');
    expect(run(none, { ...TORCH, isUnlisted: true }).party.lights).toHaveLength(3);
  });

  it('knows gear by its name', () => {
    const items = [
      item('Torches (6)'),
      item('Oil of slipperiness'),
      item('Torch holder'),
      item('Oil (flask)', 2),
      item('Lantern oil'),
    ];
    expect([fuelIn(items, 'torch'), fuelIn(items, 'lantern'), lanternsIn(items, 'lantern')]).toEqual([6, 3, 0]);
    expect(lessOneFuel(items, 'torch')[0]).toMatchObject({ name: 'Torches', count: 5 });
  });

  it('opens bundles without making or losing anything, and spares what is magic', () => {
    const found = { ...item('Torches (5)', 2), poundsEach: 5, goldEach: 1, isFound: true as const };
    const lit = run(inside('bx', { who: { items: [found] } }), TORCH);
    expect(ada(lit).items).toEqual([{ name: 'Torches', count: 9, poundsEach: 1, goldEach: 0.2, isFound: true }]);
    expect(lessOneFuel([item('Torches (6)', 6)], 'torch')).toEqual([item('Torches', 5)]);
    expect(fuelIn([{ ...item('Candle'), kind: 'magic' }], 'candle')).toBe(0);
  });

  it('keeps what is left of one that is put out, or carried outside', () => {
    const lit = run(inside(), TORCH, TURN, TURN);
    const doused = run(lit, { type: 'put-out-light', lightId: lightId(lit) }, TURN);
    expect(shownLight(doused).isDark).toBe(true);
    expect(shownFlames(doused, delveIn(doused))[0]?.label).toBe('Relight the torch');
    const again = run(doused, TORCH, TURN, LEAVE, ONE_WATCH, ENTER, TORCH);
    expect(again.party.lights).toMatchObject([{ endsAt: again.minute + 30 }]);
    expect(ada(again).items).toEqual([item('Torch', 2)]);
    const longer = run(again, { type: 'set-light-turns', lightId: lightId(again), turns: 9 });
    expect(longer.party.lights).toMatchObject([{ endsAt: again.minute + 90 }]);
  });

  it.each([
    ['light-mage', 15, DAWN + 90],
    ['continual-light-mage', 30, null],
  ])('casts %s at level 3', (spellId, feet, endsAt) => {
    const spells = [{ id: 'spell', spellId, name: 'Light', castingTime: 1, isSpent: false }];
    const start = inside('bx', { who: { classes: [{ classId: 'mage', level: 3 }], spells } });
    expect(shownLightSpells(start)).toHaveLength(1);
    const lit = run(start, {
      type: 'cast-on-party',
      characterId: ada(start).id,
      useId: ada(start).spells[0]?.id ?? '',
    });
    expect(lit.party.lights).toMatchObject([{ feet, endsAt }]);
    expect(shownLightSpells(lit)).toEqual([]);
  });

  it('brings in a light that was cast at the door, and keeps one of those that shine for ever', () => {
    const spells = ['light-mage', 'continual-light-mage', 'continual-light-mage'].map((spellId, at) => ({
      id: `spell-${at}`,
      spellId,
      name: 'Light',
      castingTime: 1,
      isSpent: false,
    }));
    const door = run(inside('bx', { who: { classes: [{ classId: 'mage', level: 3 }], spells } }), LEAVE);
    const casts = ada(door).spells.map(
      ({ id }): Command => ({ type: 'cast-on-party', characterId: ada(door).id, useId: id }),
    );
    const lit = run(door, ...casts, ENTER);
    expect(lit.party.lights).toMatchObject([{ endsAt: DAWN + 90 }, { endsAt: null }]);
    expect(shownLight(lit).text).toBe('Light to 30′');
  });

  it('needs none on a level that is lit by day, until night falls', () => {
    const start = inside('adnd2e', { level: { lit: 'by-day' } });
    expect(shownLight(start).isDark).toBe(false);
    const dusk = run(start, ON);
    expect([dusk.minute, shownLight(dusk).isDark]).toEqual([minuteAt(1, 19), true]);
  });
});

describe('rest', () => {
  it('falls due after five turns, and costs 1 to hit and damage once the sixth goes by', () => {
    const due = run(inside(), ON);
    expect([due.minute, due.party.today.stop?.text, ada(due).conditions]).toEqual([
      DAWN + 50,
      'A rest is due.',
      undefined,
    ]);
    const rested = run(due, REST, ON);
    expect([rested.minute, ada(rested).conditions]).toEqual([DAWN + 110, undefined]);
    const weary = run(due, ...turns(9));
    expect(ada(weary).conditions).toMatchObject([
      {
        traits: [
          { to: 'attacks', value: -1 },
          { to: 'damage', value: -1 },
        ],
      },
    ]);
    for (const relief of [REST, LEAVE, wait(weary, 120)]) expect(ada(run(weary, relief)).conditions).toBeUndefined();
  });

  it('is not asked for under 2e, where turns run on until dawn', () => {
    const start = inside('adnd2e');
    expect(shownUpkeep(start, delveIn(start)).rest).toBeNull();
    expect(run(start, ON).minute).toBe(minuteAt(2, 7));
  });

  it('is due after a fight under 1e, and the fight has the penalty of a weary party', () => {
    const choose = chooser(1);
    const fight = (start: Campaign): Campaign => {
      const met = run(start, { type: 'roll-encounter' });
      let fought = run(met, { type: 'fight-encounter', encounterId: cardId(met) });
      while (!lastFight(fought).state.outcome) fought = run(fought, anyLegalTurn(lastFight(fought), choose));
      return fought;
    };
    const after = fight(inside('adnd1e', { who: { hitPoints: 999, maxHitPoints: 999 } }));
    expect(shownUpkeep(after, delveIn(after)).rest?.text).toBe('A rest is due');
    const weary = fight(run(inside('bx', { who: { hitPoints: 999, maxHitPoints: 999 } }), ...turns(6)));
    expect(JSON.stringify(lastFight(weary).log)).toContain('{"label":"Weary","value":-1}');
    expect(ada(weary).conditions).toHaveLength(1);
  });
});

describe('the wandering check', () => {
  it.each([
    ['bx', 42.1],
    ['adnd1e', 30.6],
    ['adnd2e', 10],
    ['odnd', 66.5],
  ])('under %s, an hour brings wanderers %f times in 100', (id, percent) => {
    let hour = inside(id, { checks: true });
    for (const turn of turns(6)) hour = runScripted(hour, turn, { Wandering: 6 });
    const none = (delveIn(hour).checks ?? []).reduce(
      (odds, { chance, roll }) => odds * (1 - chance / Number(roll.dice.split('d')[1])),
      1,
    );
    expect(100 * (1 - none)).toBeCloseTo(percent, 1);
  });

  it.each([
    ['bx', {}, 2, 1 / 6],
    ['adnd1e', {}, 3, 1 / 6],
    ['adnd2e', { everyTurns: 1, odds: { chance: 3, sides: 8 } }, 1, 3 / 8],
  ])(
    'under %s with %o, a long stay meets them at the exact odds',
    (id, level, everyTurns, odds) => {
      let campaign = run(inside(id, { checks: true, level }), { type: 'set-supply', supply: 'rations', amount: 999 });
      const [checks, end] = [1500, DAWN + 1500 * everyTurns * 10];
      let met = 0;
      while (campaign.minute < end) {
        campaign = run(campaign, wait(campaign, end - campaign.minute));
        if (!openEncounter(campaign)) continue;
        met += 1;
        campaign = run(campaign, {
          type: 'settle-encounter',
          encounterId: cardId(campaign),
          outcome: 'dismissed',
          minutes: 0,
        });
      }
      expect(Math.abs(met - checks * odds)).toBeLessThan(3 * Math.sqrt(checks * odds * (1 - odds)));
    },
    60_000,
  );

  it('brings or withdraws the card when its die is corrected', () => {
    const quiet = runScripted(run(inside('bx', { checks: true }), TURN), TURN, { Wandering: 4 });
    const correct = (shown: number): Command => ({ type: 'override-wandering', minute: DAWN + 20, shown });
    const met = run(quiet, correct(1));
    expect(openEncounter(met)?.inside?.siteId).toBe('crypt');
    expect(refusalOf(met, TURN)).toBe('Settle the encounter first.');
    const unmet = run(met, correct(2));
    expect([openEncounter(unmet), unmet.party.today.stop]).toEqual([null, null]);
    expect(refusalOf(quiet, correct(7))).toMatch(/6/);
  });

  it('has a switch of its own, which lasts for the stay', () => {
    const off = { type: 'switch-checks', areOn: false } as const;
    const checksIn = (start: Campaign) => delveIn(runScripted(run(start, TURN), TURN, { Wandering: 6 })).checks?.length;
    const quiet = run(inside('bx', { checks: true }), off, TURN, TURN);
    expect(delveIn(quiet).checks).toBeUndefined();
    const road = run(quiet, LEAVE);
    expect([road.party.checksEncounters, checksIn(run(road, ENTER))]).toEqual([true, 1]);
    expect(checksIn(run(road, { ...off, until: 'arrival' }, ENTER))).toBe(1);
    expect(run(road, off, ENTER, { ...off, areOn: true }, LEAVE).party.checksEncounters).toBe(false);
  });

  it('keeps those who come during a talk until it is over', () => {
    const met = run(inside('bx', { checks: true }), { type: 'roll-encounter' });
    const encounterId = cardId(met);
    const talked = runScripted(met, { type: 'begin-talking', encounterId, minutes: 40 }, { Wandering: [1, 5] });
    expect(Object.keys(talked.encounters)).toEqual([encounterId]);
    const next = run(talked, { type: 'settle-encounter', encounterId, outcome: 'talked', minutes: 0 });
    expect(cardId(next)).not.toBe(encounterId);
  });

  it('finds the party by the light that goes out as the turn ends', () => {
    const lit = run(inside('bx', { checks: true, level: { everyTurns: 6 } }), TORCH, ...turns(5));
    const met = runScripted(lit, TURN, { Wandering: 1 });
    expect([openEncounter(met)?.inside?.givenAwayBy, shownLight(met).isDark]).toEqual(['light', true]);
  });
});

it('stops for a named timer, and shows on the strip what runs out when', () => {
  const timed = runScripted(
    run(inside('bx', { checks: true, level: { everyTurns: 8 } }), TORCH),
    { type: 'start-timer', name: 'The guard changes', turns: 'd4' },
    { 'The guard': 3 },
  );
  const marks = shownStrip(timed, delveIn(timed)).flatMap(({ turn, endings, odds }) =>
    [...endings.map(({ name }) => name), ...(odds ? [odds] : [])].map((mark) => `${turn} ${mark}`),
  );
  expect(marks).toEqual(['3 The guard changes', '6 Torch', '6 Rest', '8 1 in 6']);
  const rung = run(timed, ON);
  expect([rung.minute, rung.party.today.stop?.text]).toEqual([DAWN + 30, 'Time is up: The guard changes']);
  expect(run(timed, { type: 'stop-timer', timerId: delveIn(timed).timers?.[0]?.id ?? '' }, ON).minute).toBe(DAWN + 50);
  expect(refusalOf(timed, { type: 'start-timer', name: ' ', turns: '2' })).toBe('Give it a name.');
});

it.each([
  ['bx', 10, 3],
  ['adnd1e', 10, 2],
  ['adnd2e', 1, 1],
])('under %s, a move takes %i minutes, and %i on known ground', (id, fresh, known) => {
  const to = (roomId: string): Command => ({ type: 'go-to-room', roomId });
  const back = run(inside(id), to('room-1'), to('room-1'), to('room-2'), to('room-1'));
  expect(back.minute).toBe(DAWN + 2 * fresh + known);
  expect(back.sites.crypt?.rooms['room-2']?.seenAt).toBe(DAWN + fresh);
});

// Sixty feet, at ten feet a turn for each MV, and three times that on known ground.
it.each([
  [6, 10, 3, undefined],
  [3, 20, 7, '20 min'],
  [0, 60, 20, '60 min'],
])('at MV %i, a move takes %i minutes, and %i on known ground', (movementOverride, fresh, known, told) => {
  const start = inside('bx', { who: { movementOverride } });
  const to = (roomId: string): Command => ({ type: 'go-to-room', roomId });
  expect(run(start, to('room-1'), to('room-2'), to('room-1')).minute).toBe(DAWN + 2 * fresh + known);
  expect(shownUpkeep(start, delveIn(start)).slowed).toBe(told && `Slowed by ${ada(start).name}: ${told} to a new room`);
});

it('marks a torch on the last of its turns, though it was lit in the middle of one', () => {
  const start = inside();
  const lit = run(start, wait(start, 3), TORCH);
  const marked = shownStrip(lit, delveIn(lit)).find(({ endings }) => endings.some(({ kind }) => kind === 'light'));
  expect([marked?.turn, shownUpkeep(lit, delveIn(lit)).lights[0]?.turns]).toEqual([6, 6]);
});

it('stops when a condition wears off', () => {
  const start = inside('adnd2e', { who: { conditions: [{ kind: 'blinded', name: 'Blinded', endsAt: DAWN + 30 }] } });
  for (const command of [ON, wait(start, 600)]) {
    const { minute, party } = run(start, command);
    expect([minute, party.today.stop?.text]).toEqual([DAWN + 30, `Blinded wore off for ${ada(start).name}.`]);
  }
});

it('tells of a dawn, but lets a long stay run through it', () => {
  const start = inside('adnd2e');
  expect(run(start, wait(start, 24 * 60 - 5), TURN).party.today.stop?.reason).toBe('dawn');
  expect(run(start, wait(start, 50 * 60)).minute).toBe(minuteAt(3, 9));
});

it('keeps in its delve a fight that is finished and shared out after leaving', () => {
  const met = run(inside('bx', { who: { hitPoints: 999, maxHitPoints: 999 } }), { type: 'roll-encounter' });
  let fought = run(met, { type: 'fight-encounter', encounterId: cardId(met) }, LEAVE);
  const choose = chooser(1);
  while (!lastFight(fought).state.outcome) fought = run(fought, anyLegalTurn(lastFight(fought), choose));
  const spoils = { fightId: lastFight(fought).id, experience: 0, characterIds: [], loot: 'a ring', minutes: 0 };
  const shared = run(fought, { type: 'share-spoils', ...spoils });
  const tallyIn = ({ journal }: Campaign) => journal.find((entry) => entry.type === 'delve')?.tally;
  expect(tallyIn(shared)).toMatchObject({ turns: 0, fights: 1, loot: ['a ring'] });
  expect(tallyIn(run(shared, { type: 'delete-entry', entryId: shared.journal.at(-1)?.id ?? -1 }))?.loot).toEqual([]);
});

it('still tells of a timer that ran out as wanderers came, once they are gone', () => {
  const timed = run(inside('odnd', { checks: true }), { type: 'start-timer', name: 'Flood', turns: '1' });
  const met = runScripted(timed, TURN, { Wandering: 1 });
  const after = run(met, { type: 'settle-encounter', encounterId: cardId(met), outcome: 'dismissed', minutes: 0 });
  expect(after.party.today.stop?.text).toBe('Time is up: Flood');
});

it('keeps the road out, and comes back to it at the right hour with the meals eaten', () => {
  const start = inside('bx', { checks: true, level: { odds: { chance: 0, sides: 6 } } });
  const hex = { hex: south(2), scale: 'local' } as const;
  const road: Command[] = [
    ONE_WATCH,
    { type: 'set-destination', ...hex },
    { type: 'place-party', ...hex },
    { type: 'lose-way', side: 'left' },
  ];
  for (const command of road) expect(refusalOf(start, command)).toBe('The party is inside a site. Leave it first.');
  const out = run(start, wait(start, 27 * 60), LEAVE);
  expect([out.minute, out.party.rations, out.sites.crypt?.leftAt]).toEqual([minuteAt(2, 10), 99, minuteAt(2, 10)]);
  expect(dayEntries(out)).toMatchObject([{ spent: { activity: 'stay' } }]);
  expect([...out.party.today.yesterdaysChecks, ...out.party.today.checks].map(({ roll }) => roll)).toEqual(
    Array(7).fill(null),
  );
});
