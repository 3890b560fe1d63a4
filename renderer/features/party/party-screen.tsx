import './party.css';
import { roster } from '@shared/party/roster';
import { campaignRules } from '@shared/rule-sets/registry';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '../../components/empty-state';
import { useCampaign } from '../../store/campaign-store';
import { useView } from '../../store/view-store';
import { AddMemberForm } from './add-member-form';
import { CharacterEditor } from './character-editor';
import { RosterTable } from './roster-table';

export function PartyScreen(): ReactElement {
  const campaign = useCampaign();
  const characters = roster(campaign);
  const rules = campaignRules(campaign);
  const chosen = campaign.characters[useView((view) => view.characterId) ?? ''] ?? characters[0];
  return (
    <div className="party-screen">
      <div className="pane">
        <h1>Party</h1>
        {chosen && <RosterTable characters={characters} rules={rules} chosenId={chosen.id} />}
        <AddMemberForm />
      </div>
      <div className="pane is-side character-pane">
        {chosen ? (
          <CharacterEditor key={chosen.id} character={chosen} rules={rules} />
        ) : (
          <EmptyState icon={Users} title="Nobody here yet">
            <p>
              A name and hit points are enough to add someone. Class, armour and weapons can follow whenever they
              matter.
            </p>
          </EmptyState>
        )}
      </div>
    </div>
  );
}
