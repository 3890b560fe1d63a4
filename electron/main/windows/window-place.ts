import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, type Rectangle, screen } from 'electron';
import log from 'electron-log/main';
import { z } from 'zod';

const USUAL_SIZE = { width: 1440, height: 860 };

const placeSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  isMaximised: z.boolean(),
});

const placeFile = (): string => join(app.getPath('userData'), 'window.json');

function readPlace(): z.infer<typeof placeSchema> | null {
  try {
    return placeSchema.parse(JSON.parse(readFileSync(placeFile(), 'utf8')));
  } catch {
    return null;
  }
}

/** Where the window last was, brought wholly on to a screen that is still plugged in. */
export function lastPlace(): { bounds: Partial<Rectangle>; isMaximised: boolean } {
  const place = readPlace();
  const { workArea } = place ? screen.getDisplayMatching(place.bounds) : screen.getPrimaryDisplay();
  const width = Math.min((place?.bounds ?? USUAL_SIZE).width, workArea.width);
  const height = Math.min((place?.bounds ?? USUAL_SIZE).height, workArea.height);
  if (!place) return { bounds: { width, height }, isMaximised: false };
  const x = Math.max(workArea.x, Math.min(place.bounds.x, workArea.x + workArea.width - width));
  const y = Math.max(workArea.y, Math.min(place.bounds.y, workArea.y + workArea.height - height));
  return { bounds: { x, y, width, height }, isMaximised: place.isMaximised };
}

export function rememberPlace(window: BrowserWindow): void {
  try {
    writeFileSync(placeFile(), JSON.stringify({ bounds: window.getNormalBounds(), isMaximised: window.isMaximized() }));
  } catch (error) {
    log.warn('The size of the window was not saved.', error);
  }
}
