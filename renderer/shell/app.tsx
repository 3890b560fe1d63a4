import { CalendarDialog } from '../features/calendar/calendar-dialog';
import { ForecastDialog } from '../features/forecast/forecast-dialog';
import { ExportDialog } from '../features/import/export-dialog';
import { useDropAndPaste } from '../features/import/import-actions';
import { ImportDialog } from '../features/import/import-dialog';
import { CompareDialog } from '../features/settings/compare-dialog';
import { StoryDialog } from '../features/story/story-dialog';
import { OpposedDialog } from '../features/tables/opposed-dialog';
import './shell.css';
import { type ReactElement, useLayoutEffect } from 'react';
import { useCampaign, useCampaignStore } from '../store/campaign-store';
import { useTheme } from '../store/preferences';
import { show, useView } from '../store/view-store';
import { KeysDialog, Palette } from './dialogs';
import { NoticeToast, SaveBanner } from './messages';
import { NoCampaign } from './no-campaign';
import { Rail } from './rail';
import { RollPrompt } from './roll-prompt';
import { ScreenBoundary } from './screen-boundary';
import { SCREENS } from './screens';
import { TopBar } from './top-bar';

function OpenCalendar(): ReactElement {
  return <CalendarDialog campaign={useCampaign()} onClose={() => show({ dialog: null })} />;
}

function OpenForecast(): ReactElement | null {
  const campaign = useCampaign();
  const subject = useView((view) => view.forecastOf);
  return subject && <ForecastDialog campaign={campaign} subject={subject} />;
}

function Desk(): ReactElement {
  const screen = useView((view) => view.screen);
  const dialog = useView((view) => view.dialog);
  const { Screen } = SCREENS[screen];
  useDropAndPaste();
  return (
    <div className="desk">
      <Rail />
      <TopBar />
      <SaveBanner />
      <main>
        <ScreenBoundary key={screen}>
          <Screen />
        </ScreenBoundary>
        <RollPrompt />
      </main>
      <OpenForecast />
      {dialog === 'palette' && <Palette />}
      {dialog === 'opposed' && <OpposedDialog />}
      {dialog === 'calendar' && <OpenCalendar />}
      {dialog === 'story' && <StoryDialog />}
      {dialog === 'import' && <ImportDialog />}
      {dialog === 'export' && <ExportDialog />}
      {dialog === 'compare' && <CompareDialog />}
      {dialog === 'keys' && <KeysDialog />}
    </div>
  );
}

export function App(): ReactElement {
  const isLoading = useCampaignStore((state) => state.isLoading);
  const openingId = useCampaignStore((state) => state.open?.openingId);
  const theme = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return (
    <>
      {openingId !== undefined && <Desk key={openingId} />}
      {openingId === undefined && !isLoading && <NoCampaign />}
      <NoticeToast />
    </>
  );
}
