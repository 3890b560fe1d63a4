import { typedNumber } from '@shared/base/text/typed-number';
import { COINS, itemText, type Pack } from '@shared/model/party/inventory';
import type { Room } from '@shared/model/sites/site';
import { shownHoard } from '@shared/views/sites/deeds';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton, PlainButton } from '../../../components/action-button';
import { Checkbox } from '../../../components/choice-controls';
import { FormDialog } from '../../../components/desk-dialog';
import { FormField } from '../../../components/form';
import { attempt } from '../../../store/campaign-store';

function TakeDialog({ hoard, onClose }: { hoard: Pack; onClose(): void }): ReactElement {
  const lines = [
    ...shownHoard(hoard).coins.map((coin) => ({
      id: coin,
      name: `${COINS[coin].name}: ${hoard.purse[coin].toLocaleString('en')}`,
      there: hoard.purse[coin],
    })),
    ...hoard.items.map((item, index) => ({ id: String(index), name: itemText(item), there: item.count })),
  ];
  const [typed, setTyped] = useState(() => Object.fromEntries(lines.map(({ id, there }) => [id, String(there)])));
  const [takesTurn, setTakesTurn] = useState(true);
  const countOf = (id: string | number): number => typedNumber(typed[id]?.trim() || '0');

  function take(): string | null {
    const wrong = lines.find(({ id }) => !Number.isInteger(countOf(id)) || countOf(id) < 0);
    if (wrong) return `For “${wrong.name}”, give a whole number from 0 to ${wrong.there.toLocaleString('en')}.`;
    const purse = { ...hoard.purse };
    for (const coin of shownHoard(hoard).coins) purse[coin] = countOf(coin);
    const counts = hoard.items.map((_, index) => countOf(index));
    return attempt({ type: 'take-treasure', share: { purse, counts }, takesTurn });
  }

  return (
    <FormDialog label="Take treasure" submitLabel="Into the pack" hasFocusOnSubmit onSubmit={take} onClose={onClose}>
      <div className="hoard-lines">
        {lines.map(({ id, name }) => (
          <label key={id} className="row">
            <span className="grows">{name}</span>
            <input
              inputMode="numeric"
              data-is-edited
              placeholder="0"
              value={typed[id] ?? ''}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => setTyped({ ...typed, [id]: target.value })}
            />
          </label>
        ))}
      </div>
      <div className="row">
        <div className="grows">
          <Checkbox label="Packing it takes a turn" isChecked={takesTurn} onChange={setTakesTurn} />
        </div>
        <PlainButton label="Clear all" look="quiet" onClick={() => setTyped({})} />
      </div>
    </FormDialog>
  );
}

interface WordsProps {
  room: Room;
  problem: string | null;
  onClose(): void;
}

/** For words that cannot be counted as they stand, and for more that turns up. */
function WordsDialog({ room, problem, onClose }: WordsProps): ReactElement {
  const [loot, setLoot] = useState(room.hoard ? '' : room.treasure);
  return (
    <FormDialog
      label={room.hoard ? 'Add to the treasure' : 'Count the treasure'}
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

export function RoomTreasure({ room, isCardUp }: { room: Room; isCardUp: boolean }): ReactElement | null {
  const [dialog, setDialog] = useState<'take' | { problem: string | null } | null>(null);
  const close = (): void => setDialog(null);
  const { hoard, treasure } = room;
  const left = hoard && shownHoard(hoard);

  function count(): void {
    const problem = attempt({ type: 'count-treasure' });
    if (problem) setDialog({ problem });
  }

  const isUncounted = !hoard && treasure.trim() !== '';
  const main: UiAction = hoard
    ? { id: 'take-treasure', label: 'Take treasure…', keys: ['v'], does: () => setDialog('take') }
    : { id: 'count-treasure', label: 'Count the treasure', keys: ['v'], does: count };
  const add: UiAction = { id: 'add-treasure', label: 'Add treasure here…', does: () => setDialog({ problem: null }) };
  const hasAny = isUncounted || Boolean(left?.text);
  useActions('Treasure', isCardUp ? [] : [...(hasAny ? [main] : []), ...(isUncounted ? [] : [add])]);
  return (
    <>
      {(isUncounted || hoard) && (
        <fieldset className="room-feature" aria-label="Treasure">
          <h3>Treasure</h3>
          <p>
            {left ? left.text || <span className="muted">Nothing is left.</span> : treasure}
            {left && left.pounds >= 1 && <small> {Math.round(left.pounds).toLocaleString('en')} lb</small>}
          </p>
          {hasAny && !isCardUp && <ActionButton action={{ ...main, label: hoard ? 'Take…' : 'Count' }} />}
        </fieldset>
      )}
      {dialog === 'take'
        ? hoard && <TakeDialog key={left?.text} hoard={hoard} onClose={close} />
        : dialog && <WordsDialog room={room} problem={dialog.problem} onClose={close} />}
    </>
  );
}
