import { PlainButton } from '../../components/action-button';
import './calendar.css';
import { dateText } from '@shared/model/calendar/calendar';
import { moonPhaseName, moonTurn } from '@shared/model/calendar/moon';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type ReactElement, useState } from 'react';
import { namesToOptions, Segmented } from '../../components/choice-controls';
import { DeskDialog } from '../../components/desk-dialog';
import { CalendarEditor } from './calendar-editor';
import { MonthView, MoonDisc } from './month-view';

const PAGES = { month: 'Days and reminders', editor: 'Edit the calendar' };

export function CalendarDialog({ campaign, onClose }: { campaign: Campaign; onClose(): void }): ReactElement {
  const [page, setPage] = useState<keyof typeof PAGES>('month');
  const { calendar, today } = campaign;
  return (
    <DeskDialog label="Calendar" className="form-dialog calendar-dialog" onClose={onClose}>
      <div>
        <header className="row calendar-head">
          <MoonDisc turn={moonTurn(calendar, today.day)} size={32} />
          <div className="grows">
            <h2 className="clipped">{dateText(calendar, today.day)}</h2>
            <small>
              Day {today.day} · {moonPhaseName(calendar, today.day)}
            </small>
          </div>
          <Segmented
            label="Page of the calendar"
            value={page}
            options={namesToOptions(PAGES)}
            onChange={(id) => setPage(id)}
          />
          <PlainButton label="Done" keyName="Esc" onClick={onClose} />
        </header>
        {page === 'month' ? <MonthView campaign={campaign} /> : <CalendarEditor campaign={campaign} />}
      </div>
    </DeskDialog>
  );
}
