import { shownTravelRules } from '@shared/views/travel/options';
import { SHOW_BACKUPS } from '../../actions/shared-actions';
import { ActionButton } from '../../components/action-button';
import { ClassEditor } from './class-editor';
import { DISTANCE_METHODS } from './distance-methods';
import { HouseRules } from './house-rules';
import { Setting } from './setting';
import './settings.css';
import type { WhoRolls } from '@shared/base/dice/dice';
import type { ReactElement } from 'react';
import { namesToOptions, Segmented } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { attempt, run, useCampaign, useOpen } from '../../store/campaign-store';
import { usePreferences } from '../../store/preferences';
import { WeatherEditor } from './weather-editor';

const WHO_ROLLS: Record<WhoRolls, { name: string; explanation: string }> = {
  app: { name: 'The app', explanation: 'Nobody is asked for a roll.' },
  players: {
    name: 'Players, for their own characters',
    explanation: 'The app rolls for monsters, retainers and the road.',
  },
  people: {
    name: 'People, for everything',
    explanation: 'Every roll is asked for. Any left blank is made by the app.',
  },
};

export function SettingsScreen(): ReactElement {
  const campaign = useCampaign();
  const fileName = useOpen((open) => open.saveStatus.fileName);
  const theme = usePreferences((preferences) => preferences.theme);
  const { travelRulesId, whoRolls, distanceMethod = 'table' } = campaign.settings;
  const travel = shownTravelRules(campaign);
  return (
    <div className="pane settings-screen">
      <h1>Settings</h1>
      <Setting title="Campaign">
        <InlineField
          label="Campaign name"
          value={campaign.name}
          onCommit={(name) => attempt({ type: 'rename-campaign', name: name.trim() })}
        />
        <div className="row">
          <small className="grows">Saved as you go, in {fileName}, and backed up beside it.</small>
          <ActionButton action={SHOW_BACKUPS} />
        </div>
      </Setting>
      <HouseRules campaign={campaign} />
      <Setting title="Travel rules">
        <Segmented
          label="Travel rules"
          value={travelRulesId}
          options={travel.choices}
          onChange={(id) => run({ type: 'change-settings', travelRulesId: id })}
        />
        <small>{travel.explanation}</small>
      </Setting>
      <Setting title="Encounter distance">
        <Segmented
          label="Encounter distance"
          value={distanceMethod}
          options={namesToOptions(DISTANCE_METHODS)}
          onChange={(id) => run({ type: 'change-settings', distanceMethod: id })}
        />
        <small>{DISTANCE_METHODS[distanceMethod].explanation}</small>
      </Setting>
      <Setting title="Who rolls">
        <Segmented
          label="Who rolls the dice"
          value={whoRolls}
          options={namesToOptions(WHO_ROLLS)}
          onChange={(id) => run({ type: 'change-settings', whoRolls: id })}
        />
        <small>
          {WHO_ROLLS[whoRolls].explanation} Hold Shift with any button or key to type the dice just that once.
        </small>
      </Setting>
      <Setting title="Appearance">
        <Segmented
          label="Theme"
          value={theme}
          options={namesToOptions({ system: 'As the system', light: 'Light', dark: 'Dark' })}
          onChange={(id) => usePreferences.setState({ theme: id })}
        />
      </Setting>
      <Setting title="Your classes">
        <ClassEditor campaign={campaign} />
      </Setting>
      <Setting title="Weather">
        <WeatherEditor campaign={campaign} />
      </Setting>
    </div>
  );
}
