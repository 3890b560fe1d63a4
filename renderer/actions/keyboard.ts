import { offeredActions, perform } from './registry';
import { isOnDesk, releaseFocusAfterPointer } from './release-focus';

const IS_MAC = navigator.platform.startsWith('Mac');

/** "Mod+Shift+z" as it is written on this machine. */
export function keyLabel(key: string): string {
  const parts = key
    .replace('Arrow', '')
    .replace('Escape', 'Esc')
    .split(/\+(?=.)/)
    .map((part) => (part.length === 1 ? part.toUpperCase() : part));
  return parts.map((part) => (part === 'Mod' ? (IS_MAC ? '⌘' : 'Ctrl') : part)).join('+');
}

/** Shift is part of the name only beside Ctrl or ⌘. By itself it asks for real dice. */
function keyName(event: KeyboardEvent): string {
  const key = event.key === ' ' ? 'Space' : event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey) return `Mod+${event.shiftKey ? 'Shift+' : ''}${key}`;
  return key;
}

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio])';
const TEXT_UNDO_KEYS = ['Mod+z', 'Mod+Shift+z', 'Mod+y'];

function belongsToControl(key: string, target: Element): boolean {
  const isText = target.matches(TEXT_FIELD);
  // A field with nothing typed in it has nothing of its own to undo.
  if (TEXT_UNDO_KEYS.includes(key)) return isText && target.getAttribute('data-is-edited') !== 'false';
  if (key.startsWith('Mod+')) return false;
  if (isText || target.closest('select, [role=dialog], [role=listbox], [role=menu]')) return true;
  return (key === 'Space' || key === 'Enter') && target.matches('button, input, summary');
}

let isShiftDown = false;

/** For menus and forms, whose events do not say. */
export function wantsRealDice(): boolean {
  return isShiftDown;
}

export function listenForKeys(): void {
  for (const type of ['keydown', 'pointerdown', 'pointerup'] as const) {
    window.addEventListener(
      type,
      ({ shiftKey }) => {
        isShiftDown = shiftKey;
      },
      true,
    );
  }
  releaseFocusAfterPointer();
  window.addEventListener('keydown', (event) => {
    const key = keyName(event);
    if (event.defaultPrevented || event.altKey) return;
    const { target } = event;
    if (target instanceof Element) {
      // Escape leaves a control that was reached with Tab.
      if (key === 'Escape' && isOnDesk(target) && target.matches('button, select, summary')) target.blur();
      if (belongsToControl(key, target)) return;
    }
    const action = offeredActions().find(({ keys }) => keys?.includes(key));
    if (!action) return;
    // Ctrl+F means "find" to someone who is typing, and must not set the party running.
    if (
      typeof action.does !== 'function' &&
      target instanceof Element &&
      target.closest(`${TEXT_FIELD}, [role=dialog]`)
    )
      return;
    event.preventDefault();
    perform(action, event.shiftKey && /^([a-z]|Space|Enter)$/.test(key));
  });
}
