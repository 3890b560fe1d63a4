import { listedPeople } from '@shared/views/story/people';
import { UserPlus, Users } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButtons } from '../../components/action-button';
import { BrowseList } from '../../components/browse-list';
import { EmptyState } from '../../components/empty-state';
import { attempt, useCampaign } from '../../store/campaign-store';
import { showPerson, useView } from '../../store/view-store';
import { NameForm } from '../bestiary/name-form';
import { nextIdOf } from '../map-editor/editor';
import { PersonPage } from './person-page';

export function PeopleTab({ tabs }: { tabs: ReactNode }): ReactElement {
  const campaign = useCampaign();
  const { maps, people } = campaign;
  const items = useMemo(() => listedPeople({ maps, people }), [maps, people]);
  const wanted = useView(({ personId }) => personId);
  const person = people[wanted ?? ''] ?? people[items[0]?.id ?? ''];
  const [adding, setAdding] = useState<'person' | 'faction' | null>(null);
  const actions = [
    { id: 'new-person', label: 'New person', icon: UserPlus, keys: ['p'], does: () => setAdding('person') },
    { id: 'new-faction', label: 'New faction', icon: Users, does: () => setAdding('faction') },
  ] satisfies UiAction[];
  useActions('People', actions);

  function add(name: string): string | null {
    const refusal = attempt({ type: 'add-person', name, isFaction: adding === 'faction' });
    if (!refusal) showPerson(nextIdOf(campaign, 'person'));
    return refusal;
  }
  return (
    <div className="places-screen">
      <BrowseList
        title="People"
        items={items}
        selectedId={person?.id ?? null}
        onSelect={showPerson}
        headerExtras={<ActionButtons look="icon" actions={actions} />}
      >
        {tabs}
        {adding && (
          <NameForm
            key={adding}
            label={`New ${adding}`}
            example={adding === 'person' ? 'Hester Coombe' : 'The Salt Guild'}
            onAdd={add}
            onClose={() => setAdding(null)}
          />
        )}
      </BrowseList>
      {person ? (
        <PersonPage key={person.id} campaign={campaign} person={person} />
      ) : (
        <EmptyState icon={Users} title="Nobody yet">
          <p>A name is enough. You can also add people on a place’s page, or keep one from an encounter card with N.</p>
          <div className="row">
            <ActionButtons actions={actions} />
          </div>
        </EmptyState>
      )}
    </div>
  );
}
