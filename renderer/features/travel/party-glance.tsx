import { minus, signed } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { conditionText } from '@shared/views/party/conditions';
import { shownTravellers } from '@shared/views/travel/today';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import type { UiAction } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { HealthMeter } from '../../components/meter';
import { show } from '../../store/view-store';
import { CastButton } from '../party/cast-bar';

const ADD_PARTY: UiAction = {
  id: 'add-party',
  label: 'Add the party',
  icon: Users,
  does: () => show({ screen: 'party' }),
};

export function PartyGlance({ campaign }: { campaign: Campaign }): ReactElement {
  const present = shownTravellers(campaign).people;
  return (
    <section className="stack" aria-label="Party">
      <header className="row party-glance-head">
        <h3 className="grows">Party</h3>
        <CastButton campaign={campaign} />
      </header>
      {present.length === 0 && (
        <div className="row">
          <p className="muted grows">Nobody is travelling.</p>
          <ActionButton action={ADD_PARTY} />
        </div>
      )}
      <div className="party-glance">
        {present.map(({ id, name, hitPoints, maxHitPoints, fatigue, conditions = [] }) => (
          <button key={id} type="button" onClick={() => show({ screen: 'party', characterId: id })}>
            <span className="clipped">
              {name} {fatigue > 0 && <small className="problem-text">tired {signed(-fatigue)}</small>}
            </span>
            <small>
              {minus(hitPoints)}/{maxHitPoints}
            </small>
            <HealthMeter hitPoints={hitPoints} maxHitPoints={maxHitPoints} />
            {conditions.length > 0 && (
              <small
                className="clipped conditions"
                title={conditions.map((each) => conditionText(each, campaign.minute)).join('\n')}
              >
                {conditions.map((each) => each.name).join(', ')}
              </small>
            )}
          </button>
        ))}
      </div>
    </section>
  );
}
