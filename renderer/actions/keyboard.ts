import { offeredActions, perform } from './registry';

const IS_MAC = navigator.platform.startsWith('Mac');

/** "Mod+Shift+z" as it is written on this machine. */
export function keyLabel(key: string): string {
  const parts = key.split(/\+(?=.)/).map((part) => (part.length === 1 ? part.toUpperCase() : part));
  return parts.map((part) => (part === 'Mod' ? (IS_MAC ? '⌘' : 'Ctrl') : part)).join('+');
}

/** Shift is part of the name only beside Ctrl or ⌘. By itself it asks for real dice. */
function keyName(event: KeyboardEvent): string {
  const key = event.key === ' ' ? 'Space' : event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey) return `Mod+${event.shiftKey ? 'Shift+' : ''}${key}`;
  return key;
}

const TEXT_UNDO_KEYS = ['Mod+z', 'Mod+Shift+z', 'Mod+y'];

function belongsToControl(key: string, target: Element): boolean {
  const isText = target.matches('textarea, input:not([type=checkbox], [type=radio])');
  // A field with nothing typed in it has nothing of its own to undo.
  if (TEXT_UNDO_KEYS.includes(key)) return isText && target.getAttribute('data-is-edited') === 'true';
  if (key.startsWith('Mod+')) return false;
  if (isText || target.closest('select, [role=dialog], [role=listbox], [role=menu]')) return true;
  return (key === 'Space' || key === 'Enter') && target.matches('button, input, summary');
}

/** A control that was worked with the pointer gives the focus back, so that the next key is the screen's again. */
function releaseFocusAfterPointer(): void {
  let isPointer = false;
  const noteDevice = ({ type }: Event): void => {
    isPointer = type === 'pointerdown';
  };
  window.addEventListener('pointerdown', noteDevice, true);
  window.addEventListener('keydown', noteDevice, true);
  const release = (selector: string) => (): void => {
    const focused = document.activeElement;
    const isLoose = focused instanceof HTMLElement && focused.matches(selector) && !focused.closest('[role=dialog]');
    if (isPointer && isLoose) focused.blur();
  };
  window.addEventListener('click', release('button, summary'));
  window.addEventListener('change', release('select, [type=checkbox], [type=radio]'));
}

export function listenForKeys(): void {
  releaseFocusAfterPointer();
  window.addEventListener('keydown', (event) => {
    const key = keyName(event);
    if (event.defaultPrevented || event.altKey) return;
    if (event.target instanceof Element && belongsToControl(key, event.target)) return;
    const action = offeredActions().find(({ keys }) => keys?.includes(key));
    if (!action) return;
    event.preventDefault();
    perform(action, event.shiftKey && /^([a-z]|Space|Enter)$/.test(key));
  });
}
