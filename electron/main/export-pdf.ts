import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Campaign } from '@shared/campaign/campaign';
import { recordOf, refuse } from '@shared/campaign/refusal';
import type { ExportResult, SheetRequest } from '@shared/ipc/contract';
import { ruleSetById } from '@shared/rule-sets/registry';
import type { BrowserWindow } from 'electron';
import { savePdf } from '../pdf/pdf-file';
import type { CampaignStore } from '../storage/campaign-store';
import { dialogFolder } from './campaign-folders';
import { askWhereToSave, PDF_FILE } from './dialogs';
import { problemText } from './problem-text';
import { renderSheet } from './render-sheet';

export async function exportPdf(
  window: BrowserWindow | null,
  store: CampaignStore | null,
  request: SheetRequest,
): Promise<ExportResult> {
  try {
    if (!store) refuse('No campaign is open.');
    const choice = await askWhereToSave(window, {
      title: 'Export PDF',
      kind: PDF_FILE,
      folder: dialogFolder(store.path),
      name: sheetName(store.campaign, request),
    });
    if (!choice) return { status: 'cancelled' };
    const fileName = basename(choice.path);
    if (!choice.mayReplace && existsSync(choice.path)) {
      refuse(`${fileName} already exists, and was left alone. Choose another name.`);
    }
    const { pages } = await savePdf(choice.path, await renderSheet({ campaignText: store.text(), request }));
    return { status: 'saved', fileName, pages };
  } catch (error) {
    return { status: 'failed', problem: problemText(error) };
  }
}

function sheetName(campaign: Campaign, request: SheetRequest): string {
  switch (request.sheet) {
    case 'rules':
      return `${ruleSetById(request.ruleSetId).name} rules`;
    case 'report':
      return `${recordOf(campaign.fights, request.fightId, 'fight').name} report`;
  }
}
