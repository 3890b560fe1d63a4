import type { Command } from '@shared/play/campaign/commands';
import type { LucideIcon } from 'lucide-react';
import { type FocusEvent as ReactFocusEvent, useLayoutEffect } from 'react';
import { attempt, withRealDice } from '../store/campaign-store';
import { dismissProblem, notifyIfRefused } from '../store/notices';

/** Fields commit when they lose the focus, and one that is removed or unloaded never hears that it has. */
export function commitEditsInHand(): void {
  const field = document.activeElement;
  if (field?.matches('[data-is-edited=true]')) field.dispatchEvent(new FocusEvent('focusout', { bubbles: true }));
}

/** The referee has only turned to another window, perhaps to read the rest of the number. */
export function isWindowSwitch(event: ReactFocusEvent): boolean {
  return event.isTrusted && document.activeElement === event.target;
}

/** One thing that the referee can do. Its button, key, menu item and palette entry all fire this. */
export interface UiAction {
  id: string;
  label: string;
  icon?: LucideIcon;
  /** Such as "d", "Space" or "Mod+z". The first is the one shown. */
  keys?: string[];
  /** Its key goes on into the field that it gives the focus to. */
  typesKey?: boolean;
  /** Why it cannot be done now. */
  blockedBy?: string | null;
  /** A command for the engine, or a function. Text that the function returns is shown as a refusal. */
  does: Command | (() => unknown);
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

export function perform({ does, blockedBy }: Omit<UiAction, 'id'>, wantsRealDice = false): void {
  dismissProblem();
  commitEditsInHand();
  notifyIfRefused(
    blockedBy || withRealDice(wantsRealDice, () => (typeof does === 'function' ? does() : attempt(does))),
  );
}

export function fireAction(id: string): void {
  const action = offeredActions().find((each) => each.id === id);
  if (action) perform(action);
}
