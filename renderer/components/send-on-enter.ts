import type { KeyboardEvent } from 'react';

/** For a form's `onKeyDown`. On a drop-down list, Enter would only open the list again. */
export function sendOnEnter(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return;
  event.preventDefault();
  event.currentTarget.requestSubmit();
}
