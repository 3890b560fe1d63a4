import type { Hex } from '@shared/base/hex/axial';
import type { TimeUnit } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import { fightInHand } from '@shared/play/combat/paused-fights';
import type { Rolled } from '@shared/play/command';
import type { Subject } from '@shared/play/forecast/set-up';
import type { SheetId } from '@shared/views/print/sheet-request';
import { create } from 'zustand';

export type ScreenId =
  'travel' | 'fight' | 'party' | 'tables' | 'bestiary' | 'journal' | 'print' | 'settings' | 'places';

export type DialogId =
  | 'palette'
  | 'keys'
  | 'opposed'
  | 'calendar'
  | 'story'
  | 'import'
  | 'export'
  | 'compare'
  | 'backups'
  | 'split'
  | 'homecoming'
  | 'hire';

export type PlacePart = 'notes' | 'market' | 'rooms';

export type MapTool = 'terrain' | 'numbers';

export interface SpoilsChoices {
  experience: string;
  minutes: string;
  characterIds: string[];
  isPacked: boolean;
  /** Until the field is left. */
  typedLoot: string | null;
}

/** What the referee is looking at. None of it is saved or undone. */
interface View {
  screen: ScreenId;
  dialog: DialogId | null;
  /** What the forecast is open on. */
  forecastOf: Subject | null;
  /** The Travel screen shows the map editor in place of today's panel. */
  isEditingMap: boolean;
  /** The map in the editor, when it is not the party's, and the local hex whose key is open. */
  mapId: string | null;
  hex: Hex | null;
  /** The tool that the editor next opens with. */
  mapTool: MapTool;
  fightId: string | null;
  characterId: string | null;
  /** A site's id, or the `placeKey` of a place. */
  placeId: string | null;
  /** Null for whichever suits the place. */
  placePart: PlacePart | null;
  placesTab: 'places' | 'people';
  personId: string | null;
  roomId: string | null;
  tableId: string | null;
  tablesSide: 'rolls' | 'odds';
  bestiaryTab: 'creatures' | 'spells';
  creatureId: string | null;
  spellId: string | null;
  sheet: SheetId;
  /** The game night whose recap is open, by its number. Null is the latest. */
  nightNumber: number | null;
  showsStanding: boolean;
  /** Loose rolls, newest first. */
  rolls: Rolled[];
  /** What has been changed in the spoils form, by fight. */
  spoils: Record<string, Partial<SpoilsChoices>>;
  /** What Time passes was last given. */
  timePassed: { length: string; unit: TimeUnit };
  /** What Stay was last given. */
  daysStayed: string;
  stocksForReturn: boolean;
}

const FIRST_VIEW: View = {
  screen: 'travel',
  dialog: null,
  forecastOf: null,
  isEditingMap: false,
  mapId: null,
  hex: null,
  mapTool: 'terrain',
  fightId: null,
  characterId: null,
  placeId: null,
  placePart: null,
  placesTab: 'places',
  personId: null,
  roomId: null,
  tableId: null,
  tablesSide: 'rolls',
  bestiaryTab: 'creatures',
  creatureId: null,
  spellId: null,
  sheet: 'rules',
  nightNumber: null,
  showsStanding: false,
  rolls: [],
  spoils: {},
  timePassed: { length: '4', unit: 'hours' },
  daysStayed: '30',
  stocksForReturn: false,
};

export const useView = create<View>(() => FIRST_VIEW);

export function show(view: Partial<View>): void {
  useView.setState(view);
}

/** Opens a place's page, by a site's id or a `placeKey`. Null is wherever the party is. */
export function showPlace(
  placeId: string | null,
  placePart: PlacePart | null = null,
  roomId: string | null = null,
): void {
  show({ screen: 'places', placesTab: 'places', placeId, placePart, roomId });
}

export function showPerson(personId: string): void {
  show({ screen: 'places', placesTab: 'people', personId });
}

/** A campaign that was closed in the middle of a fight opens there. */
export function resetView(campaign: Campaign): void {
  const unfinished = fightInHand(campaign);
  const isMidFight = unfinished !== undefined && !openEncounter(campaign);
  show({ ...FIRST_VIEW, ...(isMidFight ? { screen: 'fight', fightId: unfinished.id } : {}) });
}
