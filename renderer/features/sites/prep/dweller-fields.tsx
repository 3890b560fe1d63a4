import { typedNumber } from '@shared/base/text/typed-number';
import { capitalised } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Dwellers } from '@shared/model/sites/site';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../../components/action-button';
import { InlineField } from '../../../components/inline-field';
import { keyed } from '../../../components/keyed';
import { CreatureSearch } from '../../../components/search-select';
import { notifyIfRefused } from '../../../store/notices';
import { show } from '../../../store/view-store';

interface Props {
  creatures: Campaign['creatures'];
  dwellers: readonly Dwellers[];
  onChange(dwellers: Dwellers[]): string | null;
}

export function DwellerFields({ creatures, dwellers, onChange }: Props): ReactElement {
  const replace = (old: Dwellers, changed: Dwellers | null): string | null =>
    onChange(dwellers.flatMap((each) => (each === old ? (changed ?? []) : each)));

  /** An empty count forgets what play has done to them. */
  function recount(old: Dwellers, text: string): string | null {
    const { creatureId, number, members } = old;
    if (text.trim() === '') return replace(old, { creatureId, number });
    const count = typedNumber(text);
    return replace(old, { ...old, count, ...(members && { members: members.slice(0, count) }) });
  }

  return (
    <ul className="stack dweller-fields" aria-label="Creatures">
      {keyed(dwellers).map(([key, each]) => {
        const { creatureId, number, count } = each;
        const creature = creatures[creatureId];
        const name = creature ? capitalised(number === '1' ? creature.name : creature.plural) : 'A missing creature';
        return (
          <li key={key} className="row">
            <InlineField
              className="is-number is-long"
              label={`Number of ${name}`}
              value={number}
              onCommit={(typed) => replace(each, { ...each, number: typed.trim() })}
            />
            <button
              type="button"
              className="clipped grows"
              title="Open in the bestiary"
              onClick={() => show({ screen: 'bestiary', bestiaryTab: 'creatures', creatureId })}
            >
              {name}
            </button>
            {count !== undefined && (
              <>
                <InlineField
                  className="is-number"
                  label={`${name} there now`}
                  value={String(count)}
                  onCommit={(text) => recount(each, text)}
                />
                <small>there now</small>
              </>
            )}
            <IconButton label={`Take out ${name}`} icon={X} does={() => replace(each, null)} />
          </li>
        );
      })}
      <li>
        <CreatureSearch
          key={dwellers.length}
          label="Add a creature"
          placeholder="Add a creature…"
          creatures={creatures}
          value={null}
          onChange={(creatureId) =>
            dwellers.some((each) => each.creatureId === creatureId) ||
            notifyIfRefused(onChange([...dwellers, { creatureId, number: '1' }]))
          }
        />
      </li>
    </ul>
  );
}
