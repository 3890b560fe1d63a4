import type { ComponentType, ReactElement } from 'react';
import { BackupsDialog } from '../features/backups/backups-dialog';
import { CalendarDialog } from '../features/calendar/calendar-dialog';
import { ForecastDialog } from '../features/forecast/forecast-dialog';
import { ExportDialog } from '../features/import-export/export-dialog';
import { ImportDialog } from '../features/import-export/import-dialog';
import { CompareDialog } from '../features/settings/compare-dialog';
import { StoryDialog } from '../features/story/story-dialog';
import { OpposedDialog } from '../features/tables/opposed-dialog';
import { useCampaign } from '../store/campaign-store';
import { type DialogId, show, useView } from '../store/view-store';
import { CrashCopyDialog } from './crash-copy-dialog';
import { DialogBoundary } from './dialog-boundary';
import { KeysDialog } from './keys-dialog';
import { Palette } from './palette';

function OpenCalendar(): ReactElement {
  return <CalendarDialog campaign={useCampaign()} onClose={() => show({ dialog: null })} />;
}

function OpenForecast(): ReactElement | null {
  const campaign = useCampaign();
  const subject = useView((view) => view.forecastOf);
  return subject && <ForecastDialog campaign={campaign} subject={subject} />;
}

const DIALOGS: Record<DialogId, ComponentType> = {
  palette: Palette,
  opposed: OpposedDialog,
  calendar: OpenCalendar,
  story: StoryDialog,
  import: ImportDialog,
  export: ExportDialog,
  compare: CompareDialog,
  backups: BackupsDialog,
  keys: KeysDialog,
};

export function OpenDialogs(): ReactElement {
  const dialog = useView((view) => view.dialog);
  const Dialog = dialog && DIALOGS[dialog];
  return (
    <DialogBoundary>
      <CrashCopyDialog />
      <OpenForecast />
      {Dialog && <Dialog />}
    </DialogBoundary>
  );
}
