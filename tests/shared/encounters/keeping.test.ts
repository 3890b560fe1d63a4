import { ENGINE } from '@node/campaigns/engine';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { tieBandToOpenCard } from '@shared/model/campaign/format-1/cards-and-entries';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import type { Encounter } from '@shared/model/encounters/encounter';
import { openEncounter } from '@shared/model/encounters/encounter';
import { partyMap } from '@shared/model/world/world';
import { likelyTreasure } from '@shared/play/aftermath/treasure';
import type { Command } from '@shared/play/campaign/commands';
import { lineText, whoIsMet } from '@shared/rules/encounters/card';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { describe, expect, it } from 'vitest';
import { ONE_WATCH } from '../../support/journeys';
import type { Script } from '../../support/scripted-dice';
import { creature } from '../../support/sheets';
import { lastFight, refusalOf, run, runScripted, START, south, tinyCampaign } from '../../support/tiny-campaign';

const list = (name: string, ...texts: string[]) => ({
  name,
  dice: `d${texts.length}`,
  rows: texts.map((text, index) => ({ min: index + 1, max: index + 1, text })),
});
const tables = [
  list('General', 'Creatures: [local creatures] [Mood]', 'A find: [Mood]', '1 ogre and 3 orcs', '2 ogres and 700 orcs'),
  list('Mood', 'hungry', 'asleep'),
];

function start(): Campaign {
  const creatures = [creature({ numberAppearing: '3d100x10', terrainIds: ['plains'] }), creature({ id: 'ogre' })];
  return run(
    tinyCampaign({ creatures, checksEncounters: true }),
    { type: 'import', name: 'x', tables, creatures: [], maps: [], sameNames: 'keep-both', linksBareNames: true },
    { type: 'assign-table', job: { role: 'general-day' }, tableId: 'table-1' },
  );
}

const USUAL = { General: 1, 'Number appearing': 3, Mood: 1, Surprise: 6 };
const card = (script: Script = {}) => runScripted(start(), { type: 'roll-encounter' }, { ...USUAL, ...script });
const on = (campaign: Campaign, command: object, script: Script = USUAL) =>
  runScripted(campaign, { ...command, encounterId: openEncounter(seenBy(campaign))?.id } as Command, script);
const pick = (campaign: Campaign, line: string, optionId: string) =>
  on(campaign, { type: 'pick-line', line, optionId });
const asLair = (campaign = card()) => on(campaign, { type: 'keep-encounter', asLair: true });
const avoided = (campaign: Campaign) => on(campaign, { type: 'settle-encounter', outcome: 'avoided', minutes: 0 });
const bands = (campaign: Campaign) => Object.values(campaign.bands);
const places = (campaign: Campaign) => Object.values(partyMap(campaign).places);

describe('a lair that was kept from a card', () => {
  it('follows a correction of who, how many and the details', () => {
    const kept = asLair();
    expect(bands(kept)).toMatchObject([{ name: 'The orcs of 6-mile hex 0507', count: 30 }]);
    const corrected = pick(pick(pick(kept, 'creature', 'ogre'), 'number', '4'), 'prompt1', '2');
    expect(bands(corrected)).toMatchObject([
      { name: 'The ogres of 6-mile hex 0507', creatureId: 'ogre', count: 4, lair: { placeId: places(kept)[0].id } },
    ]);
    expect(places(corrected)).toMatchObject([{ name: 'Lair of the ogres', notes: 'Asleep', hex: START }]);
    expect(() => readCampaign(JSON.stringify(corrected), 'saved', ENGINE)).not.toThrow();
  });

  it('follows real dice for the number', () => {
    expect(bands(on(asLair(), { type: 'type-line', line: 'number', shown: 12 }))).toMatchObject([{ count: 120 }]);
  });

  it('follows when the band was remembered first', () => {
    const kept = asLair(on(card(), { type: 'keep-encounter', asLair: false }));
    expect(bands(pick(kept, 'number', '2'))).toMatchObject([{ count: 2 }]);
  });

  it('keeps the name and number that the referee gave it', () => {
    const kept = asLair();
    const changes = { name: 'The Red Caps', count: 50 };
    const named = run(kept, { type: 'edit-band', bandId: bands(kept)[0].id, changes });
    expect(bands(pick(named, 'creature', 'ogre'))).toMatchObject([{ ...changes, creatureId: 'ogre' }]);
  });

  it('is gone while the card has no creatures, and back when it has', () => {
    const empty = pick(asLair(), 'event', '2');
    expect([bands(empty), places(empty)]).toEqual([[], []]);
    expect(places(pick(empty, 'event', '3'))).toMatchObject([{ name: 'Lair of the ogre' }]);
  });

  it('goes to an old band that is picked instead', () => {
    const earlier = avoided(on(card({ General: 3 }), { type: 'keep-encounter', asLair: false }));
    const [old] = bands(earlier);
    const corrected = pick(asLair(runScripted(earlier, { type: 'roll-encounter' }, USUAL)), 'creature', old.id);
    expect(bands(corrected)).toMatchObject([{ id: old.id, count: 1, lair: { placeId: places(corrected)[0].id } }]);
    expect(bands(pick(corrected, 'creature', 'orc'))).toMatchObject([
      { id: old.id, lair: null },
      { creatureId: 'orc' },
    ]);
  });

  it('is not brought back once it is forgotten', () => {
    const kept = asLair();
    expect(bands(pick(run(kept, { type: 'forget-band', bandId: bands(kept)[0].id }), 'number', '2'))).toEqual([]);
  });

  it('is left alone by a later card on which only some of them are met', () => {
    const kept = avoided(asLair());
    const met = run(kept, { type: 'meet-band', bandId: bands(kept)[0].id });
    expect(bands(pick(met, 'number', '2'))).toMatchObject([{ count: 30 }]);
  });

  it('goes with its card when the check is corrected to a miss', () => {
    const kept = asLair(runScripted(start(), ONE_WATCH, { ...USUAL, 'Encounter check': 1 }));
    const missed = run(kept, { type: 'override-check', watch: 0, shown: 9 });
    expect([places(kept).length, bands(missed), places(missed)]).toEqual([1, [], []]);
  });

  it('has its treasure at home, and not wherever its dwellers are fought', () => {
    const kept = avoided(asLair());
    const treasures = [START, south(3)].map((hex) => {
      const met = run(
        kept,
        { type: 'place-party', hex, scale: 'local' },
        { type: 'meet-band', bandId: bands(kept)[0].id },
      );
      const fighting = on(met, { type: 'fight-encounter' });
      const fought = run(fighting, { type: 'end-fight', fightId: lastFight(fighting).id });
      const untold = run(
        fought,
        { type: 'delete-entry', entryId: fought.journal.at(-1).id },
        { type: 'place-party', hex: hex === START ? south(3) : START, scale: 'local' },
      );
      expect(fought.journal.at(-1).type).toBe('fight');
      expect(likelyTreasure(untold, lastFight(untold))).toBe(likelyTreasure(fought, lastFight(fought)));
      return likelyTreasure(fought, lastFight(fought));
    });
    expect(treasures).toEqual(['treasure-lair', 'treasure-pockets']);
  });

  it('holds every kind that the card names, and their wounds', () => {
    const fighting = on(asLair(card({ General: 3 })), { type: 'fight-encounter' }, { 'Hit points': 6 });
    const record = structuredClone(lastFight(fighting));
    Object.assign(record.state.combatants[2].members[0], { hitPoints: 0, state: 'dead' });
    record.state.combatants[2].members[1].hitPoints = 2;
    const fought = run({ ...fighting, fights: { [record.id]: record } }, { type: 'end-fight', fightId: record.id });
    const again = on(run(fought, { type: 'meet-band', bandId: bands(fought)[0].id }), { type: 'fight-encounter' });
    const foes = lastFight(again).state.combatants.slice(1);
    expect(foes.map(({ members }) => members.map(({ hitPoints }) => hitPoints))).toEqual([[6], [2, 6]]);
  });

  it('is still held by the others when its first kind is slain', () => {
    const fighting = on(asLair(card({ General: 3 })), { type: 'fight-encounter' }, { 'Hit points': 6 });
    const record = structuredClone(lastFight(fighting));
    Object.assign(record.state.combatants[1].members[0], { hitPoints: 0, state: 'dead' });
    const fought = run({ ...fighting, fights: { [record.id]: record } }, { type: 'end-fight', fightId: record.id });
    const again = runScripted(fought, { type: 'roll-encounter' }, USUAL);
    expect(describeEntry(avoided(again).journal.at(-1))).toContain('The ogre of 6-mile hex 0507 (3 orcs).');
  });

  it('has a number for each kind, which the referee can change', () => {
    const kept = avoided(asLair(card({ General: 3 })));
    const bandId = bands(kept)[0].id;
    const foes = (count: number) => {
      const met = run(kept, { type: 'count-companions', bandId, place: 0, count }, { type: 'meet-band', bandId });
      const rows = lastFight(on(met, { type: 'fight-encounter' })).state.combatants.slice(1);
      return rows.map(({ members }) => members.length);
    };
    expect([foes(8), foes(0)]).toEqual([[1, 8], [1]]);
  });

  it('follows a card that was on the table in a campaign of format 1', () => {
    const saved = JSON.parse(JSON.stringify(asLair()));
    for (const each of Object.values<Encounter>(saved.encounters)) delete Object.assign(each, { outcome: null }).kept;
    tieBandToOpenCard(saved);
    expect(places(pick(saved, 'creature', 'ogre'))).toMatchObject([{ name: 'Lair of the ogres' }]);

    const met = JSON.parse(JSON.stringify(runScripted(avoided(asLair()), { type: 'roll-encounter' }, USUAL)));
    for (const each of Object.values<Encounter>(met.encounters)) Object.assign(each, { outcome: null });
    tieBandToOpenCard(met);
    expect(bands(pick(met, 'number', '2'))).toMatchObject([{ count: 30 }]);
  });
});

describe('the journal', () => {
  it('names a remembered band each time that it is met', () => {
    const kept = asLair();
    const bandId = bands(kept)[0].id;
    const named = avoided(run(kept, { type: 'edit-band', bandId, changes: { name: 'The Red Caps' } }));
    const atHome = avoided(runScripted(named, { type: 'roll-encounter' }, USUAL));
    const called = avoided(run(atHome, { type: 'meet-band', bandId }));
    const entries = called.journal.filter(({ type }) => type === 'encounter').map(describeEntry);
    expect(entries).toEqual(Array(3).fill(expect.stringContaining('Plains, hex 0507: The Red Caps (30 orcs).')));
  });

  it('names every kind that was met', () => {
    expect(
      avoided(card({ General: 3 }))
        .journal.map(describeEntry)
        .join(),
    ).toContain('1 ogre with 3 orcs.');
  });
});

describe('a host of more than 500', () => {
  const host = card({ 'Number appearing': 120 });
  const rows = (campaign: Campaign) => lastFight(on(campaign, { type: 'fight-encounter' })).state.combatants.slice(1);

  it('is met, kept and fought whole', () => {
    expect(whoIsMet(host, openEncounter(host))).toBe('1200 orcs');
    expect(bands(asLair(host))).toMatchObject([{ count: 1200 }]);
    expect(rows(host).map(({ members }) => [members[0].number, members.length])).toEqual([
      [1, 500],
      [501, 500],
      [1001, 200],
    ]);
  });

  it('is met again whole', () => {
    const kept = avoided(asLair(pick(host, 'number', '40000')));
    const met = run(kept, { type: 'meet-band', bandId: bands(kept)[0].id });
    expect(whoIsMet(met, openEncounter(met))).toBe('40000 orcs');
    expect(() => readCampaign(JSON.stringify(met), 'saved', ENGINE)).not.toThrow();
  });

  it('is whole in a chase', () => {
    const chasing = on(host, { type: 'chase-encounter', quarry: 'party' });
    const { state } = lastFight(run(chasing, { type: 'run-chase-round', fightId: lastFight(chasing).id }));
    expect(state.combatants.filter(({ sideId }) => sideId !== 'party').flatMap(({ members }) => members)).toHaveLength(
      1200,
    );
  });

  it('is whole as a companion too', () => {
    expect(rows(card({ General: 4 })).map(({ members }) => members.length)).toEqual([2, 500, 200]);
  });

  it('is refused a fight, with the reason, when it is an army', () => {
    const army = pick(host, 'number', '40000');
    expect(refusalOf(army, { type: 'fight-encounter', encounterId: openEncounter(army).id })).toBe(
      'A fight holds at most 10000 foes, not 40000. Give the number that take part.',
    );
  });

  it('can be seen from as far as a table says', () => {
    const far = run(host, {
      type: 'type-cells',
      tableId: 'encounter-distance',
      row: 0,
      cells: [{ text: '12,000 yards' }],
    });
    expect(lineText(openEncounter(on(far, { type: 'type-line', line: 'distance', shown: 2 })), 'distance')).toBe(
      '12000 yards',
    );
  });
});
