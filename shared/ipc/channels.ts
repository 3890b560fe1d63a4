// Apart from the contract, so that the preload is built without zod.

/** From a page to the main process. */
export const TO_MAIN = {
  loadOpening: 'load-opening',
  change: 'change',
  fileAction: 'file-action',
  exportPdf: 'export-pdf',
  exportText: 'export-text',
  openLink: 'open-link',
  editsCommitted: 'edits-committed',
  loadPrintJob: 'load-print-job',
  sheetReady: 'sheet-ready',
} as const;
export type ChannelToMain = (typeof TO_MAIN)[keyof typeof TO_MAIN];

/** From the main process to a page. */
export const TO_PAGE = {
  opening: 'opening',
  saveStatus: 'save-status',
  notice: 'notice',
  menuAction: 'menu-action',
  commitEdits: 'commit-edits',
} as const;
export type ChannelToPage = (typeof TO_PAGE)[keyof typeof TO_PAGE];
