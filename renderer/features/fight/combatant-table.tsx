import { hitDiceText } from '@shared/bestiary/creature';
import { currentStep, isInMelee, isStanding, isStandingMember, isSurprisedNow } from '@shared/combat/combatants';
import { type Combatant, type Fight, PARTY_SIDE } from '@shared/combat/fight';
import { attackOf, numbersOf } from '@shared/combat/numbers';
import type { FightView } from '@shared/combat/rule-set';
import { describeCharacter } from '@shared/party/character';
import type { ReactElement } from 'react';
import { Select } from '../../components/choice-controls';
import { NumberField } from '../../components/inline-field';
import { Explained } from '../../components/working';
import { attempt, run } from '../../store/campaign-store';
import { HitPoints } from './hit-points';

interface Props {
  fightId: string;
  view: FightView;
  actorId: string | undefined;
  onChooseActor(combatantId: string): void;
}

/** When the row next acts this round: its initiative count, "+" for a step with none, or nothing. */
function nextCount(fight: Fight, { id }: Combatant): string {
  const step = fight.steps.find((each) => 'turns' in each && each.turns.some(({ combatantId }) => combatantId === id));
  return step && 'turns' in step ? String(step.count ?? '+') : '';
}

function subtitle({ fight }: FightView, combatant: Combatant): string {
  const { sheet, members, reloading } = combatant;
  const isLive = isStanding(combatant) && !fight.outcome;
  const notes = [
    members.length > 1 && `${members.filter(isStandingMember).length} of ${members.length}`,
    !isStanding(combatant) && 'fallen',
    isLive && isSurprisedNow(fight, combatant) && 'surprised',
    isLive && isInMelee(fight, combatant) && 'in melee',
    isLive && reloading[combatant.attackId] && 'unloaded',
    sheet.kind === 'character' ? describeCharacter(sheet.character) : `HD ${hitDiceText(sheet.creature.hitDice)}`,
  ];
  return notes.filter(Boolean).join(' · ');
}

function CombatantRow({
  fightId,
  view,
  actorId,
  onChooseActor,
  combatant,
}: Props & { combatant: Combatant }): ReactElement {
  const { fight, rules } = view;
  const { id: combatantId, name, sheet } = combatant;
  const { thac0, defence, others, movement, attacks } = numbersOf(sheet, rules);
  const figures = [thac0, { ...defence, parts: rules.set.defenceNow(view, combatant) }, ...others, movement];
  const canGoNow = currentStep(fight)?.turns.some((turn) => turn.combatantId === combatantId);
  const count = nextCount(fight, combatant);
  return (
    <tr
      aria-current={combatantId === actorId}
      data-is-down={!isStanding(combatant)}
      data-is-party={combatant.sideId === PARTY_SIDE}
    >
      <td className="figure">
        {count && (
          <button
            type="button"
            className="count"
            disabled={!canGoNow}
            aria-label={`${name} acts on ${count}`}
            onClick={() => onChooseActor(combatantId)}
          >
            {count}
          </button>
        )}
      </td>
      <th scope="row" title={sheet.kind === 'creature' ? sheet.creature.special : undefined}>
        <span className="clipped">{name}</span>
        <small className="clipped">{subtitle(view, combatant)}</small>
      </th>
      <td>
        <HitPoints fightId={fightId} combatant={combatant} />
      </td>
      {figures.map(({ id, label, parts }) => (
        <td key={id} className="figure">
          <Explained label={label} parts={parts} />
        </td>
      ))}
      <td>
        <Select
          className="is-quiet"
          label={`${name}: in hand`}
          value={attackOf(combatant, rules).id}
          options={attacks.map(({ id, name: label }) => ({ id, label }))}
          onChange={(attackId) => run({ type: 'ready-attack', fightId, combatantId, attackId })}
        />
      </td>
      <td className="figure">
        <NumberField
          className="is-quiet"
          label={`${name}: position in yards`}
          value={combatant.positionYards}
          onCommit={(positionYards) => attempt({ type: 'set-position', fightId, combatantId, positionYards })}
        />
      </td>
    </tr>
  );
}

export function CombatantTable(props: Props): ReactElement {
  const { fight, rules } = props.view;
  const first = fight.combatants[0];
  const others = first ? numbersOf(first.sheet, rules).others.map(({ label }) => label) : [];
  return (
    <div className="combatants">
      <table className="data-table" aria-label="Combatants">
        <thead>
          <tr>
            <th className="figure">Init</th>
            <th className="name-column">Name</th>
            <th className="hit-points-column">Hit points</th>
            {['THAC0', rules.set.defenceName, ...others, 'MV'].map((label) => (
              <th key={label} className="figure">
                {label}
              </th>
            ))}
            <th className="hand-column">In hand</th>
            <th className="figure">Yards</th>
          </tr>
        </thead>
        {fight.sides.map((side) => (
          <tbody key={side.id}>
            {fight.combatants
              .filter(({ sideId }) => sideId === side.id)
              .map((combatant) => (
                <CombatantRow key={combatant.id} {...props} combatant={combatant} />
              ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
