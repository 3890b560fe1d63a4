import { resolve } from 'node:path';
import { app } from 'electron';
import { parseSeed } from '../storage/seed';

export interface LaunchOptions {
  /** The campaign that was named on the command line. */
  file: string | null;
  userDataFolder: string | undefined;
  /** Makes the dice of new campaigns repeat. */
  seed: number | undefined;
}

export function launchOptions(): LaunchOptions {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  // A bare Electron is given our script as its first word. A packaged app is not.
  const file = words[process.defaultApp ? 1 : 0];
  return {
    file: file ? resolve(file) : null,
    userDataFolder: process.env.HEXMARCH_USER_DATA || app.commandLine.getSwitchValue('user-data-dir') || undefined,
    seed: parseSeed(process.env.HEXMARCH_SEED ?? '') ?? undefined,
  };
}
