import type { OwnClass, Skill } from '@shared/model/party/career';
import type { ClassChanges } from '@shared/play/party/class-commands';
import { type LevelCell, levelTable } from '@shared/views/settings/classes';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton, PlainButton } from '../../components/action-button';
import { namesToOptions, Select } from '../../components/choice-controls';
import { InlineField } from '../../components/inline-field';
import { keyed } from '../../components/keyed';

export interface ClassProps {
  own: OwnClass;
  /** Returns why the changes were refused, or null. */
  edit(changes: ClassChanges): string | null;
}

const DICE = namesToOptions({ d100: '%', d6: 'in 6' });

function Skills({ own: { skills }, edit }: ClassProps): ReactElement {
  const replace = (index: number, ...others: Skill[]) => edit({ skills: skills.toSpliced(index, 1, ...others) });
  const add = () => replace(skills.length, { name: `Skill ${skills.length + 1}`, dice: 'd100', chances: [10] });
  return (
    <div className="class-skills">
      {keyed(skills).map(([index, skill]) => (
        <span key={index} className="row">
          <InlineField
            label={`Skill ${index + 1}`}
            value={skill.name}
            onCommit={(name) => replace(index, { ...skill, name: name.trim() })}
          />
          <Select
            label={`Dice for ${skill.name}`}
            value={skill.dice}
            options={DICE}
            onChange={(dice) => replace(index, { ...skill, dice })}
          />
          <IconButton label={`Remove ${skill.name}`} icon={X} does={() => replace(index)} />
        </span>
      ))}
      <span>
        <PlainButton label="Add a skill" look="quiet" onClick={add} />
      </span>
    </div>
  );
}

export function LevelTable({ own, edit }: ClassProps): ReactElement {
  const field = (level: number, { heading, text, changesFor }: LevelCell, className = ''): ReactElement => (
    <InlineField
      label={`${heading} at level ${level}`}
      className={`is-number ${className}`}
      placeholder="–"
      value={text}
      onCommit={(typed) => edit(changesFor(typed))}
    />
  );
  return (
    <>
      <Skills own={own} edit={edit} />
      <small>
        Several figures in a cell, with spaces between, fill its column downwards.
        {own.spells && ' Slots have a digit for each spell level: 21 is two of the first and one of the second.'}
      </small>
      <table className="data-table class-levels">
        <thead>
          <tr>
            <th>Level</th>
            <th>Experience</th>
            {own.spells && <th>Spell slots</th>}
            {keyed(own.skills).map(([index, { name }]) => (
              <th key={index}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levelTable(own).map(({ level, experience, slots, skills }) => (
            <tr key={level}>
              <th scope="row">{level}</th>
              <td>{experience && field(level, experience, 'is-long')}</td>
              {slots && <td>{field(level, slots, 'is-long')}</td>}
              {keyed(skills).map(([index, cell]) => (
                <td key={index}>{field(level, cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
