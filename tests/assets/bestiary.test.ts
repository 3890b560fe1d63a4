import bestiary from '@assets/content/bestiary.json';
import spells from '@assets/content/spells.json';
import terrainList from '@assets/content/terrains.json';
import { type Creature, creatureSchema, FREQUENCIES, type Frequency } from '@shared/model/bestiary/creature';
import { type Terrain, terrainSchema } from '@shared/model/map/terrain';
import { namedBy } from '@shared/model/powers/named-by-powers';
import { unsettledOf } from '@shared/rules/bestiary/unsettled';
import { describe, expect, it } from 'vitest';

const creatures = creatureSchema.array().parse(bestiary);
const terrains = terrainSchema.array().parse(terrainList);

/** With fewer than these, a d8+d12 table repeats itself too much. */
const FEWEST_IN_BAND: Record<Frequency, number> = { common: 4, uncommon: 3, rare: 3, 'very-rare': 2 };

/** Farmland checks as plain and a lake as ocean, but each needs a cast of its own. */
function kindOfLand({ id, checksAs }: Terrain): string {
  return id === 'farmland' || id === 'lake' ? id : checksAs;
}

/** The ids of creatures that have the same key as another, in groups. */
function clashes(key: (creature: Creature) => string): string[][] {
  const groups = new Map<string, string[]>();
  for (const creature of creatures) groups.set(key(creature), [...(groups.get(key(creature)) ?? []), creature.id]);
  return [...groups.values()].filter((ids) => ids.length > 1);
}

function idsWhere(test: (creature: Creature) => boolean): string[] {
  return creatures.filter(test).map(({ id }) => id);
}

describe('the built-in bestiary', () => {
  it('holds at least 160 creatures, each valid as written', () => {
    expect(creatures).toEqual(bestiary);
    expect(creatures.length).toBeGreaterThanOrEqual(160);
  });

  it('gives each creature its own id and name', () => {
    expect(clashes(({ id }) => id)).toEqual([]);
    expect(clashes(({ name }) => name)).toEqual([]);
  });

  it('gives no two creatures the same armour class, hit dice and movement', () => {
    const statLine = ({ armourClass, hitDice, movement }: Creature) =>
      [armourClass, hitDice.count, hitDice.bonus, movement.walk, movement.fly, movement.swim].join('/');
    expect(clashes(statLine)).toEqual([]);
  });

  it('places every creature, and only in known terrains', () => {
    const known = new Set(terrains.map(({ id }) => id));
    expect(idsWhere(({ terrainIds }) => terrainIds.length === 0 || terrainIds.some((id) => !known.has(id)))).toEqual(
      [],
    );
  });

  it('describes every creature in a line or two of its own', () => {
    expect(idsWhere(({ description }) => description.length < 40 || description.length > 300)).toEqual([]);
    expect(clashes(({ description }) => description)).toEqual([]);
  });

  it('has none of the monsters that the publisher of D&D keeps as its own', () => {
    const claimed =
      /beholder|gauth|carrion crawler|displacer|gith|kuo-toa|mind flayer|illithid|slaad|umber hulk|yuan-ti|tanar|baatezu/i;
    expect(idsWhere((creature) => claimed.test(JSON.stringify(creature)))).toEqual([]);
  });

  it('has riders only on strikes that there are', () => {
    const isStray = ({ powers = [], routines }: Creature) =>
      powers.some(
        (power) =>
          power.on === 'hit' &&
          !routines.some(({ strikes }) =>
            strikes.some(({ name, count }) => name === power.strike && count >= (power.hits ?? 1)),
          ),
      );
    expect(idsWhere(isStray)).toEqual([]);
  });

  it('casts and summons only what is built in', () => {
    const stock = { spells, creatures };
    const named = creatures.flatMap(namedBy);
    expect(named).toContainEqual({ kind: 'creatures', id: 'wolf' });
    expect(named.filter(({ kind, id }) => !stock[kind].some((each) => each.id === id))).toEqual([]);
  });

  it('leaves nothing unsettled, and nothing in words that decides a fight', () => {
    expect(idsWhere((creature) => unsettledOf(creature).length > 0)).toEqual([]);
    const deciding =
      /saves? against|harmed only|immune|undead|regains|to hit|deals? (?:half|double)|surpris|drains|breathes/i;
    // A pit by the diggings and a misled guide come before any fight, if at all.
    expect(idsWhere(({ special }) => deciding.test(special))).toEqual(['kobold', 'pixie']);
  });

  it('has thirteen undead, and no person who is also a beast or a ghost', () => {
    expect(idsWhere(({ tags }) => Boolean(tags?.includes('undead')))).toHaveLength(13);
    expect(
      idsWhere(({ tags = [] }) => tags.includes('person') && tags.some((tag) => tag !== 'person' && tag !== 'elf')),
    ).toEqual([]);
  });

  it('lists a melee routine first', () => {
    expect(idsWhere(({ routines }) => Boolean(routines[0]?.rangeYards))).toEqual([]);
  });

  it.each([...new Set(terrains.map(kindOfLand))])('has five creatures found only in %s', (kind) => {
    const home = new Set(terrains.filter((terrain) => kindOfLand(terrain) === kind).map(({ id }) => id));
    expect(idsWhere(({ terrainIds }) => terrainIds.every((id) => home.has(id))).length).toBeGreaterThanOrEqual(5);
  });

  describe.each(['day', 'night'] as const)('by %s', (time) => {
    it.each(terrains.map(({ id }) => id))('fills every frequency band in %s', (terrainId) => {
      const abroad = creatures.filter(
        ({ terrainIds, activity }) => terrainIds.includes(terrainId) && (activity === time || activity === 'any'),
      );
      for (const band of FREQUENCIES) {
        const count = abroad.filter(({ frequency }) => frequency === band).length;
        expect(count, band).toBeGreaterThanOrEqual(FEWEST_IN_BAND[band]);
      }
    });
  });
});
