import { readFileSync } from 'node:fs';
import { builtInContent } from '@node/campaigns/built-in-content';
import { ENGINE } from '@node/campaigns/engine';
import { packFormat } from '@shared/exchange/importers/pack';
import type { Format } from '@shared/exchange/importers/reading';
import { readOdds } from '@shared/model/bestiary/surprise';
import { surpriseInWords } from '@shared/model/bestiary/surprise-in-words';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { Command } from '@shared/play/campaign/commands';
import { lineSetting } from '@shared/play/encounters/line-setting';
import { LINE_KINDS } from '@shared/rules/encounters/lines';
import { describe, expect, it } from 'vitest';
import { fixturePath } from '../../support/format-fixtures';
import { minuteAt } from '../../support/journeys';
import { creature } from '../../support/sheets';
import { type CampaignSetting, run, runScripted, tinyCampaign } from '../../support/tiny-campaign';

const { creatures: builtIns } = builtInContent();
const oldBuiltIns = JSON.parse(readFileSync(fixturePath(1), 'utf8')).creatures;
const inFormat1 = builtIns.filter(({ id }) => id in oldBuiltIns);
const on = (campaign: Campaign, command: object) =>
  run(campaign, { ...command, encounterId: openEncounter(seenBy(campaign))?.id } as Command);
const meet = (campaign: Campaign, optionId: string) => on(campaign, { type: 'pick-line', line: 'creature', optionId });

function cardIn(setting: CampaignSetting, changes: Partial<Campaign> = {}): Campaign {
  const others = builtIns.map((each) => ({ ...each, terrainIds: [] }));
  const creatures = [...others, creature({ id: 'local', terrainIds: [setting.terrainId ?? 'plains'] })];
  const start = { ...tinyCampaign({ creatures, ...setting }), ...changes };
  return runScripted(start, { type: 'roll-encounter' }, { Surprise: 4 });
}
const orcs = (ruleSetId = 'defence-class', changes: Partial<Campaign> = {}) =>
  cardIn({ settings: { ruleSetId } }, changes);

/** How many faces of the die surprise that side. */
function faces(campaign: Campaign, line: 'partySurprise' | 'foeSurprise', sides = 10): number {
  return Array.from({ length: sides }, (_, index) =>
    on(campaign, { type: 'type-line', line, shown: index + 1 }),
  ).filter((typed) => openEncounter(typed)?.lines[line]?.text === 'Surprised').length;
}

describe('a creature’s own odds of surprise', () => {
  it.each([
    ['defence-class', 10, 6],
    ['adnd2e', 10, 6],
    ['hackmaster', 10, 6],
    ['adnd1e', 6, 4],
    ['cyclopedia', 6, 4],
    ['odnd', 6, 4],
    ['solstice', 6, 4],
  ])('are used on the die of %s', (ruleSetId, sides, bugbears) => {
    const card = orcs(ruleSetId);
    expect(faces(meet(card, 'bugbear'), 'partySurprise', sides)).toBe(bugbears);
    expect(faces(meet(card, 'bugbear'), 'foeSurprise', sides)).toBe(sides === 10 ? 3 : 2);
    expect(faces(meet(card, 'red-fox'), 'foeSurprise', sides)).toBe(1);
    expect(faces(meet(card, 'lynx'), 'foeSurprise', sides)).toBe(0);
  });

  it('are used when a table brings the creature', () => {
    const jaguars = builtIns.filter(({ id }) => id === 'jaguar');
    const card = runScripted(
      tinyCampaign({ creatures: jaguars.map((each) => ({ ...each, activity: 'any' })), terrainId: 'jungle' }),
      { type: 'roll-encounter' },
      { Surprise: 6 },
    );
    expect(openEncounter(card)?.lines).toMatchObject({
      partySurprise: { text: 'Surprised' },
      foeSurprise: { text: 'Alert' },
    });
  });

  it('read the same die again when who is met is corrected, but leave a ruling alone', () => {
    const party = (campaign: Campaign) => openEncounter(campaign)?.lines.partySurprise;
    expect(party(orcs())).toMatchObject({ total: 4, text: 'Alert' });
    expect(party(meet(orcs(), 'bugbear'))).toMatchObject({ total: 4, text: 'Surprised' });
    expect(party(meet(meet(orcs(), 'bugbear'), 'local'))).toMatchObject({ total: 4, text: 'Alert' });
    const ruled = on(orcs(), { type: 'pick-line', line: 'partySurprise', optionId: 'alert' });
    expect(party(meet(ruled, 'bugbear'))).toMatchObject({ text: 'Alert' });
  });

  it('are shown with the die', () => {
    const campaign = meet(orcs('cyclopedia'), 'bugbear');
    expect(LINE_KINDS.partySurprise.odds?.(lineSetting(campaign, openEncounter(campaign)))).toEqual({
      text: 'on 1–4',
      reason: 'Bugbears surprise 6 in 10',
    });
  });

  it('hold only at their own hour, or in their own weather', () => {
    const night = orcs('defence-class', { minute: minuteAt(1, 22) });
    expect([orcs(), night].map((card) => faces(meet(card, 'great-eagle'), 'foeSurprise'))).toEqual([0, 3]);
    const snow = { ...night, today: { ...night.today, weatherId: 'snow' as const } };
    expect([night, snow].map((card) => faces(meet(card, 'yeti'), 'partySurprise'))).toEqual([3, 6]);
  });

  it.each([
    ['crocodile', 'swamp', 6],
    ['crocodile', 'jungle', 3],
    ['wood-elf', 'forest', 6],
    ['wood-elf', 'plains', 3],
    ['lion', 'plains', 5],
    ['lion', 'sand-desert', 3],
    ['white-bear', 'glacier', 5],
    ['white-bear', 'moor', 3],
    ['snow-leopard', 'mountains', 7],
  ])('hold only on their own ground: a %s in %s', (id, terrainId, expected) => {
    expect(faces(meet(cardIn({ terrainId }), id), 'partySurprise')).toBe(expected);
  });

  it('say why they do not hold', () => {
    const campaign = meet(orcs(), 'crocodile');
    expect(LINE_KINDS.partySurprise.odds?.(lineSetting(campaign, openEncounter(campaign)))).toEqual({
      text: 'on 1–3',
      reason: 'Crocodiles surprise 6 in 10, but only in water',
    });
  });

  it('follow the cover and the ground of the card', () => {
    const party = (campaign: Campaign) => openEncounter(campaign)?.lines.partySurprise?.text;
    const show = (campaign: Campaign, line: string, shown: number) => on(campaign, { type: 'type-line', line, shown });
    const bare = show(show(show(orcs(), 'cover', 7), 'visibility', 7), 'elevation', 7);
    const [poachers, cougars] = [meet(bare, 'poacher'), meet(bare, 'cougar')];
    expect([poachers, show(poachers, 'cover', 3)].map(party)).toEqual(['Alert', 'Surprised']);
    expect([cougars, show(cougars, 'elevation', 2)].map(party)).toEqual(['Alert', 'Surprised']);
  });

  it('are data for every built-in whose words gave them', () => {
    const worded = inFormat1.filter(({ id }) => /surpris/i.test(oldBuiltIns[id].special));
    expect(worded).toHaveLength(24);
    expect(worded.filter(({ surprise }) => !surprise)).toEqual([]);
  });

  it('are gained by a campaign of format 1, from the words as the referee left them', () => {
    const saved = JSON.parse(readFileSync(fixturePath(1), 'utf8'));
    const read = () => readCampaign(JSON.stringify(saved), 'old', ENGINE).campaign.creatures;
    const creatures = read();
    expect(inFormat1.map(({ id }) => creatures[id].surprise)).toEqual(inFormat1.map(({ surprise }) => surprise));

    saved.settings.ruleSetId = 'cyclopedia';
    saved.creatures['creature-900'] = { ...saved.creatures.tiger, id: 'creature-900', special: 'Surprises on 1–4.' };
    saved.creatures['creature-901'] = { ...saved.creatures.tiger, id: 'creature-901' };
    saved.creatures.bugbear.special = 'Clumsy.';
    saved.creatures.lynx.special = 'Never surprised in its den.';
    const edited = read();
    expect(['creature-900', 'creature-901', 'bugbear', 'lynx'].map((id) => edited[id].surprise)).toEqual([
      { surprises: { chance: 4, outOf: 6 } },
      { surprises: { chance: 5, outOf: 10 } },
      undefined,
      undefined,
    ]);
  });

  it('are gained from a pack that has them only in words', () => {
    const creatures = inFormat1.map(({ id }) => ({ ...oldBuiltIns[id], id: undefined }));
    const text = JSON.stringify({ format: 'hexmarch-pack', formatVersion: 1, tables: [], creatures });
    const reading = packFormat.read({ text, terrains: builtInContent().terrains } as Parameters<Format['read']>[0]);
    expect(reading?.creatures.map(({ creature }) => creature.surprise)).toEqual(
      inFormat1.map(({ surprise }) => surprise),
    );
  });

  it('follow a change to the words, and outlast one that is about something else', () => {
    const edit = (campaign: Campaign, changes: object) =>
      run(campaign, { type: 'edit-creature', creatureId: 'bugbear', changes });
    const odds = (campaign: Campaign) => faces(meet(campaign, 'bugbear'), 'partySurprise');
    const worded = edit(orcs(), { special: 'Surprises on 1–8.' });
    expect(odds(worded)).toBe(8);
    expect(odds(edit(worded, { special: 'Clumsy.' }))).toBe(3);
    const typed = edit(edit(orcs(), { special: 'Surprises on 1–6.' }), {
      surprise: { surprises: { chance: 9, outOf: 10 } },
    });
    expect(odds(edit(typed, { special: 'Surprises on 1–6. Smells.' }))).toBe(9);
  });

  it.each([
    ['Surprise: On a 1–3, due to near-invisibility.', { surprises: { chance: 3, outOf: 6 } }],
    ['Surprise: On a roll of 1–4, in woodland.', { surprises: { chance: 4, outOf: 6 }, only: 'among-trees' }],
    ['Silent, surprising opponents on 1-5 on 1d8', { surprises: { chance: 5, outOf: 8 } }],
    ['Keen sight and smell: Only surprised on a 1.', { isSurprised: { chance: 1, outOf: 6 } }],
    ['When in their natural element, they surprise on 1-4 on 1d6.', undefined],
    ['Surprises on 90% of nights.', undefined],
    ['Characters surprised on 1–2 meet its gaze.', undefined],
  ])('are read from “%s”', (words, surprise) => {
    expect(surpriseInWords(words, 6)).toEqual(surprise);
  });

  it.each([
    ['4 in 6', { chance: 4, outOf: 6 }],
    ['1–5 on d10', { chance: 5, outOf: 10 }],
    ['3-in-6', { chance: 3, outOf: 6 }],
    ['Never', { chance: 0, outOf: 10 }],
    ['7 in 6', null],
    ['often', null],
  ])('are typed as %s', (text, odds) => {
    expect(readOdds(text)).toEqual(odds);
  });
});
