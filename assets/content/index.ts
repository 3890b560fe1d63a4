import areaTables from './area-tables.json';
import creatures from './bestiary.json';
import generalTables from './general-tables.json';
import spells from './spells.json';
import terrains from './terrains.json';
import treasureTables from './treasure-tables.json';

/** Not yet validated: see `contentSchema`. */
export const RAW_CONTENT: unknown = {
  terrains,
  creatures,
  spells,
  tables: [...generalTables, ...areaTables, ...treasureTables],
};
