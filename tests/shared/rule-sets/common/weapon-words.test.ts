import { idsOf } from '@shared/base/fields';
import type { Creature } from '@shared/model/bestiary/creature';
import { WEAPON_NAMES } from '@shared/model/party/equipment';
import { weaponRowId } from '@shared/rule-sets/adnd1e/weapon-tables';
import { weaponsNamed } from '@shared/rule-sets/common/weapon-words';
import { expect, it } from 'vitest';
import { numbersFor, rulesOf } from '../../../support/plain-fight';
import { creature } from '../../../support/sheets';

function wielding(name: string): Creature {
  return creature({ routines: [{ name, rangeYards: null, strikes: [{ name, count: 1, damage: '1d6', type: null }] }] });
}

it('knows each of a character’s weapons by its name', () => {
  const ids = idsOf(WEAPON_NAMES).filter((id) => id !== 'unarmed');
  expect(ids.map((id) => weaponsNamed(WEAPON_NAMES[id])[0])).toEqual(ids);
});

it.each([
  ['Shortswords', 'short-sword'],
  ['two long bows', 'longbow'],
  ['Knives', 'dagger'],
  ['Battleaxe', 'battle-axe'],
  ['Quarterstaff', 'staff'],
])('takes %s for a %s', (name, weaponId) => {
  expect(weaponsNamed(name)[0]).toBe(weaponId);
});

// In HackMaster natural weapons have a speed of −2, and in 2e a halberd has 9 and a lance 8.
it.each([
  ['Tail spikes', [], 'natural', -2],
  ['Glance', [], 'natural', -2],
  ['Elbow', [], 'natural', -2],
  ['Grimace', [], 'natural', -2],
  ['Breath weapon', [], 'natural', -2],
  ['Bill', ['polearm'], 'halberd', 9],
  ['Lances', ['polearm', 'lance'], 'lance', 8],
])('%s is the same thing under every rule set', (name, traits, rowId, speed) => {
  const [plain, first, timed] = ['defence-class', 'adnd1e', 'hackmaster'].map(
    (id) => numbersFor(wielding(name), rulesOf(id)).attacks[0],
  );
  expect([plain.traits, weaponRowId(first, first.strikes[0]), timed.speed]).toEqual([traits, rowId, speed]);
});
