import { readFileSync } from 'node:fs';
import { ENGINE } from '@node/campaigns/engine';
import { seenBy } from '@shared/model/campaign/campaign';
import { linkListedKit } from '@shared/model/campaign/format-1/listed-kit';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import type { Character } from '@shared/model/party/character';
import { carriedPounds } from '@shared/model/party/kit';
import type { CharacterChanges } from '@shared/play/party/commands';
import { asWorn } from '@shared/rules/combat/combatants/sheets';
import { shedLoad } from '@shared/rules/goods/shed-load';
import { partyPace } from '@shared/rules/travel/day/pace';
import { loadText } from '@shared/views/party/shown-load';
import { expect, it } from 'vitest';
import { fixturePath } from '../../support/format-fixtures';
import { numbersFor, rulesOf } from '../../support/plain-fight';
import { character } from '../../support/sheets';
import { run, tinyCampaign } from '../../support/tiny-campaign';

const item = (name: string, count: number, poundsEach: number) => ({ name, count, poundsEach });
/** 50 + 10 + 4 + 2 lb */
const knight = character({
  armourId: 'plated-mail',
  shieldId: 'heater',
  weapons: ['long-sword', 'regular-bow'],
  items: [],
});

function edited(...edits: CharacterChanges[]): Character {
  const commands = edits.map((changes) => ({ type: 'edit-character', characterId: 'ada', changes }) as const);
  return run(tinyCampaign({ party: [knight] }), ...commands).characters.ada ?? knight;
}

it('a knight in plate is laden by it, though nothing is listed', () => {
  expect(carriedPounds(knight)).toBe(66);
  // At Strength 10, 59 to 76 lb is a moderate load, which halves MV.
  expect(partyPace(tinyCampaign({ party: [knight] })).movement).toBe(6);
});

it.each([
  [item('Plate mail', 1, 45), 61],
  [item('Suit of plate armor', 1, 50), 66],
  [item('Plated mail', 1, 0), 66],
  [item('Shield', 1, 12), 68],
  [item('Longsword +1', 1, 4), 66],
  [item('Old sword, notched', 1, 4), 66],
  [item('Long swords', 3, 4), 74],
  [item('Bow and arrows', 1, 5), 69],
  [item('Sword oil', 1, 1), 67],
  [item('Spare sword', 1, 4), 70],
  [item('Short sword', 1, 3), 69],
  [item('Silver plate', 1, 2), 68],
  [item('Chain mail', 1, 40), 106],
])('listing %j brings the knight to %i lb', (line, pounds) => {
  expect(carriedPounds(edited({ items: [line] }))).toBe(pounds);
});

it('a listed piece stays the same piece when it is renamed, and is a spare once it is taken off', () => {
  const { items } = edited({ items: [item('Plate', 1, 45)] });
  const renamed = { items: items.map((line) => ({ ...line, name: 'Grandfather' })) };
  expect(carriedPounds(edited(renamed))).toBe(61);
  expect(carriedPounds(edited(renamed, { armour: { armourId: 'leather', plus: 0 } }))).toBe(76);
  expect(carriedPounds(asWorn({ kind: 'character', character: edited(renamed), isUnarmoured: true }))).toBe(6);
});

it('a line renamed for new armour is that armour, whichever is changed first', () => {
  const { items } = edited({ items: [item('Plate mail', 1, 50)] });
  const renamed = { items: items.map((line) => ({ ...line, name: 'Chainmail', poundsEach: 40 })) };
  const changed = { armour: { armourId: 'chain-mail', plus: 0 } } as const;
  expect(carriedPounds(edited({ items }, changed, renamed))).toBe(56);
  expect(carriedPounds(edited(renamed, changed))).toBe(56);
});

it('the Cyclopedia and classic travel weigh kit as the Basic rules do', () => {
  // Leather 200, shield 100, sword 60 and mace 30 coins, and 20 more: just past 400.
  const scout = (unlistedPounds: number) =>
    character({ armourId: 'leather', shieldId: 'buckler', weapons: ['long-sword', 'mace'], items: [], unlistedPounds });
  const paces = [1, 2].map((pounds) => {
    const campaign = tinyCampaign({ party: [scout(pounds)] });
    const classic = seenBy({ ...campaign, settings: { ...campaign.settings, travelRulesId: 'classic' as const } });
    const inAFight = numbersFor(scout(pounds), rulesOf('cyclopedia')).movement.value;
    return [partyPace(classic).movement, inAFight, loadText(classic, scout(pounds))];
  });
  expect(paces).toEqual([
    [12, 12, '40 lb · MV 12 (in a fight, 33 lb · Unencumbered)'],
    [9, 9, '41 lb · MV 9 (in a fight, 34 lb · Unencumbered)'],
  ]);
});

it.each([
  ['counted in the unlisted load', 80, [], 80],
  ['counted there, and listed with no weights', 80, [item('Plate armour', 1, 0), item('Sword', 1, 0)], 80],
  ['listed, beside other gear', 20, [item('Plate armour', 1, 50), item('Sword', 1, 4)], 86],
  ['left out of a figure too small for it', 20, [], 86],
])('kit that format 1 had %s is carried once', (_how, unlistedPounds, items, pounds) => {
  const saved = { ...knight, unlistedPounds, items };
  linkListedKit({ characters: { ada: saved } });
  expect(carriedPounds(saved)).toBe(pounds);
});

it('each javelin weighs, and an animal’s teeth do not', () => {
  expect(carriedPounds(character({ weapons: [{ weaponId: 'javelin', ammunition: 5 }], items: [] }))).toBe(10);
  expect(carriedPounds(character({ role: 'animal', race: 'war-dog', weapons: ['mace'], items: [] }))).toBe(0);
});

it('shedding everything keeps what is in use, and drops spares and things with like names', () => {
  const laden = edited({ items: [item('Long sword', 3, 4), item('Shield polish', 1, 1)] });
  const { kept, dropped } = shedLoad(laden, 100);
  expect(carriedPounds({ ...laden, ...kept })).toBe(66);
  expect(dropped.items).toMatchObject([item('Long sword', 2, 4), item('Shield polish', 1, 1)]);
});

it('characters saved in format 1, who list their kit, carry what they did, in their fights too', () => {
  const { characters, fights } = readCampaign(readFileSync(fixturePath(1), 'utf8'), 'fixture', ENGINE).campaign;
  const ids = ['ilvane', 'rowan', 'tansy', 'cuthwin'];
  const sheets = Object.values(fights).flatMap(({ state }) => state.combatants.map(({ sheet }) => sheet));
  const fighters = sheets.flatMap((sheet) => (sheet.kind === 'character' ? sheet.character : []));
  const copies = [...Object.values(characters), ...fighters].filter(({ id }) => ids.includes(id));
  // Brenna lists only a lantern: 12 unlisted + 2, and now 40 + 10 + 4 + 1 for mail, shield, sword and dagger.
  expect(carriedPounds(characters.brenna ?? knight)).toBe(69);
  // Dorrik lists 54 lb, which is all his kit but a heavy crossbow of 14.
  expect(carriedPounds(characters.dorrik ?? knight)).toBe(68);
  expect(copies.length).toBeGreaterThan(ids.length);
  for (const fighter of copies) {
    const listed = fighter.items.reduce((sum, { count, poundsEach }) => sum + count * poundsEach, 0);
    expect(carriedPounds(fighter), fighter.id).toBe(fighter.unlistedPounds + listed);
  }
});
