import { spotKey } from '@shared/model/world/spot';
import { CaptionedNumber, CaptionedText, InlineField } from '../../components/inline-field';
import './story.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Band } from '@shared/model/story/story';
import { listedBands, shownBand } from '@shared/views/story/bands';
import { HeartPulse, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton, IconButton } from '../../components/action-button';
import { EditDialog } from '../../components/desk-dialog';
import { attempt, run, useCampaign } from '../../store/campaign-store';
import { show } from '../../store/view-store';
import { ThreadList } from './thread-list';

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
    <li className="stack band" data-spot={spotKey({ kind: 'band', id: bandId })} aria-label={band.name}>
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
        <CaptionedNumber
          caption={companions.length > 0 ? kindName(band) : 'Number'}
          label="Number"
          value={band.count}
          onCommit={(count) => edit({ count })}
        />
        {companions.map((kind, place) => (
          <CaptionedNumber
            key={kind.creatureId}
            caption={kindName(kind)}
            label={`Number of ${kindName(kind)}`}
            value={kind.count}
            onCommit={(count) => attempt({ type: 'count-companions', bandId, place, count })}
          />
        ))}
        <CaptionedNumber label="Reaction" value={band.reaction} onCommit={(reaction) => edit({ reaction })} />
        <div className="grows">
          <CaptionedText label="Grudges and debts" value={band.grudge} onCommit={(grudge) => edit({ grudge })} />
        </div>
        <ActionButton action={{ label: 'Meet them now', does: meet }} />
        <IconButton
          label="Heal their wounds"
          icon={HeartPulse}
          blockedBy={hasWounded ? null : 'None of them is wounded.'}
          does={{ type: 'heal-band', bandId }}
        />
        <IconButton label="Forget them" icon={Trash2} does={{ type: 'forget-band', bandId }} />
      </div>
    </li>
  );
}

function BandList({ campaign }: { campaign: Campaign }): ReactElement {
  const bands = listedBands(campaign);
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

export function StoryDialog(): ReactElement {
  const campaign = useCampaign();
  return (
    <EditDialog label="Threads and old foes" className="is-wide" onClose={() => show({ dialog: null })}>
      <ThreadList campaign={campaign} />
      <BandList campaign={campaign} />
    </EditDialog>
  );
}
