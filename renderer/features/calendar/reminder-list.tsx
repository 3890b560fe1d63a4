import { counted } from '@shared/base/text/wording';
import { dateText, type Reminder } from '@shared/model/calendar/calendar';
import type { Campaign } from '@shared/model/campaign/campaign';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../components/action-button';
import { InlineField, NumberField } from '../../components/inline-field';
import { attempt } from '../../store/campaign-store';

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
export function ReminderList({ campaign, chosenDay }: { campaign: Campaign; chosenDay: number }): ReactElement {
  const reminders = Object.values(campaign.reminders)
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
