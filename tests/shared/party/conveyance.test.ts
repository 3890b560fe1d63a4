import type { Campaign } from '@shared/model/campaign/campaign';
import type { Character } from '@shared/model/party/character';
import type { Command } from '@shared/play/campaign/commands';
import { campaignRules } from '@shared/rule-sets/registry';
import { lightenings, movementOf } from '@shared/rules/chase/runners';
import { partyPace } from '@shared/rules/travel/day/pace';
import { describe, expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { lastFight, refusalOf, run, tinyCampaign } from '../../support/tiny-campaign';

function animal(id: string, race: Character['race'], changes: Partial<Character> = {}): Character {
  return character({ id, race, role: 'animal', joinsFights: false, ...changes });
}

function convey(characterId: string, conveyanceId: string | null): Command {
  return { type: 'set-conveyance', characterId, conveyanceId };
}

describe('a mount', () => {
  const riding = (unlistedPounds: number, horse: Partial<Character> = {}): Campaign =>
    tinyCampaign({ party: [character({ unlistedPounds, conveyanceId: 'bay' }), animal('bay', 'riding-horse', horse)] });

  it.each([
    [30, 24],
    [31, 12],
    [121, 8],
    [211, 0],
  ])('under a rider of 150 lb who carries %i goes at MV %i, and is named', (unlistedPounds, movement) => {
    expect(partyPace(riding(unlistedPounds))).toMatchObject({ movement, setBy: 'Bay', hasWheels: false });
  });

  it.each([{ isPresent: false }, { hitPoints: 0, maxHitPoints: 9 }, { isRetired: true }])(
    'that is %j is not ridden',
    (horse) => {
      expect(partyPace(riding(0, horse))).toMatchObject({ movement: 12, setBy: 'Ada' });
    },
  );

  it('carries someone unconscious', () => {
    const down = character({ hitPoints: 0, maxHitPoints: 9, unlistedPounds: 31, conveyanceId: 'bay' });
    expect(partyPace(tinyCampaign({ party: [down, animal('bay', 'riding-horse')] })).movement).toBe(12);
  });

  it('has to be an animal, and leaves its rider on foot when it is removed', () => {
    expect(refusalOf(riding(0), convey('ada', 'ada'))).toBe('Ada cannot be ridden.');
    expect(refusalOf(riding(0), convey('bay', 'ada'))).toBe('An animal can only be hitched to a cart or wagon.');
    expect(run(riding(0), { type: 'remove-character', characterId: 'bay' }).characters.ada?.conveyanceId).toBeNull();
  });

  it('is ridden in a chase, where the rider can lighten it', () => {
    const chase = run(riding(40), {
      type: 'open-chase',
      creatureId: 'orc',
      count: 1,
      distanceYards: 50,
      quarry: 'party',
    });
    const view = { rules: campaignRules(chase), fight: lastFight(chase).state };
    const rows = view.fight.combatants.filter(({ sideId }) => sideId === 'party');
    expect(rows.map((row) => movementOf(view, row).value)).toEqual([12, 12]);
    expect(rows.map((row) => lightenings(view, row))).toEqual([[{ pounds: 10, movement: 24 }], []]);
  });
});

describe('wheels', () => {
  const yard = tinyCampaign({ party: [character(), ...['a', 'b', 'c'].map((id) => animal(id, 'mule'))] });
  const wagon = run(yard, { type: 'add-vehicle', kind: 'wagon' }, convey('a', 'wagon-1'));
  const cargo = (cargoPounds: number): Command => ({
    type: 'edit-wagon',
    wagonId: 'wagon-1',
    changes: { cargoPounds },
  });

  it.each([
    [1500, 6],
    [1501, 3],
    [2251, 2],
    [3001, 0],
  ])('two mules draw %i lb at MV %i', (pounds, movement) => {
    const pace = partyPace(run(wagon, convey('b', 'wagon-1'), cargo(pounds)));
    expect(pace).toMatchObject({ movement, setBy: 'Wagon', hasWheels: true });
  });

  it('count passengers and the pack, and gain strength but no speed from more animals', () => {
    const full = run(wagon, convey('b', 'wagon-1'), cargo(1350), convey('ada', 'wagon-1'));
    const over = run(
      full,
      { type: 'edit-pack', changes: { items: [{ name: 'Straw', count: 1, poundsEach: 1 }] } },
      { type: 'hand-over-pack', carrierId: 'wagon-1' },
    );
    expect([full, over, run(over, convey('c', 'wagon-1'))].map((each) => partyPace(each).movement)).toEqual([6, 3, 6]);
  });

  it('stand still with too small a team, until they are left behind', () => {
    expect(partyPace(wagon)).toMatchObject({ movement: 0, setBy: 'Wagon' });
    const left = run(wagon, { type: 'edit-wagon', wagonId: 'wagon-1', changes: { isPresent: false } });
    expect(partyPace(left)).toMatchObject({ movement: 12, hasWheels: false });
  });

  it('take no more than a full team', () => {
    const cart = run(yard, { type: 'add-vehicle', kind: 'cart' }, convey('a', 'cart-1'), convey('b', 'cart-1'));
    expect(refusalOf(cart, convey('c', 'cart-1'))).toBe('A cart takes at most 2 animals.');
  });
});

describe('boats', () => {
  const shore = tinyCampaign({ party: [character(), animal('mule', 'mule')] });
  const withBoats = (...boats: [movement: number, places: number][]): Campaign =>
    run(
      shore,
      ...boats.flatMap(([movement, places], index): Command[] => [
        { type: 'add-vehicle', kind: 'boat' },
        { type: 'edit-boat', boatId: `boat-${index + 1}`, changes: { movement, places } },
      ]),
    );

  it('need places for all, and go at the pace of the slowest that is needed', () => {
    const fleets = [shore, withBoats([18, 3]), withBoats([6, 9], [18, 3]), withBoats([6, 9], [18, 4])];
    expect(fleets.map((each) => partyPace(each).boatMovement)).toEqual([null, null, 6, 18]);
  });
});
