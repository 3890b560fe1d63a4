import { readFileSync } from 'node:fs';
import { ENGINE } from '@node/campaigns/engine';
import { readStoredImage } from '@node/storage/campaign-images';
import { type Campaign, campaignSchema, FORMAT_VERSION } from '@shared/model/campaign/campaign';
import { creaturesInPlay } from '@shared/model/campaign/format-1/built-in-powers';
import { BUILT_IN_WORDS } from '@shared/model/campaign/format-1/built-in-words';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { eventsIn } from '@shared/model/combat/fight-log';
import type { FightRecord } from '@shared/model/combat/fight-record';
import { openEncounter } from '@shared/model/encounters/encounter';
import { fogAt } from '@shared/model/map/fog';
import { terrainIdAt } from '@shared/model/map/terrain';
import { runUnattended } from '@shared/play/campaign/run-command';
import { answerPrompt, openSession } from '@shared/play/campaign/session';
import { choiceToRules } from '@shared/rule-sets/registry';
import { isTold } from '@shared/views/combat/describe-event';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { fixturePath } from '../../support/format-fixtures';
import { allFields, type Field, mapFields } from '../../support/schema-walk';

const RULE_SET_IDS = ['defence-class', 'adnd2e', 'adnd1e', 'odnd', 'solstice', 'cyclopedia', 'hackmaster'];

function opened(formatVersion: number): Campaign {
  return readCampaign(readFileSync(fixturePath(formatVersion), 'utf8'), 'fixture', ENGINE).campaign;
}

function fightNamed({ fights }: Campaign, name: string): FightRecord {
  const fight = Object.values(fights).find((each) => each.name === name);
  if (!fight) throw new Error(`There is no fight called "${name}".`);
  return fight;
}

function expectSavable(campaign: Campaign): void {
  expect(() => readCampaign(JSON.stringify(campaign), 'saved', ENGINE)).not.toThrow();
}

describe('a campaign saved in format 1', () => {
  const campaign = opened(1);

  it('opens with nothing dropped or changed', () => {
    // A later format may add fields. One that moves a field must say here where it went.
    const { formatVersion, ...saved } = JSON.parse(readFileSync(fixturePath(1), 'utf8'));
    expect(formatVersion).toBe(1);
    // A fight's totals by round are now worked out from its log.
    for (const fight of Object.values<{ hitPointsByRound?: unknown }>(saved.fights)) delete fight.hitPointsByRound;
    // House rules of every kind are now in `settings.houseRules`, and a fight's options among its `edits`.
    for (const key of ['ruleOptions', 'ruleEdits', 'travelNumbers', 'chaseOptions']) delete saved.settings[key];
    for (const { state } of Object.values<{ state: { rules: { options?: unknown } } }>(saved.fights)) {
      delete state.rules.options;
    }
    // Morale causes have kinds, haste is only a condition, and a spell's `index` is its `preparedId`: see old-fight-ids.test.ts.
    for (const { state } of Object.values<FightRecord>(saved.fights)) {
      for (const side of state.sides) for (const key of ['moraleSeen', 'moraleOwed']) Reflect.deleteProperty(side, key);
      for (const row of state.combatants) {
        if (row.factors?.hasted) row.conditions.push({ kind: 'hasted', name: 'Hasted', lastRound: null });
        delete row.factors?.hasted;
        if (row.spell) Reflect.deleteProperty(row.spell, 'index');
      }
    }
    // A finished fight no longer has a copy of the roster's notes, or of the text that a creature was imported from.
    for (const { state } of Object.values<FightRecord>(saved.fights)) {
      for (const { sheet } of state.outcome ? state.combatants : []) {
        if (sheet.kind === 'character') sheet.character.notes = '';
        else delete sheet.creature.sourceText;
      }
    }
    // What a built-in creature's words said of a fight is now data: see built-in-powers.test.ts.
    for (const creature of creaturesInPlay(saved))
      if (BUILT_IN_WORDS.has(Object(creature).id)) delete Object(creature).special;
    // Settled cards and deleted entries are gone, and a typed die is no longer filed under its roll's wording.
    for (const card of Object.values<{ id: string; outcome?: unknown }>(saved.encounters)) {
      if (card.outcome) delete saved.encounters[card.id];
      delete card.outcome;
    }
    expect(Object.keys(campaign.encounters)).toEqual(Object.keys(saved.encounters));
    saved.journal = saved.journal.filter((entry: object) => !('isDeleted' in entry));
    for (const entry of saved.journal) delete entry.encounterId;
    saved.waiting.answers.rolls = { 'referee/1d6/1': { dice: '1d6', shown: 1 } };
    // Its log is read through `eventsIn`, and gains an event with no line for each change of hit points that it had left out.
    const told = structuredClone(campaign);
    for (const fight of Object.values(told.fights)) Object.assign(fight, { log: eventsIn(fight.log).filter(isTold) });
    // The party is filed by id, with its company and its own part of the day. Whether weather is rolled is the campaign's.
    const {
      company,
      party: { rollsWeather, ...party },
      today: { day, watch, weatherId, weatherRoll, ...today },
      ...rest
    } = saved;
    const parties = { 'first-party': { ...party, company, today } };
    expect(told).toMatchObject({ ...rest, rollsWeather, parties, today: { day, watch, weatherId, weatherRoll } });
  });

  it('has its roster, house rules and story', () => {
    expect(campaign).toMatchObject({
      name: 'The Long Year of Þórsmörk',
      settings: { ruleSetId: 'adnd2e', houseRules: { adnd2e: { armour: { 'chain-mail': { value: 4 } } } } },
      characters: {
        brenna: { conveyanceId: 'character-13' },
        'character-13': { name: 'Thistle', race: 'riding-horse' },
        'character-17': { name: 'Wat the Unlucky', isDead: true },
        'character-18': { name: 'Old Maud', isRetired: true },
      },
      bands: { 'band-22': { name: 'The Red Caps', lair: { mapId: 'sample-map', placeId: 'place-23' } } },
    });
  });

  it('has every kind of house rule, and its fights have theirs', () => {
    expect(campaign.settings.houseRules).toMatchObject({
      'defence-class': { options: { 'soak-by-type': { value: false } } },
      adnd2e: { options: { 'individual-initiative': { value: true } }, weapons: { dagger: { damage: '1d6' } } },
      'travel-handbook': { options: { 'points-per-mv': { value: 4 } } },
    });
    expect(campaign.settings.houseRules.chase).toEqual({ options: { freshRounds: { value: 4 } } });
    const { options, edits } = choiceToRules(fightNamed(campaign, 'Paused: adnd2e').state.rules);
    expect([options['individual-initiative'], edits?.armour]).toEqual([true, { 'chain-mail': { value: 4 } }]);
  });

  it('has its terrain, fog and scan where they were put', async () => {
    const fens = campaign.maps['map-10'];
    if (!fens?.underlay) throw new Error('The Fens and their scan are missing.');
    const hexes = [0, 1, 2].map((q) => ({ q, r: 1 }));
    expect(hexes.map((hex) => terrainIdAt(fens.grid, hex))).toEqual(['swamp', 'swamp', 'terrain-9']);
    expect(hexes.map((hex) => fogAt(fens, hex))).toEqual(['unknown', 'seen', 'visited']);
    expect(await readStoredImage(fixturePath(1), fens.underlay.imageName)).toMatchObject({ width: 64, height: 48 });
  });

  it('opens at its prompt, and remembers the die already rolled', () => {
    const { session } = openSession(campaign);
    const [roll] = session.prompt?.rolls ?? [];
    expect(roll?.dice).toBe('2d6');
    const answered = answerPrompt(session, { [roll?.key ?? '']: 9 });
    expect(answered.events).toMatchObject([{ type: 'rolled', total: 1, text: '9 eels' }]);
    expect(answered.session.campaign.waiting).toBeNull();
  });

  it.each(RULE_SET_IDS)('plays on from its paused and prepared fights under %s', (ruleSetId) => {
    expect(fightNamed(campaign, `Finished: ${ruleSetId}`).state).toMatchObject({
      rules: { ruleSetId },
      outcome: { reason: expect.any(String) },
    });
    const prepared = fightNamed(campaign, `Prepared: ${ruleSetId}`);
    const started = runUnattended(campaign, { type: 'start-prepared-fight', fightId: prepared.id });
    for (const { id, name, state, log } of [fightNamed(campaign, `Paused: ${ruleSetId}`), prepared]) {
      expect(state).toMatchObject({ rules: { ruleSetId }, outcome: null });
      const played = runUnattended(started, { type: 'play-round', fightId: id });
      expect(fightNamed(played, name).log.events.length).toBeGreaterThan(log.events.length);
      expectSavable(played);
    }
  });

  it('plays on from its chase', () => {
    const { id, name, chase } = fightNamed(campaign, 'Over the moor');
    const played = runUnattended(campaign, { type: 'run-chase-round', fightId: id });
    expect([chase?.roundsRun, fightNamed(played, name).chase?.roundsRun]).toEqual([1, 2]);
    expectSavable(played);
  });

  it('marches on once its encounter and fights are settled', () => {
    const encounterId = openEncounter(campaign)?.id ?? '';
    let played = runUnattended(campaign, { type: 'settle-encounter', encounterId, outcome: 'avoided', minutes: 0 });
    for (const { id, state, isPrepared } of Object.values(campaign.fights)) {
      if (!state.outcome && !isPrepared) played = runUnattended(played, { type: 'delete-fight', fightId: id });
    }
    played = runUnattended(played, { type: 'travel', until: 'dawn' });
    expect(played.today.day).toBe(campaign.today.day + 1);
    expectSavable(played);
  });
});

describe('the newest format’s fixture', () => {
  const used = new Set<Field['schema']>();
  const filled = new Set<Field['schema']>();
  mapFields(campaignSchema, opened(FORMAT_VERSION), (part, { schema }) => {
    used.add(schema);
    if (Object.keys(Object(part)).length > 0) filled.add(schema);
    return part;
  });
  // Each depth of choice within a choice is a schema of its own.
  const fields = allFields(campaignSchema).filter(({ path }) => !path.includes('<choice>.options.*.*'));

  it('has something in every list and collection of the schema', () => {
    const collections = fields.filter(({ schema }) => schema instanceof z.ZodArray || schema instanceof z.ZodRecord);
    expect(collections.map(({ path }) => path)).toContain('.maps.*.areas');
    expect(collections.filter(({ schema }) => !filled.has(schema)).map(({ path }) => path)).toEqual([]);
  });

  it('has every kind of journal entry, fight event, step, sheet and table part', () => {
    const variants = fields.filter(({ schema, path }) => schema instanceof z.ZodObject && path.endsWith('>'));
    expect(variants.map(({ path }) => path)).toContain('.journal.*<ruling>');
    expect(variants.filter(({ schema }) => !used.has(schema)).map(({ path }) => path)).toEqual([]);
  });
});
