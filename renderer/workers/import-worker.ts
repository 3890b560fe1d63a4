import '../no-eval';
import { orRefusal } from '@shared/campaign/refusal';
import { type ImportRequest, readImport } from '@shared/importers/read-import';

addEventListener('message', ({ data }: MessageEvent<ImportRequest>) => {
  postMessage(orRefusal(() => readImport(data)));
  close();
});
