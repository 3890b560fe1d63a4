import './fight-log.css';
import { sumOf } from '@shared/base/dice/roll';
import { signed } from '@shared/base/text/wording';
import { eventsIn, type FightEvent } from '@shared/model/combat/fight-log';
import type { FightRecord } from '@shared/model/combat/fight-record';
import { describeEvent, isTold } from '@shared/views/combat/describe-event';
import { memo, type ReactElement, useLayoutEffect, useRef } from 'react';
import { keyed } from '../../components/keyed';
import { Die, Working } from '../../components/working';

function EventDice({ event }: { event: FightEvent }): ReactElement {
  return (
    <span className="log-dice">
      {(event.type === 'wounded' || event.type === 'healed') && event.roll && <Die roll={event.roll} />}
      {event.type === 'attacked' &&
        keyed(event.blows).map(([key, { roll, isHit }]) => roll && <Die key={key} roll={roll} isMarked={isHit} />)}
      {event.type === 'checked' &&
        keyed(event.rolls).map(([key, { roll, isPassed }]) => <Die key={key} roll={roll} isMarked={isPassed} />)}
    </span>
  );
}

function detailOf(event: FightEvent): ReactElement | null {
  if (event.type === 'attacked') return <Working label="Needed" parts={event.needed} />;
  if (event.type === 'wounded') return <Working label="Damage" parts={event.modifiers} />;
  if (event.type === 'checked') {
    return (
      <div>
        {keyed(event.workings).map(([key, working]) => (
          <Working key={key} {...working} />
        ))}
      </div>
    );
  }
  if (event.type !== 'initiative-rolled') return null;
  return (
    <ul className="log-initiative">
      {keyed(event.rolls).map(([key, { name, roll, modifiers }]) => (
        <li key={key}>
          {name} <Die roll={roll} /> {modifiers.map(({ label, value }) => `${signed(value)} ${label} `)}={' '}
          {roll.total + sumOf(modifiers)}
        </li>
      ))}
    </ul>
  );
}

const LogLine = memo(function LogLine({ event }: { event: FightEvent }): ReactElement {
  const detail = detailOf(event);
  const text = describeEvent(event);
  return (
    <li data-type={event.type}>
      {detail ? (
        <details>
          <summary>
            <EventDice event={event} />
            {text}
          </summary>
          {detail}
        </details>
      ) : (
        <>
          {event.type === 'healed' && <EventDice event={event} />}
          {text}
        </>
      )}
    </li>
  );
});

export function FightLog({ record, rulesName }: { record: FightRecord; rulesName: string }): ReactElement {
  const scroller = useRef<HTMLOListElement>(null);
  const log = eventsIn(record.log);
  useLayoutEffect(() => {
    const list = scroller.current;
    if (!list || log.length === 0) return;
    const showEnd = () => list.scrollTo({ top: list.scrollHeight });
    showEnd();
    const resizes = new ResizeObserver(showEnd);
    resizes.observe(list);
    return () => resizes.disconnect();
  }, [log.length]);
  return (
    <aside className="fight-log" aria-label="Log">
      <h3>
        {record.where} · {rulesName}
      </h3>
      <ol ref={scroller}>
        {record.area.length > 0 && <li className="muted">{record.area.join('. ')}.</li>}
        {log.length === 0 && <li className="muted">Every roll is written here, and opens to show its modifiers.</li>}
        {keyed(log.filter(isTold)).map(([key, event]) => (
          <LogLine key={key} event={event} />
        ))}
      </ol>
    </aside>
  );
}
