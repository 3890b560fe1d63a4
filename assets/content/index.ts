import areaTables from './area-tables.json' with { type: 'json' };
import creatures from './bestiary.json' with { type: 'json' };
import generalTables from './general-tables.json' with { type: 'json' };
import siteTables from './site-tables.json' with { type: 'json' };
import spells from './spells.json' with { type: 'json' };
import terrains from './terrains.json' with { type: 'json' };
import treasureTables from './treasure-tables.json' with { type: 'json' };
import treasureTypes from './treasure-types.json' with { type: 'json' };

/** Not yet validated: see `contentSchema`. */
export const RAW_CONTENT: unknown = {
  terrains,
  creatures,
  spells,
  tables: [...generalTables, ...areaTables, ...treasureTables, ...treasureTypes, ...siteTables],
};
