import type { ShownUnsettled } from '@shared/views/forecast/odds';
import type { ReactElement } from 'react';
import { PlainButton } from '../../components/action-button';
import { run } from '../../store/campaign-store';
import { show } from '../../store/view-store';

/** Each thing that a creature's words promise and no power plays, with the two ways to settle it. */
export function UnsettledCreatures({ unsettled }: { unsettled: ShownUnsettled[] }): ReactElement {
  return (
    <ul className="unsettled-creatures" aria-label="Unsettled creatures">
      {unsettled.flatMap(({ creatureId, name, doubts }) =>
        doubts.map((doubt) => (
          <li key={`${creatureId}/${doubt.id}`} className="row" aria-label={`${name}: ${doubt.name}`}>
            <span className="grows">
              <strong>
                {name}: {doubt.name}
              </strong>{' '}
              <small>“{doubt.words}”</small>
            </span>
            <PlainButton
              label="Add a power"
              onClick={() => show({ forecastOf: null, screen: 'bestiary', creatureId })}
            />
            <PlainButton
              label="It does not matter"
              onClick={() => run({ type: 'settle-creature', creatureId, doubtIds: [doubt.id] })}
            />
          </li>
        )),
      )}
    </ul>
  );
}
