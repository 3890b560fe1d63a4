import { _electron, type ElectronApplication, expect, type Page } from '@playwright/test';
import { MAIN_ENTRY } from '../../scripts/checkout/folders.mjs';
import { isRoot } from '../../scripts/runtime/debian-packages.mjs';
import { NativeDialogs } from './native-dialogs';

export interface LaunchChoices {
  /** The campaign to name on the command line. */
  file?: string;
  /** The seed of campaigns that the app makes, the first start's sample included. */
  seed?: number;
  /** Another user's folder, for a second app beside the first. */
  userData?: string;
  /** Leaves the window at the size that the app gives it. */
  keepsSize?: boolean;
}

const SMALLEST_SUPPORTED_SCREEN = { width: 1366, height: 768 };

/**
 * The built app in real Electron.
 *
 * Playwright runs code in the main process by interrupting whatever is running there, and its answer can then be
 * lost ("Resulting promise was garbage collected"). So that code starts with `await new Promise(setImmediate)`.
 */
export class RunningApp {
  readonly electron: ElectronApplication;
  readonly page: Page;
  readonly dialogs: NativeDialogs;
  /** Uncaught errors and console errors of the page, which include breaches of the content policy. */
  readonly pageErrors: string[] = [];
  readonly #exited: Promise<unknown>;
  readonly #kill: () => void;

  static async launch({
    file,
    userData,
    seed = 1,
    keepsSize,
  }: LaunchChoices & { userData: string }): Promise<RunningApp> {
    const electron = await _electron.launch({
      args: file ? [MAIN_ENTRY, file] : [MAIN_ENTRY],
      env: { ...process.env, HEXMARCH_USER_DATA: userData, HEXMARCH_SEED: String(seed) },
      // Playwright would otherwise turn off the sandbox that users run with.
      chromiumSandbox: !isRoot(),
    });
    const app = new RunningApp(electron, await electron.firstWindow(), await NativeDialogs.takeOver(electron));
    await app.page.waitForURL('app://hexmarch/index.html');
    if (!keepsSize) await app.resize(SMALLEST_SUPPORTED_SCREEN);
    return app;
  }

  private constructor(electron: ElectronApplication, page: Page, dialogs: NativeDialogs) {
    this.electron = electron;
    this.page = page;
    this.dialogs = dialogs;
    const child = electron.process();
    this.#exited = new Promise((resolve) => child.once('exit', resolve));
    this.#kill = () => child.kill('SIGKILL');
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => this.pageErrors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') this.pageErrors.push(message.text());
    });
  }

  /** Sizes the real window so that the page is this big. */
  async resize(size: { width: number; height: number }): Promise<void> {
    await this.electron.evaluate(async ({ BrowserWindow }, { width, height }) => {
      await new Promise(setImmediate);
      BrowserWindow.getAllWindows()[0]?.setContentSize(width, height);
    }, size);
    await expect.poll(() => this.page.evaluate(() => ({ width: innerWidth, height: innerHeight }))).toEqual(size);
  }

  /** Chooses from the native menu by the start of each label: `chooseMenu('File', 'Open')`. */
  async chooseMenu(...labels: string[]): Promise<void> {
    const click = () =>
      this.electron.evaluate(async ({ Menu }, path) => {
        await new Promise(setImmediate);
        let item: Electron.MenuItem | undefined;
        for (const label of path) {
          const items = (item ? item.submenu : Menu.getApplicationMenu())?.items;
          item = items?.find((candidate) => candidate.label.replace('&', '').startsWith(label));
          if (!item?.enabled) return `no "${label}" to choose`;
        }
        item?.click({ triggeredByAccelerator: false });
        return 'chosen';
      }, labels);
    await expect.poll(click).toBe('chosen');
  }

  title(): Promise<string | undefined> {
    return this.electron.evaluate(async ({ BrowserWindow }) => {
      await new Promise(setImmediate);
      return BrowserWindow.getAllWindows()[0]?.getTitle();
    });
  }

  async expectSaved(): Promise<void> {
    await expect(this.page.getByTestId('save-state')).toHaveText('Saved');
  }

  async expectProblem(text: string): Promise<void> {
    await expect(this.page.getByRole('alert').filter({ hasText: text })).toBeVisible();
  }

  /** Closes the window as its close button does. The app may then ask about unsaved changes. */
  async closeWindow(): Promise<void> {
    await this.electron.evaluate(async ({ BrowserWindow }) => {
      await new Promise(setImmediate);
      setImmediate(() => BrowserWindow.getAllWindows()[0]?.close());
    });
  }

  /** Closes the window and waits for the app to end. */
  async quit(): Promise<void> {
    await this.closeWindow();
    await this.#exited;
  }

  /** Ends the app as a crash would, with no chance to save or unlock. */
  async kill(): Promise<void> {
    this.#kill();
    await this.#exited;
  }
}
