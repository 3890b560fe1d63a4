import { basename } from 'node:path';
import type { TextExport, TextExportResult } from '@shared/ipc/contract';
import type { BrowserWindow } from 'electron';
import type { CampaignStore } from '../storage/campaign-store';
import { saveTextFile } from '../storage/text-file';
import { dialogFolder } from './campaign-folders';
import { askWhereToSave, MARKDOWN_FILE } from './dialogs';
import { problemText } from './problem-text';

export async function exportText(
  window: BrowserWindow | null,
  store: CampaignStore | null,
  { suggestedName, text }: TextExport,
): Promise<TextExportResult> {
  try {
    const choice = await askWhereToSave(window, {
      title: 'Export Markdown',
      kind: MARKDOWN_FILE,
      folder: dialogFolder(store?.path),
      name: suggestedName.replace(MARKDOWN_FILE.typedEnding, ''),
    });
    if (!choice) return { status: 'cancelled' };
    await saveTextFile(choice.path, text, choice);
    return { status: 'saved', fileName: basename(choice.path) };
  } catch (error) {
    return { status: 'failed', problem: problemText(error) };
  }
}
