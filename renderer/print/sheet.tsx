import type { Campaign } from '@shared/model/campaign/campaign';
import { withPlainNotes } from '@shared/views/notes/plain-notes';
import type { SheetRequest } from '@shared/views/print/sheet-request';
import { type ReactElement, useMemo } from 'react';
import { CharacterSheet } from './character/character-sheet';
import { FightSheet } from './fight/fight-sheet';
import { JournalSheet } from './journal/journal-sheet';
import { SheetContext } from './layout/page';
import { PlayerMapSheet, RefereeMapSheet } from './map/map-sheets';
import { OverlaySheet } from './overlay/overlay-sheet';
import { RecapSheet } from './recap/recap-sheet';
import { ReportSheet } from './report/report-sheet';
import { RulesSheet } from './rules-sheet';
import { SiteSheet } from './site/site-sheet';
import { TablesSheet } from './tables/tables-sheet';

interface Props {
  campaign: Campaign;
  request: SheetRequest;
}

/** These print notes as they stand. The others read the links for themselves, or have no notes. */
const PRINTS_NOTES: SheetRequest['sheet'][] = ['map', 'character', 'journal'];

function Pages({ campaign: linked, request }: Props): ReactElement {
  const { sheet } = request;
  const campaign = useMemo(() => (PRINTS_NOTES.includes(sheet) ? withPlainNotes(linked) : linked), [linked, sheet]);
  switch (request.sheet) {
    case 'rules':
      return <RulesSheet campaign={campaign} request={request} />;
    case 'fight':
      return <FightSheet campaign={campaign} request={request} />;
    case 'map':
      return <RefereeMapSheet campaign={campaign} request={request} />;
    case 'player-map':
      return <PlayerMapSheet campaign={campaign} request={request} />;
    case 'overlay':
      return <OverlaySheet campaign={campaign} request={request} />;
    case 'report':
      return <ReportSheet campaign={campaign} request={request} />;
    case 'character':
      return <CharacterSheet campaign={campaign} request={request} />;
    case 'tables':
      return <TablesSheet campaign={campaign} request={request} />;
    case 'site':
      return <SiteSheet campaign={campaign} request={request} />;
    case 'recap':
      return <RecapSheet campaign={campaign} request={request} />;
    case 'journal':
      return <JournalSheet campaign={campaign} request={request} />;
  }
}

/** The preview and the PDF are both this component. It lays itself out once, so give it a new key for new content. */
export function Sheet({ mostPages = Infinity, ...props }: Props & { mostPages?: number }): ReactElement {
  return (
    <SheetContext value={{ paper: props.request.paper, campaignName: props.campaign.name, mostPages }}>
      <Pages {...props} />
    </SheetContext>
  );
}
