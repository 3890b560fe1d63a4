import { MonitorUp } from 'lucide-react';
import type { UiAction } from '../actions/registry';
import { bridge } from '../bridge';

export const SHOW_PLAYERS_WINDOW: UiAction = {
  id: 'players-window',
  label: 'Players’ window',
  icon: MonitorUp,
  does: () => bridge.showPlayersWindow(),
};
