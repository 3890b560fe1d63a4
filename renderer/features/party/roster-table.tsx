import { numbersOf } from '@shared/combat/numbers';
import type { Rules } from '@shared/combat/rule-set';
import { type Character, describeCharacter } from '@shared/party/character';
import { isDown } from '@shared/party/roster';
import type { ReactElement } from 'react';
import { Checkbox } from '../../components/choice-controls';
import { NumberField } from '../../components/inline-field';
import { Explained } from '../../components/working';
import { show } from '../../store/view-store';
import { editCharacter } from './edit-character';

interface Props {
  characters: Character[];
  rules: Rules;
  chosenId: string;
}

function subtitle(character: Character): string {
  const notes = [
    describeCharacter(character),
    character.role === 'retainer' && 'retainer',
    isDown(character) && (character.isDead ? 'dead' : 'unconscious'),
  ];
  return notes.filter(Boolean).join(' · ');
}

export function RosterTable({ characters, rules, chosenId }: Props): ReactElement {
  return (
    <table className="data-table roster" aria-label="Roster">
      <thead>
        <tr>
          <th className="figure">Here</th>
          <th>Name</th>
          <th className="figure">Hit points</th>
          <th className="figure">THAC0</th>
          <th className="figure">{rules.set.defenceName}</th>
          <th className="figure">MV</th>
        </tr>
      </thead>
      <tbody>
        {characters.map((character) => {
          const { id, name, isPresent } = character;
          const { thac0, defence, movement } = numbersOf({ kind: 'character', character }, rules);
          return (
            <tr key={id} data-is-chosen={id === chosenId} data-is-out={!isPresent || isDown(character)}>
              <td className="figure">
                <Checkbox
                  label={`${name} is present`}
                  hidesLabel
                  isChecked={isPresent}
                  onChange={(isChecked) => editCharacter(character, { isPresent: isChecked })}
                />
              </td>
              <td>
                <button
                  type="button"
                  className="roster-name"
                  aria-pressed={id === chosenId}
                  onClick={() => show({ characterId: id })}
                >
                  <strong className="clipped">{name}</strong>
                  <small className="clipped">{subtitle(character)}</small>
                </button>
              </td>
              <td className="roster-hit-points">
                <NumberField
                  label={`${name}: hit points`}
                  value={character.hitPoints}
                  takesChanges
                  onCommit={(hitPoints) => editCharacter(character, { hitPoints })}
                />
                <small> / {character.maxHitPoints}</small>
              </td>
              {[thac0, defence, movement].map((figure) => (
                <td key={figure.id} className="figure">
                  <Explained label={figure.label} parts={figure.parts} />
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
