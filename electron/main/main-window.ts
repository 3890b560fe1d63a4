import iconDataUrl from '@assets/icon.png?inline';
import { type ChannelToPage, TO_MAIN, TO_PAGE } from '@shared/ipc/channels';
import { app, type BrowserWindow, nativeImage, screen } from 'electron';
import log from 'electron-log/main';
import { z } from 'zod';
import { pageUrl } from './security/app-files';
import { createWindow } from './security/create-window';
import { PageIpc } from './security/page-ipc';

const SIZE = { width: 1440, height: 860 };
const MIN_SIZE = { minWidth: 1100, minHeight: 680 };
const PAPER_COLOUR = '#f3ecdc';

/** A page that has hung or crashed must not hold up saving for ever. */
const COMMIT_PATIENCE_MS = 3000;

/** The app's one window. It may be closed, as it is while the last save is made, and shown again. */
export class MainWindow {
  readonly #connect: (ipc: PageIpc) => void;
  #window: BrowserWindow | null = null;
  #title = 'Hexmarch';
  #onEditsCommitted = () => {};

  constructor(connect: (ipc: PageIpc) => void) {
    this.#connect = connect;
  }

  get browserWindow(): BrowserWindow | null {
    return this.#window;
  }

  show(): void {
    this.#window ??= this.#create();
    if (this.#window.isMinimized()) this.#window.restore();
    this.#window.focus();
  }

  setCampaignName(name: string | undefined): void {
    const title = name ? `${name} – Hexmarch` : 'Hexmarch';
    if (title !== this.#title) this.#window?.setTitle(title);
    this.#title = title;
  }

  send(channel: ChannelToPage, payload?: unknown): void {
    const contents = this.#window?.isDestroyed() ? null : this.#window?.webContents;
    if (contents && !contents.isDestroyed()) contents.send(channel, payload);
  }

  /** Resolves once a field that is being typed in has sent its change. */
  async commitEdits(): Promise<void> {
    if (!this.#window) return;
    await new Promise<void>((resolve) => {
      this.#onEditsCommitted = resolve;
      setTimeout(resolve, COMMIT_PATIENCE_MS);
      this.send(TO_PAGE.commitEdits);
    });
  }

  #create(): BrowserWindow {
    const { workAreaSize } = screen.getPrimaryDisplay();
    const window = createWindow({
      width: Math.min(SIZE.width, workAreaSize.width),
      height: Math.min(SIZE.height, workAreaSize.height),
      ...MIN_SIZE,
      title: this.#title,
      backgroundColor: PAPER_COLOUR,
      icon: nativeImage.createFromDataURL(iconDataUrl),
    });
    const ipc = new PageIpc(window.webContents, 'index.html');
    ipc.listen(TO_MAIN.editsCommitted, z.undefined(), () => this.#onEditsCommitted());
    this.#connect(ipc);

    window.on('page-title-updated', (event) => event.preventDefault());
    // Whether it is safe to close is decided here, where the file is, and never by the page.
    window.webContents.on('will-prevent-unload', (event) => event.preventDefault());
    window.on('closed', () => {
      this.#window = null;
      app.quit();
    });
    window.loadURL(pageUrl('index.html')).catch((error) => log.error(error));
    return window;
  }
}
