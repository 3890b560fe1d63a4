import { keyNames } from './key-names';
import { offeredActions, perform } from './registry';
import { isOnDesk, releaseFocusAfterPointer } from './release-focus';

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
  // Enter and Escape belong to an input method while it is composing a word.
  window.addEventListener('keydown', (event) => event.isComposing && event.stopPropagation(), true);
  releaseFocusAfterPointer();
  window.addEventListener('keydown', (event) => {
    const names = keyNames(event);
    const actions = offeredActions();
    const key = names.find((name) => actions.some(({ keys }) => keys?.includes(name))) ?? names[0];
    if (event.defaultPrevented || !key) return;
    const { target } = event;
    if (target instanceof Element) {
      // Escape leaves a control that was reached with Tab.
      if (key === 'Escape' && isOnDesk(target) && target.matches('button, select, summary')) target.blur();
      if (belongsToControl(key, target)) return;
    }
    const action = actions.find(({ keys }) => keys?.includes(key));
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
