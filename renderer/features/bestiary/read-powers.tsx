import { capitalised, counted } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { acceptedReadings, readableCreatures } from '@shared/views/powers/offers';
import { ScrollText } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { FormDialog } from '../../components/desk-dialog';
import { attempt } from '../../store/campaign-store';
import { notify } from '../../store/notices';
import { ReadPowersList } from './read-powers-list';

/** On screen only while some creature has powers that are still only words. */
export function ReadPowers({ creatures, spells }: Pick<Campaign, 'creatures' | 'spells'>): ReactElement | null {
  const readable = useMemo(() => readableCreatures({ creatures, spells }), [creatures, spells]);
  const [leftOut, setLeftOut] = useState<Record<string, string[]> | null>(null);
  const action: UiAction = {
    id: 'read-powers',
    label: `Read the powers of ${counted(readable.length, 'creature')}…`,
    icon: ScrollText,
    does: () => setLeftOut({}),
  };
  useActions('Powers in words', readable.length > 0 ? [action] : []);
  if (readable.length === 0) return null;

  function accept(): string | null {
    const edits = acceptedReadings(readable, leftOut ?? {});
    if (edits.length === 0) return 'Nothing is ticked.';
    const refusal = attempt({ type: 'edit-creatures', edits });
    if (!refusal)
      notify({ tone: 'done', text: `Added powers to ${counted(edits.length, 'creature')}. One undo takes them back.` });
    return refusal;
  }

  return (
    <>
      <ActionButton action={action} />
      {leftOut && (
        <FormDialog
          label="Powers in their words"
          className="is-wide"
          submitLabel="Add the ticked powers"
          hasFocusOnSubmit
          onSubmit={accept}
          onClose={() => setLeftOut(null)}
        >
          <div className="stack read-powers-scroll">
            {readable.map(({ creature: { id, name }, readings }) => (
              <section key={id} aria-label={name}>
                <h3>{capitalised(name)}</h3>
                <ReadPowersList
                  readings={readings}
                  leftOut={leftOut[id] ?? []}
                  onChange={(words) => setLeftOut({ ...leftOut, [id]: words })}
                />
              </section>
            ))}
          </div>
        </FormDialog>
      )}
    </>
  );
}
