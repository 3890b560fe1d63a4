import '../no-eval';
import './page.css';
import type { Campaign } from '@shared/campaign/campaign';
import { bridge } from '../bridge';
import { mount } from '../mount';
import { Sheet } from './sheet';

async function layOutSheet(): Promise<void> {
  const { campaignText, request } = await bridge.loadPrintJob();
  mount(<Sheet campaign={JSON.parse(campaignText) as Campaign} request={request} />);
  const sheet = document.querySelector('.sheet');
  if (!sheet) throw new Error('The sheet could not be drawn from this campaign.');
  // Measuring forces the layout that asks for the fonts. They are embedded only once they have loaded.
  sheet.getBoundingClientRect();
  await document.fonts.ready;
}

layOutSheet().then(
  () => bridge.reportSheetReady(null),
  (error: unknown) => bridge.reportSheetReady(error instanceof Error ? error.message : String(error)),
);
