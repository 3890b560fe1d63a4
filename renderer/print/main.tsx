import '../no-eval';
import './document.css';
import { type SavedCampaign, seenBy } from '@shared/model/campaign/campaign';
import { bridge } from '../bridge';
import { mount } from '../mount';
import { Sheet } from './sheet';

async function layOutSheet(): Promise<void> {
  const { campaignText, request } = await bridge.loadPrintJob();
  mount(<Sheet campaign={seenBy(JSON.parse(campaignText) as SavedCampaign)} request={request} />);
  do {
    // Measuring forces the layout that asks for the fonts. They are embedded only once they have loaded.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
    await new Promise((resolve) => setTimeout(resolve, 10));
  } while (document.querySelector('[data-is-laying-out=true]') || document.fonts.status === 'loading');
  const problem = document.querySelector('[data-sheet-problem]')?.textContent;
  if (problem || !document.querySelector('.sheet'))
    throw new Error(problem ?? 'The sheet could not be drawn from this campaign.');
}

layOutSheet().then(
  () => bridge.reportSheetReady(null),
  (error: unknown) => bridge.reportSheetReady(error instanceof Error ? error.message : String(error)),
);
