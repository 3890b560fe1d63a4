import type { ShownHouseRules } from '@shared/views/settings/house-rules';
import type { ReactElement } from 'react';
import { Captioned, Checkbox, Segmented } from '../../components/choice-controls';
import { run } from '../../store/campaign-store';

export function RuleOptions({ ruleSetId, options }: Pick<ShownHouseRules, 'ruleSetId' | 'options'>): ReactElement {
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
