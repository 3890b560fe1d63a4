import { dirname, join, sep } from 'node:path';
import type { FileExport } from '@shared/ipc/contract';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import { CAMPAIGN_EXTENSION } from '../../storage/campaign-file';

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

export interface FileKind {
  extension: string;
  /** An ending that the user may have typed, which the extension then takes the place of. */
  typedEnding: RegExp;
  filter: FileFilter;
}

export const CAMPAIGN_FILE: FileKind = {
  extension: CAMPAIGN_EXTENSION,
  typedEnding: /(\.hexmarch)?(\.json)?$/i,
  filter: { name: 'Hexmarch campaigns', extensions: ['json'] },
};

function fileKind(name: string, ending: string): FileKind {
  const typedEnding = new RegExp(`(\\.${ending})?$`, 'i');
  return { extension: `.${ending}`, typedEnding, filter: { name, extensions: [ending] } };
}

export const PDF_FILE = fileKind('PDF', 'pdf');

export const EXPORTED_FILES: Record<FileExport['kind'], FileKind> = {
  markdown: fileKind('Markdown', 'md'),
  csv: fileKind('CSV', 'csv'),
  json: fileKind('JSON', 'json'),
  text: fileKind('Text', 'txt'),
  png: fileKind('PNG', 'png'),
};

export interface SaveQuestion {
  title: string;
  kind: FileKind;
  folder: string;
  /** Any text: what a file name cannot hold is taken out. */
  name: string;
}

export interface SaveChoice {
  path: string;
  /** False if the extension was added afterwards, for then the dialog never asked about replacing that file. */
  mayReplace: boolean;
}

export async function askWhereToSave(
  window: BrowserWindow | null,
  { title, kind, folder, name }: SaveQuestion,
): Promise<SaveChoice | null> {
  const fileName = name.replace(/[\\/:*?"<>|\p{Cc}\s]+/gu, ' ').replace(/^[ .]+/, '');
  const options: Electron.SaveDialogOptions = {
    title,
    defaultPath: join(folder, fileName.slice(0, 100).trim() + kind.extension),
    filters: [kind.filter],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  };
  const { canceled, filePath } = await (window
    ? dialog.showSaveDialog(window, options)
    : dialog.showSaveDialog(options));
  if (canceled || !filePath) return null;
  if (filePath.toLowerCase().endsWith(kind.extension)) return { path: filePath, mayReplace: true };
  return { path: filePath.replace(kind.typedEnding, kind.extension), mayReplace: false };
}

async function askWhichFile(window: BrowserWindow | null, title: string, folder: string, filter: FileFilter) {
  const options: Electron.OpenDialogOptions = {
    title,
    defaultPath: folder,
    filters: [filter, { name: 'All files', extensions: ['*'] }],
    properties: ['openFile'],
  };
  const { filePaths } = await (window ? dialog.showOpenDialog(window, options) : dialog.showOpenDialog(options));
  return filePaths[0] ?? null;
}

export function askWhichCampaign(window: BrowserWindow | null, folder: string): Promise<string | null> {
  return askWhichFile(window, 'Open a campaign', folder, CAMPAIGN_FILE.filter);
}

export function askWhichImage(window: BrowserWindow | null, folder: string): Promise<string | null> {
  const images = { name: 'Images', extensions: ['png', 'jpg', 'jpeg', 'webp'] };
  return askWhichFile(window, 'Choose a scanned map', folder, images);
}

/** The index of the button that is chosen. */
async function ask(window: BrowserWindow | null, question: Electron.MessageBoxOptions): Promise<number> {
  const options = { type: 'warning', title: 'Hexmarch', noLink: true, ...question } as const;
  return (await (window ? dialog.showMessageBox(window, options) : dialog.showMessageBox(options))).response;
}

const UNSAVED_CHOICES = {
  'try-again': 'Try again',
  'put-back': 'Save it here again',
  'save-copy': 'Save a copy…',
  discard: 'Lose the changes',
  stay: 'Go back',
} as const;
export type UnsavedChoice = keyof typeof UNSAVED_CHOICES;

export async function askAboutUnsavedChanges(
  window: BrowserWindow | null,
  problem: string,
  isMissing = false,
): Promise<UnsavedChoice> {
  const choices: UnsavedChoice[] = [isMissing ? 'put-back' : 'try-again', 'save-copy', 'discard', 'stay'];
  const response = await ask(window, {
    message: 'Your latest changes are not saved.',
    detail: problem,
    buttons: choices.map((choice) => UNSAVED_CHOICES[choice]),
    defaultId: choices.indexOf('save-copy'),
    cancelId: choices.indexOf('stay'),
  });
  return choices[response] ?? 'stay';
}

/** True to leave all the same. */
export async function askAboutMissingScans(window: BrowserWindow | null, problem: string): Promise<boolean> {
  const response = await ask(window, {
    message: 'The copy lacks a scanned map.',
    detail: problem,
    buttons: ['Go back', 'Leave without the scan'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}

export async function askAboutCrashes(window: BrowserWindow): Promise<'reopen' | 'quit'> {
  const response = await ask(window, {
    type: 'error',
    message: 'The window has crashed again.',
    detail: 'The campaign is unharmed. Closing other programs may help, if the computer is short of memory.',
    buttons: ['Reopen it', 'Quit'],
    cancelId: 1,
  });
  return response === 0 ? 'reopen' : 'quit';
}
