import type { Campaign } from '@shared/model/campaign/campaign';
import type { Band } from '@shared/model/story/story';
import { shownBand } from '@shared/views/story/bands';
import { HeartPulse, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton } from '../../components/action-button';
import { Captioned } from '../../components/choice-controls';
import { InlineField, NumberField } from '../../components/inline-field';
import { attempt, run } from '../../store/campaign-store';
import { show } from '../../store/view-store';

function BandRow({ campaign, band }: { campaign: Campaign; band: Band }): ReactElement {
  const { id: bandId, companions = [] } = band;
  const kindName = ({ creatureId }: Pick<Band, 'creatureId'>): string =>
    campaign.creatures[creatureId]?.plural ?? 'others';
  const edit = (changes: Partial<Pick<Band, 'name' | 'count' | 'grudge' | 'reaction'>>): string | null =>
    attempt({ type: 'edit-band', bandId, changes });
  const { facts, hasWounded } = shownBand(campaign, band);
  const meet = (): void => {
    if (run({ type: 'meet-band', bandId })) show({ dialog: null });
  };
  return (
    <li className="stack band" aria-label={band.name}>
      <div className="row">
        <InlineField
          className="grows is-quiet"
          label="Name"
          value={band.name}
          onCommit={(name) => edit({ name: name.trim() })}
        />
        <small>{facts}</small>
      </div>
      <div className="row fields">
        <Captioned caption={companions.length > 0 ? kindName(band) : 'Number'}>
          <NumberField label="Number" value={band.count} onCommit={(count) => edit({ count })} />
        </Captioned>
        {companions.map((kind, place) => (
          <Captioned key={kind.creatureId} caption={kindName(kind)}>
            <NumberField
              label={`Number of ${kindName(kind)}`}
              value={kind.count}
              onCommit={(count) => attempt({ type: 'count-companions', bandId, place, count })}
            />
          </Captioned>
        ))}
        <Captioned caption="Reaction">
          <NumberField label="Reaction" value={band.reaction} onCommit={(reaction) => edit({ reaction })} />
        </Captioned>
        <div className="grows">
          <Captioned caption="Grudges and debts">
            <InlineField label="Grudges and debts" value={band.grudge} onCommit={(grudge) => edit({ grudge })} />
          </Captioned>
        </div>
        <ActionButton action={{ id: 'meet-band', label: 'Meet them now', does: meet }} />
        <ActionButton
          look="icon"
          action={{
            id: 'heal-band',
            label: 'Heal their wounds',
            icon: HeartPulse,
            blockedBy: hasWounded ? null : 'None of them is wounded.',
            does: { type: 'heal-band', bandId },
          }}
        />
        <ActionButton
          look="icon"
          action={{ id: 'forget-band', label: 'Forget them', icon: Trash2, does: { type: 'forget-band', bandId } }}
        />
      </div>
    </li>
  );
}

export function BandList({ campaign }: { campaign: Campaign }): ReactElement {
  const bands = Object.values(campaign.bands).sort((a, b) => b.lastMetAt - a.lastMetAt);
  return (
    <section className="stack" aria-label="Lairs and old foes">
      <h3>Lairs and old foes</h3>
      {bands.length === 0 && (
        <small>
          None yet. Keep creatures from the menu on their encounter card, or remember the survivors of a fight.
        </small>
      )}
      <ul>
        {bands.map((band) => (
          <BandRow key={band.id} campaign={campaign} band={band} />
        ))}
      </ul>
    </section>
  );
}
