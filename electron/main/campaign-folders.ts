import { dirname, join, sep } from 'node:path';
import { app } from 'electron';
import { CAMPAIGN_EXTENSION } from '../storage/campaign-file';

/** It is made without asking, so it goes in the app's own folder and not among the referee's documents. */
export function firstSamplePath(): string {
  return join(app.getPath('userData'), 'campaigns', `Sample${CAMPAIGN_EXTENSION}`);
}

/** Where a dialog starts: beside the open campaign, unless that is hidden away in the app's own folder. */
export function dialogFolder(openPath: string | undefined): string {
  if (openPath && !openPath.startsWith(app.getPath('userData') + sep)) return dirname(openPath);
  try {
    return app.getPath('documents');
  } catch {
    return app.getPath('home');
  }
}
