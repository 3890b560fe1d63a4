import { capitalised } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { shownAids } from '@shared/views/travel/options';
import type { ReactElement } from 'react';
import { CaptionedNumber } from '../../components/captioned-fields';
import { Checkbox } from '../../components/choice-controls';
import { EditDialog } from '../../components/desk-dialog';
import { attempt, run } from '../../store/campaign-store';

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
        isChecked={party.rollsWeather}
        onChange={(rollsWeather) => run({ type: 'change-travel', rollsWeather })}
      />
      <div className="row fields">
        {(['rations', 'water', 'fodder'] as const).map((supply) => (
          <CaptionedNumber
            key={supply}
            caption={supply}
            className="is-long"
            label={capitalised(supply)}
            value={party[supply]}
            takesChanges
            onCommit={(amount) => attempt({ type: 'set-supply', supply, amount })}
          />
        ))}
        <small className="grows">
          Each lasts one mouth a day. Water and fodder are used only in desert, on ice and at sea.
        </small>
      </div>
    </EditDialog>
  );
}
