import { basename } from 'node:path';
import type { FileExport, FileExportResult } from '@shared/ipc/contract';
import type { BrowserWindow } from 'electron';
import type { CampaignStore } from '../../storage/campaign-store';
import { saveExportedFile } from '../../storage/disk/exported-file';
import { dialogFolder } from '../campaign-folders';
import { problemText } from '../problem-text';
import { askWhereToSave, EXPORTED_FILES } from '../windows/dialogs';

export async function exportFile(
  window: BrowserWindow | null,
  store: CampaignStore | null,
  { suggestedName, kind, content }: FileExport,
): Promise<FileExportResult> {
  const file = EXPORTED_FILES[kind];
  try {
    const choice = await askWhereToSave(window, {
      title: `Export ${file.filter.name}`,
      kind: file,
      folder: dialogFolder(store?.path),
      name: suggestedName.replace(file.typedEnding, ''),
    });
    if (!choice) return { status: 'cancelled' };
    await saveExportedFile(choice.path, content, choice);
    return { status: 'saved', fileName: basename(choice.path) };
  } catch (error) {
    return { status: 'failed', problem: problemText(error) };
  }
}
