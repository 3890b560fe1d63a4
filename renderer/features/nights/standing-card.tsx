import './nights.css';
import { shownStanding } from '@shared/views/nights/standing';
import { X } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useActions } from '../../actions/registry';
import { ActionButton, IconButton } from '../../components/action-button';
import { keyed } from '../../components/keyed';
import { useCampaign } from '../../store/campaign-store';
import { show, useView } from '../../store/view-store';
import { END_NIGHT, recapAction, SHOW_STANDING } from './night-actions';

const close = (): void => show({ showsStanding: false });

function Lines({ heading, lines }: { heading: string; lines: readonly string[] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <section>
      <h3>{heading}</h3>
      <ul>
        {keyed(lines).map(([key, line]) => (
          <li key={key} className="prose">
            {line}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** It takes neither the focus nor a key, and goes as soon as the referee does anything else. */
function StandingCard(): ReactElement {
  const campaign = useCampaign();
  const screen = useView((view) => view.screen);
  const [first] = useState(() => ({ campaign, screen, standing: shownStanding(campaign) }));
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (campaign !== first.campaign || screen !== first.screen) close();
  }, [campaign, screen, first]);
  useEffect(() => {
    const stop = new AbortController();
    const listening = { signal: stop.signal, capture: true };
    const isInCard = ({ target }: Event): boolean => target instanceof Node && card.current?.contains(target) === true;
    window.addEventListener('pointerdown', (event) => isInCard(event) || close(), listening);
    window.addEventListener(
      'keydown',
      (event) => {
        const isOnlyMoving = ['Tab', 'Shift', 'Alt', 'Meta', 'Control'].includes(event.key);
        if (event.key === 'Escape' || !(isOnlyMoving || isInCard(event))) close();
      },
      listening,
    );
    return () => stop.abort();
  }, []);

  const { date, groups, night, due, threads } = first.standing;
  return (
    <aside className="floats stack standing" aria-label="Where things stand" ref={card}>
      <header className="row">
        <h2>Where things stand</h2>
        <small className="grows">{date}</small>
        <IconButton label="Close" icon={X} keys={['Escape']} does={close} />
      </header>
      {keyed(groups).map(([key, { place, state }]) => (
        <p key={key} className="prose">
          <strong>{place}.</strong> {state}
        </p>
      ))}
      <Lines heading="About to fall due" lines={[...groups.flatMap(({ needs }) => needs), ...due]} />
      <Lines heading={night.heading} lines={night.lines} />
      <Lines heading="Open threads" lines={threads} />
      <footer>
        <ActionButton action={recapAction(night.number)} />
      </footer>
    </aside>
  );
}

/** Offers the actions of game nights on every screen. */
export function GameNights(): ReactElement | null {
  useActions('Game night', [END_NIGHT, recapAction(null), SHOW_STANDING]);
  return useView((view) => view.showsStanding) ? <StandingCard /> : null;
}
