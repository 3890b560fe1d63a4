import './backlinks.css';
import './live-text.css';
import { spotKey, type Target } from '@shared/model/world/spot';
import { type Backlink, backlinksTo } from '@shared/views/notes/backlinks';
import { plainNote } from '@shared/views/notes/plain-notes';
import { headingOf, kindOf, snippetAt } from '@shared/views/notes/spots';
import { type ReactElement, useMemo, useState } from 'react';
import { useCampaign } from '../store/campaign-store';
import { openSpot } from '../store/open-spot';

const MOST_AT_FIRST = 6;

function BacklinkButton({ spot, text, words }: Backlink): ReactElement {
  const campaign = useCampaign();
  const plain = plainNote(campaign, text);
  const kind = kindOf(campaign, spot);
  const heading = headingOf(campaign, spot);
  return (
    <button
      type="button"
      className="row"
      title={snippetAt(plain, Math.max(0, plain.indexOf(words)))}
      onClick={() => openSpot(spot)}
    >
      <span className="live-link clipped">{heading}</span>
      {!heading.startsWith(kind) && <small>{kind.toLowerCase()}</small>}
    </button>
  );
}

/** What links to this, or to any of these. It is nothing at all until something does. */
export function Backlinks({ to }: { to: Target | readonly Target[] }): ReactElement | null {
  const campaign = useCampaign();
  const targets = [to].flat();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the targets are made anew at each drawing, and their keys are not
  const backlinks = useMemo(() => backlinksTo(campaign, targets), [campaign, targets.map(spotKey).join()]);
  const [showsAll, setShowsAll] = useState(false);
  if (backlinks.length === 0) return null;
  const shown = showsAll ? backlinks : backlinks.slice(0, MOST_AT_FIRST);
  return (
    <nav className="backlinks" aria-label="Linked from">
      <small>Linked from</small>
      {shown.map((backlink) => (
        <BacklinkButton key={spotKey(backlink.spot)} {...backlink} />
      ))}
      {shown.length < backlinks.length && (
        <button type="button" className="explained" onClick={() => setShowsAll(true)}>
          {backlinks.length - shown.length} more
        </button>
      )}
    </nav>
  );
}
