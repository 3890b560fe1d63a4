import { Refusal } from '@shared/base/refusal';
import { TO_MAIN } from '@shared/ipc/channels';
import type { PrintJob } from '@shared/ipc/contract';
import type { Paper } from '@shared/views/print/sheet-request';
import type { BrowserWindow, WebContents } from 'electron';
import { z } from 'zod';
import { imageResponse } from '../image-response';
import { pageUrl } from '../security/app-files';
import { createWindow } from '../security/create-window';
import { serveImagesTo } from '../security/lock-down';
import { PageIpc } from '../security/page-ipc';

const PAGE_SIZES: Record<Paper, 'A4' | 'Letter'> = { a4: 'A4', letter: 'Letter' };
const LAYOUT_PATIENCE_MS = 60_000;

export function renderSheet(job: PrintJob, campaignPath: string): Promise<Buffer> {
  return withSheet(job, campaignPath, (page) =>
    page.printToPDF({
      pageSize: PAGE_SIZES[job.request.paper],
      margins: { top: 0, right: 0, bottom: 0, left: 0 },
      printBackground: true,
    }),
  );
}

/** Through the system's own dialog. Closing that dialog is no failure. */
export function sendToPrinter(job: PrintJob, campaignPath: string): Promise<void> {
  const options = {
    pageSize: PAGE_SIZES[job.request.paper],
    margins: { marginType: 'none' },
    printBackground: true,
  } as const;
  return withSheet(
    job,
    campaignPath,
    (page) =>
      new Promise((resolve, reject) => {
        page.print(options, (isPrinted, reason) =>
          isPrinted || /cancel/i.test(reason)
            ? resolve()
            : reject(new Refusal(`The sheet was not printed: ${reason}. Save it as a PDF and print that.`)),
        );
      }),
  );
}

/** Lays a sheet out in a hidden window, which lasts as long as `use` takes. */
async function withSheet<Result>(
  job: PrintJob,
  campaignPath: string,
  use: (page: WebContents) => Promise<Result>,
): Promise<Result> {
  const window = createWindow(
    { show: false, width: 900, height: 1200, backgroundColor: '#ffffff' },
    // A session of its own, or it would share the main window's zoom.
    { partition: 'print', backgroundThrottling: false },
  );
  // The sheet itself says when a picture is missing.
  serveImagesTo(window.webContents.session, (imageName) =>
    imageResponse(campaignPath, imageName).catch(() => new Response(null, { status: 404 })),
  );
  try {
    await layOut(window, job);
    return await use(window.webContents);
  } finally {
    if (!window.isDestroyed()) window.destroy();
  }
}

function layOut(window: BrowserWindow, job: PrintJob): Promise<void> {
  return new Promise((resolve, reject) => {
    const fail = (reason: string) => reject(new Refusal(reason));
    const ipc = new PageIpc(window.webContents, 'print.html');
    ipc.answer(TO_MAIN.loadPrintJob, z.undefined(), () => job);
    ipc.listen(TO_MAIN.sheetReady, z.string().nullable(), (problem) => (problem === null ? resolve() : fail(problem)));

    const patience = setTimeout(() => fail('The sheet took too long to lay out.'), LAYOUT_PATIENCE_MS);
    window.on('closed', () => {
      clearTimeout(patience);
      fail('Printing was interrupted.');
    });
    window.webContents.on('render-process-gone', () => fail('The page that draws the sheet crashed.'));
    window.loadURL(pageUrl('print.html')).catch(reject);
  });
}
