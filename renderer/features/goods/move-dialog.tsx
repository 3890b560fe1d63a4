import './goods.css';
import type { Holder } from '@shared/play/goods/move-goods';
import { shownMove, shownSource } from '@shared/views/goods/moving';
import { type ReactElement, useMemo, useState } from 'react';
import { CaptionedSegments, CaptionedSelect, Checkbox } from '../../components/choice-controls';
import { FormDialog } from '../../components/desk-dialog';
import { attempt, useCampaign } from '../../store/campaign-store';

function Outlook({ move }: { move: ReturnType<typeof shownMove> }): ReactElement {
  if (typeof move === 'string') return <p className="problem-text">{move}</p>;
  return (
    <section className="stack move-outlook" aria-label="What it would do">
      {move.loads.length > 0 && (
        <ul aria-label="Who carries it">
          {move.loads.map(({ id, name, text, weight, pace }) => (
            <li key={id}>
              <strong className="clipped">{name}</strong>
              <span className="clipped muted" title={text}>
                {text}
              </span>
              <span>{weight}</span>
              <span>{pace}</span>
            </li>
          ))}
        </ul>
      )}
      <p className="row" role="status">
        <span className="grows">
          Moves {move.taken}. <span className="muted">Leaves {move.left}.</span>
        </span>
        <strong className={move.isSlower ? 'problem-text' : undefined}>Party’s pace: {move.pace}</strong>
      </p>
      {move.overload && <p className="problem-text">{move.overload}</p>}
    </section>
  );
}

/** Takes from a pile, or hands over or puts down what someone holds. */
export function MoveDialog({ from, onClose }: { from: Holder; onClose(): void }): ReactElement {
  // Its lines are known by their place in the list, so it keeps to the campaign that it opened on.
  const current = useCampaign();
  const [campaign] = useState(current);
  const [source] = useState(() => shownSource(campaign, from));
  const { name, lines, choices, destinations } = source;
  const [counts, setCounts] = useState(choices[0]?.counts ?? {});
  const [toId, setToId] = useState(destinations[0]?.id ?? null);
  const isPile = from.kind === 'pile';
  const isInside = isPile && campaign.party.delve !== undefined;
  const [takesTurn, setTakesTurn] = useState(isInside);
  const to = destinations.find(({ id }) => id === toId)?.to;
  const move = useMemo(() => shownMove(campaign, from, to, counts), [campaign, from, to, counts]);

  function send(): string | null {
    if (typeof move === 'string') return 'Put that right first.';
    if (current !== campaign) return 'The campaign has changed. Close this, and open it again.';
    return attempt(move.command.type === 'take-treasure' ? { ...move.command, takesTurn } : move.command);
  }

  const verb = isPile ? 'Take' : to ? 'Hand over' : 'Put down';
  return (
    <FormDialog
      label={isPile ? name : `Move goods: ${name}`}
      className="is-wide move-dialog"
      submitLabel={typeof move !== 'string' && move.overload ? `${verb} anyway` : verb}
      hasFocusOnSubmit={isPile}
      onSubmit={send}
      onClose={onClose}
    >
      <div className="row fields">
        <CaptionedSelect label="To" value={toId} options={destinations} onChange={setToId} />
        <CaptionedSegments
          label="How much"
          value={String(choices.findIndex((each) => each.counts === counts))}
          options={choices.map(({ label }, index) => ({ id: String(index), label }))}
          onChange={(index) => setCounts(choices[Number(index)]?.counts ?? counts)}
        />
      </div>
      <div className="move-lines">
        {lines.map(({ id, name: lineName, worth, there, weight }) => (
          <label key={id}>
            <span className="clipped">
              {lineName} <small>{worth}</small>
            </span>
            <small>{weight}</small>
            <input
              aria-label={lineName}
              inputMode="numeric"
              data-is-edited
              placeholder="0"
              value={counts[id] ?? ''}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => setCounts({ ...counts, [id]: target.value })}
            />
            <small>of {there.toLocaleString('en')}</small>
          </label>
        ))}
      </div>
      <Outlook move={move} />
      {isInside && <Checkbox label="Packing it takes a turn" isChecked={takesTurn} onChange={setTakesTurn} />}
    </FormDialog>
  );
}
