export function isOnDesk(element: Element): element is HTMLElement {
  return element instanceof HTMLElement && !element.closest('[role=dialog], [role=menu]');
}

/**
 * A control that was worked with the pointer gives the focus back, so that the next key is the screen's again.
 * So does one that is handed the focus as the dialog that it opened closes.
 */
export function releaseFocusAfterPointer(): void {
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
