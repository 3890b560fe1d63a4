import { builtInContent } from '@node/campaigns/built-in-content';
import { writePack } from '@shared/exchange/exporters/table-file';
import { type Preview, previewToAdditions } from '@shared/exchange/importers/read-import';
import { type Campaign, campaignSchema } from '@shared/model/campaign/campaign';
import { plainParts } from '@shared/model/tables/table';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { dispatch, openSession, undo } from '@shared/play/campaign/session';
import { type Additions, planImport } from '@shared/play/importing/plan-import';
import { deadEndsOf } from '@shared/rules/tables/dead-ends';
import { partsToText } from '@shared/rules/tables/write-row';
import { describe, expect, it } from 'vitest';
import { readCase, readText } from '../../../support/import-cases';
import { withSite } from '../../../support/sites';
import { lastFight, run, tinyCampaign } from '../../../support/tiny-campaign';

const fresh = newCampaign({ name: 'Links', seed: 1 }, builtInContent());
type Input = string | Preview;

const additionsOf = (input: Input) => previewToAdditions(typeof input === 'string' ? readText(input) : input);
const add = (campaign: Campaign, input: Input, choices: Partial<Additions> = {}): Campaign =>
  run(campaign, { type: 'import', ...additionsOf(input), ...choices });
const imported = (...inputs: Input[]): Campaign => inputs.reduce((campaign, input) => add(campaign, input), fresh);
const doubtsIn = (input: Input): string[] =>
  planImport(fresh, additionsOf(input)).notes.flatMap(({ kind, text }) => (kind === 'flagged' ? text : []));

const table = (name: string, rows: string[], heading = 'Result'): string =>
  [
    `## ${name}\n`,
    `| d${rows.length} | ${heading} |`,
    '|-|-|',
    ...rows.map((row, at) => `| ${at + 1} | ${row} |`),
    '\n',
  ].join('\n');
const monsters = (...names: string[]): string =>
  names.map((name) => `${name}: AC 2 [17], HD 6, Att 1 × maul (2d8), MV 60' (20'), ML 11`).join('\n\n');

const named = <Item extends { name: string }>(records: Record<string, Item>, name: string): Item =>
  Object.values(records).find((each) => each.name === name);
const textsOf = (campaign: Campaign, name: string): string[] =>
  named(campaign.tables, name).rows.map(({ parts }) => partsToText(campaign, parts));

/** Each row's links, as "2d4 wolf + Ruins". */
function linksOf(campaign: Campaign, name: string): string[] {
  return named(campaign.tables, name).rows.map(({ parts }) =>
    plainParts(parts)
      .flatMap((part) => {
        if (part.kind === 'table') return campaign.tables[part.tableId].name;
        return part.kind === 'creature'
          ? `${part.number ?? ''} ${campaign.creatures[part.creatureId].name}`.trim()
          : [];
      })
      .join(' + '),
  );
}

describe('the cases', () => {
  it('link-sub-table', () => {
    expect(linksOf(imported(readCase('link-sub-table.md')), 'Heath')).toEqual([
      'Sub-Table H: Beast',
      'Sub-Table H: Folk',
    ]);
  });

  it('link-group-name', () => {
    expect(linksOf(imported(readCase('link-group-name.md')), 'Fen beasts')).toEqual([
      'Marsh Adder',
      '1d4 Moon Lynx',
      'Stone Toad',
    ]);
  });

  it('link-in-sentence', () => {
    expect(linksOf(imported(readCase('link-in-sentence.md')), 'Ford')).toEqual(['1 ogre', '2 hill giant']);
  });

  it.each([
    ['link-keep-both.md', 'link-keep-both.table.md'],
    ['link-keep-both.table.md', 'link-keep-both.md'],
  ])('%s, then %s', (...files) => {
    const campaign = imported(...files.map((file) => readCase(file)));
    expect(linksOf(campaign, 'Cellar')).toEqual(['Goblin', 'ghoul']);
    expect(named(campaign.creatures, 'Goblin').hitDice.count).toBe(6);
  });
});

describe('a row', () => {
  const own = monsters(
    'Pit Viper',
    'Moon Lynx',
    'Ape, White',
    'Dwarf (Monster)',
    'Normal Hawk',
    'Hellhound',
    'Wererat',
    'Cat, Lion',
  );
  const ROWS = [
    ['Snake, Pit Viper', 'Pit Viper'],
    ['Lynx, Moon (1d4)', '1d4 Moon Lynx'],
    ['Basilisk*', 'basilisk'],
    ['Basilisk* (1d6)', '1d6 basilisk'],
    ['2-8 white apes', '2-8 Ape, White'],
    ['Dwarf', 'Dwarf (Monster)'],
    ['Hawk', 'Normal Hawk'],
    ['Hell hounds, 2d4', '2d4 Hellhound'],
    ['Lycanthrope, Wererat', 'Wererat'],
    ['A pair of lions', '2 Cat, Lion'],
    ['Lynx (moon)', 'Moon Lynx'],
    ['Viper, Pit (1d6, asleep)', '1d6 Pit Viper'],
    ['Goblins, 2d4, led by a troll', '2d4 goblin + 1 troll'],
    ['Twenty-four orcs', '24 orc'],
    ['A huge troll', '1 troll'],
    ['An old, blind troll', '1 troll'],
    ['The troll demands a toll', '1 troll'],
    ['The Goblin King', ''],
    ['There is an ogre in the road', '1 ogre'],
    ['An ogre and his two wolves', '1 ogre + 2 wolf'],
    ['A nest of pit vipers', 'Pit Viper'],
    ['1 to 4 ogres', '1-4 ogre'],
    ['One or two trolls', '1-2 troll'],
    ['Snake: Pit Viper', 'Pit Viper'],
    ['Snake - Pit Viper', 'Pit Viper'],
    ['Troll demands a toll', 'troll'],
    ['Troll bones the size of oars', ''],
    ['2 x Ogre', '2 ogre'],
    ['Wolves, 3', '3 wolf'],
    ['Giant, Hill [1d4]', '1d4 hill giant'],
    ['Several goblins', 'goblin'],
    ['An Ogre Asleep', '1 ogre'],
    ['Cat, Tiger', 'tiger'],
    ['Rat, giant x3', '3 giant rat'],
    ['Doppelgänger', 'doppelganger'],
    ['A pit viper coiled in a boot', '1 Pit Viper'],
    ['An ogre guards the bridge', '1 ogre'],
    ['Three hungry moon lynxes', '3 Moon Lynx'],
    ['A pack of 2d6 wolves', '2d6 wolf'],
    ['A band of orcs, singing', 'orc'],
    ['Goblin patrol (2d4)', '2d4 goblin'],
    ['2d4 goblins led by a wererat', '2d4 goblin + 1 Wererat'],
    ['A troll and two hellhounds', '1 troll + 2 Hellhound'],
    ...[
      'wolf tracks',
      'Wolf and bear tracks',
      'Tracks of 2d4 wolves',
      'the Goblin King’s ransom',
      'Goblin king',
      'A goblin’s ear',
      'A goblin fortress',
      'A wolf-skin cloak',
      'A troll carving',
      'A dead ogre',
      'Two ogres lie dead',
      'A bridge built by two hill giants',
      'Beetle, Tiger',
      'Spider, Wolf',
      'Wolf, winter',
      'Wolf (Dire)',
      'A troll shaped rock',
      'Statue, Gargoyle',
      'A wolf spider',
    ].map((row) => [row, '']),
  ];
  const wilds = table(
    'Wilds',
    ROWS.map(([row]) => row),
  );

  it.each([
    ['creatures', [own, wilds]],
    ['table', [wilds, own]],
  ])('leads to whom it names and no one else, with the %s imported first', (_, files) => {
    const campaign = imported(...files);
    expect(linksOf(campaign, 'Wilds').map((links, at) => [ROWS[at][0], links])).toEqual(ROWS);
    expect(textsOf(campaign, 'Wilds')).toEqual(expect.arrayContaining(['3 moon lynxes (hungry)', '1d6 basilisks*']));
    expect(files.reduce((each, file) => add(each, file), campaign)).toEqual(campaign);
  });

  it.each([
    ['Surnames', 'Result'],
    ['Names of monsters', 'Result'],
    ['Monster treasure', 'Result'],
    ['Crypt', 'Treasure'],
  ])('of %s (%s) is no meeting', (name, heading) => {
    const things = table(name, ['Wolf', 'Fisher', '2 griffons, in ivory', 'Pit Viper'], heading);
    expect(linksOf(imported(things, own), name)).toEqual(['', '', '', '']);
    expect(doubtsIn(things)).toEqual([]);
  });

  it('leads to the same when it is typed', () => {
    const start = imported(own, table('Wilds', ['Orc', 'Ogre']), table('Sub-Table H: Beast', ['Wolf', 'Bear']));
    const rows = [...ROWS, ['H - Beast', 'Sub-Table H: Beast']];
    const cells = rows.map(([text]) => ({ text }));
    const typed = run(start, { type: 'type-cells', tableId: named(start.tables, 'Wilds').id, row: 0, cells });
    expect(linksOf(typed, 'Wilds').map((links, at) => [rows[at][0], links])).toEqual(rows);
  });

  it('is all that is saved when it is typed into a long table', () => {
    const start = imported(
      table(
        'Long',
        Array.from({ length: 500 }, (_, at) => `Word${at}`),
      ),
    );
    const tableId = named(start.tables, 'Long').id;
    const { patches } = dispatch(openSession(start).session, {
      type: 'type-cells',
      tableId,
      row: 7,
      cells: [{ text: 'Fog' }],
    });
    expect(patches.map(({ path }) => path)).toEqual([['tables', tableId, 'rows', 7]]);
  });

  it('that was marked as words stays so', () => {
    const typed = run(imported(table('Moor', ['Orc', 'Ogre'])), {
      type: 'type-cells',
      tableId: `table-${fresh.nextId}`,
      row: 0,
      cells: [{ text: '\\Wolves' }],
    });
    expect(linksOf(add(typed, monsters('Wolf')), 'Moor')).toEqual(['', 'ogre']);
  });
});

describe('sub-tables', () => {
  const terrain =
    '## By terrain\n\n| d2 | Town | Farms |\n|-|-|-|\n| 1 | T - Folk | T - Folk |\n| 2 | 1 - Flyer | T - Beast |\n\n';
  const subs = [
    '## Sub-Table 1\n\n| d2 | Flyer | Beast |\n|-|-|-|\n| 1 | Harpy | Wolf |\n| 2 | Hawk, Dusk | Lion |\n',
    '## Sub-Table T: Town, Farms\n\n| d2 | Beast | Folk, Town | Folk, Farms |\n|-|-|-|-|',
    '| 1 | Rat, Giant | Bandit | Drover |\n| 2 | Cat, Moon Lynx | Goblin | Goblin |\n',
  ].join('\n');

  it.each([[[terrain + subs]], [[terrain, subs]], [[subs, terrain]]])('are found by code and column (%#)', (files) => {
    const campaign = imported(...files);
    expect(linksOf(campaign, 'By terrain: Town')).toEqual([
      'Sub-Table T: Town, Farms: Folk, Town',
      'Sub-Table 1: Flyer',
    ]);
    expect(linksOf(campaign, 'By terrain: Farms')).toEqual([
      'Sub-Table T: Town, Farms: Folk, Farms',
      'Sub-Table T: Town, Farms: Beast',
    ]);
  });

  it('are found by a bare name, but not guessed between', () => {
    const text =
      table('Moor encounters', ['Undead', 'T - Folk', 'Hazard']) + table('Undead', ['Ghoul', 'Mummy']) + subs;
    expect(linksOf(imported(text), 'Moor encounters')).toEqual(['Undead', '', '']);
  });

  it('are found by anchor', () => {
    const rows = [
      '[Something worse](#deep-woods)',
      '[Beast](#Sub-Table_1)',
      '[[#Deep woods\\|Deeper]]',
      '[Ogre](#ogre)',
    ];
    const campaign = imported(table('Edge', rows) + table('Deep woods', ['Troll', 'Dryad']) + subs);
    expect(linksOf(campaign, 'Edge')).toEqual(['Deep woods', 'Sub-Table 1: Beast', 'Deep woods', 'ogre']);
    expect(textsOf(campaign, 'Edge')[0]).toBe('Something worse: [Deep woods]');
  });

  it.each(['creatures', 'tables'])('give a fight with the referee’s creature, the %s first', (first) => {
    const files = [monsters('Goblin', 'Bandit', 'Harpy', 'Dusk Hawk'), terrain + subs];
    const ordered = first === 'tables' ? files.toReversed() : files;
    const campaign = ordered.reduce((each, file) => add(each, file), tinyCampaign());
    const met = run(campaign, { type: 'meet-from-table', tableId: named(campaign.tables, 'By terrain: Town').id });
    const [encounterId] = Object.keys(met.encounters);
    const { combatants } = lastFight(run(met, { type: 'fight-encounter', encounterId })).state;
    expect(combatants.map(({ sheet }) => sheet.kind === 'creature' && sheet.creature.hitDice.count)).toContain(6);
  });
});

describe('a name that a built-in has', () => {
  const goblin = monsters('Goblin');

  it('goes to the referee’s creature, while built-in tables keep the built-in, and it undoes', () => {
    const start = imported(table('Cellar', ['Goblin', 'Ghoul']));
    const { session } = dispatch(openSession(start).session, { type: 'import', ...additionsOf(goblin) });
    const { creatures, tables } = session.campaign;
    expect(creatures.goblin).toEqual({ ...fresh.creatures.goblin, isDisplaced: true });
    expect(tables).toMatchObject(fresh.tables);
    expect(campaignSchema.safeParse(session.campaign).error).toBeUndefined();
    expect(undo(session).session.campaign).toEqual(start);
  });

  it.each([
    ['replace', 6],
    ['skip', 1],
  ] as const)('with %s leaves one goblin, of %i Hit Dice', (sameNames, count) => {
    const goblins = Object.values(add(fresh, goblin, { sameNames }).creatures).filter(({ name }) =>
      /^goblin/i.test(name),
    );
    expect(goblins).toMatchObject([{ id: 'goblin', hitDice: { count } }]);
  });

  it('is followed by a room’s dwellers, unless they have been met', () => {
    const dwellers = [{ creatureId: 'goblin', number: '4' }];
    const met = [{ creatureId: 'goblin', number: '4', count: 2 }];
    const { sites, creatures } = add(withSite(fresh, [{ dwellers }, { dwellers: met }]), goblin);
    const [unmet] = sites.crypt?.rooms['room-1']?.dwellers ?? [];
    expect(creatures[unmet?.creatureId ?? '']?.hitDice.count).toBe(6);
    expect(sites.crypt?.rooms['room-2']?.dwellers).toEqual(met);
  });

  it('is not taken from another of the referee’s own, and a second import adds nothing', () => {
    const other = `${goblin.replace('HD 6', 'HD 3')}\n\n${table('Cover', ['A goblin on watch', 'Ghoul'])}`;
    const campaign = imported(goblin, other);
    expect(linksOf(campaign, 'Cover 2')).toEqual(['1 Goblin 2', 'ghoul']);
    expect(add(campaign, other)).toEqual(campaign);
  });

  it('is not taken back when missing built-ins are added', () => {
    const without = add(run(fresh, { type: 'delete-creature', creatureId: 'goblin' }), goblin);
    expect(run(without, { type: 'add-built-ins', content: builtInContent() }).creatures.goblin).toMatchObject({
      name: 'goblin',
      isDisplaced: true,
    });
  });

  it('is marked where it is typed, and nowhere in play', () => {
    const start = add(
      add({ ...tinyCampaign(), creatures: { goblin: fresh.creatures.goblin } }, table('Cellar', ['Goblin', 'Ghoul'])),
      goblin,
    );
    const tableId = named(start.tables, 'Cellar').id;
    const cells = [{ text: '3 goblins (built-in)' }, { text: '3 goblins (built-in)' }];
    const campaign = run(start, { type: 'type-cells', tableId, row: 0, cells });
    expect(campaign.tables[tableId].rows[0].parts).toEqual([{ kind: 'creature', creatureId: 'goblin', number: '3' }]);
    expect(textsOf(campaign, 'Cellar')[0]).toBe('3 goblins (built-in)');
    const met = run(campaign, { type: 'meet-from-table', tableId });
    const fought = run(met, { type: 'fight-encounter', encounterId: Object.keys(met.encounters)[0] });
    const played = JSON.stringify([lastFight(fought), fought.journal]);
    expect(played).toContain('goblins');
    expect(played).not.toContain('built-in');

    const pack = readText(writePack(campaign, [tableId], [named(campaign.creatures, 'Goblin').id]), 'pack.json');
    expect(add(campaign, pack)).toEqual(campaign);
    const other = imported(pack);
    expect(
      named(other.tables, 'Cellar').rows[0].parts.map(({ creatureId }) => other.creatures[creatureId].hitDice.count),
    ).toEqual([1]);
  });
});

describe('rows that lead nowhere', () => {
  const text =
    table('Fen', ['Acolyte (1d8)', 'Two acolytes wading', 'No encounter', 'Fen Folk'], 'Encounter') +
    table('Bog', ['2d4 acolytes', 'Orc', 'A cage of {d3 acolytes}']);

  it('are one doubt, however many', () => {
    const rows = Array.from({ length: 200 }, (_, at) => `Horror no${at}`);
    expect(doubtsIn(table('Pit encounters', rows))).toEqual([expect.stringMatching(/^200 rows lead to no creature/)]);
  });

  it('are not weather or traces', () => {
    const rows = [
      'Fog',
      'Heavy rain',
      'Wolf tracks',
      'A rockslide blocks the road',
      'Fog giant',
      'Crimson mist',
      'Mist, Vampiric',
    ];
    const { tables } = imported(table('Moor', rows, 'Encounter'));
    expect(deadEndsOf(tables).map(({ words }) => words)).toEqual(['Crimson mist', 'Fog giant', 'Mist, Vampiric']);
  });

  it('can be left as words, until they are retyped', () => {
    const start = imported(text);
    const left = deadEndsOf(start.tables).reduce((each, { key }) => run(each, { type: 'leave-rows', key }), start);
    expect(deadEndsOf(left.tables)).toEqual([]);
    expect(textsOf(left, 'Fen')).toEqual(['Acolyte (1d8)', 'Two acolytes wading', 'No encounter', 'Fen Folk']);
    const tableId = named(left.tables, 'Fen').id;
    const retyped = run(left, { type: 'type-cells', tableId, row: 3, cells: [{ text: 'Bog Folk' }] });
    expect(deadEndsOf(retyped.tables).map(({ words }) => words)).toEqual(['Bog Folk']);
  });

  it('are none in a new campaign', () => {
    expect(deadEndsOf(fresh.tables)).toEqual([]);
  });

  it('are linked together, keeping their counts and words', () => {
    const start = imported(text);
    const [acolytes, folk] = deadEndsOf(start.tables);
    expect([acolytes.words, acolytes.rows.length, folk.words]).toEqual(['Acolyte', 4, 'Fen Folk']);
    const campaign = run(run(start, { type: 'link-rows', key: acolytes.key, target: { creatureId: 'pilgrim' } }), {
      type: 'link-rows',
      key: folk.key,
      target: { tableId: 'prompt-travellers' },
    });
    expect(textsOf(campaign, 'Fen')).toEqual([
      '1d8 pilgrims (Acolyte)',
      '2 pilgrims (acolytes) wading',
      'No encounter',
      'Fen Folk: [Travellers]',
    ]);
    expect(linksOf(campaign, 'Bog')).toEqual(['2d4 pilgrim', 'orc', 'd3 pilgrim']);
    expect(deadEndsOf(campaign.tables)).toEqual([]);
    expect(add(campaign, text)).toEqual(campaign);
  });
});
