import './calendar.css';
import { capitalised, counted } from '@shared/base/text/wording';
import { type Calendar, dateText, daysIn, dayToDate, seasonSchema } from '@shared/model/calendar/calendar';
import { MOON_PHASES, moonPhase, moonPhaseName, moonTurn } from '@shared/model/calendar/moon';
import type { Campaign } from '@shared/model/campaign/campaign';
import { Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { IconButton, PlainButton } from '../../components/action-button';
import { CaptionedSelect, namesToOptions, type Option, Segmented, Select } from '../../components/choice-controls';
import { DeskDialog } from '../../components/desk-dialog';
import { CaptionedNumber, InlineField, NumberField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { attempt, run } from '../../store/campaign-store';
import { MonthView, MoonDisc } from './month-view';

const SEASONS = seasonSchema.options.map((id) => ({ id, label: capitalised(id) }));

function byPosition(labels: readonly string[]): Option[] {
  return labels.map((label, index) => ({ id: String(index), label }));
}

function MonthRow({ index, month }: { index: number; month: Calendar['months'][number] }): ReactElement {
  return (
    <tr>
      <td className="figure muted">{index + 1}</td>
      <td>
        <InlineField
          label={`Name of month ${index + 1}`}
          className="is-quiet"
          value={month.name}
          onCommit={(name) => attempt({ type: 'edit-month', index, name })}
        />
      </td>
      <td className="figure">
        <NumberField
          label={`Days in ${month.name}`}
          className="is-quiet"
          value={month.days}
          onCommit={(days) => attempt({ type: 'edit-month', index, days })}
        />
      </td>
      <td>
        <Select
          label={`Season of ${month.name}`}
          className="is-quiet"
          value={month.season}
          options={SEASONS}
          onChange={(season) => run({ type: 'edit-month', index, season })}
        />
      </td>
      <td>
        <div className="row">
          <IconButton
            label={`Add a month after ${month.name}`}
            icon={Plus}
            does={{ type: 'add-month', after: index }}
          />
          <IconButton label={`Remove ${month.name}`} icon={Trash2} does={{ type: 'remove-month', index }} />
        </div>
      </td>
    </tr>
  );
}

function TodayFields({ campaign: { calendar, today } }: { campaign: Campaign }): ReactElement {
  const date = dayToDate(calendar, today.day);
  return (
    <div className="stack">
      <h3 className="month-name">Today</h3>
      <div className="calendar-date-fields">
        <CaptionedNumber
          caption="Day"
          label="Day of the month"
          value={date.dayOfMonth}
          onCommit={(dayOfMonth) => attempt({ type: 'set-date', dayOfMonth })}
        />
        <CaptionedSelect
          caption="Month"
          label="This month"
          value={String(date.month)}
          options={byPosition(calendar.months.map(({ name }) => name))}
          onChange={(month) => run({ type: 'set-date', month: Number(month) })}
        />
        <CaptionedNumber label="Year" value={date.year} onCommit={(year) => attempt({ type: 'set-date', year })} />
      </div>
      <small>This renames the days. No time passes, and each reminder stays as many days away as it was.</small>
    </div>
  );
}

function MoonFields({ campaign: { calendar, today } }: { campaign: Campaign }): ReactElement {
  return (
    <div className="stack">
      <h3 className="month-name">The moon</h3>
      <div className="row fields">
        <CaptionedSelect
          caption="Tonight"
          label="The moon tonight"
          value={String(moonPhase(calendar, today.day))}
          options={byPosition(MOON_PHASES)}
          onChange={(phase) => run({ type: 'set-moon', phase: Number(phase) })}
        />
        <CaptionedNumber
          caption="Cycle, in days"
          label="Days in the moon's cycle"
          className="is-long"
          value={calendar.moon.cycleDays}
          onCommit={(cycleDays) => attempt({ type: 'set-moon', cycleDays })}
        />
      </div>
    </div>
  );
}

function CalendarEditor({ campaign }: { campaign: Campaign }): ReactElement {
  const { months } = campaign.calendar;
  return (
    <div className="calendar-body">
      <div className="month-table">
        <table className="data-table">
          <thead>
            <tr>
              <th className="figure">No.</th>
              <th>Month</th>
              <th className="figure">Days</th>
              <th>Season</th>
              <th>
                <span className="visually-hidden">Add or remove</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {keyed(months).map(([index, month]) => (
              <MonthRow key={index} index={index} month={month} />
            ))}
          </tbody>
        </table>
      </div>
      <section className="stack calendar-side">
        <TodayFields campaign={campaign} />
        <MoonFields campaign={campaign} />
        <small>
          A year has {counted(daysIn(months), 'day')} in {counted(months.length, 'month')}. A month's season chooses its
          weather table, in Settings.
        </small>
      </section>
    </div>
  );
}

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
