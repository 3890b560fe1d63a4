import type { Campaign } from '@shared/model/campaign/campaign';
import { RULE_SET_OPTIONS, type ShownHouseRules, shownHouseRules } from '@shared/views/settings/house-rules';
import { type ReactElement, useState } from 'react';
import { COMPARE_RULES } from '../../actions/shared-actions';
import { ActionButton } from '../../components/action-button';
import { Captioned, Checkbox, Segmented } from '../../components/choice-controls';
import { run } from '../../store/campaign-store';
import { RuleTableEditor } from './rule-table-editor';
import { Setting } from './setting';

function RuleOptions({ ruleSetId, options }: Pick<ShownHouseRules, 'ruleSetId' | 'options'>): ReactElement {
  const switchOption = (optionId: string, isOn: boolean): boolean =>
    run({ type: 'set-rule-option', ruleSetId, optionId, isOn });
  const groups = [...new Set(options.flatMap(({ group }) => group ?? []))];
  return (
    <>
      {groups.map((group) => {
        const members = options.filter((option) => option.group === group);
        const chosen = members.find(({ isOn }) => isOn);
        return (
          <Captioned key={group} caption={group}>
            <Segmented
              label={group}
              value={chosen?.id ?? null}
              options={members}
              onChange={(id) => switchOption(id, true)}
            />
            <small>{chosen?.explanation}</small>
          </Captioned>
        );
      })}
      <div className="rule-options">
        {options
          .filter(({ group }) => !group)
          .map(({ id, label, explanation, isOn }) => (
            <Checkbox
              key={id}
              label={label}
              explanation={explanation}
              isChecked={isOn}
              onChange={(isChecked) => switchOption(id, isChecked)}
            />
          ))}
      </div>
    </>
  );
}

export function HouseRules({ campaign }: { campaign: Campaign }): ReactElement {
  const { ruleSetId, credit, options, tables, hasHouseRules } = shownHouseRules(campaign);
  const [openId, setOpenId] = useState<string | null>(null);
  const table = tables.find(({ id }) => id === openId);
  return (
    <>
      <Setting title="Combat rules">
        <Segmented
          label="Combat rules"
          value={ruleSetId}
          options={RULE_SET_OPTIONS}
          onChange={(id) => run({ type: 'change-settings', ruleSetId: id })}
        />
        <div className="row">
          <small className="grows">{credit}. A fight keeps the rules that it began with.</small>
          <ActionButton action={COMPARE_RULES} />
        </div>
      </Setting>
      <Setting title="House rules">
        <RuleOptions ruleSetId={ruleSetId} options={options} />
        <div className="row wraps rule-tabs">
          <span className="caption">Edit a table</span>
          {tables.map(({ id, title, isEdited }) => (
            <ActionButton
              key={id}
              isPressed={id === table?.id}
              action={{ label: `${title}${isEdited ? ' •' : ''}`, does: () => setOpenId(id === openId ? null : id) }}
            />
          ))}
        </div>
        {table && <RuleTableEditor ruleSetId={ruleSetId} table={table} />}
        <div className="row">
          <small className="grows">
            Each rule set keeps its own. They drive the tracker, the forecast and the printed page alike.
          </small>
          {hasHouseRules && (
            <ActionButton action={{ label: 'Reset them all', does: { type: 'reset-house-rules', ruleSetId } }} />
          )}
        </div>
      </Setting>
    </>
  );
}
