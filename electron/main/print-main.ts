// The entry point for `hexmarch print`: no window, no menu and no open campaign, only a job in a folder.
import { readFile, writeFile } from 'node:fs/promises';
import { sheetRequestSchema } from '@shared/views/print/sheet-request';
import { app } from 'electron';
import { handoverFiles, PRINT_FOLDER_VARIABLE } from '../pdf/print-handover';
import { configureApp } from './configure-app';
import { renderSheet } from './exports/render-sheet';
import { problemText } from './problem-text';

const folder = process.env[PRINT_FOLDER_VARIABLE];
if (!folder) {
  console.error('This is started by "hexmarch print".');
  process.exit(1);
}
const files = handoverFiles(folder);

async function printJob(): Promise<void> {
  try {
    const campaignText = await readFile(files.campaign, 'utf8');
    const request = sheetRequestSchema.parse(JSON.parse(await readFile(files.request, 'utf8')));
    const campaignPath = await readFile(files.campaignPath, 'utf8');
    await writeFile(files.pdf, await renderSheet({ campaignText, request }, campaignPath));
  } catch (error) {
    await writeFile(files.problem, problemText(error));
  }
}

configureApp(files.userData);
app.disableHardwareAcceleration();
app.dock?.hide();
// By default the app would quit as the hidden window closes, before the PDF is written.
app.on('window-all-closed', () => {});
void app
  .whenReady()
  .then(printJob)
  .then(
    () => app.exit(0),
    () => app.exit(1),
  );
