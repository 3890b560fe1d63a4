import { oldestFirst } from '@shared/base/oldest-first';
import { capitalised } from '@shared/base/text/wording';
import { dateText, dayToDate } from '@shared/model/calendar/calendar';
import { moonPhaseName, moonTurn } from '@shared/model/calendar/moon';
import type { Campaign } from '@shared/model/campaign/campaign';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useLayoutEffect, useRef } from 'react';
import { ActionButton, IconButton } from '../../components/action-button';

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
  const { calendar, today, reminders } = campaign;
  const due = oldestFirst(reminders).filter((reminder) => reminder.day === day);
  const texts = due.map(({ text }) => text);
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

export function MonthGrid(props: Props): ReactElement {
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
