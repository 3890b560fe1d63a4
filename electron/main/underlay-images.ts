import { refuse } from '@shared/base/refusal';
import type { ImageChoice } from '@shared/ipc/contract';
import type { BrowserWindow } from 'electron';
import { imageNamesIn, storeImage } from '../storage/campaign-images';
import type { CampaignSession } from './campaign-session';
import { imageResponse } from './image-response';
import { problemText } from './problem-text';
import { askWhichImage, dialogFolder } from './windows/dialogs';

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

/** Answers the referee's request for an image of the open campaign, and says so if one that is in use cannot be had. */
export async function serveImage(session: CampaignSession, imageName: string): Promise<Response> {
  const { store } = session;
  if (!store) return new Response(null, { status: 404 });
  try {
    return await imageResponse(store.path, imageName);
  } catch (error) {
    if (imageNamesIn(store.campaign).includes(imageName)) {
      const isScan = imageNamesIn({ maps: store.campaign.maps, sites: {} }).includes(imageName);
      session.reportProblem(`The ${isScan ? 'scanned map' : 'level’s picture'} cannot be shown. ${problemText(error)}`);
    }
    return new Response(null, { status: 404 });
  }
}
