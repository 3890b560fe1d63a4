import { dateText, isNight, timeText } from '@shared/calendar/calendar';
import { moonPhaseName } from '@shared/calendar/moon';
import { redo, undo } from '@shared/campaign/session';
import type { WhoRolls } from '@shared/dice/dice';
import { governingHex, terrainAt } from '@shared/map/ground';
import { mouthsToFeed } from '@shared/party/roster';
import { counted } from '@shared/text/wording';
import { WEATHERS } from '@shared/travel/weather/weather';
import { Check, CloudSun, Dices, Droplet, Moon, Redo2, Search, Sun, Undo2, Wheat } from 'lucide-react';
import type { ReactElement } from 'react';
import { fileAction } from '../actions/file-actions';
import { SHOW_PLAYERS_WINDOW } from '../actions/players-action';
import { perform, type UiAction, useActions } from '../actions/registry';
import { ActionButton } from '../components/action-button';
import { namesToOptions, Select } from '../components/choice-controls';
import { NumberField } from '../components/inline-field';
import { SHOW_BACKUPS } from '../features/backups/backups-dialog';
import { EXPORT, IMPORT } from '../features/import-export/import-actions';
import { COMPARE_RULES } from '../features/settings/compare-dialog';
import { SHOW_STORY } from '../features/story/story-dialog';
import { OPPOSED_ROLL } from '../features/tables/opposed-dialog';
import { attempt, changeSession, run, useOpen } from '../store/campaign-store';
import { show } from '../store/view-store';

const WHO_ROLLS: Record<WhoRolls, string> = { app: 'App rolls', players: 'Players roll', people: 'All real dice' };

const CALENDAR: UiAction = {
  id: 'calendar',
  label: 'Calendar and reminders…',
  keys: ['Mod+d'],
  does: () => show({ dialog: 'calendar' }),
};

function SaveState(): ReactElement {
  const state = useOpen(({ revision, saveStatus }) => {
    if (saveStatus.problem) return 'Not saved';
    return saveStatus.savedRevision >= revision ? 'Saved' : 'Saving…';
  });
  const fileName = useOpen((open) => open.fileName);
  return (
    <span className="save-state" data-testid="save-state" data-state={state} title={fileName}>
      {state === 'Saved' && <Check size={14} aria-hidden />}
      {state}
    </span>
  );
}

export function TopBar(): ReactElement {
  const { campaign, undoSteps, redoSteps, prompt } = useOpen(({ session }) => session);
  const { party, today, minute } = campaign;
  const mouths = mouthsToFeed(campaign);
  const Hour = isNight(minute) ? Moon : Sun;

  const actions: UiAction[] = [
    {
      id: 'undo',
      label: ['Undo', undoSteps.at(-1)?.label].filter(Boolean).join(': '),
      icon: Undo2,
      keys: ['Mod+z'],
      blockedBy: undoSteps.length > 0 || prompt ? null : 'There is nothing to undo.',
      does: () => changeSession(undo),
    },
    {
      id: 'redo',
      label: ['Redo', redoSteps.at(-1)?.label].filter(Boolean).join(': '),
      icon: Redo2,
      keys: ['Mod+Shift+z', 'Mod+y'],
      blockedBy: redoSteps.length > 0 ? null : 'There is nothing to redo.',
      does: () => changeSession(redo),
    },
    { id: 'palette', label: 'Find an action', icon: Search, keys: ['Mod+k'], does: () => show({ dialog: 'palette' }) },
  ];
  const rollers = namesToOptions(WHO_ROLLS);
  useActions('Campaign', [
    ...actions,
    CALENDAR,
    SHOW_STORY,
    SHOW_BACKUPS,
    IMPORT,
    EXPORT,
    COMPARE_RULES,
    SHOW_PLAYERS_WINDOW,
    OPPOSED_ROLL,
    ...rollers.map(({ id, label }): UiAction => {
      return {
        id: `dice-${id}`,
        label: `Dice: ${label.toLowerCase()}`,
        does: { type: 'change-settings', whoRolls: id },
      };
    }),
    ...(['new', 'new-sample', 'open', 'save-copy'] as const).map(fileAction),
  ]);

  return (
    <header className="top-bar">
      <span className="top-bar-name clipped" data-testid="campaign-name">
        {campaign.name}
      </span>
      <button
        type="button"
        className="top-bar-item top-bar-date"
        data-testid="date"
        title={`${moonPhaseName(campaign.calendar, today.day)}. Open the calendar`}
        onClick={() => perform(CALENDAR)}
      >
        <Hour size={16} aria-hidden />
        <strong>{dateText(campaign.calendar, today.day)}</strong>
        {timeText(minute)}
      </button>
      <span className="top-bar-item">
        <CloudSun size={16} aria-hidden />
        <Select
          className="is-quiet"
          label="Weather"
          value={today.weatherId}
          options={namesToOptions(WEATHERS)}
          onChange={(weatherId) => run({ type: 'set-weather', weatherId })}
        />
      </span>
      <span className="top-bar-item" data-is-low={mouths > 0 && party.rations < mouths * 2}>
        <Wheat size={16} aria-hidden />
        <NumberField
          className="is-quiet"
          label="Rations"
          value={party.rations}
          takesChanges
          onCommit={(rations) => attempt({ type: 'set-supply', supply: 'rations', amount: rations })}
        />
        rations{mouths > 0 && `, ${counted(Math.floor(party.rations / mouths), 'day')}`}
      </span>
      {terrainAt(campaign, governingHex(party.position)).isBarren && (
        <span className="top-bar-item" data-is-low={party.water < mouths * 2}>
          <Droplet size={16} aria-hidden />
          <NumberField
            className="is-quiet"
            label="Water"
            value={party.water}
            takesChanges
            onCommit={(amount) => attempt({ type: 'set-supply', supply: 'water', amount })}
          />
          water
        </span>
      )}
      <span className="top-bar-item top-bar-end">
        <Dices size={16} aria-hidden />
        <Select
          className="is-quiet"
          label="Who rolls"
          value={campaign.settings.whoRolls}
          options={rollers}
          onChange={(whoRolls) => run({ type: 'change-settings', whoRolls })}
        />
      </span>
      <span className="top-bar-item">
        {actions.map((action) => (
          <ActionButton key={action.id} action={action} look="icon" />
        ))}
      </span>
      <SaveState />
    </header>
  );
}
