import '../no-eval';
import { Refusal } from '@shared/base/refusal';
import { type ImportRequest, readImport, unpackImport } from '@shared/exchange/importers/read-import';

addEventListener('message', async ({ data }: MessageEvent<ImportRequest>) => {
  try {
    postMessage(readImport({ ...data, content: await unpackImport(data.content) }));
  } catch (error) {
    if (error instanceof Refusal) postMessage(error.message);
    // A rejected promise would never reach the dialog.
    else reportError(error);
  }
  close();
});
