import type { Campaign } from '@shared/campaign/campaign';
import { thrownDice } from '@shared/dice/expression';
import { parseDice } from '@shared/dice/parse-dice';
import { readTypedDice, throwInstructions } from '@shared/dice/typed-dice';
import { distanceUnit, LINE_LABELS } from '@shared/encounters/card';
import type { Encounter, EncounterLine, LineName } from '@shared/encounters/encounter';
import { LINE_KINDS, type LineOption } from '@shared/encounters/lines';
import { RefreshCw } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { ActionButton } from '../../components/action-button';
import { Select } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { SearchSelect } from '../../components/search-select';
import { attempt, run } from '../../store/campaign-store';

interface Props {
  campaign: Campaign;
  encounter: Encounter;
  name: LineName;
}

const LONGEST_PLAIN_LIST = 20;

function Result({
  encounter,
  name,
  options,
}: Omit<Props, 'campaign'> & { options: LineOption[] | null }): ReactElement {
  const { text, tag } = encounter.lines[name];
  const label = LINE_LABELS[name];
  const pick = (optionId: string) => ({ type: 'pick-line', encounterId: encounter.id, line: name, optionId }) as const;
  if (!options) {
    return (
      <span className="row">
        <InlineField
          className="is-number"
          label={label}
          value={text}
          onCommit={(typed) => attempt(pick(typed.trim()))}
        />
        {name === 'distance' && distanceUnit(encounter)}
      </span>
    );
  }
  if (options.length > LONGEST_PLAIN_LIST) {
    return (
      <SearchSelect label={label} value={tag} placeholder={text} options={options} onChange={(id) => run(pick(id))} />
    );
  }
  const value = options.find((option) => option.label === text)?.id ?? null;
  return <Select label={label} value={value} placeholder={text} options={options} onChange={(id) => run(pick(id))} />;
}

/** What the dice showed before any arithmetic. Blank for a picked result, or one rolled on other dice. */
function shownText({ dice, total, source }: EncounterLine, diceNow: string): string {
  if (source === 'picked' || total === null || dice !== diceNow) return '';
  const { factor, constant } = thrownDice(parseDice(dice));
  return String((total - constant) / factor);
}

/** One line of the card: pick its result, type its dice, or roll it again. */
export function EncounterLineRow({ campaign, encounter, name }: Props): ReactElement {
  const { id: encounterId, tableId, lines } = encounter;
  const label = LINE_LABELS[name];
  const setting = useMemo(() => ({ campaign, tableId, lines }), [campaign, tableId, lines]);
  const options = useMemo(() => LINE_KINDS[name].options(setting), [name, setting]);
  const { dice } = LINE_KINDS[name].request(setting);
  const { throwing, afterwards } = throwInstructions(dice);
  const hasDice = parseDice(dice).groups.length > 0;

  function type(text: string): string | null {
    const read = readTypedDice(dice, text);
    return 'problem' in read
      ? read.problem
      : attempt({ type: 'type-line', encounterId, line: name, shown: read.shown });
  }

  return (
    <li className="encounter-line" data-source={lines[name].source}>
      <span className="muted" aria-hidden>
        {label}
      </span>
      <Result encounter={encounter} name={name} options={options} />
      <small>{hasDice && `${throwing}${afterwards.replaceAll(' ', '')}`}</small>
      {hasDice ? (
        <InlineField
          className="is-number encounter-die"
          label={`${label}: dice`}
          placeholder="–"
          value={shownText(lines[name], dice)}
          onCommit={type}
        />
      ) : (
        <span />
      )}
      <ActionButton
        look="icon"
        action={{
          id: `reroll-${name}`,
          label: `${label}: reroll`,
          icon: RefreshCw,
          does: { type: 'reroll-line', encounterId, line: name },
        }}
      />
    </li>
  );
}
