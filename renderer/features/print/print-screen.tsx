import { firstRequest, standingChoices } from '@shared/views/print/default-request';
import { CaptionedSegments, namesToOptions, Segmented } from '../../components/choice-controls';
import './print-screen.css';
import { idsOf } from '@shared/base/fields';
import { counted } from '@shared/base/text/wording';
import { SHEET_NAMES, type SheetId, type SheetRequest } from '@shared/views/print/sheet-request';
import { Castle, FileDown, Printer, Swords } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { bridge } from '../../bridge';
import { ActionButton } from '../../components/action-button';
import { EmptyState } from '../../components/empty-state';
import { Sheet } from '../../print/sheet';
import { useCampaign, useOpen } from '../../store/campaign-store';
import { notify } from '../../store/notices';
import { usePreferences } from '../../store/preferences';
import { show, useView } from '../../store/view-store';
import { RecapEditor } from '../nights/recap-editor';
import { requestWith, SheetChoices } from './sheet-choices';

const MOST_PAGES_PREVIEWED = 12;

async function savePdf(request: SheetRequest): Promise<void> {
  const result = await bridge.exportPdf(request);
  if (result.status === 'failed') notify({ tone: 'problem', text: result.problem });
  if (result.status === 'saved')
    notify({ tone: 'done', text: `Saved ${result.fileName}, ${counted(result.pages, 'page')}.` });
}

async function printOnPaper(request: SheetRequest): Promise<void> {
  const problem = await bridge.printSheet(request);
  if (problem) notify({ tone: 'problem', text: problem });
}

export function PrintScreen(): ReactElement {
  const campaign = useCampaign();
  const revision = useOpen((open) => open.revision);
  const sheet = useView((view) => view.sheet);
  const nightNumber = useView((view) => view.nightNumber);
  const paper = usePreferences((preferences) => preferences.paper);
  const [changes, setChanges] = useState<Partial<Record<SheetId, object>>>({});
  const [isBusy, setBusy] = useState(false);
  const request = useMemo(() => {
    const first = firstRequest(campaign, sheet, paper, useView.getState());
    // An undo can take away the night that was chosen.
    if (first?.sheet === 'recap') return { ...first, night: Math.min(first.night, nightNumber ?? Infinity) };
    const changed = first && requestWith(first, standingChoices(campaign, sheet, changes[sheet] ?? {}));
    return typeof changed === 'string' ? first : changed;
  }, [campaign, sheet, paper, changes, nightNumber]);

  function change(wanted: object): string | null {
    const changed = request && requestWith(request, wanted);
    if (typeof changed === 'string') return changed;
    setChanges({ ...changes, [sheet]: { ...changes[sheet], ...wanted } });
    return null;
  }
  const sending = (send: typeof savePdf): Pick<UiAction, 'blockedBy' | 'does'> => ({
    blockedBy: (isBusy && 'A sheet is being made.') || (request ? null : 'There is nothing to print yet.'),
    does() {
      if (!request) return;
      setBusy(true);
      void send(request).finally(() => setBusy(false));
    },
  });
  const save: UiAction = { id: 'save-pdf', label: 'Save as PDF', icon: FileDown, keys: ['Mod+s'], ...sending(savePdf) };
  const print: UiAction = {
    id: 'print-sheet',
    label: 'Print…',
    icon: Printer,
    keys: ['Mod+p'],
    ...sending(printOnPaper),
  };
  const sheets = idsOf(SHEET_NAMES).map(
    (id): UiAction => ({ id: `sheet-${id}`, label: SHEET_NAMES[id], does: () => show({ sheet: id }) }),
  );
  useActions('Print', [save, print, ...sheets]);

  return (
    <div className="print-screen">
      <div className="pane print-choices">
        <h1>Print</h1>
        <Segmented
          label="Sheet"
          value={sheet}
          options={namesToOptions(SHEET_NAMES)}
          onChange={(chosen) => show({ sheet: chosen })}
        />
        {request && <SheetChoices campaign={campaign} request={request} change={change} />}
        <CaptionedSegments
          label="Paper"
          value={paper}
          options={namesToOptions({ a4: 'A4', letter: 'Letter' })}
          onChange={(chosen) => usePreferences.setState({ paper: chosen })}
        />
        <div className="stack">
          <ActionButton action={save} look="primary" />
          <ActionButton action={print} />
          <small role="status">{isBusy && 'Making the sheet…'}</small>
        </div>
      </div>
      {request ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        <section className="print-preview" aria-label="Preview" tabIndex={0}>
          <Sheet
            key={`${revision}${JSON.stringify(request)}`}
            campaign={campaign}
            request={request}
            mostPages={MOST_PAGES_PREVIEWED}
          />
        </section>
      ) : sheet === 'site' ? (
        <EmptyState icon={Castle} title="There is no site yet">
          <p>Make one on the Places screen, and its key will be here.</p>
        </EmptyState>
      ) : (
        <EmptyState icon={Swords} title="No fight has finished yet">
          <p>Play one out on the Fight screen, and its report will be here.</p>
        </EmptyState>
      )}
      {request?.sheet === 'recap' && <RecapEditor campaign={campaign} number={request.night} />}
    </div>
  );
}
