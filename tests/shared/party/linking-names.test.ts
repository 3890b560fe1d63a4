import { readFileSync } from 'node:fs';
import { ENGINE } from '@node/campaigns/engine';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { joinItems, readItem } from '@shared/model/party/inventory';
import { linkItem, spellNamed } from '@shared/model/party/link-names';
import { sharedPack } from '@shared/play/party/store-characters';
import { readLoot } from '@shared/rules/combat/aftermath/loot';
import { spellAsUse } from '@shared/rules/combat/powers/usables';
import { trackedFight } from '@shared/views/combat/tracker';
import { expect, it } from 'vitest';
import { fixturePath } from '../../support/format-fixtures';
import { SPELLS } from '../../support/spells';
import { lastFight, run, tinyCampaign } from '../../support/tiny-campaign';

it.each([
  ['Sleep', 'mage', 'sleep'],
  ['C.L.W.', 'cleric', 'cure-light-wounds'],
  [' magic MISSILES', 'mage', 'magic-missile'],
  ['Bless', 'cleric', 'bless'],
  ['Hold person', 'cleric', 'hold-person'],
  ['Hold person', 'mage', 'hold-person-mage'],
  ["Silence, 15' radius", 'cleric', 'silence'],
  ['Invisibility 10 ft radius', 'mage', 'invisibility-10-radius'],
  ['Hold portal', 'mage', undefined],
  ['Cure light wounds (reversed)', 'cleric', undefined],
  ['Delayed blast fireball', 'mage', undefined],
  ['Torch', 'mage', undefined],
  ['', 'mage', undefined],
])('“%s”, for a %s, is %s', (name, classId, id) => {
  expect(spellNamed(name, SPELLS, classId === 'mage' ? 'mage' : 'cleric')?.id).toBe(id);
});

it.each([
  ['6 torches', { spellId: 'torch', isKept: true }],
  ['flask of oil', { spellId: 'burning-oil' }],
  ['2 oil flasks', { spellId: 'burning-oil' }],
  ['Vial of holy water', { spellId: 'holy-water' }],
  ['Potion of healing', { spellId: 'potion-of-healing' }],
  ['3 healing potions', { spellId: 'potion-of-healing' }],
  ['Scroll of fireball', { spellId: 'fireball' }],
  ['Wand of magic missiles (12)', { spellId: 'magic-missile', charges: 12 }],
  ['Wand of lightning bolts, 3 charges', { spellId: 'lightning-bolt', charges: 3 }],
  ['Wand of fireballs', { spellId: 'fireball', isKept: true }],
  ['Potion of healing?', undefined],
  ['Potion', undefined],
  ['Sword oil', undefined],
  ['Torch bracket', undefined],
  ['Shield', undefined],
  ['Light crossbow', undefined],
  ['Scroll case', undefined],
  ['Lightning rod', undefined],
  ['Light staff', undefined],
  ['2 wands of fireballs (5)', undefined],
])('“%s” holds %j, typed or looted', (text, holds) => {
  const held = [readItem(text), ...readLoot(text).items].map((item) => linkItem(item, SPELLS).holds);
  expect(held).toEqual([holds, holds]);
});

it('a typed item is linked once, and stays as the referee then leaves it', () => {
  const items = [readItem('Wand of magic missiles (12)'), readItem('Flask of oil')];
  const typed = run(tinyCampaign(), { type: 'edit-pack', changes: { items } });
  const [wand, oil] = sharedPack(typed).items;
  expect([wand.name, oil.holds]).toEqual(['Wand of magic missiles', { spellId: 'burning-oil' }]);
  const unlinked = run(typed, { type: 'edit-pack', changes: { items: [wand, items[1]] } });
  expect(sharedPack(unlinked).items[1].holds).toBeUndefined();
});

it('a character’s typed spell and item are linked, and a renamed spell is linked afresh', () => {
  const spell = { id: 'new', name: 'Sleep', castingTime: 1, isSpent: false };
  const changes = { spells: [spell], items: [readItem('Holy water')] };
  const typed = run(tinyCampaign(), { type: 'edit-character', characterId: 'ada', changes });
  expect(typed.characters.ada).toMatchObject({
    spells: [{ spellId: 'sleep' }],
    items: [{ holds: { spellId: 'holy-water' } }],
  });
  const spells = [{ ...typed.characters.ada.spells[0], name: 'Ventriloquism' }];
  const renamed = run(typed, { type: 'edit-character', characterId: 'ada', changes: { spells } });
  expect(renamed.characters.ada.spells[0].spellId).toBeUndefined();
});

it('potions join one line, but not wands, nor like names that hold different things', () => {
  const [potion, wand] = ['Potion of healing', 'Wand of fireballs (5)'].map((text) => linkItem(readItem(text), SPELLS));
  const joined = joinItems([potion, wand], [potion, wand, readItem('Potion of healing')]);
  expect(joined.map(({ count }) => count)).toEqual([2, 1, 1, 1]);
});

it('a campaign of format 1 gains the links', () => {
  const saved = JSON.parse(readFileSync(fixturePath(1), 'utf8'));
  saved.characters.ilvane.items.push(readItem('Wand of fireballs (5)'));
  const { characters } = readCampaign(JSON.stringify(saved), 'old', ENGINE).campaign;
  expect(characters.ilvane.spells.map(({ spellId }) => spellId)).toEqual(['sleep', 'magic-missile']);
  expect(characters.ilvane.items.at(-1)?.holds).toEqual({ spellId: 'fireball', charges: 5 });
});

it.each([
  ['adnd2e', [3, 7, 1, 99]],
  ['cyclopedia', [3, 7, 1, 10]],
])('under %s a spell of format 1 takes its entry’s casting time, unless one was typed', (ruleSetId, times) => {
  const saved = JSON.parse(readFileSync(fixturePath(1), 'utf8'));
  saved.settings.ruleSetId = ruleSetId;
  saved.characters.ilvane.spells = Object.entries({ Fireball: 1, Haste: 7, Whimsy: 1, 'Create food': 1 }).map(
    ([name, castingTime]) => ({ name, castingTime, isSpent: false }),
  );
  const { characters } = readCampaign(JSON.stringify(saved), 'old', ENGINE).campaign;
  expect(characters.ilvane.spells.map(({ castingTime }) => castingTime)).toEqual(times);
});

function oldFightWithSleep(name: string) {
  const saved = JSON.parse(
    readFileSync(new URL(`../../fixtures/saved-by-0.1.0/${name}.hexmarch.json`, import.meta.url), 'utf8'),
  );
  const [row] = lastFight(saved).state.combatants;
  const spells = [{ name: 'Sleep', castingTime: 1, isSpent: false }];
  for (const each of [saved.characters[row.id], row.sheet.character]) each.spells = spells;
  row.spell = { name: 'Sleep', castingTime: 1, index: 0 };
  const { campaign } = readCampaign(JSON.stringify(saved), 'old', ENGINE);
  return trackedFight(lastFight(campaign), campaign);
}

it('a spell that was begun in format 1 plays as soon as its fight is opened', () => {
  const view = oldFightWithSleep('mid-round-adnd2e');
  const [row] = view.fight.combatants;
  expect(spellAsUse(view, row, row.spell)?.deed.effects).toMatchObject([{ condition: 'asleep' }]);
});

it('a fight of format 1 that waits for a roll has the links too, since its sheets go back to the roster', () => {
  const [row] = oldFightWithSleep('waiting-for-damage').fight.combatants;
  expect(row.sheet.character.spells).toMatchObject([{ spellId: 'sleep' }]);
});
