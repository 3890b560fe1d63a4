import { typedNumber } from '@shared/base/text/typed-number';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Character } from '@shared/model/party/character';
import { shownName, shownRoster } from '@shared/views/party/roster';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButtons } from '../../components/action-button';
import { Checkbox, namesToOptions, Select } from '../../components/choice-controls';
import { InlineField, NumberField } from '../../components/inline-field';
import { Explained } from '../../components/working';
import { attempt } from '../../store/campaign-store';
import { notify } from '../../store/notices';
import { editCharacter } from './edit-character';

function awardExperience(text: string): string | null {
  const refusal = attempt({ type: 'award-experience', experience: typedNumber(text) });
  if (!refusal) notify({ tone: 'done', text: `${text.trim()} experience was shared out.` });
  return refusal;
}

/** Moves whoever is chosen, and shares out experience that came from no fight. */
export function OrderBar({ chosen, isActive }: { chosen: Character; isActive: boolean }): ReactElement {
  const { id: characterId, name, rank } = chosen;
  const blockedBy = isActive ? null : `${name} is not on the march.`;
  const moves: UiAction[] = [
    {
      id: 'move-up',
      label: 'Move up',
      icon: ArrowUp,
      keys: ['['],
      blockedBy,
      does: { type: 'move-in-order', characterId, toward: 'front' },
    },
    {
      id: 'move-down',
      label: 'Move down',
      icon: ArrowDown,
      keys: [']'],
      blockedBy,
      does: { type: 'move-in-order', characterId, toward: 'back' },
    },
  ];
  const changeRank: UiAction = {
    id: 'change-rank',
    label: 'Change rank, front or rear',
    keys: ['r'],
    blockedBy,
    does: { type: 'edit-character', characterId, changes: { rank: rank === 'front' ? 'rear' : 'front' } },
  };
  useActions('Party', [...moves, changeRank]);
  return (
    <div className="row order-bar">
      <ActionButtons actions={moves} look="quiet" />
      <span className="grows" />
      <InlineField label="Share out experience" placeholder="Share out XP" value="" onCommit={awardExperience} />
    </div>
  );
}

const RANK_OPTIONS = namesToOptions({ front: 'Front', rear: 'Rear' });

interface Props {
  campaign: Campaign;
  characters: Character[];
  chosenId: string | undefined;
  onChoose(characterId: string): void;
}

function NameCell({ campaign, character, chosenId, onChoose }: Props & { character: Character }): ReactElement {
  const { id, name } = character;
  const { details, hasNewLevel } = shownName(campaign, character);
  return (
    <td className="is-wide">
      <button type="button" className="roster-name" aria-pressed={id === chosenId} onClick={() => onChoose(id)}>
        <span className="row">
          <strong className="clipped">{name}</strong>
          {hasNewLevel && <span className="level-badge">New level</span>}
        </span>
        <small className="clipped" title={details}>
          {details}
        </small>
      </button>
    </td>
  );
}

function HitPointsCell({ character }: { character: Character }): ReactElement {
  return (
    <td className="roster-hit-points">
      <NumberField
        label={`${character.name}: hit points`}
        value={character.hitPoints}
        takesChanges
        onCommit={(hitPoints) => editCharacter(character, { hitPoints })}
      />
      <small> / {character.maxHitPoints}</small>
    </td>
  );
}

/** The living, in marching order. */
export function RosterTable(props: Props): ReactElement {
  const { campaign, characters, chosenId } = props;
  const { headings, rows } = shownRoster(campaign, characters);
  return (
    <table className="data-table roster" aria-label="Roster">
      <thead>
        <tr>
          <th className="figure">Here</th>
          <th>Marching order</th>
          <th className="figure">Rank</th>
          <th className="figure">Hit points</th>
          {headings.map((heading) => (
            <th key={heading} className="figure">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ character, figures, isOut }) => {
          const { id, name, isPresent } = character;
          return (
            <tr key={id} data-is-chosen={id === chosenId} data-is-out={isOut}>
              <td className="figure">
                <Checkbox
                  label={`${name} is present`}
                  hidesLabel
                  isChecked={isPresent}
                  onChange={(isChecked) => editCharacter(character, { isPresent: isChecked })}
                />
              </td>
              <NameCell {...props} character={character} />
              <td>
                {character.joinsFights && (
                  <Select
                    className="is-quiet"
                    label={`${name}: rank`}
                    value={character.rank}
                    options={RANK_OPTIONS}
                    onChange={(rank) => editCharacter(character, { rank })}
                  />
                )}
              </td>
              <HitPointsCell character={character} />
              {figures.map((figure) => (
                <td key={figure.id} className="figure">
                  <Explained label={figure.label} parts={figure.parts} />
                  {figure.suffix}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function ApartTable(props: Props): ReactElement {
  return (
    <table className="data-table roster" aria-label="The dead and the retired">
      <thead>
        <tr>
          <th>The dead and the retired</th>
          <th className="figure">Hit points</th>
        </tr>
      </thead>
      <tbody>
        {props.characters.map((character) => (
          <tr key={character.id} data-is-chosen={character.id === props.chosenId} data-is-out>
            <NameCell {...props} character={character} />
            <HitPointsCell character={character} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
