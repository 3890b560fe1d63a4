import { capitalised } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Table } from '@shared/model/tables/table';
import { ownersOf, shownType } from '@shared/views/tables/treasure';
import { TriangleAlert } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { PlainButton } from '../../components/action-button';
import { InlineField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';
import { attempt } from '../../store/campaign-store';
import { show } from '../../store/view-store';

const EXAMPLE = '25%: 1d6 × 1,000 gp\n50%: 2d6 gems\n10%: 2 magic items plus 1 potion';

/** A treasure type's lines as one text, each with its mean beside it. */
export function TreasureLines({ campaign, table }: { campaign: Campaign; table: Table }): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const saved = useMemo(() => shownType(campaign, table), [campaign, table]);
  const { lines, coins, all } = typed === null ? saved : shownType(campaign, table, typed);
  const owners = useMemo(() => ownersOf(campaign, [table.id]), [campaign, table]);
  return (
    <section className="stack treasure-type" aria-label="Treasure">
      <div className="treasure-lines">
        <span className="caption">Lines, each with its own chance</span>
        <span className="caption">Mean</span>
        <InlineField
          isMultiline
          label="Lines"
          placeholder={EXAMPLE}
          value={saved.lines.map(({ text }) => text).join('\n')}
          onDraft={setTyped}
          onCommit={(text) => attempt({ type: 'edit-treasure-type', tableId: table.id, lines: text })}
        />
        <ol aria-label="The mean of each line">
          {keyed(lines).map(([key, { mean }]) => (
            <li key={key}>{mean}</li>
          ))}
        </ol>
      </div>
      <dl className="treasure-means" aria-label="Means">
        <dt>In coin</dt>
        <dd>{coins}</dd>
        <dt>With gems, jewellery and goods</dt>
        <dd>{all}</dd>
      </dl>
      {keyed(saved.problems).map(([key, text]) => (
        <p key={key} className="row problem-text">
          <TriangleAlert size={14} aria-hidden />
          {text}
        </p>
      ))}
      {owners.length > 0 && (
        <div className="stack">
          <span className="caption">The treasure of</span>
          <div className="row wraps treasure-owners">
            {owners.map(({ id, plural }) => (
              <PlainButton
                key={id}
                look="quiet"
                label={capitalised(plural)}
                onClick={() => show({ screen: 'bestiary', bestiaryTab: 'creatures', creatureId: id })}
              />
            ))}
          </div>
        </div>
      )}
    </section>
  );
}
