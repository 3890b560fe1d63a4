import type { Paper } from '@shared/views/print/sheet-request';
import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type Theme = 'light' | 'dark';

interface Preferences {
  theme: Theme | 'system';
  paper: Paper;
  /** On the referee's own map. */
  showsFog: boolean;
  /** Of a site's level, while the party is on it. */
  showsPicture: boolean;
  /** The game of the last campaign that was started. */
  lastRuleSetId: string | null;
}

/** These belong to the referee's machine, not to a campaign. */
export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({ theme: 'system', paper: 'a4', showsFog: false, showsPicture: true, lastRuleSetId: null }),
    {
      name: 'preferences',
    },
  ),
);

const prefersDark = window.matchMedia('(prefers-color-scheme: dark)');

function onSystemThemeChange(listener: () => void): () => void {
  prefersDark.addEventListener('change', listener);
  return () => prefersDark.removeEventListener('change', listener);
}

export function useTheme(): Theme {
  const chosen = usePreferences(({ theme }) => theme);
  const isSystemDark = useSyncExternalStore(onSystemThemeChange, () => prefersDark.matches);
  if (chosen !== 'system') return chosen;
  return isSystemDark ? 'dark' : 'light';
}
