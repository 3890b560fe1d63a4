import type { WhoRolls } from '@shared/base/dice/dice';
import { capitalised, counted } from '@shared/base/text/wording';
import { dateText } from '@shared/model/calendar/calendar';
import { isNight, timeText } from '@shared/model/calendar/clock';
import { IN_THE_FILE } from '@shared/model/campaign/backups';
import { WEATHERS } from '@shared/model/travel/weather';
import { redo, undo } from '@shared/play/campaign/session';
import { larderOf } from '@shared/play/goods/larder';
import { whereInside } from '@shared/views/sites/whereabouts';
import { shownSupplies, tonightsMoon } from '@shared/views/travel/today';
import { Check, CloudSun, Dices, DoorOpen, Droplet, Moon, Redo2, Search, Sun, Undo2, Wheat } from 'lucide-react';
import type { ReactElement } from 'react';
import { perform, type UiAction, useActions } from '../actions/registry';
import {
  COMPARE_RULES,
  fileAction,
  OPPOSED_ROLL,
  SHOW_BACKUPS,
  SHOW_CALENDAR,
  SHOW_PLAYERS_WINDOW,
  SHOW_STORY,
} from '../actions/shared-actions';
import { ActionButtons } from '../components/action-button';
import { namesToOptions, Select } from '../components/choice-controls';
import { NumberField } from '../components/inline-field';
import { GroupSwitcher } from '../features/groups/group-switcher';
import { EXPORT, IMPORT } from '../features/import-export/import-actions';
import { HIRE, SHARE_OUT } from '../features/towns/town-actions';
import { attempt, changeSession, run, useCampaign, useOpen } from '../store/campaign-store';
import { show } from '../store/view-store';

const ROLLERS = namesToOptions<WhoRolls>({ app: 'App rolls', players: 'Players roll', people: 'All real dice' });

/** Offers the actions that every screen has, and returns those that get a button. */
function useCampaignActions(): UiAction[] {
  const { undoSteps, redoSteps, prompt } = useOpen(({ session }) => session);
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
  useActions('Campaign', [
    ...actions,
    SHOW_CALENDAR,
    SHOW_STORY,
    SHOW_BACKUPS,
    IMPORT,
    EXPORT,
    COMPARE_RULES,
    SHOW_PLAYERS_WINDOW,
    OPPOSED_ROLL,
    SHARE_OUT,
    HIRE,
    ...ROLLERS.map(({ id, label }): UiAction => {
      return {
        id: `dice-${id}`,
        label: `Dice: ${label.toLowerCase()}`,
        does: { type: 'change-settings', whoRolls: id },
      };
    }),
    ...(['new-sample', 'open', 'save-copy'] as const).map(fileAction),
  ]);
  return actions;
}

function SaveState(): ReactElement {
  const state = useOpen(({ revision, saveStatus }) => {
    if (saveStatus.problem) return 'Not saved';
    if (saveStatus.savedRevision < revision) return 'Saving…';
    return saveStatus.otherVersions.some(({ id }) => id === IN_THE_FILE) ? 'Set aside' : 'Saved';
  });
  const fileName = useOpen((open) => open.saveStatus.fileName);
  return (
    <span className="row save-state" data-testid="save-state" data-state={state} title={fileName}>
      {state === 'Saved' && <Check size={14} aria-hidden />}
      {state}
    </span>
  );
}

function Supply({ supply, amount }: { supply: 'rations' | 'water'; amount: number }): ReactElement {
  const set = (typed: number): string | null => attempt({ type: 'set-supply', supply, amount: typed });
  return <NumberField className="is-quiet" label={capitalised(supply)} value={amount} takesChanges onCommit={set} />;
}

export function TopBar(): ReactElement {
  const campaign = useCampaign();
  const actions = useCampaignActions();
  const { today, minute } = campaign;
  const larder = larderOf(campaign);
  const { rations, water } = shownSupplies(campaign);
  const inside = whereInside(campaign);
  const Hour = isNight(minute) ? Moon : Sun;

  return (
    <header className="row top-bar">
      <span className="top-bar-name clipped" data-testid="campaign-name">
        {campaign.name}
      </span>
      <button
        type="button"
        className="row top-bar-item top-bar-date"
        data-testid="date"
        title={`${tonightsMoon(campaign)}. Open the calendar`}
        onClick={() => perform(SHOW_CALENDAR)}
      >
        <Hour size={16} aria-hidden />
        <strong>{dateText(campaign.calendar, today.day)}</strong>
        {timeText(minute)}
      </button>
      <GroupSwitcher campaign={campaign} />
      {inside && (
        <button
          type="button"
          className="row top-bar-item top-bar-inside"
          data-testid="inside"
          title={`Inside ${inside}`}
          onClick={() => show({ screen: 'travel', isEditingMap: false })}
        >
          <DoorOpen size={16} aria-hidden />
          <span className="clipped">{inside}</span>
        </button>
      )}
      <span className="row top-bar-item">
        <CloudSun size={16} aria-hidden />
        <Select
          className="is-quiet"
          label="Weather"
          value={today.weatherId}
          options={namesToOptions(WEATHERS)}
          onChange={(weatherId) => run({ type: 'set-weather', weatherId })}
        />
      </span>
      <span className="row top-bar-item" data-is-low={rations.isLow}>
        <Wheat size={16} aria-hidden />
        <Supply supply="rations" amount={larder.rations} />
        rations{rations.days !== null && `, ${counted(rations.days, 'day')}`}
      </span>
      {water && (
        <span className="row top-bar-item" data-is-low={water.isLow}>
          <Droplet size={16} aria-hidden />
          <Supply supply="water" amount={larder.water} />
          water
        </span>
      )}
      <span className="row top-bar-item top-bar-end">
        <Dices size={16} aria-hidden />
        <Select
          className="is-quiet"
          label="Who rolls"
          value={campaign.settings.whoRolls}
          options={ROLLERS}
          onChange={(whoRolls) => run({ type: 'change-settings', whoRolls })}
        />
      </span>
      <span className="row top-bar-item">
        <ActionButtons actions={actions} look="icon" />
      </span>
      <SaveState />
    </header>
  );
}
