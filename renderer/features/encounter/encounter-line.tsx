import { readTypedDice } from '@shared/base/dice/typed-dice';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Encounter, type EncounterLine, type LineName, PROMPT_LINES } from '@shared/model/encounters/encounter';
import type { Command } from '@shared/play/campaign/commands';
import { type ShownLine, shownLine } from '@shared/views/encounters/card';
import { RefreshCw } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { IconButton } from '../../components/action-button';
import { InlineField } from '../../components/inline-field';
import { ListSelect, SearchSelect } from '../../components/search-select';
import { attempt, run } from '../../store/campaign-store';

interface Props {
  campaign: Campaign;
  encounter: Encounter;
  name: LineName;
  line: EncounterLine;
}

type ResultProps = Omit<Props, 'campaign'> & Pick<ShownLine, 'label' | 'options' | 'unit'>;

function Result({ encounter, name, line: { text, tag, bandId }, label, options, unit }: ResultProps): ReactElement {
  const pick = (optionId: string): Command => ({ type: 'pick-line', encounterId: encounter.id, line: name, optionId });
  if (!options) {
    return (
      <span className="row">
        <InlineField
          className="is-number"
          label={label}
          value={text}
          onCommit={(typed) => attempt(pick(typed.trim()))}
        />
        {unit}
      </span>
    );
  }
  const choice = { label, options, onChange: (id: string) => run(pick(id)) };
  if (name === 'creature') {
    const value = options.some(({ id }) => id === bandId) ? bandId : tag;
    return <SearchSelect {...choice} value={value ?? null} placeholder={text} />;
  }
  if (PROMPT_LINES.some((each) => each === name)) {
    return <ListSelect {...choice} label={`${label}: pick`} className="is-quiet" value={null} placeholder={label} />;
  }
  return (
    <ListSelect {...choice} value={options.find((option) => option.label === text)?.id ?? null} placeholder={text} />
  );
}

/** One line of the card: pick its result, type its dice, or roll it again. */
export function EncounterLineRow({ campaign, encounter, name, line }: Props): ReactElement {
  const encounterId = encounter.id;
  const { label, options, odds, unit, dice, thrown } = useMemo(
    () => shownLine(campaign, encounter, name, line),
    [campaign, encounter, name, line],
  );
  const prompt = PROMPT_LINES.find((each) => each === name);

  function type(text: string): string | null {
    const read = readTypedDice(dice, text);
    return 'problem' in read
      ? read.problem
      : attempt({ type: 'type-line', encounterId, line: name, shown: read.shown });
  }

  return (
    <li className="encounter-line" data-source={line.source} data-is-prompt={Boolean(prompt)}>
      {!prompt && (
        <span className="muted" aria-hidden>
          {label}
        </span>
      )}
      <Result encounter={encounter} name={name} line={line} label={label} options={options} unit={unit} />
      {odds?.text && (
        <small className="encounter-odds" data-is-own={odds.reason !== null}>
          {odds.text}
        </small>
      )}
      <small>{thrown?.how}</small>
      {thrown ? (
        <InlineField
          className="is-number encounter-die"
          label={`${label}: dice`}
          placeholder="–"
          value={thrown.shown}
          onCommit={type}
        />
      ) : (
        <span />
      )}
      <IconButton label={`${label}: reroll`} icon={RefreshCw} does={{ type: 'reroll-line', encounterId, line: name }} />
      {odds?.reason && <small className="encounter-reason">{odds.reason}.</small>}
      {prompt && (
        <InlineField
          className="is-quiet prompt-words"
          isMultiline
          label={label}
          value={line.text}
          onCommit={(text) => attempt({ type: 'reword-line', encounterId, line: prompt, text })}
        />
      )}
    </li>
  );
}
