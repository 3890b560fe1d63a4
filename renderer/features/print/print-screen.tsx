import './print-screen.css';
import type { SheetRequest } from '@shared/ipc/contract';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { counted } from '@shared/text/wording';
import { FileDown, Swords } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { bridge } from '../../bridge';
import { ActionButton } from '../../components/action-button';
import { Captioned, namesToOptions, Segmented, Select } from '../../components/choice-controls';
import { EmptyState } from '../../components/empty-state';
import { Sheet } from '../../print/sheet';
import { useCampaign } from '../../store/campaign-store';
import { notify } from '../../store/notices';
import { usePreferences } from '../../store/preferences';
import { show, useView } from '../../store/view-store';
import { fightOption } from '../fight/fight-picker';

async function savePdf(request: SheetRequest): Promise<void> {
  const result = await bridge.exportPdf(request);
  if (result.status === 'failed') notify({ tone: 'problem', text: result.problem });
  if (result.status === 'saved')
    notify({ tone: 'done', text: `Saved ${result.fileName}, ${counted(result.pages, 'page')}.` });
}

export function PrintScreen(): ReactElement {
  const campaign = useCampaign();
  const sheet = useView((view) => view.sheet);
  const viewedFightId = useView((view) => view.fightId);
  const paper = usePreferences((preferences) => preferences.paper);
  const [ruleSetId, setRuleSetId] = useState(campaign.settings.ruleSetId);
  const [isSaving, setIsSaving] = useState(false);

  const finished = Object.values(campaign.fights)
    .filter(({ state }) => state.outcome)
    .reverse();
  const fightId = (finished.find(({ id }) => id === viewedFightId) ?? finished[0])?.id;
  const report: SheetRequest | null = fightId ? { sheet: 'report', paper, fightId } : null;
  const request: SheetRequest | null = sheet === 'rules' ? { sheet, paper, ruleSetId } : report;

  const save: UiAction = {
    id: 'save-pdf',
    label: isSaving ? 'Saving…' : 'Save as PDF',
    icon: FileDown,
    keys: ['Mod+p'],
    blockedBy: (isSaving && 'A PDF is being saved.') || (request ? null : 'There is nothing to print yet.'),
    does: () => {
      if (!request) return;
      setIsSaving(true);
      void savePdf(request).finally(() => setIsSaving(false));
    },
  };
  useActions('Print', [save]);

  return (
    <div className="print-screen">
      <div className="pane print-choices">
        <h1>Print</h1>
        <Captioned caption="Sheet">
          <Segmented
            label="Sheet"
            value={sheet}
            options={namesToOptions({ rules: 'Rules summary', report: 'Fight report' })}
            onChange={(chosen) => show({ sheet: chosen })}
          />
        </Captioned>
        {sheet === 'rules' && (
          <Captioned caption="Rules">
            <Select
              label="Rules"
              value={ruleSetId}
              options={RULE_SETS.map(({ id, name }) => ({ id, label: name }))}
              onChange={setRuleSetId}
            />
          </Captioned>
        )}
        {sheet === 'report' && fightId && (
          <Captioned caption="Fight">
            <Select
              label="Fight"
              value={fightId}
              options={finished.map(fightOption)}
              onChange={(id) => show({ fightId: id })}
            />
          </Captioned>
        )}
        <Captioned caption="Paper">
          <Segmented
            label="Paper"
            value={paper}
            options={namesToOptions({ a4: 'A4', letter: 'Letter' })}
            onChange={(chosen) => usePreferences.setState({ paper: chosen })}
          />
        </Captioned>
        <ActionButton action={save} look="primary" />
      </div>
      {request ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        <section className="print-preview" aria-label="Preview" tabIndex={0}>
          <Sheet campaign={campaign} request={request} />
        </section>
      ) : (
        <EmptyState icon={Swords} title="No fight has finished yet">
          <p>Play one out on the Fight screen, and its report will be here.</p>
        </EmptyState>
      )}
    </div>
  );
}
