import { keyNames } from './key-names';
import { offeredActions, perform } from './registry';

function isOnDesk(element: Element): element is HTMLElement {
  return element instanceof HTMLElement && !element.closest('[role=dialog], [role=menu]');
}

/**
 * A control that was worked with the pointer gives the focus back, so that the next key is the screen's again.
 * So does one that is handed the focus as the dialog that it opened closes.
 */
function releaseFocusAfterPointer(): void {
  let pressed: Element | null = null;
  let isPointerDown = false;
  const release = (selector: string) => (): void => {
    const focused = document.activeElement;
    if (focused && pressed?.contains(focused) && focused.matches(selector) && isOnDesk(focused)) focused.blur();
  };
  const notePointer = ({ type, target }: Event): void => {
    isPointerDown = type === 'pointerdown';
    if (isPointerDown && target instanceof Element && !target.closest('.overlay, .popover, [data-testid=underlay]')) {
      pressed = target.closest('button, summary, select, label');
    }
  };
  window.addEventListener('pointerdown', notePointer, true);
  window.addEventListener('pointerup', notePointer, true);
  window.addEventListener('keydown', ({ key, target }) => {
    if (key === 'Tab' && target instanceof Element && isOnDesk(target)) pressed = null;
  });
  window.addEventListener('click', release('button, summary'));
  window.addEventListener('change', release('select, [type=checkbox], [type=radio]'));
  window.addEventListener('focusin', () => isPointerDown || release('button, select')());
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
    if (!action.typesKey) event.preventDefault();
    perform(action, event.shiftKey && /^([a-z]|Space|Enter)$/.test(key));
  });
}
