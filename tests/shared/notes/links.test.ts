import type { Campaign } from '@shared/model/campaign/campaign';
import { everyNote } from '@shared/model/campaign/notes';
import type { Person } from '@shared/model/story/people';
import { spotKey } from '@shared/model/world/spot';
import type { Command } from '@shared/play/campaign/commands';
import { dispatch, openSession, redo, undo } from '@shared/play/campaign/session';
import { linkWords } from '@shared/rules/notes/link-text';
import { linkTo } from '@shared/rules/notes/targets';
import { deletionNotice } from '@shared/views/bestiary/creatures';
import { journalToMarkdown } from '@shared/views/journal/markdown';
import { backlinksTo } from '@shared/views/notes/backlinks';
import { begunLink, linkOffers } from '@shared/views/notes/link-offers';
import { liveSpans } from '@shared/views/notes/live-text';
import { plainNote, withPlainNotes } from '@shared/views/notes/plain-notes';
import { playersView } from '@shared/views/players/players-view';
import { CampaignSearch } from '@shared/views/search/campaign-search';
import { usesOf } from '@shared/views/tables/uses';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { creature } from '../../support/sheets';
import { withSite } from '../../support/sites';
import { refusalOf, run, START, south, tinyCampaign } from '../../support/tiny-campaign';

const bare = tinyCampaign({ creatures: [creature({ id: 'ghoul', name: 'Ghoul', plural: 'ghouls' })] });
const { mapId } = bare.party;

function person(id: string, name: string, more: Partial<Person> = {}): Person {
  const blank = { isFaction: false, line: '', place: null, secretNotes: '', publicNotes: '' };
  return { id, name, attitude: 'neutral', ...blank, ...more };
}

function withPlaces(campaign: Campaign, ...names: string[]): Campaign {
  const map = campaign.maps[mapId];
  if (!map) throw new Error('There is no map.');
  const places = names.map((name, index) => {
    const id = `place-${901 + index}`;
    return [id, { id, name, kind: 'ruin', hex: south(index + 1), notes: '', secrecy: 'hidden' }] as const;
  });
  return run({ ...campaign, maps: { [mapId]: { ...map, places: Object.fromEntries(places) } } });
}

const people = { 'person-900': person('person-900', 'Éadric O’Dare', { line: 'The reeve' }) };
const world = withPlaces(run({ ...bare, people }), 'Mill', 'Ford');
const mill = { kind: 'place', mapId, id: 'place-901' } as const;
const ford = { kind: 'place', mapId, id: 'place-902' } as const;

const write = (text: string): Command => ({ type: 'write-note', text });
const rename = (placeId: string, name: string): Command => ({ type: 'edit-place', mapId, placeId, changes: { name } });
const deleteMill: Command = { type: 'delete-place', mapId, placeId: mill.id };

function noteOf({ journal }: Campaign): string {
  return journal.findLast((entry) => entry.type === 'note')?.text ?? '';
}

/** Where each link of the newest journal note leads. */
function leads(campaign: Campaign, text = noteOf(campaign)): string[] {
  return liveSpans(campaign, text).flatMap(({ link, isUnknown }) =>
    link?.kind === 'page' ? spotKey(link.target) : (link?.kind ?? (isUnknown ? 'unknown' : [])),
  );
}

describe('a link', () => {
  it('finds its target whatever the case, accents and apostrophes', () => {
    expect(leads(world, "[eadric o'dare], [MILL], [ghoul], [Nobody] and [sic]")).toEqual([
      'person 900',
      spotKey(mill),
      'creature',
      'unknown',
    ]);
  });

  it('can be written for any name', () => {
    const piece = fc.constantFrom(...'[ ] { } \\ | \n Ford 2d6 ghoul 0101 😀'.split(' '), ' ', '|person 900');
    fc.assert(
      fc.property(fc.array(piece, { minLength: 1, maxLength: 5 }), (pieces) => {
        const renamed = run(world, write('By [Mill] and [Ford].'), rename(mill.id, pieces.join('')));
        expect(leads(renamed)).toEqual([spotKey(mill), spotKey(ford)]);
        expect(plainNote(renamed, noteOf(renamed))).toBe(`By ${pieces.join('').replace(/\s+/g, ' ').trim()} and Ford.`);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('is offered from an open bracket, and tells namesakes apart', () => {
    expect(begunLink('See [mi', 7)).toEqual({ start: 4, end: 7, letters: 'mi' });
    expect(begunLink('See [mill] now', 7)).toEqual({ start: 4, end: 10, letters: 'mi' });
    expect([begunLink('See [mill] now', 14), begunLink('See \\[mi', 8)]).toEqual([null, null]);
    const twins = withPlaces(world, 'Mill', 'Mill');
    const offers = linkOffers(twins, 'mil');
    expect(offers.flatMap(({ typed }) => leads(twins, typed))).toEqual([spotKey(mill), spotKey(ford)]);
    expect(new Set(offers.map(({ aside }) => aside)).size).toBe(2);
    expect(['dare', 'gho', '0303'].map((letters) => linkOffers(world, letters)[0]?.typed)).toEqual([
      '[Éadric O’Dare]',
      '{Ghoul}',
      '[hex 0303]',
    ]);
  });
});

describe('renaming', () => {
  const noted = run(world, write('[Mill] and [Ford]'));

  it('keeps two links apart while they share a name, and ends with plain ones', () => {
    let campaign = noted;
    for (const name of ['F', 'Fo', 'For', 'Ford', 'Fords']) {
      campaign = run(campaign, rename(mill.id, name));
      expect(leads(campaign)).toEqual([spotKey(mill), spotKey(ford)]);
    }
    expect(noteOf(run(campaign, rename(ford.id, 'Weir')))).toBe('[Fords] and [Weir]');
  });

  it('does not let a new table take a link', () => {
    expect(leads(run(noted, { type: 'add-table', name: 'Mill' }))).toEqual([spotKey(mill), spotKey(ford)]);
  });

  it('keeps the referee’s own wording', () => {
    const text = `[the old place|${spotKey(mill)}]`;
    expect(noteOf(run(world, write(text), rename(mill.id, 'Weir')))).toBe(text);
  });

  it('is one step to undo and redo', () => {
    const { session } = dispatch(openSession(noted).session, rename(mill.id, 'Weir'));
    const undone = undo(session).session;
    expect(undone.campaign).toEqual(noted);
    expect(noteOf(redo(undone).session.campaign)).toBe('[Weir] and [Ford]');
  });

  it('reaches every kind of note', () => {
    const text = '[Mill]';
    const rumours = { 'rumour-1': { id: 'rumour-1', text, place: null, isTrue: true, toldAt: null } };
    const folk = { 'person-1': person('person-1', 'Ide', { line: text, secretNotes: text, publicNotes: text }) };
    const characters = Object.values(world.characters).map((each) => [each.id, { ...each, notes: text }]);
    const sited = withSite(run({ ...world, rumours, people: folk, characters: Object.fromEntries(characters) }), [
      { readAloud: text, secret: text, treasure: text, notes: text },
    ]);
    const full = run(
      sited,
      { type: 'add-thread', text },
      { type: 'set-clock', threadId: `thread-${sited.nextId}`, inDays: 3, outcome: text },
      { type: 'add-reminder', text, inDays: 2 },
      { type: 'edit-site', siteId: 'crypt', changes: { notes: text } },
      { type: 'edit-place', mapId, placeId: ford.id, changes: { notes: text } },
      { type: 'edit-key', mapId, hex: south(3), changes: { secretNotes: text, publicNotes: text } },
      { type: 'edit-creature', creatureId: 'ghoul', changes: { description: text, special: text } },
      write(text),
    );
    expect(JSON.stringify(run(full, rename(mill.id, 'Weir')))).not.toContain('Mill');
    expect(JSON.stringify(withPlainNotes(full))).not.toContain(text);
    expect([...new Set(backlinksTo(full, [mill]).map(({ spot }) => spot.kind))].sort().join(' ')).toBe(
      'character creature entry hex person place reminder room rumour site thread',
    );
    expect(backlinksTo(full, [ford])).toEqual([]);
  });

  it('follows a thread whose first words are themselves a link', () => {
    const threaded = run(world, { type: 'add-thread', text: 'Who burnt [Mill]?\nIt was Ide.' });
    const [offer] = linkOffers(threaded, 'who');
    const renamed = run(threaded, write(offer?.typed ?? ''), rename(mill.id, 'Weir'));
    expect(noteOf(renamed)).toBe('[Who burnt Weir?]');
    expect(leads(renamed)).toEqual([`thread ${world.nextId}`]);
  });

  it('follows a hex through new numbers and a second map', () => {
    const key = spotKey({ kind: 'hex', mapId, hex: { q: 2, r: 1 }, scale: 'local' });
    const linked = run(world, write('[0303], [hex 0303]'));
    expect(leads(linked)).toEqual([key, key]);
    const lettered = run(linked, { type: 'change-numbering', mapId, scale: 'local', changes: { style: '4.12' } });
    expect(noteOf(lettered)).toBe('[3.3], [hex 3.3]');
    const size = { columns: 6, rows: 6, scale: 'local', orientation: 'flat', climate: 'temperate' } as const;
    const two = run(linked, { type: 'add-map', name: 'Below', milesPerHex: 6, ...size });
    expect(leads(two)).toEqual([key, key]);
    expect(leads(two, '[0303]')).toEqual(['unknown']);
    expect(new Set(linkOffers(two, '0303').flatMap(({ typed }) => leads(two, typed))).size).toBe(2);
  });

  it('is refused when a reminder would outgrow its limit', () => {
    const full = run(world, { type: 'add-reminder', text: '[Mill]'.padEnd(200, '!'), inDays: 2 });
    expect(refusalOf(full, rename(mill.id, 'Old Mill'))).toMatch(/too long/);
  });
});

describe('deleting', () => {
  const noted = run(withPlaces(world, 'Mill', 'Mill'), write('By [Mill].'));

  it('says where it was linked, leaves the link dead and not with a namesake, and undoes', () => {
    const { session, events } = dispatch(openSession(noted).session, deleteMill);
    expect(events).toEqual([
      { type: 'done', text: '“Mill” was linked from the journal, day 1. Undo mends the links.' },
    ]);
    expect(leads(session.campaign)).toEqual(['dead']);
    expect(journalToMarkdown(session.campaign)).toContain('By Mill.');
    expect(undo(session).session.campaign).toEqual(noted);
  });

  it('says so for a person, a table and a creature too', () => {
    const linked = run(
      world,
      { type: 'add-table', name: 'Portents' },
      { type: 'edit-place', mapId, placeId: mill.id, changes: { notes: '[Éadric O’Dare], [Portents], {2 ghouls}' } },
    );
    const { events } = dispatch(openSession(linked).session, { type: 'delete-person', personId: 'person-900' });
    expect(events).toEqual([{ type: 'done', text: '“Éadric O’Dare” was linked from Mill. Undo mends the links.' }]);
    expect(usesOf(linked, `table-${world.nextId}`)).toEqual(['a note: Mill']);
    expect(deletionNotice(linked, creature({ id: 'ghoul' }))).toContain('It was linked from Mill.');
  });

  it('lets a table that is made again take up its links', () => {
    const add: Command = { type: 'add-table', name: 'Portents' };
    const gone = run(world, add, write('[Portents]'), { type: 'delete-tables', tableIds: [`table-${world.nextId}`] });
    expect(leads(gone)).toEqual(['dead']);
    expect(noteOf(run(gone, add))).toBe('[Portents]');
  });
});

describe('the players', () => {
  const publicNotes = `Smoke over [Mill], and [the reeve|person 900]. AC 7 [12].`;
  const told = run(
    world,
    { type: 'paint-fog', mapId, hexes: [START], scale: 'local', state: 'visited' },
    { type: 'edit-key', mapId, hex: START, changes: { publicNotes } },
  );

  it('read a link as its words', () => {
    expect(Object.values(playersView(told).known.map.keys)[0]?.publicNotes).toBe(
      'Smoke over Mill, and the reeve. AC 7 [12].',
    );
    expect(linkWords(linkTo(world, mill, 'a [b] |c'))).toBe('a [b] |c');
  });

  it('learn nothing when a secret that they have heard of is renamed or deleted', () => {
    const renamed = run(told, rename(mill.id, 'The lich’s lair'));
    expect(playersView(renamed)).toEqual(playersView(told));
    expect(playersView(run(told, deleteMill))).toEqual(playersView(told));
    expect(leads(renamed, everyNote(renamed)[0]?.text)).toEqual([spotKey(mill), 'person 900']);
  });

  it('hear names in what is read aloud, but no aside, table or secret thread', () => {
    const plotted = run(world, { type: 'add-thread', text: 'Ide lies' }, { type: 'add-table', name: 'Portents' });
    const readAloud = '[Mill] burns. [Ide lies] [Portents] [ghoul] [ask about [Ford]] [Gone|table 5]';
    const inside = run(
      withSite(plotted, [{ readAloud, isRead: true }]),
      { type: 'enter-site', siteId: 'crypt' },
      { type: 'go-to-room', roomId: 'room-1' },
    );
    expect(playersView(inside).situation.delve?.readAloud).toBe('Mill burns. … … … … …');
  });
});

describe('the notes on a table', () => {
  it('link like any other, and follow a new name', () => {
    const [tableId = ''] = Object.keys(world.tables);
    const noted = run(world, { type: 'edit-table', tableId, changes: { notes: 'Only near [Mill].' } });
    expect(backlinksTo(noted, [mill])).toMatchObject([{ spot: { kind: 'table', id: tableId } }]);
    expect(run(noted, rename(mill.id, 'Weir')).tables[tableId]?.notes).toBe('Only near [Weir].');
  });
});

describe('a search of the campaign', () => {
  function found(campaign: Campaign, query: string, search = new CampaignSearch()): string[] {
    search.catchUp(campaign);
    return search.find(query).map(({ kind, heading, snippet }) => `${kind}: ${heading}: ${snippet}`);
  }

  it.each(['eadric', 'ÉAD', "o'dare", 'O’Da', 'odare', 'dare reev'])('finds someone by %j', (query) => {
    expect(found(world, query)).toEqual(['Person: Éadric O’Dare: The reeve']);
  });

  it('finds a room by its words, shows them, and finds a hex by its number', () => {
    const secret = `${'Dust lies everywhere. '.repeat(9)}A key to [Mill|place 1/1] hangs here.`;
    const campaign = withSite(world, [{ secret }]);
    expect(found(campaign, 'hangs key')).toEqual([
      expect.stringMatching(/^Room: Room 1 of .*: ….* key to Mill hangs here\.$/),
    ]);
    expect(found(campaign, 'hangs gallows')).toEqual([]);
    expect(found(campaign, '0303')).toEqual(['Hex: Hex 0303: ']);
  });

  it('finds the price list at the nearest market, and a speciality wherever it is sold', () => {
    const market = { wares: { eels: { name: 'Smoked eels', gold: 2, lot: 6, poundsEach: 1 } } };
    const towns = tinyCampaign({
      places: [
        { name: 'Farby', kind: 'town', hex: south(4), market },
        { name: 'Nearby', kind: 'village', hex: south(1), market: { markUpPercent: 50 } },
      ],
    });
    expect(found(towns, 'crowbar')).toEqual(['Market: Nearby: Crowbar: 15 gp']);
    expect(found(towns, 'eels')).toEqual(['Market: Farby: Smoked eels × 6: 2 gp']);
  });

  it('puts first what is called by the words', () => {
    const campaign = run(
      world,
      { type: 'add-thread', text: 'The ford is cursed' },
      { type: 'edit-place', mapId, placeId: mill.id, changes: { name: 'The cursed ford is the mill' } },
    );
    expect(found(campaign, 'the ford is')[0]).toBe('Thread: The ford is cursed: ');
  });

  it('reads again only what has changed, and forgets what has gone', () => {
    const search = new CampaignSearch();
    expect(search.catchUp(world, 1)).toBe(false);
    search.catchUp(world);
    const renamed = run(world, rename(mill.id, 'Weir'));
    expect(search.catchUp(renamed, 1)).toBe(true);
    expect([found(renamed, 'mill', search), found(renamed, 'weir', search)]).toEqual([[], ['Ruin: Weir: ']]);
    expect(found(run(renamed, deleteMill), 'weir', search)).toEqual([]);
  });
});
