import './deeds.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Delve } from '@shared/model/sites/delve';
import type { Room } from '@shared/model/sites/site';
import { doorText, shownOutcome } from '@shared/views/sites/deeds';
import { type ReactElement, useEffect, useRef } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { keyed } from '../../../components/keyed';
import { Die } from '../../../components/working';
import { RoomTraps } from './room-traps';
import { RoomTreasure } from './room-treasure';

function RoomDoor({ room }: { room: Room }): ReactElement {
  const action: UiAction = {
    id: 'set-door',
    label: room.isOpen ? 'Shut the door again' : 'Rule the door open',
    does: { type: 'set-door', isOpen: !room.isOpen },
  };
  useActions('Door', [action]);
  return (
    <fieldset className="room-feature" aria-label="Door">
      <h3 data-is-live={!room.isOpen}>Door</h3>
      <p>{doorText(room)}</p>
      <ActionButton look="quiet" action={{ ...action, label: room.isOpen ? 'Shut it' : 'It opens' }} />
    </fieldset>
  );
}

export function RoomFeatures(props: { campaign: Campaign; room: Room; isCardUp: boolean }): ReactElement {
  const { campaign, room, isCardUp } = props;
  return (
    <div className="room-features" key={room.id}>
      {room.door && <RoomDoor room={room} />}
      <RoomTraps campaign={campaign} traps={room.traps} isCardUp={isCardUp} />
      <RoomTreasure campaign={campaign} room={room} isCardUp={isCardUp} />
    </div>
  );
}

/** What came of the latest try here, with its dice. */
export function Outcome({ campaign, delve }: { campaign: Campaign; delve: Delve }): ReactElement | null {
  const outcome = shownOutcome(campaign, delve);
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    if (outcome) box.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);
  if (!outcome) return null;
  return (
    <section ref={box} className="deed-outcome" aria-label="Result" aria-live="polite">
      {keyed(outcome).map(([key, { text, rolls }]) => (
        <p key={key}>
          <span>{text}</span>
          {keyed(rolls).map(([at, { roll, isPassed, note }]) => (
            <small key={at}>
              <Die roll={roll} isMarked={isPassed} /> {note}
            </small>
          ))}
        </p>
      ))}
    </section>
  );
}
