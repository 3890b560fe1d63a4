import { builtInContent } from '@node/campaigns/built-in-content';
import { ENGINE } from '@node/campaigns/engine';
import { previewToAdditions, readImport } from '@shared/exchange/importers/read-import';
import type { Campaign } from '@shared/model/campaign/campaign';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import { partyMap, placesIn } from '@shared/model/world/world';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { type Answers, ownCampaign, previewOfLand } from '@shared/play/campaign/own-campaign';
import { runUnattended } from '@shared/play/campaign/run-command';
import { tablesAt } from '@shared/rules/encounters/local-tables';
import { shownGames } from '@shared/views/settings/games';
import { shownGiving, shownToDo } from '@shared/views/settings/to-do';
import { describe, expect, it } from 'vitest';

const content = builtInContent();
const SHEET = { columns: 40, rows: 32, milesPerHex: 6, orientation: 'flat', climate: 'temperate' } as const;
const ANSWERS: Answers = {
  name: 'Fens',
  ruleSetId: 'defence-class',
  land: { kind: 'blank', ...SHEET },
  hasBuiltIns: false,
};
const MAP = '0101 forest\n0102 forest\n0201 swamp\n0202 water\n';
const WOLF = 'Fen wolf: AC 7, HD 2, #AT 1, D 1d6, MV 180, ML 8';
const TABLE = 'Fen encounters\nd2\n1 1d4 fen wolves\n2 1d6 fen wolves';

const started = (changes: Partial<Answers> = {}): Campaign => ownCampaign({ ...ANSWERS, ...changes }, 1, content);
const read = (text: string) =>
  previewToAdditions(readImport({ fileName: null, content: text, terrains: content.terrains }));
const imported = (campaign: Campaign, text: string): Campaign =>
  runUnattended(campaign, { type: 'import', ...read(text) });
const onMap = (): Campaign => started({ land: { kind: 'imported', additions: read(MAP) } });
const left = (campaign: Campaign): string[] => shownToDo(campaign).flatMap(({ id, isDone }) => (isDone ? [] : id));

describe('the game', () => {
  it.each([
    ['defence-class', 'handbook', undefined],
    ['adnd2e', 'handbook', 'terrain'],
    ['odnd', 'classic', 'light'],
    ['cyclopedia', 'classic', 'light'],
    ['bx', 'expert', 'surprise'],
  ])('%s brings its travel and its distances', (ruleSetId, travel, distance) => {
    const { settings } = started({ ruleSetId });
    expect([settings.ruleSetId, settings.travelRulesId, settings.distanceMethod]).toEqual([
      ruleSetId,
      travel,
      distance,
    ]);
  });

  it.each(['adnd2e', 'odnd', 'cyclopedia'])('naming only the combat rules of %s changes nothing else', (ruleSetId) => {
    const { settings } = newCampaign({ name: 'Fens', seed: 1, ruleSetId }, content);
    expect([settings.travelRulesId, settings.distanceMethod]).toEqual(['handbook', undefined]);
  });

  it('is the last one chosen, if that still exists', () => {
    expect(['odnd', 'chess', null].map((id) => shownGames(id).offeredId)).toEqual([
      'odnd',
      'defence-class',
      'defence-class',
    ]);
  });
});

describe('the land', () => {
  it('is generated as its preview showed, with the party proposed at a settlement and nothing revealed', () => {
    const land = { kind: 'generated', seed: 7, ...SHEET } as const;
    const campaign = started({ land });
    expect(Object.values(campaign.maps)).toEqual([previewOfLand(land, content.terrains)]);
    expect(placesIn(partyMap(campaign), campaign.party.position.hex)[0]?.kind).toMatch(/city|town|village/);
    expect(left(campaign)).toContain('place');
  });

  it('is the imported map alone, and has to be a map', () => {
    expect(Object.values(onMap().maps).map(({ name }) => name)).toEqual(['Pasted']);
    expect(() => started({ land: { kind: 'imported', additions: read(WOLF) } })).toThrow('There is no map');
  });

  it('has its scan beneath, yet to be lined up', () => {
    const scan = { imageName: 'scan-0123456789abcdef.png', width: 800, height: 600 };
    const laid = ownCampaign({ ...ANSWERS, land: { kind: 'scan', ...SHEET } }, 1, content, scan);
    const { mapId } = laid.party;
    expect(left(runUnattended(laid, { type: 'edit-map', mapId, changes: { orientation: 'pointy' } }))).toContain(
      'scan',
    );
    const [first, second] = [1, 9].map((n) => ({ pixel: { x: n * 50, y: n * 60 }, hex: { q: n, r: n } }));
    if (!first || !second) throw new Error('Two marks were made.');
    expect(left(runUnattended(laid, { type: 'line-up-underlay', mapId, scale: 'local', first, second }))).not.toContain(
      'scan',
    );
  });
});

describe('only the referee’s own', () => {
  it('keeps spells, terrains and the card’s tables, and opens again', () => {
    const { campaign } = readCampaign(JSON.stringify(started()), 'saved', ENGINE);
    expect(campaign.creatures).toEqual({});
    expect(Object.keys(campaign.tables).sort()).toEqual(
      ['cover', 'distance', 'elevation', 'motivation', 'reaction', 'visibility'].map((line) => `encounter-${line}`),
    );
    expect(Object.keys(campaign.spells)).toHaveLength(content.spells.length);
  });

  it('passes a month with nothing to meet, and can have the built-ins after all', () => {
    let campaign = started();
    while (campaign.today.day < 30) campaign = runUnattended(campaign, { type: 'travel', until: 'dawn' });
    expect(campaign.encounters).toEqual({});
    const stocked = runUnattended(campaign, { type: 'add-built-ins', content });
    expect(openEncounter(runUnattended(stocked, { type: 'roll-encounter' }))?.tableId).toBe('plains-day');
  });

  it('meets what is in a table that is given to the land', () => {
    const before = imported(imported(onMap(), WOLF), TABLE);
    const { proposedId, terrains } = shownGiving(before);
    const terrainIds = terrains.flatMap(({ id, isProposed }) => (isProposed ? id : []));
    expect(terrainIds).toEqual(['forest', 'swamp']);
    const give = { type: 'give-table-to-land', tableId: proposedId ?? '', terrainIds } as const;
    expect(() => runUnattended(before, { ...give, terrainIds: [], times: ['day'] })).toThrow('at least one terrain');
    const given = runUnattended(before, { ...give, times: ['day'] });
    expect(given.terrains.swamp?.tableIds).toEqual({ day: proposedId, night: 'swamp-night' });
    expect(left(given)).toEqual(['place', 'party', 'rations', 'key']);
    expect(openEncounter(runUnattended(given, { type: 'roll-encounter' }))?.lines.creature?.text).toBe('Fen wolves');

    const mixed = runUnattended(before, {
      type: 'edit-terrain',
      terrainId: 'swamp',
      changes: { mixesGeneral: true },
    });
    const outright = runUnattended(mixed, { ...give, times: ['day'] });
    expect(tablesAt(outright, outright.party.position.hex, 'day')).toMatchObject({
      general: null,
      given: { owner: { id: 'swamp' } },
      local: { id: proposedId },
    });
  });
});

describe('what is left to do', () => {
  it('is not ticked by the built-ins, and is not shown in other campaigns', () => {
    expect(left(started({ hasBuiltIns: true })).join(' ')).toBe(
      'paint place party rations key creatures tables land-table',
    );
    expect(shownToDo(newCampaign({ name: 'Fens', seed: 1 }, content))).toEqual([]);
  });

  it('goes once the rest is done or dismissed', () => {
    const ids = ['party', 'rations', 'key', 'creatures', 'tables', 'land-table'] as const;
    const campaign = runUnattended(onMap(), { type: 'dismiss-to-do', ids: [...ids] });
    expect(left(campaign)).toEqual(['place']);
    const { hex } = campaign.party.position;
    expect(shownToDo(runUnattended(campaign, { type: 'place-party', hex, scale: 'local' }))).toEqual([]);
  });
});
