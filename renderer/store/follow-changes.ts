import type { Campaign } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { CampaignEvent } from '@shared/play/command';
import { notify } from './notices';

import { show, useView } from './view-store';

const MOST_ROLLS_KEPT = 30;

/** Turns to whatever a command, an undo or a redo has just put on the table. */
export function followChanges(before: Campaign, after: Campaign, events: readonly CampaignEvent[]): void {
  const rolled = events.filter((event) => event.type === 'rolled');
  if (rolled.length > 0) {
    show({ tablesSide: 'rolls', rolls: [...rolled, ...useView.getState().rolls].slice(0, MOST_ROLLS_KEPT) });
  }

  // The Tables screen lists them. Anywhere else, the result has to be said.
  const [latest] = rolled;
  if (latest && useView.getState().screen !== 'tables')
    notify({ tone: 'done', text: `${latest.text ?? latest.total} (${latest.source})` });

  if (before.encounters !== after.encounters && !openEncounter(before) && openEncounter(after)) {
    show({ screen: 'travel', isEditingMap: false });
  }
  const tableId = before.tables !== after.tables && Object.keys(after.tables).find((id) => !before.tables[id]);
  if (tableId) show({ tableId });
  const fightId = before.fights !== after.fights && Object.keys(after.fights).find((id) => !before.fights[id]);
  if (fightId) show({ screen: 'fight', fightId });

  // Today's panel says these itself, when it can be seen.
  const news = events.flatMap((event) => (event.type === 'announced' ? event.text : []));
  const { screen, isEditingMap } = useView.getState();
  if (news.length > 0 && (screen !== 'travel' || isEditingMap || openEncounter(after)))
    notify({ tone: 'warning', text: news.join(' ') });
}
