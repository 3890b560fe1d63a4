import './groups.css';
import { typedNumber } from '@shared/base/text/typed-number';
import { partingOf, shownParting, withMemberTicked } from '@shared/views/groups/parting';
import { type ReactElement, useState } from 'react';
import { Checkbox } from '../../components/choice-controls';
import { FormDialog } from '../../components/desk-dialog';
import { FormField } from '../../components/form';
import { attempt, useCampaign } from '../../store/campaign-store';
import { show } from '../../store/view-store';

/** Whatever the referee has not touched follows the ticks. */
export function SplitDialog(): ReactElement {
  const campaign = useCampaign();
  const [goingIds, setGoingIds] = useState<string[]>([]);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const { members, names, stores, things } = shownParting(campaign, goingIds);
  const type = (id: string) => (text: string) => setTyped({ ...typed, [id]: text });
  const rows = stores.map((store) => {
    const text = typed[store.id] ?? String(store.taken);
    const count = text.trim() === '' ? 0 : typedNumber(text);
    return { ...store, text, count, isSound: Number.isInteger(count) && count >= 0 && count <= store.total };
  });
  const [name, stayingName] = [typed.going?.trim() || names.going, typed.staying?.trim() || names.staying];
  const isChosen = goingIds.length > 0;

  function split(): string | null {
    const wrong = rows.find(({ isSound }) => !isSound);
    if (wrong) return `${wrong.label}: they can take from 0 to ${wrong.total.toLocaleString('en')}.`;
    const taken = Object.fromEntries(rows.map(({ id, count }) => [id, count]));
    const thingIds = things.flatMap(({ id, goes }) => ((ticked[id] ?? goes) ? id : []));
    return attempt({
      type: 'split-party',
      memberIds: goingIds,
      name,
      stayingName,
      ...partingOf(campaign, taken, thingIds),
    });
  }

  return (
    <FormDialog
      label="Split the party"
      className="is-wide"
      submitLabel="Split"
      onSubmit={split}
      onClose={() => show({ dialog: null })}
    >
      <div className="parting">
        <section className="stack" aria-label="Who goes">
          <h3>Who goes</h3>
          <div className="stack parting-list">
            {members.map(({ id, label }) => (
              <Checkbox
                key={id}
                label={label}
                isChecked={goingIds.includes(id)}
                onChange={(goes) => setGoingIds(withMemberTicked(campaign, goingIds, id, goes))}
              />
            ))}
          </div>
        </section>
        <section className="stack" aria-label="What they take">
          <h3>What they take</h3>
          <div className="stack parting-list">
            {rows.length > 0 && (
              <table className="data-table">
                <thead>
                  <tr>
                    <th>Held in common</th>
                    <th className="figure">Goes</th>
                    <th className="figure">Stays</th>
                  </tr>
                </thead>
                <tbody>
                  {rows.map(({ id, label, total, text, count, isSound }) => (
                    <tr key={id}>
                      <td className="is-wide">{label}</td>
                      <td className="figure">
                        <input
                          aria-label={`${label}: how many go`}
                          aria-invalid={!isSound}
                          value={text}
                          onFocus={(event) => event.target.select()}
                          onChange={(event) => type(id)(event.target.value)}
                        />
                      </td>
                      <td className="figure">{isSound ? (total - count).toLocaleString('en') : '–'}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            )}
            {things.map(({ id, label, goes }) => (
              <Checkbox
                key={id}
                label={label}
                isChecked={ticked[id] ?? goes}
                onChange={(isChecked) => setTicked({ ...ticked, [id]: isChecked })}
              />
            ))}
          </div>
          <small>Each keeps their own gear and purse. Those who go keep the route.</small>
        </section>
      </div>
      <div className="row fields">
        <FormField label="Those who go" value={typed.going ?? (isChosen ? names.going : '')} onChange={type('going')} />
        <FormField label="Those who stay" value={typed.staying ?? names.staying} onChange={type('staying')} />
      </div>
    </FormDialog>
  );
}
