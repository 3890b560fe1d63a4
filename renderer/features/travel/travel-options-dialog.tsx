import { idsOf } from '@shared/base/fields';
import { typedNumber } from '@shared/base/text/typed-number';
import { capitalised } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { SUPPLIES } from '@shared/model/party/inventory';
import {
  ALL_TRAVEL_NUMBERS,
  ownTravelNumber,
  TRAVEL_NUMBERS,
  travelNumberById,
  WEATHER_EFFECTS,
  weatherNumberId,
} from '@shared/model/travel/travel-numbers';
import { WEATHERS } from '@shared/model/travel/weather';
import { larderOf } from '@shared/play/goods/larder';
import { shownAids, shownTravelRules } from '@shared/views/travel/options';
import type { ReactElement } from 'react';
import { Checkbox } from '../../components/choice-controls';
import { EditDialog } from '../../components/desk-dialog';
import { CaptionedNumber, InlineField } from '../../components/inline-field';
import { attempt, run } from '../../store/campaign-store';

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

export function TravelOptionsDialog({ campaign, onClose }: { campaign: Campaign; onClose(): void }): ReactElement {
  const { party } = campaign;
  return (
    <EditDialog label="Navigation, weather and supplies" onClose={onClose}>
      <Checkbox
        label="The party can get lost"
        explanation="It is rolled for once a day, off road, trail and river."
        isChecked={party.checksNavigation}
        onChange={(checksNavigation) => run({ type: 'change-travel', checksNavigation })}
      />
      <div className="check-columns">
        {shownAids(campaign).map(({ aid, label }) => {
          const others = party.aids.filter((each) => each !== aid);
          return (
            <Checkbox
              key={aid}
              label={label}
              isChecked={party.aids.includes(aid)}
              onChange={(isChecked) => run({ type: 'change-travel', aids: isChecked ? [...others, aid] : others })}
            />
          );
        })}
      </div>
      <Checkbox
        label="Roll the weather each dawn"
        explanation="Its tables are in Settings. The top bar changes today’s."
        isChecked={campaign.rollsWeather}
        onChange={(rollsWeather) => run({ type: 'change-travel', rollsWeather })}
      />
      <div className="row fields">
        {SUPPLIES.map((supply) => (
          <CaptionedNumber
            key={supply}
            caption={supply}
            className="is-long"
            label={capitalised(supply)}
            value={larderOf(campaign)[supply]}
            takesChanges
            onCommit={(amount) => attempt({ type: 'set-supply', supply, amount })}
          />
        ))}
        <small className="grows">
          Each lasts one mouth a day. Water and fodder are used only in desert, on ice and at sea. What you add here
          weighs nothing.
        </small>
      </div>
    </EditDialog>
  );
}
