/** A ref for any element of a form whose proposal is usually right, so that Enter alone sends it. */
export function focusSubmit(element: HTMLElement | null): void {
  element?.closest('form')?.querySelector<HTMLElement>('[type=submit]')?.focus();
}
