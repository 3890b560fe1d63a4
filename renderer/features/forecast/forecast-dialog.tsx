import { PlainButton } from '../../components/action-button';
import './forecast.css';
import { orRefusal } from '@shared/base/refusal';
import { percent, tenths } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { FIGHTS_A_FORECAST } from '@shared/play/forecast/forecaster';
import { type Prospect, prospectOf, type Subject } from '@shared/play/forecast/set-up';
import {
  ignoredPowers,
  type ShownTally,
  STALEMATE,
  shownTally,
  shownTrial,
  TACTICS,
} from '@shared/views/forecast/odds';
import { type ReactElement, useMemo, useState } from 'react';
import { EditDialog } from '../../components/desk-dialog';
import { Problem } from '../../components/form';
import { keyed } from '../../components/keyed';
import { Meter } from '../../components/meter';
import { show } from '../../store/view-store';
import { useForecast } from './use-forecast';

interface BarProps {
  label: string;
  estimate: { value: number; margin: number };
  tone: 'good' | 'bad' | 'ink';
  /** A larger chance that holds this one, drawn paler behind it. */
  within?: number;
}

/** A chance as a bar, with its margin of error as a whisker. */
function ChanceBar({ label, estimate: { value, margin }, tone, within = 0 }: BarProps): ReactElement {
  const [low, high] = [Math.max(0, value - margin), Math.min(1, value + margin)];
  return (
    <li className="chance-bar" data-tone={tone}>
      <span className="clipped">{label}</span>
      <span className="chance-track" aria-hidden>
        <span className="chance-within" style={{ width: percent(within, 2) }} />
        <span className="chance-value" style={{ width: percent(value, 2) }} />
        {margin > 0 && (
          <span className="chance-margin" style={{ left: percent(low, 2), width: percent(high - low, 2) }} />
        )}
      </span>
      <strong>{percent(value, 1)}</strong>{' '}
      <small>{margin > 0 ? `± ${(100 * margin).toFixed(margin < 0.001 ? 2 : 1)}` : 'exact'}</small>
    </li>
  );
}

function LossChart({ byLoss, fights }: ShownTally): ReactElement {
  const most = Math.max(1, ...byLoss);
  return (
    <div>
      <div
        className="odds-chart"
        role="img"
        aria-label={`Fights by the tenth of its hit points that the party lost: ${byLoss.join(', ')}`}
      >
        {keyed(byLoss).map(([tenth, count]) => (
          <span
            key={tenth}
            title={`Lost ${tenth * 10} to ${tenth * 10 + 10}%: ${percent(count / fights, 1)} of fights`}
            style={{ height: percent(count / most) }}
          />
        ))}
      </div>
      <small className="odds-axis">
        <span>none lost</span>
        <span>half</span>
        <span>all</span>
      </small>
    </div>
  );
}

function Costs({ tally, hitPoints }: { tally: ShownTally; hitPoints: number }): ReactElement {
  const { rounds, hitPointsLost, fights, risks, stalemates, hasSurvivors } = tally;
  return (
    <div className="forecast-pair">
      <section className="stack" aria-label="Each character’s risk">
        <h3>Risk of death{hasSurvivors && ', and paler, of falling'}</h3>
        <ul>
          {keyed(risks).map(([key, risk]) => (
            <ChanceBar key={key} {...risk} tone="bad" />
          ))}
        </ul>
      </section>
      <section className="stack" aria-label="The cost">
        <h3>The cost, on average</h3>
        <p>
          <strong>{tenths(hitPointsLost.value)}</strong> <small>± {hitPointsLost.margin.toFixed(1)}</small> of{' '}
          {hitPoints} hit points
          {stalemates < fights && (
            <>
              , in <strong>{tenths(rounds.value)}</strong> <small>± {rounds.margin.toFixed(2)}</small> rounds
            </>
          )}
        </p>
        <LossChart {...tally} />
      </section>
    </div>
  );
}

function Forecast({ trial, escape: getaway }: Prospect): ReactElement {
  const job = useMemo(() => ({ trials: [trial], fightsEach: FIGHTS_A_FORECAST }), [trial]);
  const { tallies, done, isRunning, problem, stop } = useForecast(job);
  const tally = tallies[0] && shownTally(tallies[0]);
  const { rulesName, unarmed, hitPoints } = shownTrial(trial);
  const ignored = ignoredPowers(trial);
  const played = `${(tally?.fights ?? 0).toLocaleString('en')} fights under ${rulesName}`;
  return (
    <>
      <div className="row forecast-progress">
        <small data-testid="fights-played">{done < 1 && !isRunning ? `Stopped after ${played}` : played}</small>
        {isRunning && <Meter fraction={done} />}
        {isRunning && <PlainButton label="Stop" onClick={stop} />}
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
