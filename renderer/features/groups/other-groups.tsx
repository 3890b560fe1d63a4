import './groups.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import { nextGroup, shownGroups } from '@shared/views/groups/groups';
import { ArrowRightLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton, ActionMenu, IconButton } from '../../components/action-button';
import { rejoin, SPLIT_PARTY, turnTo } from './group-actions';

/** Where each is and what it is doing, and why it stopped the clock. */
export function OtherGroups({ campaign }: { campaign: Campaign }): ReactElement[] {
  const groups = shownGroups(campaign);
  const next = nextGroup(groups);
  return groups
    .filter(({ isShown }) => !isShown)
    .map((group) => (
      <section key={group.id} className={`row other-group ${group.news ? 'stop-note' : ''}`} aria-label={group.name}>
        <p className="grows" role={group.news ? 'status' : undefined}>
          <strong>{group.news ? `${group.name}: ${group.news}` : group.name}</strong>
          <small>{group.situation}</small>
        </p>
        {group.holdsClock ? (
          <ActionButton action={{ ...turnTo(group, next), label: 'Play it' }} />
        ) : (
          <>
            {group.hasMet && <ActionButton action={{ ...rejoin(group), label: 'Rejoin' }} />}
            <IconButton {...turnTo(group, next)} icon={ArrowRightLeft} />
          </>
        )}
        <ActionMenu label={`More for ${group.name}`} actions={[rejoin(group), SPLIT_PARTY]} />
      </section>
    ));
}
