/** Spell slots. A table has an entry for each class level, and each digit is the slots of one spell level. */
import type { Character } from '../../model/party/character';
import type { ClassId } from '../../model/party/lineage';
import type { CasterList, Slots } from '../../rules/combat/rule-set';

type Tables = Partial<Record<ClassId, { list: CasterList; byLevel: string }>>;

const PRIEST_TO_13 = '1 2 21 32 331 332 3321 3332 44321 44332 544321 655322 666422';
const cleric = (byLevel: string) => ({ list: 'cleric', byLevel }) as const;
const mage = (byLevel: string) => ({ list: 'mage', byLevel }) as const;

function tablesOf(priest: string, wizard: string): Tables {
  return {
    cleric: cleric(priest),
    druid: cleric(priest),
    mage: mage(wizard),
    illusionist: mage(wizard),
    bard: mage('0 1 2 21 31 32 321 331 332 3321 3331 3332 33321 33331'),
    paladin: cleric('0 0 0 0 0 0 0 0 1 2 21 22 221 321'),
    ranger: cleric('0 0 0 0 0 0 0 1 2 21 22 221 321 322'),
  };
}

/** From Wisdom 13. */
const WISDOM_SLOTS = '1 2 21 22 221 2211';

/** Past the end of a table, its last entry holds. */
function entryAt(table: string, place: number): number[] {
  const entries = table.split(' ');
  return [...(entries[Math.min(place, entries.length) - 1] ?? '')].map(Number).filter((count) => count > 0);
}

function slotsBy(tables: Tables, { countsWisdom }: { countsWisdom: boolean }) {
  return ({ classes, abilities }: Character): Slots => {
    const slots: Slots = { cleric: [], mage: [] };
    for (const { classId, level } of classes) {
      const table = tables[classId];
      if (!table) continue;
      const isWise = countsWisdom && (classId === 'cleric' || classId === 'druid');
      const extra = isWise ? entryAt(WISDOM_SLOTS, abilities.wisdom - 12) : [];
      const ofList = slots[table.list];
      for (const [index, count] of entryAt(table.byLevel, level).entries())
        ofList[index] = (ofList[index] ?? 0) + count + (extra[index] ?? 0);
    }
    return slots;
  };
}

export const secondEditionSlots = slotsBy(
  tablesOf(
    `${PRIEST_TO_13} 6665321 6666421 7776431 7777532 8888642 9988642 9998752`,
    '1 2 21 32 421 422 4321 4332 43321 44322 44433 444441 555442 5554421 5555521 55555321 55555332 555553321 555553331 555554332',
  ),
  { countsWisdom: true },
);

export const firstEditionSlots = slotsBy(
  tablesOf(`${PRIEST_TO_13} 666532`, '1 2 21 32 421 432 4321 4332 44321 44322 44433 544331 554332 5554421'),
  { countsWisdom: true },
);

export const basicSlots = slotsBy(
  tablesOf(
    '0 1 2 21 22 2211 22211 33221 33322 44332 44433 55443 55544 65554',
    '1 2 21 22 221 222 3221 3322 33321 33332 433321 443332 444333 444433',
  ),
  { countsWisdom: false },
);
