import './to-do.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { ToDoId } from '@shared/model/campaign/to-do';
import { shownGiving, shownToDo } from '@shared/views/settings/to-do';
import { Circle, CircleCheck, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { fireAction, perform, type UiAction, useActions } from '../../actions/registry';
import { ActionButton, IconButton } from '../../components/action-button';
import { type MapTool, show } from '../../store/view-store';
import { offerText } from '../import-export/import-actions';
import { GiveTableDialog } from './give-table-dialog';

export function editMapWith(mapTool: MapTool): void {
  show({ screen: 'travel', isEditingMap: true, mapId: null, hex: null, mapTool });
}

const openImport = (): void => offerText('');

export function ToDoList({ campaign }: { campaign: Campaign }): ReactElement | null {
  const [isGiving, setIsGiving] = useState(false);
  const steps = shownToDo(campaign);
  const leads: Record<ToDoId, UiAction['does']> = {
    scan: () => editMapWith('numbers'),
    paint: () => editMapWith('terrain'),
    place: () => fireAction('place'),
    party: () => show({ screen: 'party' }),
    rations: () => document.querySelector<HTMLElement>('input[aria-label=Rations]')?.focus(),
    key: openImport,
    creatures: openImport,
    tables: openImport,
    'land-table': () => (shownGiving(campaign).proposedId ? setIsGiving(true) : 'Import or write a table first.'),
  };
  const dismissAll: UiAction = {
    id: 'dismiss-to-do',
    label: 'Dismiss the list',
    does: { type: 'dismiss-to-do', ids: steps.map(({ id }) => id) },
  };
  const actions = steps.map(({ id, label }) => ({ id: `to-do-${id}`, label, does: leads[id] }));
  useActions('Left to do', steps.length > 0 ? [...actions, dismissAll] : []);
  if (steps.length === 0) return null;
  return (
    <section className="to-do" aria-label="Left to do">
      <header className="row">
        <h3 className="grows">Left to do</h3>
        <ActionButton action={dismissAll} look="quiet" />
      </header>
      <ul>
        {steps.map(({ id, label, isDone, tally }) => (
          <li key={id} className="row" data-is-done={isDone}>
            <button type="button" className="row grows" onClick={() => perform({ label, does: leads[id] })}>
              {isDone ? <CircleCheck size={15} role="img" aria-label="Done:" /> : <Circle size={15} aria-hidden />}
              <span className="grows">{label}</span>
              {tally && <small>{tally}</small>}
            </button>
            <IconButton label={`Dismiss “${label}”`} icon={X} does={{ type: 'dismiss-to-do', ids: [id] }} />
          </li>
        ))}
      </ul>
      {isGiving && <GiveTableDialog campaign={campaign} onClose={() => setIsGiving(false)} />}
    </section>
  );
}
