import { counted } from '@shared/base/text/wording';
import type { Creature } from '@shared/model/bestiary/creature';
import type { Campaign } from '@shared/model/campaign/campaign';
import { terrainsInOrder } from '@shared/model/map/terrain';
import { tablesUsing } from '@shared/model/tables/links';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Select } from '../../components/choice-controls';
import { notifyIfRefused } from '../../store/notices';
import { show } from '../../store/view-store';
import { editCreature } from './edit-creature';

/** Where it lives, and the tables on which it can be met. */
export function Haunts({ campaign, creature }: { campaign: Campaign; creature: Creature }): ReactElement {
  const { terrainIds } = creature;
  const terrains = terrainsInOrder(campaign);
  const others = terrains.filter(({ id }) => !terrainIds.includes(id)).map(({ id, name }) => ({ id, label: name }));
  const tables = tablesUsing(campaign.tables, { creatureId: creature.id });
  return (
    <section className="creature-section">
      <h3>Found in</h3>
      <ul className="row wraps haunts">
        {terrains
          .filter(({ id }) => terrainIds.includes(id))
          .map(({ id, name, colour }) => (
            <li key={id} className="haunt">
              <i style={{ background: colour }} />
              {name}
              <button
                type="button"
                aria-label={`Remove ${name}`}
                onClick={() =>
                  notifyIfRefused(editCreature(creature, { terrainIds: terrainIds.filter((each) => each !== id) }))
                }
              >
                <X size={12} aria-hidden />
              </button>
            </li>
          ))}
        {others.length > 0 && (
          <li>
            <Select
              className="adds"
              label="Add a terrain"
              placeholder="Add a terrain"
              value={null}
              options={others}
              onChange={(id) => editCreature(creature, { terrainIds: [...terrainIds, id] })}
            />
          </li>
        )}
      </ul>
      {tables.length === 0 ? (
        <small>It is on no table yet. Name it in a row, or build a terrain’s table afresh.</small>
      ) : (
        <details>
          <summary>On {counted(tables.length, 'table')}</summary>
          <div className="row wraps">
            {tables.map(({ id, name }) => (
              <button key={id} type="button" className="button" onClick={() => show({ screen: 'tables', tableId: id })}>
                {name}
              </button>
            ))}
          </div>
        </details>
      )}
    </section>
  );
}
