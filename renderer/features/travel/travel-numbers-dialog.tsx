import { idsOf } from '@shared/base/fields';
import { typedNumber } from '@shared/base/text/typed-number';
import type { Campaign } from '@shared/model/campaign/campaign';
import {
  ALL_TRAVEL_NUMBERS,
  ownTravelNumber,
  TRAVEL_NUMBERS,
  travelNumberById,
  WEATHER_EFFECTS,
  weatherNumberId,
} from '@shared/model/travel/travel-numbers';
import { WEATHERS } from '@shared/model/travel/weather';
import { shownTravelRules } from '@shared/views/travel/options';
import type { ReactElement } from 'react';
import { EditDialog } from '../../components/desk-dialog';
import { InlineField } from '../../components/inline-field';
import { attempt } from '../../store/campaign-store';

function NumberCell({ campaign, id }: { campaign: Campaign; id: string }): ReactElement {
  return (
    <td data-is-changed={ownTravelNumber(campaign, id) !== undefined}>
      <InlineField
        className="is-number"
        label={ALL_TRAVEL_NUMBERS.get(id)?.label ?? id}
        value={String(Number(travelNumberById(campaign, id)?.toFixed(3)))}
        onCommit={(text) =>
          attempt({ type: 'set-travel-number', id, value: text.trim() === '' ? null : typedNumber(text) })
        }
      />
    </td>
  );
}

export function TravelNumbersDialog({ campaign, onClose }: { campaign: Campaign; onClose(): void }): ReactElement {
  const { name, numbers, weathers } = shownTravelRules(campaign);
  return (
    <EditDialog label={`${name} travel rules`} className="is-wide" onClose={onClose}>
      <small>Empty a field to put the usual number back. Each terrain’s own numbers are in the map editor.</small>
      <div className="travel-numbers">
        <table>
          <tbody>
            {numbers.map((id) => (
              <tr key={id}>
                <th scope="row">{TRAVEL_NUMBERS[id].label}</th>
                <NumberCell campaign={campaign} id={id} />
              </tr>
            ))}
          </tbody>
        </table>
        {weathers.length > 0 && (
          <table>
            <thead>
              <tr>
                <th>Weather</th>
                {Object.values(WEATHER_EFFECTS).map(({ label }) => (
                  <th key={label}>{label}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {weathers.map((weatherId) => (
                <tr key={weatherId}>
                  <th scope="row">{WEATHERS[weatherId].name}</th>
                  {idsOf(WEATHER_EFFECTS).map((effect) => (
                    <NumberCell key={effect} campaign={campaign} id={weatherNumberId(weatherId, effect)} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </EditDialog>
  );
}
