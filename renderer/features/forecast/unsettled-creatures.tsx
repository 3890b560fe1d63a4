import type { ShownUnsettled } from '@shared/views/forecast/odds';
import { shownOffers } from '@shared/views/powers/offers';
import type { ReactElement } from 'react';
import { PlainButton } from '../../components/action-button';
import { run, useCampaign } from '../../store/campaign-store';
import { show } from '../../store/view-store';
import { OfferedPower } from '../bestiary/offered-power';

function Doubts({ creatureId, name, doubts }: ShownUnsettled): ReactElement[] {
  const campaign = useCampaign();
  const creature = campaign.creatures[creatureId];
  const offers = creature ? shownOffers(campaign, creature) : [];
  return doubts.map((doubt) => {
    const { words = doubt.words, offer = null } = offers.find(({ id }) => id === doubt.id) ?? {};
    const changes = offer?.changes;
    return (
      <li key={doubt.id} className="row" aria-label={`${name}: ${doubt.name}`}>
        <div className="grows">
          <p>
            <strong>{name}:</strong> “{words}”
          </p>
          <OfferedPower offer={offer} />
        </div>
        {changes ? (
          <PlainButton label="Make it a power" onClick={() => run({ type: 'edit-creature', creatureId, changes })} />
        ) : (
          <PlainButton label="Open it" onClick={() => show({ forecastOf: null, screen: 'bestiary', creatureId })} />
        )}
        <PlainButton
          label="Does not matter"
          onClick={() => run({ type: 'settle-creature', creatureId, doubtIds: [doubt.id] })}
        />
      </li>
    );
  });
}

/** Each thing that a creature's words promise and no power plays, with the two ways to settle it. */
export function UnsettledCreatures({ unsettled }: { unsettled: ShownUnsettled[] }): ReactElement {
  return (
    <ul className="unsettled-creatures" aria-label="Unsettled creatures">
      {unsettled.map((each) => (
        <Doubts key={each.creatureId} {...each} />
      ))}
    </ul>
  );
}
