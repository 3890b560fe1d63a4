import { z } from 'zod';
import { idSchema, idsOf } from '../../base/fields';

/** The jobs that the rules give to tables. Until the referee chooses another, each is done by the table of that id. */
export const TABLE_ROLES = {
  'general-day': 'The general table by day',
  'general-night': 'The general table by night',
  'general-road': 'The general table on roads',
  'general-water': 'The general table on water',
  'settled-day': 'Settled land by day',
  'settled-night': 'Settled land by night',
  'new-plot-thread': 'New plot threads',
  'encounter-distance': 'The card’s distance',
  'encounter-cover': 'The card’s cover',
  'encounter-elevation': 'The card’s ground',
  'encounter-visibility': 'The card’s sight',
  'encounter-reaction': 'The card’s reaction',
  'encounter-motivation': 'The card’s motive',
  'treasure-remains': 'Treasure around a beast',
  'treasure-pockets': 'Treasure on a band',
  'treasure-lair': 'Treasure in a lair',
  'treasure-hoard': 'Treasure in a hoard',
  'treasure-gemstones': 'A treasure type’s gems',
  'treasure-finery': 'A treasure type’s jewellery',
  'treasure-any-magic': 'A treasure type’s magic items',
  'treasure-no-weapons': 'A treasure type’s magic, bar weapons',
  'treasure-arms': 'A treasure type’s weapons or armour',
  'treasure-weapons': 'A treasure type’s magic weapons',
  'treasure-armour': 'A treasure type’s magic armour',
  'treasure-potions': 'A treasure type’s potions',
  'treasure-scrolls': 'A treasure type’s scrolls',
  'site-rooms': 'A stocked site’s rooms',
  'site-caves': 'A stocked site’s caves',
  'site-dressing': 'A stocked room’s dressing',
  'site-oddities': 'A stocked room’s oddity',
  'site-doings': 'What a stocked room’s dwellers are doing',
  'site-traps': 'A stocked room’s trap',
  'site-hiding': 'Where a stocked room’s treasure is hidden',
  'site-dwellers': 'Dwellers of a stocked site in any country',
} as const;

export const tableRoleSchema = z.enum(idsOf(TABLE_ROLES));
export type TableRole = z.infer<typeof tableRoleSchema>;

/** What a row can mean to the sketch and the fight, by its table's role. */
export const ROW_MEANINGS: Partial<Record<TableRole, Record<string, string>>> = {
  'encounter-cover': {
    'hard-cover-foes': 'Hard, for them',
    'soft-cover-foes': 'Soft, for them',
    'hard-cover-left': 'Hard, left',
    'soft-cover-left': 'Soft, left',
    'hard-cover-right': 'Hard, right',
    'soft-cover-right': 'Soft, right',
    'hard-cover-party': 'Hard, for the party',
    'soft-cover-party': 'Soft, for the party',
  },
  'encounter-elevation': {
    'higher-foes': 'They are higher',
    'higher-centre': 'Centre higher',
    'higher-left': 'Left higher',
    'lower-centre': 'Centre lower',
    'higher-right': 'Right higher',
    'higher-party': 'Party higher',
  },
  'encounter-visibility': { obscured: 'Obscured' },
};

export const tableJobSchema = z.union([
  z.strictObject({ terrainId: idSchema, time: z.enum(['day', 'night', 'both']) }),
  z.strictObject({ mapId: idSchema, areaId: idSchema, time: z.enum(['day', 'night']) }),
  z.strictObject({ role: tableRoleSchema }),
]);

/** Something that a table can be assigned to from its own page. */
export type TableJob = z.infer<typeof tableJobSchema>;
