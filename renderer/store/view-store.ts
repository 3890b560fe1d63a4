import type { Campaign } from '@shared/campaign/campaign';
import type { CampaignEvent, Rolled } from '@shared/campaign/command';
import { openEncounter } from '@shared/encounters/card';
import type { Subject } from '@shared/forecast/set-up';
import type { Hex } from '@shared/hex/axial';
import type { SheetId } from '@shared/print/sheet-request';
import { create } from 'zustand';
import { notify } from './notices';

export type ScreenId = 'travel' | 'fight' | 'party' | 'tables' | 'bestiary' | 'journal' | 'print' | 'settings';

export type DialogId =
  'palette' | 'keys' | 'opposed' | 'calendar' | 'story' | 'import' | 'export' | 'compare' | 'backups';

const MOST_ROLLS_KEPT = 30;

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
  fightId: string | null;
  characterId: string | null;
  tableId: string | null;
  tablesSide: 'rolls' | 'odds';
  creatureId: string | null;
  sheet: SheetId;
  /** Loose rolls, newest first. */
  rolls: Rolled[];
}

const FIRST_VIEW: View = {
  screen: 'travel',
  dialog: null,
  forecastOf: null,
  isEditingMap: false,
  mapId: null,
  hex: null,
  fightId: null,
  characterId: null,
  tableId: null,
  tablesSide: 'rolls',
  creatureId: null,
  sheet: 'rules',
  rolls: [],
};

export const useView = create<View>(() => FIRST_VIEW);

export function show(view: Partial<View>): void {
  useView.setState(view);
}

/** A campaign that was closed in the middle of a fight opens there. */
export function resetView(campaign: Campaign): void {
  const unfinished = Object.values(campaign.fights).findLast(({ state, isPrepared }) => !state.outcome && !isPrepared);
  const isMidFight = unfinished !== undefined && !openEncounter(campaign);
  show({ ...FIRST_VIEW, ...(isMidFight ? { screen: 'fight', fightId: unfinished.id } : {}) });
}

/** Turns to whatever a command, an undo or a redo has just put on the table. */
export function followChanges(before: Campaign, after: Campaign, events: readonly CampaignEvent[]): void {
  const rolled = events.filter((event) => event.type === 'rolled');
  if (rolled.length > 0) {
    show({ tablesSide: 'rolls', rolls: [...rolled, ...useView.getState().rolls].slice(0, MOST_ROLLS_KEPT) });
  }

  // The Tables screen lists them. Anywhere else, the result has to be said.
  const [latest] = rolled;
  if (latest && useView.getState().screen !== 'tables')
    notify({ tone: 'done', text: `${latest.text ?? latest.total} (${latest.source})` });

  if (before.encounters !== after.encounters && !openEncounter(before) && openEncounter(after)) {
    show({ screen: 'travel', isEditingMap: false });
  }
  const tableId = before.tables !== after.tables && Object.keys(after.tables).find((id) => !before.tables[id]);
  if (tableId) show({ tableId });
  const fightId = before.fights !== after.fights && Object.keys(after.fights).find((id) => !before.fights[id]);
  if (fightId) show({ screen: 'fight', fightId });
}
