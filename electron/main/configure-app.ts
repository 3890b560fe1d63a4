import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app } from 'electron';
import log from 'electron-log/main';
import { lockDownApp } from './security/lock-down';

/** Turns the system's ways of ending a program into an ordinary quit, which saves first. */
function quitWhenAsked(): void {
  const quit = (): void => void app.whenReady().then(() => app.quit());
  // The command line that started us has had Ctrl+C, or has gone with its terminal.
  process.on('message', (message) => message === 'quit' && quit());
  process.on('disconnect', quit);

  // Windows shuts down without `will-quit`. It waits for an app that objects, until that app has ended.
  app.on('browser-window-created', (_event, window) => {
    window.on('query-session-end', (event) => {
      event.preventDefault();
      quit();
    });
    // A forced shutdown does not ask first.
    window.on('session-end', quit);
  });
}

/** What both entry points do before Electron is ready. Without a folder, the system's usual one is used. */
export function configureApp(userDataFolder: string | undefined): void {
  // Started from a checkout, Electron would use its own name and its own folder.
  app.setName('Hexmarch');
  const folder = resolve(userDataFolder ?? join(app.getPath('appData'), 'Hexmarch'));
  mkdirSync(folder, { recursive: true });
  app.setPath('userData', folder);
  log.transports.file.resolvePathFn = () => join(folder, 'logs', 'main.log');
  // Its default is to forward each line to the pages as well.
  log.transports.ipc.level = false;
  lockDownApp();
  quitWhenAsked();
}
