import { dirname } from 'node:path';
import { capitalised } from '@shared/base/text/wording';
import { type FileAction, MENU_ACTIONS, type MenuAction } from '@shared/ipc/contract';
import { app, Menu, type MenuItemConstructorOptions, webContents } from 'electron';
import { campaignNameFromPath } from '../../storage/campaign-file';

export interface MenuNeeds {
  recentPaths: readonly string[];
  hasCampaign: boolean;
  runFileAction(action: FileAction): void;
  openRecent(path: string): void;
  showPlayersWindow(): void;
  fireInPage(action: MenuAction): void;
}

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

type Needs = MenuNeeds & { isMac: boolean };

export function showMenu(menuNeeds: MenuNeeds, platform = process.platform): void {
  const isMac = platform === 'darwin';
  const needs = { ...menuNeeds, isMac };
  const menus: MenuItemConstructorOptions[] = [
    { label: '&File', submenu: fileMenu(needs) },
    { label: '&Edit', submenu: editMenu(needs) },
    { label: '&View', submenu: viewMenu(needs) },
  ];
  const help: MenuItemConstructorOptions = {
    label: '&Help',
    role: 'help',
    // On macOS a key without Cmd would be taken from whoever is typing it.
    submenu: [pageItem(needs, 'keys', 'Keyboard shortcuts', isMac ? undefined : '?')],
  };
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }, help] : [...menus, help]),
  );
}

function fileMenu(needs: Needs): MenuItemConstructorOptions[] {
  const { recentPaths, hasCampaign, runFileAction, openRecent } = needs;
  const recent = recentPaths.map((path) => ({
    // A single & would mark the next letter as the item's key.
    label: `${campaignNameFromPath(path)} (${dirname(path)})`.replaceAll('&', '&&'),
    click: () => openRecent(path),
  }));
  return [
    { label: 'New…', accelerator: 'CmdOrCtrl+N', click: () => needs.fireInPage('new') },
    { label: 'New from sample…', click: () => runFileAction('new-sample') },
    { label: 'Open…', accelerator: 'CmdOrCtrl+O', click: () => runFileAction('open') },
    { label: 'Recent', enabled: recent.length > 0, submenu: recent },
    SEPARATOR,
    {
      label: 'Save a copy…',
      accelerator: 'CmdOrCtrl+Shift+S',
      enabled: hasCampaign,
      click: () => runFileAction('save-copy'),
    },
    pageItem(needs, 'backups', 'Restore a backup…'),
    SEPARATOR,
    pageItem(needs, 'import', 'Import…', 'CmdOrCtrl+I'),
    pageItem(needs, 'export', 'Export tables and creatures…'),
    SEPARATOR,
    { role: needs.isMac ? 'close' : 'quit' },
  ];
}

function editMenu(needs: Needs): MenuItemConstructorOptions[] {
  return [
    pageItem(needs, 'undo', 'Undo', 'CmdOrCtrl+Z'),
    pageItem(needs, 'redo', 'Redo', 'CmdOrCtrl+Shift+Z'),
    SEPARATOR,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
  ];
}

function viewMenu(needs: Needs): MenuItemConstructorOptions[] {
  const screens = MENU_ACTIONS.filter((action) => action.startsWith('show-')).map((action, index) =>
    pageItem(needs, action, capitalised(action.replace('show-', '')), `CmdOrCtrl+${index + 1}`),
  );
  return [
    ...screens,
    SEPARATOR,
    pageItem(needs, 'palette', 'Command palette', 'CmdOrCtrl+K'),
    {
      label: 'Players’ window',
      accelerator: 'CmdOrCtrl+Shift+P',
      enabled: needs.hasCampaign,
      click: () => needs.showPlayersWindow(),
    },
    SEPARATOR,
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
    { role: 'toggleDevTools', visible: !app.isPackaged },
  ];
}

/** The page handles these keys itself, so the menu only shows them. */
function pageItem(needs: Needs, action: MenuAction, label: string, keys?: string): MenuItemConstructorOptions {
  return {
    label,
    accelerator: keys,
    registerAccelerator: false,
    enabled: needs.hasCampaign,
    click(_item, _window, event) {
      // Only macOS passes on the keys that the page let by. `triggeredByAccelerator` is true of Enter in a menu too.
      const isKeyLetBy = needs.isMac && event.triggeredByAccelerator && event.metaKey;
      if (!isKeyLetBy) return needs.fireInPage(action);
      // Its text fields get their own undo only from a menu.
      if (action === 'undo' || action === 'redo') webContents.getFocusedWebContents()?.[action]();
    },
  };
}
