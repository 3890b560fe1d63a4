import { overruleSave, recentSaves } from '@shared/play/campaign/session';
import type { ReactElement } from 'react';
import { perform, type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { Select } from '../../components/choice-controls';
import { changeSession, useOpen } from '../../store/campaign-store';

/** The saves of the last thing that was done, each of which the referee can turn about. */
export function RecentSaves({ fightId }: { fightId: string }): ReactElement | null {
  const session = useOpen((open) => open.session);
  const saves = recentSaves(session).filter(({ waiting }) => Object(waiting.command).fightId === fightId);
  const actions = saves.map((save, index): UiAction => {
    const { roller, roll, saveNeeds } = save;
    const die = saves.length > 1 && !roll.verdict ? ` (rolled ${roll.total})` : '';
    return {
      id: `overrule-save-${index}`,
      label: `${roller.name} ${roll.total < saveNeeds ? 'saved' : 'failed'} after all${die}`,
      keys: index === saves.length - 1 ? [';'] : [],
      does: () => changeSession((now) => overruleSave(now, save)),
    };
  });
  useActions('Overrule a save', actions);
  const [first] = actions;
  if (!first) return null;
  return (
    <div className="row chips is-numbered recent-saves">
      <span className="caption">Overrule</span>
      {actions.length === 1 ? (
        <ActionButton action={first} />
      ) : (
        <Select
          className="grows"
          label="Overrule a save"
          placeholder={`One of ${actions.length} saves…`}
          value={null}
          options={actions}
          onChange={(chosen) => {
            for (const action of actions) if (action.id === chosen) perform(action);
          }}
        />
      )}
    </div>
  );
}
