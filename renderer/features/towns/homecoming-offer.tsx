import type { Campaign } from '@shared/model/campaign/campaign';
import { homecomingOffer } from '@shared/views/towns/homecoming';
import type { ReactElement } from 'react';
import { Trouble } from '../travel/troubles';
import { SHARE_OUT } from './town-actions';

export function HomecomingOffer({ campaign }: { campaign: Campaign }): ReactElement | null {
  const treasure = homecomingOffer(campaign);
  if (!treasure) return null;
  return (
    <Trouble name="Home again" actions={[{ id: 'share-out', label: 'Share out…', keys: ['x'], does: SHARE_OUT.does }]}>
      <strong>Home</strong> with {treasure}.
    </Trouble>
  );
}
