import { offeredActions, perform } from './registry';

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

const TEXT_UNDO_KEYS = ['Mod+z', 'Mod+Shift+z', 'Mod+y'];

function belongsToControl(key: string, target: Element): boolean {
  const isText = target.matches('textarea, input:not([type=checkbox], [type=radio])');
  // A field with nothing typed in it has nothing of its own to undo.
  if (TEXT_UNDO_KEYS.includes(key)) return isText && target.getAttribute('data-is-edited') === 'true';
  if (key.startsWith('Mod+')) return false;
  if (isText || target.closest('select, [role=dialog], [role=listbox], [role=menu]')) return true;
  return (key === 'Space' || key === 'Enter') && target.matches('button, input, summary');
}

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

export function listenForKeys(): void {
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
    event.preventDefault();
    perform(action, event.shiftKey && /^([a-z]|Space|Enter)$/.test(key));
  });
}
