import { typedNumber } from '@shared/base/text/typed-number';
import { tenths } from '@shared/base/text/wording';
import { shownLoads } from '@shared/views/chase/loads';
import { rateText } from '@shared/views/speech';
import { type ReactElement, useState } from 'react';
import { PlainButton } from '../../../../components/action-button';
import { FormDialog } from '../../../../components/desk-dialog';
import { attempt } from '../../../../store/campaign-store';
import { type DialogProps, focusSubmit } from '../followed';

export function DropDialog({ followed, onClose }: DialogProps): ReactElement {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const chosen = Object.entries(typed).map(([id, text]) => [id, typedNumber(text.trim() || '0')]);
  const { rows: carriers, pace, paceAfter } = shownLoads(followed, Object.fromEntries(chosen));
  const rate = (movement: number): string => rateText(followed.rules.set.speech, movement);
  function drop(): string | null {
    const poundsById = Object.fromEntries(carriers.map(({ id, drops }) => [id, drops]));
    return attempt({ type: 'drop-load', fightId: followed.fightId, poundsById });
  }

  return (
    <FormDialog
      label="Drop packs and treasure"
      className="is-wide"
      submitLabel="Drop"
      onSubmit={drop}
      onClose={onClose}
    >
      <table className="data-table chase-form" ref={focusSubmit}>
        <thead>
          <tr>
            <th>Who</th>
            <th>Carries</th>
            <th>Drops</th>
            <th>MV</th>
            <th>To go faster</th>
            <th>Leaves</th>
          </tr>
        </thead>
        <tbody>
          {carriers.map((carrier) => (
            <tr key={carrier.id}>
              <th scope="row">{carrier.name}</th>
              <td>{tenths(carrier.pounds)} lb</td>
              <td>
                <input
                  className="chase-number"
                  aria-label={`${carrier.name}: pounds dropped`}
                  placeholder="0"
                  value={typed[carrier.id] ?? String(carrier.drops || '')}
                  onFocus={(event) => event.target.select()}
                  onChange={(event) => setTyped({ ...typed, [carrier.id]: event.target.value })}
                />
              </td>
              <td data-is-changed={carrier.movementAfter > carrier.movement}>{rate(carrier.movementAfter)}</td>
              <td className="muted">{carrier.advice}</td>
              <td className="chase-losses">{carrier.losses}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        <p className="grows">
          The slowest {paceAfter > pace ? `goes from MV ${rate(pace)} to` : 'stays at MV'}{' '}
          <strong>{rate(paceAfter)}</strong>. Arms and armour are kept, and the rest can be picked up afterwards.
        </p>
        <PlainButton
          label="All they can spare"
          onClick={() =>
            setTyped(Object.fromEntries(carriers.map(({ id, sparePounds }) => [id, String(sparePounds || '')])))
          }
        />
      </div>
    </FormDialog>
  );
}
