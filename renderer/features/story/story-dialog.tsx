import './story.css';
import type { ReactElement } from 'react';
import { EditDialog } from '../../components/desk-dialog';
import { useCampaign } from '../../store/campaign-store';
import { show } from '../../store/view-store';
import { BandList } from './band-list';
import { ThreadList } from './thread-list';

export function StoryDialog(): ReactElement {
  const campaign = useCampaign();
  return (
    <EditDialog label="Threads and old foes" className="is-wide" onClose={() => show({ dialog: null })}>
      <ThreadList campaign={campaign} />
      <BandList campaign={campaign} />
    </EditDialog>
  );
}
