import { readFileSync } from 'node:fs';
import { builtInContent } from '@node/campaigns/built-in-content';
import { writePack } from '@shared/exchange/exporters/table-file';
import { previewToAdditions, readImport } from '@shared/exchange/importers/read-import';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { namedBy } from '@shared/model/powers/named-by-powers';
import { newCampaign } from '@shared/play/campaign/new-campaign';
import { planImport } from '@shared/play/importing/plan-import';
import { describe, expect, it } from 'vitest';
import { fixturePath } from '../../support/format-fixtures';
import { lastFight, run } from '../../support/tiny-campaign';

const full = newCampaign({ name: 'Full', seed: 1 }, builtInContent());
const additionsOf = (content: string) =>
  previewToAdditions(readImport({ fileName: null, content, terrains: Object.values(full.terrains) }));
const imported = (campaign: Campaign, text: string) => run(campaign, { type: 'import', ...additionsOf(text) });

function namesNamedBy(campaign: Campaign, name: string) {
  const creature = Object.values(campaign.creatures).find((each) => each.name === name);
  return namedBy(creature ?? {}).map(({ kind, id }) => campaign[kind][id]?.name);
}

describe('a pack', () => {
  it('carries what its creatures summon and cast, and links them again', () => {
    const bare = seenBy({ ...full, tables: {}, creatures: {}, spells: {} });
    const copy = imported(bare, writePack(full, [], ['leshy', 'naga']));
    expect(namesNamedBy(copy, 'leshy')).toEqual(['wolf']);
    expect(namesNamedBy(copy, 'naga')).toEqual(namesNamedBy(full, 'naga'));
    expect(Object.keys(copy.spells)).toHaveLength(7);
  });

  it('carries a spell that no creature casts, with what it summons', () => {
    const withGoose = run(full, { type: 'add-creature', name: 'goose' }, { type: 'add-spell', name: 'Call geese' });
    const [creatureId, spellId] = [withGoose.creatures, withGoose.spells].map((all) => Object.keys(all).at(-1));
    const effects = [{ kind: 'summons', creatureId, count: '2d4' }];
    const basic = { level: 1, castingTime: 1, reach: { who: 'self' }, effects };
    const theirs = run(withGoose, { type: 'edit-spell', spellId, changes: { basic } });
    const { spells, creatures } = imported(full, writePack(theirs, [], [], [spellId]));
    const spell = Object.values(spells).at(-1);
    expect([spell.name, namedBy(spell).map(({ id }) => creatures[id].name)]).toEqual(['Call geese', ['goose']]);
  });

  it('adds nothing to the campaign that it came from', () => {
    const plan = planImport(full, additionsOf(writePack(full, [], ['leshy', 'naga', 'giant-ant'])));
    expect([plan.creatures, plan.spells, plan.clashes]).toEqual([[], [], 0]);
  });

  it('keeps its own version of what it names beside the campaign’s', () => {
    const theirs = run(
      full,
      { type: 'edit-creature', creatureId: 'wolf', changes: { armourClass: 0 } },
      { type: 'edit-creature', creatureId: 'leshy', changes: { name: 'wolf lord' } },
    );
    const both = imported(full, writePack(theirs, [], ['leshy']));
    const wolvesOf = (name: string) =>
      Object.values(both.creatures)
        .filter((creature) => creature.name === name)
        .flatMap(namedBy)
        .map(({ id }) => both.creatures[id]);
    expect([wolvesOf('leshy'), wolvesOf('wolf lord')]).toMatchObject([
      [{ id: 'wolf', armourClass: full.creatures.wolf.armourClass }],
      [{ name: 'wolf', armourClass: 0 }],
    ]);
  });

  it('never takes another campaign’s id for one of this campaign’s', () => {
    const ours = run(full, { type: 'add-creature', name: 'goose' });
    const gooseId = Object.keys(ours.creatures).at(-1);
    const pack = JSON.parse(writePack(full, [], ['leshy']));
    pack.creatures = [{ ...pack.creatures[0], name: 'wolf lord' }];
    pack.creatures[0].powers[0].effects[0].creatureId = gooseId;
    const { creatures, notes } = planImport(ours, additionsOf(JSON.stringify(pack)));
    expect(creatures[0].powers).toMatchObject([{ name: 'Calls wolves', effects: [] }]);
    expect(notes.filter(({ kind }) => kind === 'flagged')).toMatchObject([
      { kind: 'flagged', text: expect.stringContaining('“wolf lord”') },
    ]);
  });

  it('of format 1 has built-ins that are known for the campaign’s own', () => {
    const { troll, bugbear } = JSON.parse(readFileSync(fixturePath(1), 'utf8')).creatures;
    const creatures = [troll, bugbear, { ...troll, name: 'ice troll' }].map((each) => ({ ...each, id: undefined }));
    const pack = JSON.stringify({ format: 'hexmarch-pack', formatVersion: 1, tables: [], creatures });
    expect(planImport(full, additionsOf(pack)).creatures).toMatchObject([
      { name: 'ice troll', powers: [{ name: 'Regeneration' }] },
    ]);
  });
});

it('brings back missing built-in spells under their own names, though the other list has the same', () => {
  const spells = Object.fromEntries(Object.entries(full.spells).filter(([, { list }]) => list !== 'cleric'));
  expect(run({ ...full, spells }, { type: 'add-built-ins', content: builtInContent() }).spells).toEqual(full.spells);
});

describe('a power', () => {
  it('stops summoning a deleted creature, in the bestiary and in a prepared fight', () => {
    const campaign = run(
      full,
      { type: 'prepare-fight', creatureId: 'leshy', count: 1, distanceYards: 10 },
      { type: 'delete-creature', creatureId: 'wolf' },
    );
    for (const { powers } of [campaign.creatures.leshy, lastFight(campaign).state.combatants[0].sheet.creature])
      expect(powers).toMatchObject([{ name: 'Calls wolves', effects: [] }]);
  });

  it('that is a trait follows its strike too', () => {
    const routines = JSON.parse(JSON.stringify(full.creatures['knight-errant'].routines).replace('"lance"', '"pike"'));
    const { creatures } = run(full, { type: 'edit-creature', creatureId: 'knight-errant', changes: { routines } });
    expect(creatures['knight-errant'].powers).toMatchObject([{ traits: [{ strike: 'pike' }] }]);
  });

  it('follows its strike when that is renamed, and rides on any once it is gone', () => {
    const [routine] = full.creatures.ghoul.routines;
    const [claw, bite] = routine.strikes;
    const strikeAfter = (...strikes: (typeof claw)[]) =>
      run(full, { type: 'edit-creature', creatureId: 'ghoul', changes: { routines: [{ ...routine, strikes }] } })
        .creatures.ghoul.powers[0].strike;
    expect(strikeAfter(claw, { ...bite, name: 'tongue' })).toBe('tongue');
    expect(strikeAfter(bite, { ...claw, name: 'nail' })).toBe('bite');
    expect(strikeAfter(claw)).toBeUndefined();
  });
});
