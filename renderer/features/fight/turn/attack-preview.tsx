import { sharesOfMelee } from '@shared/combat/attacks/aim';
import { attackDice, cannotMiss, chanceToHit } from '@shared/combat/attacks/blows';
import type { Blow, FightView } from '@shared/combat/rule-set';
import { type Modifier, sumOf } from '@shared/dice/modifier';
import { percent } from '@shared/text/wording';
import type { ReactElement } from 'react';
import { Explained } from '../../../components/working';

interface Props {
  view: FightView;
  blows: Blow[];
  isRandom: boolean;
}

interface Line {
  blow: Blow;
  needed: Modifier[];
  count: number;
}

function linesOf(view: FightView, blows: Blow[]): [string, Line][] {
  const lines = new Map<string, Line>();
  for (const blow of blows) {
    const needed = view.rules.set.needed(view, blow);
    const key = `${blow.target.id}/${sumOf(needed)}`;
    lines.set(key, { blow, needed, count: (lines.get(key)?.count ?? 0) + 1 });
  }
  return [...lines];
}

/** The worst chance, among the shots, that one finds a friend. */
function friendlyRisk(view: FightView, lines: Line[]): number {
  const risks = lines.map(({ blow: { actor, target, attack } }) => {
    const shares = attack.rangeYards ? sharesOfMelee(view, actor, target) : [];
    const weightOf = (some: typeof shares): number => some.reduce((sum, { weight }) => sum + weight, 0);
    return weightOf(shares.filter((share) => share.target.sideId === actor.sideId)) / Math.max(1, weightOf(shares));
  });
  return Math.max(0, ...risks);
}

/** The number needed against each target, and its chance, before any die is rolled. */
export function AttackPreview({ view, blows, isRandom }: Props): ReactElement {
  const lines = linesOf(view, blows);
  const { dice, isRollUnder } = attackDice(view.rules);
  const risk = friendlyRisk(
    view,
    lines.map(([, line]) => line),
  );
  return (
    <>
      <ul className="attack-preview" data-is-single={lines.length === 1} data-testid="needed">
        {lines.map(([key, { blow, needed, count }]) => (
          <li key={key}>
            <span className="clipped">
              {blows.length === 1 ? 'Needs' : `${isRandom ? '' : `${count} on `}${blow.target.name}`}
            </span>
            <strong>{cannotMiss(blow) ? '–' : <Explained label="Needs" parts={needed} />}</strong>
            <small>{percent(chanceToHit(view, blow))}</small>
          </li>
        ))}
      </ul>
      {isRollUnder && <small>Or less, on {dice}.</small>}
      {risk > 0 && <small className="problem-text">Into a melee: {percent(risk)} of shots find a friend.</small>}
    </>
  );
}
