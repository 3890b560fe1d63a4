import './groups.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import { nextGroup, shownGroups } from '@shared/views/groups/groups';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { writtenKey } from '../../actions/key-names';
import { useActions } from '../../actions/registry';
import { recordsToOptions, Select } from '../../components/choice-controls';
import { attempt } from '../../store/campaign-store';
import { useView } from '../../store/view-store';
import { NEXT_GROUP_KEY, rejoin, SPLIT_PARTY, turnTo } from './group-actions';

/** It draws nothing while the party is whole. */
export function GroupSwitcher({ campaign }: { campaign: Campaign }): ReactElement | null {
  const groups = shownGroups(campaign);
  const others = groups.filter(({ isShown }) => !isShown);
  const next = nextGroup(groups);
  // A fight has a Split of its own.
  const isInFight = useView((view) => view.screen === 'fight');
  useActions('Groups', [
    ...(isInFight ? [] : [SPLIT_PARTY]),
    ...others.map((group) => turnTo(group, next)),
    ...others.map(rejoin),
  ]);
  if (!next) return null;
  return (
    <span
      className="row top-bar-item group-switcher"
      data-has-news={others.some(({ news }) => news)}
      title={`${writtenKey(NEXT_GROUP_KEY)} turns to ${next.name}`}
    >
      <Users size={16} aria-hidden />
      <Select
        className="is-quiet"
        label="Group"
        value={campaign.party.id}
        options={recordsToOptions(groups)}
        onChange={(partyId) => attempt({ type: 'show-party', partyId })}
      />
    </span>
  );
}
