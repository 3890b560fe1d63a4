import { oldestFirst } from '@shared/base/oldest-first';
import { typedNumber } from '@shared/base/text/typed-number';
import { counted } from '@shared/base/text/wording';
import { dateText, type Reminder } from '@shared/model/calendar/calendar';
import type { Campaign } from '@shared/model/campaign/campaign';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { IconButton } from '../../components/action-button';
import { Form, FormField, Problem } from '../../components/form';
import { InlineField, NumberField } from '../../components/inline-field';
import { attempt } from '../../store/campaign-store';
import { MonthGrid } from './month-grid';

function ReminderItem({ campaign, reminder }: { campaign: Campaign; reminder: Reminder }): ReactElement {
  const { id: reminderId, day, text } = reminder;
  const daysLeft = day - campaign.today.day;
  return (
    <li>
      <InlineField
        label="Reminder"
        className="is-quiet"
        value={text}
        onCommit={(typed) => attempt({ type: 'edit-reminder', reminderId, text: typed })}
      />
      <IconButton label={`Delete reminder: ${text}`} icon={Trash2} does={{ type: 'delete-reminder', reminderId }} />
      <small className="row">
        <span className="clipped grows">{dateText(campaign.calendar, day)}</span>
        {daysLeft > 0 && (
          <>
            in
            <NumberField
              label={`Days until: ${text}`}
              value={daysLeft}
              onCommit={(inDays) => attempt({ type: 'edit-reminder', reminderId, inDays })}
            />
            {daysLeft === 1 ? 'day' : 'days'}
          </>
        )}
        {daysLeft === 0 && 'today'}
        {daysLeft < 0 && `${counted(-daysLeft, 'day')} ago`}
      </small>
    </li>
  );
}

/** Those still to come, soonest first. A past one is listed while its day is chosen. */
function ReminderList({ campaign, chosenDay }: { campaign: Campaign; chosenDay: number }): ReactElement {
  const reminders = oldestFirst(campaign.reminders)
    .filter(({ day }) => day >= campaign.today.day || day === chosenDay)
    .sort((a, b) => a.day - b.day);
  if (reminders.length === 0) {
    return (
      <p className="muted">Nothing is due. Pick a day and write a reminder, and the march will stop at its dawn.</p>
    );
  }
  return (
    <ul className="reminder-list" aria-label="Reminders">
      {reminders.map((reminder) => (
        <ReminderItem key={reminder.id} campaign={campaign} reminder={reminder} />
      ))}
    </ul>
  );
}

const FURTHEST_SHOWN_DAYS = 999_999;

/** The chosen day and the form's "In days" are two ways to say the same thing, and each follows the other. */
export function MonthView({ campaign }: { campaign: Campaign }): ReactElement {
  const today = campaign.today.day;
  const [chosenDay, setChosenDay] = useState(today);
  const [daysText, setDaysText] = useState('');
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string | null>(null);

  function chooseDay(day: number): void {
    setChosenDay(day);
    setDaysText(day > today ? String(day - today) : '');
    setProblem(null);
  }

  function typeDays(typed: string): void {
    const days = typedNumber(typed);
    setDaysText(typed);
    setChosenDay(Number.isInteger(days) && days > 0 && days <= FURTHEST_SHOWN_DAYS ? today + days : today);
    setProblem(null);
  }

  function add(): void {
    const refusal =
      daysText.trim() === ''
        ? 'Pick a day after today, or say in how many days.'
        : attempt({ type: 'add-reminder', text, inDays: typedNumber(daysText) });
    setProblem(refusal);
    if (!refusal) setText('');
  }

  return (
    <div className="calendar-body">
      <MonthGrid campaign={campaign} chosenDay={chosenDay} onChoose={chooseDay} />
      <section className="stack calendar-side">
        <Form className="stack" onSend={add}>
          <FormField
            label="New reminder"
            placeholder="The ransom is due"
            value={text}
            onChange={setText}
            hasFocusAtFirst
          />
          <div className="row fields">
            <FormField label="In days" width={60} value={daysText} onChange={typeDays} />
            <small className="beside-fields grows">
              <span className="clipped">
                {chosenDay > today ? dateText(campaign.calendar, chosenDay) : 'or pick a day'}
              </span>
            </small>
            <button type="submit" className="button button-primary">
              Add
            </button>
          </div>
          <Problem text={problem} />
        </Form>
        <ReminderList campaign={campaign} chosenDay={chosenDay} />
      </section>
    </div>
  );
}
