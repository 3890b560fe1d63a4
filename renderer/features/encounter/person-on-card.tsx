import rawNames from '@assets/content/names.json';
import { namesSchema, type Person } from '@shared/model/story/people';
import { BookUser } from 'lucide-react';
import type { ReactElement } from 'react';
import type { UiAction } from '../../actions/registry';
import { IconButton } from '../../components/action-button';
import { InlineField } from '../../components/inline-field';
import { showPerson } from '../../store/view-store';
import { AttitudeSelect, editPerson } from '../places/person-fields';

const names = namesSchema.parse(rawNames);

export function keepPersonAction(encounterId: string): UiAction {
  return {
    id: 'keep-person',
    label: 'Keep one of them, by name',
    keys: ['n'],
    does: { type: 'keep-person', encounterId, names },
  };
}

/** A name that has only just been proposed is ready to be typed over. */
export function PersonOnCard({ person, isJustKept }: { person: Person; isJustKept: boolean }): ReactElement {
  return (
    <div className="row person-on-card">
      <InlineField
        className="grows is-quiet"
        label="Their name"
        value={person.name}
        hasFocusAtFirst={isJustKept}
        onCommit={(name) => editPerson(person, { name })}
      />
      <AttitudeSelect person={person} />
      <IconButton label="Open their page" icon={BookUser} does={() => showPerson(person.id)} />
    </div>
  );
}
