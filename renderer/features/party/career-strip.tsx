import type { Character } from '@shared/model/party/character';
import { shownCareer } from '@shared/views/party/character';
import { ChevronsUp, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButtons } from '../../components/action-button';

function careerActions(character: Character): UiAction[] {
  const { isActive, earned } = shownCareer(character);
  if (!isActive) {
    const does = { type: 'bring-back', characterId: character.id } as const;
    return [{ id: 'bring-back', label: 'Bring back', icon: Undo2, keys: ['b'], does }];
  }
  return earned.map(({ classId, label }, index) => ({
    id: `level-up-${classId}`,
    label,
    icon: ChevronsUp,
    keys: index === 0 ? ['l'] : [],
    does: { type: 'level-up', characterId: character.id, classId },
  }));
}

function standingText({ isDead, isRetired }: Character): string {
  if (!isDead && !isRetired) return 'Enough experience for a new level.';
  return `${isDead ? 'Dead' : 'Retired'}, and so out of the pace, the food and the fights.`;
}

/** Shown only while there is a level to gain, or someone to bring back. */
export function CareerStrip({ character }: { character: Character }): ReactElement | null {
  const actions = careerActions(character);
  useActions('Party', actions);
  if (actions.length === 0) return null;
  return (
    <div className="row wraps career-strip">
      <span className="grows">{standingText(character)}</span>
      <ActionButtons actions={actions} look="primary" />
    </div>
  );
}

export function NextLevel({ character }: { character: Character }): ReactElement | null {
  const { next } = shownCareer(character);
  if (!next) return null;
  return <small title={`For ${next.name}`}>next at {next.experience.toLocaleString('en')}</small>;
}
