import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, type Rectangle, screen } from 'electron';
import log from 'electron-log/main';
import { z } from 'zod';

/** A drag reports every pixel, so the place is written once the window has been still for this long. */
const SETTLE_MS = 500;

const placeSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  isMaximised: z.boolean(),
  isFullScreen: z.boolean().optional(),
});
export type Place = z.infer<typeof placeSchema>;

/** Wholly on a screen that is still plugged in. */
function onScreen(bounds: Rectangle): Rectangle {
  const { workArea } = screen.getDisplayMatching(bounds);
  const width = Math.min(bounds.width, workArea.width);
  const height = Math.min(bounds.height, workArea.height);
  const x = Math.max(workArea.x, Math.min(bounds.x, workArea.x + workArea.width - width));
  const y = Math.max(workArea.y, Math.min(bounds.y, workArea.y + workArea.height - height));
  return { x, y, width, height };
}

/** Where a window is, kept in the app's own folder. */
export class WindowPlace {
  readonly #path: string;

  constructor(fileName: string) {
    this.#path = join(app.getPath('userData'), fileName);
  }

  last(): Place | null {
    try {
      const place = placeSchema.parse(JSON.parse(readFileSync(this.#path, 'utf8')));
      return { ...place, bounds: onScreen(place.bounds) };
    } catch {
      return null;
    }
  }

  /** Writes as the window moves, because a flat battery gives no time to write on closing. */
  follow(window: BrowserWindow): void {
    let timer: NodeJS.Timeout | undefined;
    const writeSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => window.isDestroyed() || this.#write(window), SETTLE_MS);
    };
    window.on('move', writeSoon).on('resize', writeSoon);
    window.on('close', () => this.#write(window));
    writeSoon();
  }

  forget(): void {
    this.#tryTo(() => rmSync(this.#path, { force: true }));
  }

  #write(window: BrowserWindow): void {
    const place: Place = {
      bounds: window.getNormalBounds(),
      isMaximised: window.isMaximized(),
      isFullScreen: window.isFullScreen(),
    };
    this.#tryTo(() => writeFileSync(this.#path, JSON.stringify(place)));
  }

  #tryTo(change: () => void): void {
    try {
      change();
    } catch (error) {
      log.warn('The place of a window was not saved.', error);
    }
  }
}
