import { idsOf } from '@shared/base/fields';
import { typedNumber } from '@shared/base/text/typed-number';
import { roughPercent } from '@shared/base/text/wording';
import { seasonSchema } from '@shared/model/calendar/calendar';
import type { Campaign } from '@shared/model/campaign/campaign';
import { WEATHERS } from '@shared/model/travel/weather';
import { totalWeight } from '@shared/model/travel/weather-tables';
import { partyMap } from '@shared/model/world/world';
import { RotateCcw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { Segmented } from '../../components/choice-controls';
import { InlineField, NumberField } from '../../components/inline-field';
import { attempt } from '../../store/campaign-store';
import { CLIMATES } from '../map-editor/fields';

const RESET: UiAction = {
  id: 'reset-weather-tables',
  label: 'Reset all weather tables',
  icon: RotateCcw,
  does: { type: 'reset-weather-tables' },
};

interface CellProps {
  label: string;
  weight: number;
  total: number;
  onCommit(weight: number): string | null;
}

/** A blank stands for no weight, so that the weather a season does have stands out. */
function WeightCell({ label, weight, total, onCommit }: CellProps): ReactElement {
  const chance = weight / total;
  return (
    <td>
      <div className="row">
        <InlineField
          label={label}
          className={`is-number ${weight === 0 ? 'is-quiet' : ''}`}
          placeholder="–"
          value={weight === 0 ? '' : String(weight)}
          onCommit={(text) => onCommit(text.trim() === '' ? 0 : typedNumber(text))}
        />
        {weight > 0 && <small>{roughPercent(chance)}</small>}
      </div>
    </td>
  );
}

export function WeatherEditor({ campaign }: { campaign: Campaign }): ReactElement {
  const [climate, setClimate] = useState(partyMap(campaign).climate);
  const { weights, persistencePercent } = campaign.weatherTables;
  useActions('Settings', [RESET]);
  return (
    <>
      <div className="row">
        <div className="grows">
          <Segmented label="Climate" value={climate} options={CLIMATES} onChange={(id) => setClimate(id)} />
        </div>
        <ActionButton look="quiet" action={RESET} />
      </div>
      <small>Each map has a climate. Type any weights: beside each is the chance that it gives on a fresh roll.</small>
      <table className="data-table weather-table">
        <thead>
          <tr>
            <th>Weather</th>
            {seasonSchema.options.map((season) => (
              <th key={season}>{season}</th>
            ))}
          </tr>
        </thead>
        <tbody key={climate}>
          {idsOf(WEATHERS).map((weatherId) => (
            <tr key={weatherId}>
              <th scope="row">{WEATHERS[weatherId].name}</th>
              {seasonSchema.options.map((season) => (
                <WeightCell
                  key={season}
                  label={`${WEATHERS[weatherId].name} in ${season}`}
                  weight={weights[climate][season][weatherId] ?? 0}
                  total={totalWeight(weights[climate][season])}
                  onCommit={(weight) => attempt({ type: 'set-weather-weight', climate, season, weatherId, weight })}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        Yesterday's weather holds, with no fresh roll, on
        <NumberField
          label="Chance that the weather holds"
          value={persistencePercent}
          onCommit={(chance) => attempt({ type: 'set-weather-persistence', percent: chance })}
        />
        days in 100.
      </div>
    </>
  );
}
