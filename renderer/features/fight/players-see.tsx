import type { FightRecord } from '@shared/model/combat/fight-record';
import { type ShownGuise, shownGuises } from '@shared/views/players/disguises';
import { isHiddenFromPlayers } from '@shared/views/players/known-fight';
import { MonitorPlay } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton, ActionButtons } from '../../components/action-button';
import { FormDialog } from '../../components/desk-dialog';
import { FormField } from '../../components/form';
import { attempt } from '../../store/campaign-store';

interface Props {
  record: FightRecord;
  actorId?: string | undefined;
}

function labelsFor({ rowIds }: ShownGuise, label: string): Record<string, string | null> {
  return Object.fromEntries(rowIds.map((id) => [id, label.trim() || null]));
}

function RenameDialog({ record, actorId, onClose }: Props & { onClose(): void }): ReactElement {
  const { guises } = shownGuises(record.state, actorId);
  const [typed, setTyped] = useState(() => guises.map(({ shownAs }) => shownAs));
  const acting = guises.findIndex(({ rowIds }) => rowIds.some((id) => id === actorId));
  const labels = Object.assign({}, ...guises.map((guise, index) => labelsFor(guise, typed[index] ?? '')));
  return (
    <FormDialog
      label="What the players see"
      submitLabel="Show"
      onSubmit={() => attempt({ type: 'show-as', fightId: record.id, labels })}
      onClose={onClose}
    >
      {guises.map(({ rowIds, names, neutralLabel, trueName }, index) => (
        <div className="row fields" key={rowIds[0]}>
          <FormField
            label={names}
            placeholder={neutralLabel}
            hasFocusAtFirst={index === Math.max(0, acting)}
            value={typed[index] ?? ''}
            onChange={(text) => setTyped(typed.with(index, text))}
          />
          <span className="beside-fields">
            <ActionButton action={{ label: 'True name', does: () => setTyped(typed.with(index, trueName)) }} />
          </span>
        </div>
      ))}
      <small>Those with the same label share one line. Leave it empty for the neutral one.</small>
    </FormDialog>
  );
}

/** What the players' window calls the creatures of this fight or chase, and the keys that change it. */
export function PlayersSee({ record, actorId }: Props): ReactElement | null {
  const [isRenaming, setIsRenaming] = useState(false);
  const { guises, next, seen } = shownGuises(record.state, actorId);
  const reveal: UiAction[] = next
    ? [
        {
          id: 'reveal',
          label: `Reveal ${next.trueName}`,
          keys: ['='],
          does: { type: 'show-as', fightId: record.id, labels: labelsFor(next, next.trueName) },
        },
      ]
    : [];
  const rename: UiAction = { id: 'rename-foes', label: 'Rename', keys: ['F2', '"'], does: () => setIsRenaming(true) };
  useActions('Players’ window', guises.length > 0 ? [...reveal, { ...rename, label: 'Rename for the players…' }] : []);
  if (guises.length === 0) return null;

  return (
    <section className="players-see" aria-label="What the players see">
      <p className="row">
        <MonitorPlay size={16} aria-hidden />
        <span>
          {isHiddenFromPlayers(record) ? 'Hidden until it begins, then' : 'The players see'}{' '}
          <strong>{seen.join(' · ') || 'no foe'}</strong>
        </span>
      </p>
      <div className="row">
        <ActionButtons actions={[...reveal, rename]} />
      </div>
      {isRenaming && <RenameDialog record={record} actorId={actorId} onClose={() => setIsRenaming(false)} />}
    </section>
  );
}
