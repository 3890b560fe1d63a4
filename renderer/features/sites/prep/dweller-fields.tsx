import { typedNumber } from '@shared/base/text/typed-number';
import { capitalised } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Dwellers, Room } from '@shared/model/sites/site';
import { unlistedDwellers } from '@shared/views/sites/prep';
import { X } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { IconButton, PlainButton } from '../../../components/action-button';
import { InlineField } from '../../../components/inline-field';
import { keyed } from '../../../components/keyed';
import { CreatureSearch } from '../../../components/search-select';
import { notifyIfRefused } from '../../../store/notices';
import { show } from '../../../store/view-store';

interface Props {
  campaign: Campaign;
  room: Room;
  onChange(dwellers: Dwellers[]): string | null;
}

export function DwellerFields({ campaign: { creatures, tables }, room, onChange }: Props): ReactElement {
  const { dwellers } = room;
  const unlisted = useMemo(() => unlistedDwellers({ creatures, tables }, room), [creatures, tables, room]);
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
      <li className="row wraps">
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
        {unlisted.map(({ words, dwellers: more }) => (
          <PlainButton
            key={more.creatureId}
            look="quiet"
            label={`Add ${words}`}
            onClick={() => notifyIfRefused(onChange([...dwellers, more]))}
          />
        ))}
      </li>
    </ul>
  );
}
