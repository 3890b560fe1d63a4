import type { PursuitView } from '@shared/views/chase/pursuit-view';

/** A ref for any element of a form whose proposal is usually right, so that Enter alone sends it. */
export function focusSubmit(element: HTMLElement | null): void {
  element?.closest('form')?.querySelector<HTMLElement>('[type=submit]')?.focus();
}

export type ChaseDialog = 'shoot' | 'overbear' | 'obstacle' | 'drop' | 'split' | 'options';

export interface Followed extends PursuitView {
  fightId: string;
  openDialog(dialog: ChaseDialog): void;
}

export interface DialogProps {
  followed: Followed;
  onClose(): void;
}

/** The part of a command that names the pursuit. */
export function inPursuit({ fightId, pursuit }: Followed): { fightId: string; pursuit: number } {
  return { fightId, pursuit: pursuit.number };
}
