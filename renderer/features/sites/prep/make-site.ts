import type { Campaign } from '@shared/model/campaign/campaign';
import type { Site } from '@shared/model/sites/site';
import { run } from '../../../store/campaign-store';
import { show } from '../../../store/view-store';
import { nextIdOf } from '../../map-editor/editor';

export function makeSite(campaign: Campaign, place: Site['place']): void {
  if (run({ type: 'add-site', place }) && !place) show({ placeId: nextIdOf(campaign, 'site'), roomId: null });
}
