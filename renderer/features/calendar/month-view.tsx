import { oldestFirst } from '@shared/base/oldest-first';
import { typedNumber } from '@shared/base/text/typed-number';
import { capitalised, counted } from '@shared/base/text/wording';
import { dateText, dayToDate, nextDayOf, type Reminder } from '@shared/model/calendar/calendar';
import { moonPhaseName, moonTurn } from '@shared/model/calendar/moon';
import type { Campaign } from '@shared/model/campaign/campaign';
import { spotKey } from '@shared/model/world/spot';
import { linkWords } from '@shared/views/notes/plain-notes';
import { dueOn, shownDue } from '@shared/views/story/due';
import { AlarmClock, ChevronLeft, ChevronRight, Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { ActionButton, IconButton } from '../../components/action-button';
import { Form, FormField, Problem } from '../../components/form';
import { NumberField } from '../../components/inline-field';
import { LiveNote } from '../../components/live-note';
import { attempt } from '../../store/campaign-store';
import { openSpot, useSought } from '../../store/open-spot';

const RADIUS = 7;

/** The moon as it looks `turn` of the way from one full moon to the next. */
export function MoonDisc({ turn, size = 14 }: { turn: number; size?: number }): ReactElement {
  const bulge = Math.cos(2 * Math.PI * turn);
  const isWaxing = turn > 0.5;
  const limb = `A${RADIUS} ${RADIUS} 0 0 ${isWaxing ? 1 : 0} 0 ${RADIUS}`;
  const shadowEdge = `A${Math.abs(bulge) * RADIUS} ${RADIUS} 0 0 ${isWaxing === bulge > 0 ? 1 : 0} 0 ${-RADIUS}`;
  return (
    <svg className="moon-disc" width={size} height={size} viewBox="-8 -8 16 16" aria-hidden="true">
      <circle r={RADIUS + 0.4} />
      <path d={`M0 ${-RADIUS}${limb}${shadowEdge}Z`} />
    </svg>
  );
}

interface Props {
  campaign: Campaign;
  /** The month shown is the one that holds this day. */
  chosenDay: number;
  onChoose(day: number): void;
}

interface DayProps extends Props {
  day: number;
  dayOfMonth: number;
  onKeyDown(event: KeyboardEvent): void;
}

function DayCell({ campaign, chosenDay, onChoose, day, dayOfMonth, onKeyDown }: DayProps): ReactElement {
  const { calendar, today } = campaign;
  const texts = dueOn(campaign, day).map(({ text }) => text);
  const description = [dateText(calendar, day), moonPhaseName(calendar, day), ...texts].join(', ');
  return (
    <button
      type="button"
      className="month-day"
      aria-label={description}
      aria-current={day === today.day ? 'date' : undefined}
      aria-pressed={day === chosenDay}
      data-is-past={day < today.day}
      title={description}
      tabIndex={day === chosenDay ? 0 : -1}
      onClick={() => onChoose(day)}
      onKeyDown={onKeyDown}
    >
      <strong>{dayOfMonth}</strong>
      <MoonDisc turn={moonTurn(calendar, day)} />
      {day === today.day && texts.length === 0 && <span className="caption">Today</span>}
      {texts.length > 0 && <span className="month-day-reminders">{texts.join('; ')}</span>}
    </button>
  );
}

function MonthGrid(props: Props): ReactElement {
  const { campaign, chosenDay, onChoose } = props;
  const { year, month, dayOfMonth } = dayToDate(campaign.calendar, chosenDay);
  const { name = '', days = 1, season = '' } = campaign.calendar.months[month] ?? {};
  const firstDay = chosenDay - dayOfMonth + 1;
  const lastMonthsDays = campaign.calendar.months.at(month - 1)?.days ?? 1;
  // The calendar has no weeks, so the rows are whichever length comes out even.
  const columns = days % 6 === 0 ? 6 : 7;
  const grid = useRef<HTMLDivElement>(null);
  const isSteering = useRef(false);

  useLayoutEffect(() => {
    if (isSteering.current) grid.current?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
    isSteering.current = false;
  });

  function steer(event: KeyboardEvent): void {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: firstDay - lastMonthsDays - chosenDay,
      PageDown: firstDay + days - chosenDay,
      Home: campaign.today.day - chosenDay,
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    isSteering.current = true;
    onChoose(chosenDay + step);
  }

  const turnTo = (label: string, day: number) => ({ id: label, label, does: () => onChoose(day) });
  return (
    <section className="stack">
      <header className="row">
        <h3 className="month-name clipped">
          {name} {year}
        </h3>
        <small className="grows">{capitalised(season)}</small>
        <IconButton {...turnTo('Previous month', firstDay - lastMonthsDays)} icon={ChevronLeft} />
        <ActionButton look="quiet" action={turnTo('Today', campaign.today.day)} />
        <IconButton {...turnTo('Next month', firstDay + days)} icon={ChevronRight} />
      </header>
      <div className="month-grid" ref={grid} style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}>
        {Array.from({ length: days }, (_, index) => index + 1).map((date) => (
          <DayCell key={date} {...props} day={firstDay + date - 1} dayOfMonth={date} onKeyDown={steer} />
        ))}
      </div>
    </section>
  );
}

function ReminderItem({ campaign, reminder }: { campaign: Campaign; reminder: Reminder }): ReactElement {
  const { id: reminderId, day, everyDays } = reminder;
  const text = linkWords(reminder.text);
  const daysLeft = day - campaign.today.day;
  return (
    <li data-spot={spotKey({ kind: 'reminder', id: reminderId })}>
      <LiveNote
        isOneLine
        label="Reminder"
        className="is-quiet"
        value={reminder.text}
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
      {everyDays !== undefined && (
        <small className="row">
          <span className="grows" />
          then every
          <NumberField
            label={`Days between: ${text}`}
            value={everyDays}
            onCommit={(days) => attempt({ type: 'edit-reminder', reminderId, everyDays: days })}
          />
          {everyDays === 1 ? 'day' : 'days'}
        </small>
      )}
    </li>
  );
}

/** Those still to come, soonest first, and then the threads' clocks. A past one is listed while its day is chosen. */
function ReminderList({ campaign, chosenDay }: { campaign: Campaign; chosenDay: number }): ReactElement {
  const reminders = oldestFirst(campaign.reminders)
    .map((each) => ({ ...each, day: nextDayOf(each, campaign.today.day + 1) }))
    .filter(({ day }) => day >= campaign.today.day || day === chosenDay)
    .sort((a, b) => a.day - b.day);
  const clocks = shownDue(campaign).filter(({ kind }) => kind === 'clock');
  if (reminders.length + clocks.length === 0) {
    return (
      <p className="muted">Nothing is due. Pick a day and write a reminder, and the march will stop at its dawn.</p>
    );
  }
  return (
    <ul className="reminder-list" aria-label="Reminders">
      {reminders.map((reminder) => (
        <ReminderItem key={reminder.id} campaign={campaign} reminder={reminder} />
      ))}
      {clocks.map(({ id, day, text, when }) => (
        <li key={id}>
          <p className="reminder-clock">{text}</p>
          <IconButton
            label={`Open the thread: ${text}`}
            icon={AlarmClock}
            does={() => openSpot({ kind: 'thread', id })}
          />
          <small className="row">
            <span className="clipped grows">{dateText(campaign.calendar, day)}</span>
            {when}
          </small>
        </li>
      ))}
    </ul>
  );
}

const FURTHEST_SHOWN_DAYS = 999_999;

/** The chosen day and the form's "In days" are two ways to say the same thing, and each follows the other. */
export function MonthView({ campaign }: { campaign: Campaign }): ReactElement {
  const today = campaign.today.day;
  const [chosenDay, setChosenDay] = useState(
    () => campaign.reminders[useSought.getState().reminderId ?? '']?.day ?? today,
  );
  useEffect(() => useSought.setState({}, true), []);
  const [daysText, setDaysText] = useState('');
  const [everyText, setEveryText] = useState('');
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
        : attempt({
            type: 'add-reminder',
            text,
            inDays: typedNumber(daysText),
            everyDays: typedNumber(everyText.trim() || '0'),
          });
    setProblem(refusal);
    if (refusal) return;
    setText('');
    setEveryText('');
  }

  return (
    <div className="calendar-body">
      <MonthGrid campaign={campaign} chosenDay={chosenDay} onChoose={chooseDay} />
      <section className="stack calendar-side">
        <Form className="stack" onSend={add}>
          <FormField
            label="New reminder"
            takesLinks
            placeholder="The ransom is due"
            value={text}
            onChange={setText}
            hasFocusAtFirst
          />
          <div className="row fields">
            <FormField label="In days" width={60} value={daysText} onChange={typeDays} />
            <FormField label="Every" width={60} placeholder="once" value={everyText} onChange={setEveryText} />
            <span className="grows" />
            <button type="submit" className="button button-primary">
              Add
            </button>
          </div>
          <small className="clipped">
            {chosenDay > today ? `On ${dateText(campaign.calendar, chosenDay)}` : 'Or pick its day in the month.'}
          </small>
          <Problem text={problem} />
        </Form>
        <ReminderList campaign={campaign} chosenDay={chosenDay} />
      </section>
    </div>
  );
}
