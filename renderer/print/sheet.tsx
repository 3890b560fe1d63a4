import './sheet.css';
import type { Campaign } from '@shared/campaign/campaign';
import { recordOf } from '@shared/campaign/refusal';
import type { SheetRequest } from '@shared/ipc/contract';
import { campaignRules } from '@shared/rule-sets/registry';
import type { ReactElement } from 'react';
import { ReportSheet } from './report-sheet';
import { RulesSheet } from './rules-sheet';

/** The preview and the PDF are both this component. */
export function Sheet({ campaign, request }: { campaign: Campaign; request: SheetRequest }): ReactElement {
  return (
    <article className="sheet" data-paper={request.paper}>
      {request.sheet === 'rules' && <RulesSheet rules={campaignRules(campaign, request.ruleSetId)} />}
      {request.sheet === 'report' && (
        <ReportSheet calendar={campaign.calendar} record={recordOf(campaign.fights, request.fightId, 'fight')} />
      )}
      <footer className="sheet-foot">
        <span>{campaign.name}</span>
        <span>Hexmarch</span>
      </footer>
    </article>
  );
}
