import { refuse } from '@shared/base/refusal';
import type { ImageChoice } from '@shared/ipc/contract';
import type { BrowserWindow } from 'electron';
import { imageNamesIn, readStoredImage, storeImage } from '../storage/campaign-images';
import type { CampaignSession } from './campaign-session';
import { problemText } from './problem-text';
import { askWhichImage, dialogFolder } from './windows/dialogs';

const CONTENT_TYPES = { png: 'image/png', jpg: 'image/jpeg', webp: 'image/webp' };

export async function chooseImage(window: BrowserWindow | null, session: CampaignSession): Promise<ImageChoice> {
  try {
    const store = session.store ?? refuse('No campaign is open.');
    const source = await askWhichImage(window, dialogFolder(store.path));
    if (!source) return { status: 'cancelled' };
    const image = await storeImage(store.path, source);
    // Another campaign may have been opened meanwhile, whose folder does not hold the image.
    return session.store === store ? { status: 'stored', image } : { status: 'cancelled' };
  } catch (error) {
    return { status: 'failed', problem: problemText(error) };
  }
}

/** Answers the referee's request for an image of the open campaign, and says so if a map's scan cannot be had. */
export async function serveImage(session: CampaignSession, imageName: string): Promise<Response> {
  const { store } = session;
  if (!store) return new Response(null, { status: 404 });
  try {
    const { bytes, format } = await readStoredImage(store.path, imageName);
    const headers = {
      'Content-Type': CONTENT_TYPES[format],
      'Content-Security-Policy': "default-src 'none'",
      'X-Content-Type-Options': 'nosniff',
      'Cache-Control': 'no-store',
    };
    return new Response(new Uint8Array(bytes), { headers });
  } catch (error) {
    if (imageNamesIn(store.campaign).includes(imageName)) {
      session.reportProblem(`The scanned map cannot be shown. ${problemText(error)}`);
    }
    return new Response(null, { status: 404 });
  }
}
