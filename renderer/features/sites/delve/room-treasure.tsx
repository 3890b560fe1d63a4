import type { Campaign } from '@shared/model/campaign/campaign';
import type { Room } from '@shared/model/sites/site';
import { shownPilesHere } from '@shared/views/goods/piles';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { FormDialog } from '../../../components/desk-dialog';
import { FormField } from '../../../components/form';
import { attempt } from '../../../store/campaign-store';
import { LyingHere } from '../../goods/lying-here';

interface WordsProps {
  room: Room;
  problem: string | null;
  onClose(): void;
}

/** For words that cannot be counted as they stand, and for more that turns up. */
function WordsDialog({ room, problem, onClose }: WordsProps): ReactElement {
  const [loot, setLoot] = useState(room.isCounted ? '' : room.treasure);
  return (
    <FormDialog
      label={room.isCounted ? 'Add to the treasure' : 'Count the treasure'}
      submitLabel="Count"
      onSubmit={() => attempt({ type: 'count-treasure', loot })}
      onClose={onClose}
    >
      {problem && <p>{problem}</p>}
      <FormField
        label="Coins and things"
        placeholder="3d6 × 10 sp, a silver cup"
        value={loot}
        onChange={setLoot}
        hasFocusAtFirst
      />
    </FormDialog>
  );
}

export function RoomTreasure(props: { campaign: Campaign; room: Room; isCardUp: boolean }): ReactElement {
  const { campaign, room, isCardUp } = props;
  const [dialog, setDialog] = useState<{ problem: string | null } | null>(null);
  const count: UiAction = {
    id: 'count-treasure',
    label: 'Count the treasure',
    keys: ['v'],
    does() {
      const problem = attempt({ type: 'count-treasure' });
      if (problem) setDialog({ problem });
    },
  };
  const add: UiAction = { id: 'add-treasure', label: 'Add treasure here…', does: () => setDialog({ problem: null }) };
  const isUncounted = !room.isCounted && room.treasure.trim() !== '';
  const isEmptied = room.isCounted && shownPilesHere(campaign).every(({ origin }) => origin);
  useActions('Treasure', isCardUp ? [] : [isUncounted ? count : add]);
  return (
    <>
      {(isUncounted || isEmptied) && (
        <fieldset className="room-feature" aria-label="Treasure">
          <h3>Treasure</h3>
          <p>{isUncounted ? room.treasure : <span className="muted">Nothing is left.</span>}</p>
          {isUncounted && !isCardUp && <ActionButton action={{ ...count, label: 'Count' }} />}
        </fieldset>
      )}
      <LyingHere campaign={campaign} canAct={!isCardUp} hasKey={!isUncounted} />
      {dialog && <WordsDialog room={room} problem={dialog.problem} onClose={() => setDialog(null)} />}
    </>
  );
}
