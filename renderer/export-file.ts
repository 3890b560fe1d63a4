import type { FileExport } from '@shared/ipc/contract';
import { bridge } from './bridge';
import { notify } from './store/notices';

/** Asks where to save it, and says how that went. */
export async function exportFile(file: FileExport): Promise<void> {
  const result = await bridge.exportFile(file);
  if (result.status === 'failed') notify({ tone: 'problem', text: result.problem });
  if (result.status === 'saved') notify({ tone: 'done', text: `Saved ${result.fileName}.` });
}
