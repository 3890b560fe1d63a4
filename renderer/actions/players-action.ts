import { MonitorUp } from 'lucide-react';
import { bridge } from '../bridge';
import type { UiAction } from './registry';

export const SHOW_PLAYERS_WINDOW: UiAction = {
  id: 'players-window',
  label: 'Players’ window',
  icon: MonitorUp,
  does: () => bridge.showPlayersWindow(),
};
