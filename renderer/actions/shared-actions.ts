import type { FileAction } from '@shared/ipc/contract';
import type { Subject } from '@shared/play/forecast/set-up';
import { Gauge, History, MonitorUp, Scale } from 'lucide-react';
import { bridge } from '../bridge';
import { dismissNotice } from '../store/notices';
import { show } from '../store/view-store';
import type { UiAction } from './registry';

const LABELS: Record<FileAction, string> = {
  'new-sample': 'New from the sample…',
  open: 'Open a campaign…',
  'save-copy': 'Save a copy…',
  'retry-save': 'Try again',
  'put-back': 'Save it here again',
};

export function fileAction(id: FileAction): UiAction {
  return { id, label: LABELS[id], does: () => bridge.runFileAction(id) };
}

export const SHOW_PLAYERS_WINDOW: UiAction = {
  id: 'players-window',
  label: 'Players’ window',
  icon: MonitorUp,
  does: () => bridge.showPlayersWindow(),
};

export const SHOW_CALENDAR: UiAction = {
  id: 'calendar',
  label: 'Calendar and reminders…',
  keys: ['Mod+d'],
  does: () => show({ dialog: 'calendar' }),
};

export const SHOW_BACKUPS: UiAction = {
  id: 'backups',
  label: 'Restore a backup…',
  icon: History,
  does() {
    dismissNotice();
    show({ dialog: 'backups' });
  },
};

export const OPPOSED_ROLL: UiAction = {
  id: 'opposed-roll',
  label: 'Opposed roll…',
  does: () => show({ dialog: 'opposed' }),
};

export const SHOW_STORY: UiAction = {
  id: 'story',
  label: 'Plot threads, lairs and old foes…',
  keys: ['Mod+t'],
  does: () => show({ dialog: 'story' }),
};

export const COMPARE_RULES: UiAction = {
  id: 'compare-rules',
  label: 'Compare the rule sets…',
  icon: Scale,
  does: () => show({ dialog: 'compare' }),
};

export function forecastAction(forecastOf: Subject): UiAction {
  return { id: 'forecast', label: 'Forecast', icon: Gauge, keys: ['%'], does: () => show({ forecastOf }) };
}
