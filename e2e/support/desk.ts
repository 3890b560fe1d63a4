import { expect, type Locator, type Page } from '@playwright/test';
import type { Hex } from '@shared/base/hex/axial';
import { hexToPoint } from '@shared/base/hex/layout';

export async function goTo(page: Page, screen: string): Promise<void> {
  const button = page.getByRole('navigation').getByRole('button', { name: screen });
  await button.click();
  await expect(button).toHaveAttribute('aria-current', 'page');
}

export function field(scope: Page | Locator, name: string): Locator {
  return scope.getByRole('textbox', { name, exact: true });
}

/** Types over a field that is edited in place, and waits for it to take the value. */
export async function enter(input: Locator, text: string): Promise<void> {
  await input.fill(text);
  await input.press('Enter');
  await expect(input).not.toBeFocused();
}

/** Where a local hex of a flat-topped map is in the window. */
export async function pointOf(page: Page, hex: Hex): Promise<[x: number, y: number]> {
  const map = page.locator('[data-camera][data-drawn=true]');
  const [x = 0, y = 0, pixelsPerHex = 0] = ((await map.getAttribute('data-camera')) ?? '').split(',').map(Number);
  const box = await map.boundingBox();
  if (!box) throw new Error('The map is not on screen.');
  const point = hexToPoint(hex, 'flat');
  return [box.x + box.width / 2 + (point.x - x) * pixelsPerHex, box.y + box.height / 2 + (point.y - y) * pixelsPerHex];
}

export function paste(page: Page, text: string): Promise<void> {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.activeElement?.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}
