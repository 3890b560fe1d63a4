import './forecast.css';
import { orRefusal } from '@shared/base/refusal';
import type { Campaign } from '@shared/model/campaign/campaign';
import { FIGHTS_A_FORECAST } from '@shared/play/forecast/forecaster';
import { type Prospect, prospectOf, type Subject } from '@shared/play/forecast/set-up';
import { ignoredPowers, STALEMATE, TACTICS } from '@shared/views/forecast/caveats';
import { shownTally, shownTrial } from '@shared/views/forecast/odds';
import { type ReactElement, useMemo, useState } from 'react';
import { EditDialog } from '../../components/desk-dialog';
import { keyed } from '../../components/keyed';
import { Meter } from '../../components/meter';
import { Problem } from '../../components/problem';
import { show } from '../../store/view-store';
import { ChanceBar, Costs } from './odds-chart';
import { useForecast } from './use-forecast';

function Forecast({ trial, escape: getaway }: Prospect): ReactElement {
  const job = useMemo(() => ({ trials: [trial], fightsEach: FIGHTS_A_FORECAST }), [trial]);
  const {
    tallies: [soFar],
    done,
    isRunning,
    problem,
    stop,
  } = useForecast(job);
  const tally = soFar && shownTally(soFar);
  const { rulesName, unarmed, hitPoints } = shownTrial(trial);
  const ignored = ignoredPowers(trial);
  const played = `${(tally?.fights ?? 0).toLocaleString('en')} fights under ${rulesName}`;
  return (
    <>
      <div className="row forecast-progress">
        <small data-testid="fights-played">{done < 1 && !isRunning ? `Stopped after ${played}` : played}</small>
        {isRunning && <Meter fraction={done} />}
        {isRunning && (
          <button type="button" className="button" onClick={stop}>
            Stop
          </button>
        )}
        <Problem text={problem} />
      </div>
      <ul className="forecast-headlines" aria-label="The odds" aria-busy={isRunning}>
        {tally && (
          <>
            <ChanceBar label="Victory" estimate={tally.win} tone="good" />
            <ChanceBar label="At least one death" estimate={tally.anyDeath} tone="bad" />
            <ChanceBar label="A wipe" estimate={tally.wipe} tone="bad" />
            {tally.stalemates > 0 && <ChanceBar label="Stalemate" estimate={tally.stalemate} tone="ink" />}
          </>
        )}
        {typeof getaway === 'number' ? (
          <ChanceBar label="Or run, and get away" estimate={{ value: getaway, margin: 0 }} tone="ink" />
        ) : (
          <li className="muted">No odds of getting away. {getaway}</li>
        )}
      </ul>
      {unarmed && (
        <p>
          <strong>Fighting unarmed:</strong> {unarmed}. Weapons are added on the Party screen.
        </p>
      )}
      {tally && tally.stalemates > 0 && <p>{STALEMATE}</p>}
      {tally && <Costs tally={tally} hitPoints={hitPoints} />}
      <div className="forecast-pair">
        <section className="stack" aria-label="Tactics">
          <h3>Tactics</h3>
          <small>{TACTICS}</small>
        </section>
        <section className="stack" aria-label="Not played">
          <h3>Spells and powers not played</h3>
          <ul>
            {ignored.length === 0 && <li className="muted">None.</li>}
            {keyed(ignored).map(([key, { name, powers }]) => (
              <li key={key}>
                <small>
                  <strong>{name}:</strong> {powers}
                </small>
              </li>
            ))}
          </ul>
        </section>
      </div>
    </>
  );
}

export function ForecastDialog({ campaign, subject }: { campaign: Campaign; subject: Subject }): ReactElement {
  const [prospect] = useState(() => orRefusal(() => prospectOf(campaign, subject)));
  return (
    <EditDialog label="Fight or flee" className="is-wide forecast" onClose={() => show({ forecastOf: null })}>
      {typeof prospect === 'string' ? <Problem text={prospect} /> : <Forecast {...prospect} />}
    </EditDialog>
  );
}
