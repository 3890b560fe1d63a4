import type { Campaign } from '@shared/model/campaign/campaign';
import { type Spot, spotKey } from '@shared/model/world/spot';
import { localOnMap } from '@shared/model/world/world';
import { placeKey } from '@shared/views/sites/places';
import { pageOf } from '@shared/views/story/people';
import { create } from 'zustand';
import { commitEditsInHand } from '../actions/registry';
import { useCampaignStore } from './campaign-store';
import { show, showPerson, showPlace } from './view-store';

/** What has just been opened, for a screen that has to turn to it for itself. That screen then clears it. */
export const useSought = create<{ reminderId?: string; entryId?: number }>(() => ({}));

function turnTo(campaign: Campaign, spot: Spot): void {
  switch (spot.kind) {
    case 'person':
      showPerson(spot.id);
      break;
    case 'place':
      showPlace(placeKey({ mapId: spot.mapId, placeId: spot.id }), 'notes');
      break;
    case 'market':
      showPlace(placeKey({ mapId: spot.mapId, placeId: spot.id }), 'market');
      break;
    case 'site':
      showPlace(spot.id, 'notes');
      break;
    case 'room':
      showPlace(spot.siteId, 'rooms', spot.id);
      break;
    case 'rumour': {
      const rumour = campaign.rumours[spot.id];
      if (rumour) showPlace(pageOf(campaign, rumour), 'notes');
      break;
    }
    case 'hex': {
      const map = campaign.maps[spot.mapId];
      const hex = map ? { ...localOnMap(map, spot.hex, spot.scale) } : null;
      show({ screen: 'travel', isEditingMap: true, mapId: spot.mapId, hex });
      break;
    }
    case 'pile': {
      const pile = campaign.piles[spot.id];
      if (pile?.inside) showPlace(pile.inside.siteId, 'rooms', pile.inside.whereId);
      else if (pile) turnTo(campaign, { kind: 'hex', mapId: pile.mapId, hex: pile.hex, scale: 'local' });
      break;
    }
    case 'thread':
    case 'band':
      show({ dialog: 'story' });
      break;
    case 'reminder':
      useSought.setState({ reminderId: spot.id }, true);
      show({ dialog: 'calendar' });
      break;
    case 'entry':
      useSought.setState({ entryId: spot.id }, true);
      show({ screen: 'journal' });
      break;
    case 'character':
      show({ screen: 'party', characterId: spot.id });
      break;
    case 'creature':
      show({ screen: 'bestiary', bestiaryTab: 'creatures', creatureId: spot.id });
      break;
    case 'spell':
      show({ screen: 'bestiary', bestiaryTab: 'spells', spellId: spot.id });
      break;
    case 'table':
      show({ screen: 'tables', tableId: spot.id });
      break;
  }
}

const FRAMES_TO_DRAW = 20;

/** What has no page of its own is a row in a list, marked with `data-spot`. */
function pointOut(key: string, framesLeft = FRAMES_TO_DRAW): void {
  requestAnimationFrame(() => {
    const row = document.querySelector(`[data-spot="${key}"]`);
    if (!row && framesLeft > 0) pointOut(key, framesLeft - 1);
    row?.scrollIntoView({ block: 'center' });
    row?.animate({ backgroundColor: ['var(--accent-wash)', 'var(--accent-wash)', 'transparent'] }, 2500);
  });
}

export function openSpot(spot: Spot): void {
  commitEditsInHand();
  const campaign = useCampaignStore.getState().open?.session.campaign;
  if (!campaign) return;
  show({ dialog: null });
  turnTo(campaign, spot);
  pointOut(spotKey(spot));
}
