import { fileURLToPath } from 'node:url';
import { app, BrowserWindow, type BrowserWindowConstructorOptions, type WebPreferences } from 'electron';

// Relative to the bundle in out/main, not to this source file.
const PRELOAD_FILE = fileURLToPath(new URL('../preload/preload.cjs', import.meta.url));

type WindowOptions = Omit<BrowserWindowConstructorOptions, 'webPreferences'>;
type HarmlessPreferences = Pick<WebPreferences, 'partition' | 'backgroundThrottling'>;

/** Every window is made here, and no caller can loosen it. */
export function createWindow(options: WindowOptions, preferences: HarmlessPreferences = {}): BrowserWindow {
  return new BrowserWindow({
    ...options,
    webPreferences: {
      ...preferences,
      preload: PRELOAD_FILE,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  });
}
