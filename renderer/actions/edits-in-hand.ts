import type { FocusEvent as ReactFocusEvent } from 'react';

/** Fields commit when they lose the focus, and one that is removed or unloaded never hears that it has. */
export function commitEditsInHand(): void {
  const field = document.activeElement;
  if (field?.matches('[data-is-edited=true]')) field.dispatchEvent(new FocusEvent('focusout', { bubbles: true }));
}

/** The referee has only turned to another window, perhaps to read the rest of the number. */
export function isWindowSwitch(event: ReactFocusEvent): boolean {
  return event.isTrusted && document.activeElement === event.target;
}
