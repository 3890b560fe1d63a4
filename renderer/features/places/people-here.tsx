import type { Campaign } from '@shared/model/campaign/campaign';
import type { PlaceLink } from '@shared/model/story/people';
import { peopleAt } from '@shared/views/story/people';
import { type ReactElement, useRef, useState } from 'react';
import { useActions } from '../../actions/registry';
import { Checkbox } from '../../components/choice-controls';
import { Form } from '../../components/form';
import { DraftInput } from '../../components/inline-field';
import { LiveText } from '../../components/live-text';
import { run } from '../../store/campaign-store';
import { showPerson } from '../../store/view-store';
import { AttitudeSelect, editPerson } from './person-fields';

export function PeopleHere({ campaign, place }: { campaign: Campaign; place: PlaceLink | null }): ReactElement {
  const [name, setName] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useActions('People', [
    { id: 'add-person', label: 'Add someone here', keys: ['p'], does: () => field.current?.focus() },
  ]);
  return (
    <section className="people-here" aria-label="Who is here">
      <h3>Who is here</h3>
      <ul>
        {peopleAt(campaign, place).map(({ person, isSlain }) => (
          <li key={person.id} aria-label={person.name}>
            <div className="row">
              <button type="button" className="clipped person-name" onClick={() => showPerson(person.id)}>
                {person.name}
              </button>
              <small className="grows">{isSlain ? 'slain' : person.isFaction && 'faction'}</small>
              <AttitudeSelect person={person} />
              <Checkbox
                label="Met"
                isChecked={person.metAt !== undefined}
                onChange={(isMet) => editPerson(person, { isMet })}
              />
            </div>
            <LiveText text={person.line} />
          </li>
        ))}
      </ul>
      <Form className="adding-line" onSend={() => run({ type: 'add-person', name, place }) && setName('')}>
        <DraftInput
          ref={field}
          label="Name of someone new"
          placeholder="Add someone: a name is enough"
          value={name}
          onChange={setName}
          onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
        />
        <kbd aria-hidden>P</kbd>
      </Form>
    </section>
  );
}
