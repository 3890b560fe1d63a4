import { blowsOf } from '@shared/combat/aim';
import { chanceToHit } from '@shared/combat/blows';
import type { Choice, Combatant } from '@shared/combat/fight';
import type { FightView } from '@shared/combat/rule-set';
import { sumOf } from '@shared/dice/modifier';
import { percent } from '@shared/text/wording';
import type { ReactElement } from 'react';
import { Explained } from '../../components/working';

/** The number needed against each target, and its chance, before any die is rolled. */
export function AttackPreview({
  view,
  actor,
  choice,
}: {
  view: FightView;
  actor: Combatant;
  choice: Choice;
}): ReactElement {
  const blows = blowsOf(view, actor, choice);
  const firstBlows = blows.filter((blow, index) => blows.findIndex(({ target }) => target === blow.target) === index);
  return (
    <ul className="attack-preview" data-is-single={firstBlows.length === 1} data-testid="needed">
      {firstBlows.map((blow) => {
        const needed = view.rules.set.needed(view, blow);
        const count = blows.filter(({ target }) => target === blow.target).length;
        return (
          <li key={blow.target.id}>
            <span className="clipped">
              {count > 1 || firstBlows.length > 1 ? `${count} on ${blow.target.name}` : 'Needs'}
            </span>
            <strong>
              <Explained label="Needs" parts={needed} />
            </strong>
            <small>{percent(chanceToHit(view.rules, sumOf(needed)))}</small>
          </li>
        );
      })}
    </ul>
  );
}
