import { plainNote } from '@shared/views/notes/plain-notes';
import { IconButton } from '../../components/action-button';
import './story.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import { openThreads } from '@shared/model/story/story';
import { shownClock } from '@shared/views/story/due';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { SHOW_STORY } from '../../actions/shared-actions';

const MOST_SHOWN = 4;

export function OpenThreads({ campaign }: { campaign: Campaign }): ReactElement {
  const threads = openThreads(campaign);
  return (
    <section className="open-threads" aria-label="Open threads">
      <header className="row">
        <h3 className="grows">Open threads{threads.length > MOST_SHOWN && `: the latest of ${threads.length}`}</h3>
        <IconButton {...SHOW_STORY} icon={Pencil} />
      </header>
      {threads.length === 0 && <p className="muted">None. Add some, and encounters will bring them up.</p>}
      <ul>
        {threads.slice(-MOST_SHOWN).map((thread) => (
          <li key={thread.id} className="row" title={plainNote(campaign, thread.text)}>
            <span className="prose clipped grows">{plainNote(campaign, thread.text)}</span>
            {thread.clock && <small className="clipped">{shownClock(campaign, thread)?.text}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}
