import type { Command } from '@shared/campaign/commands';
import type { LucideIcon } from 'lucide-react';
import { useLayoutEffect } from 'react';
import { run } from '../store/campaign-store';
import { notify } from '../store/notices';

/** One thing that the referee can do. Its button, key, menu item and palette entry all fire this. */
export interface UiAction {
  id: string;
  label: string;
  icon?: LucideIcon;
  /** Such as "d", "Space" or "Mod+z". The first is the one shown. */
  keys?: string[];
  /** Why it cannot be done now. */
  blockedBy?: string | null;
  /** A command for the engine, or something that only changes the view. */
  does: Command | (() => void);
}

export interface ActionGroup {
  title: string;
  actions: UiAction[];
}

const groups = new Set<ActionGroup>();

/** Offers these actions for as long as the calling component is on screen. */
export function useActions(title: string, actions: UiAction[]): void {
  useLayoutEffect(() => {
    const group = { title, actions };
    groups.add(group);
    return () => {
      groups.delete(group);
    };
  });
}

export function actionGroups(): ActionGroup[] {
  return [...groups];
}

export function offeredActions(): UiAction[] {
  return actionGroups().flatMap(({ actions }) => actions);
}

/** With `withRealDice`, every roll that the command needs is asked for, whoever usually rolls. */
export function perform({ does, blockedBy }: UiAction, withRealDice = false): void {
  if (blockedBy) notify({ tone: 'problem', text: blockedBy });
  else if (typeof does === 'function') does();
  else run(does, withRealDice ? 'people' : undefined);
}

export function fireAction(id: string): void {
  const action = offeredActions().find((each) => each.id === id);
  if (action) perform(action);
}
