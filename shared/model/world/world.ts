import type { Creature } from '../bestiary/creature';
import type { Calendar } from '../calendar/calendar';
import type { Encounter } from '../encounters/encounter';
import type { HexMap } from '../map/hex-map';
import type { Terrain } from '../map/terrain';
import type { Character } from '../party/character';
import type { Band, Thread } from '../story/story';
import type { Table } from '../tables/table';
import type { Party, Today } from '../travel/travel-state';
import type { WeatherTables } from '../travel/weather-tables';
import type { Settings } from './settings';

/** What a rule may read: the game as it now stands. A campaign adds its dice, its fights and its history. */
export interface World {
  settings: Settings;
  calendar: Calendar;
  weatherTables: WeatherTables;
  minute: number;
  today: Today;
  /** The one that the rule is asked about. A rule sees no other. */
  party: Party;
  characters: Record<string, Character>;
  terrains: Record<string, Terrain>;
  maps: Record<string, HexMap>;
  creatures: Record<string, Creature>;
  tables: Record<string, Table>;
  encounters: Record<string, Encounter>;
  threads: Record<string, Thread>;
  bands: Record<string, Band>;
}
