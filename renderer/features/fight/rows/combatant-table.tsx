import { capitalised } from '@shared/base/text/wording';
import { figureColumns, shownHand, shownRow } from '@shared/views/combat/rows';
import { fieldLength, unitOf, unitsAYard } from '@shared/views/speech';
import './combatants.css';
import { type Combatant, PARTY_SIDE } from '@shared/model/combat/fight';
import { type ReactElement, useEffect, useRef } from 'react';
import { Select } from '../../../components/choice-controls';
import { NumberField } from '../../../components/inline-field';
import { Explained } from '../../../components/working';
import { attempt, run } from '../../../store/campaign-store';
import type { TableProps, Tracked } from '../tracked';
import { HitPoints } from './hit-points';

/** A weapon, or a spell to be begun before initiative. */
function InHand({ tracked, combatant }: { tracked: Tracked; combatant: Combatant }): ReactElement {
  const { fightId, openDialog } = tracked;
  const { id: combatantId, name, spell } = combatant;
  const { attackId, weapons, spells } = shownHand(tracked, combatant);
  const options = [
    ...weapons,
    ...spells.map((each) => ({ id: `spell/${each.preparedId}`, label: `Cast ${each.name}` })),
    { id: 'another-spell', label: 'Cast…' },
  ];
  function choose(id: string): void {
    const chosen = spells.find(({ preparedId }) => id === `spell/${preparedId}`);
    if (chosen) run({ type: 'begin-spell', fightId, combatantId, spell: chosen });
    else if (id === 'another-spell') openDialog({ kind: 'spell', combatantId });
    else run({ type: 'ready-attack', fightId, combatantId, attackId: id });
  }
  return (
    <Select
      className="is-quiet"
      label={`${name}: in hand`}
      value={spell ? null : attackId}
      placeholder={`Cast ${spell?.name}`}
      options={options}
      onChange={choose}
    />
  );
}

function CombatantRow({
  tracked,
  actorId,
  onChooseActor,
  combatant,
}: TableProps & { combatant: Combatant }): ReactElement {
  const { fightId, fight, openDialog } = tracked;
  const { id: combatantId, name } = combatant;
  const { step, isNow, isDown, statuses, description, special, figures } = shownRow(tracked, combatant);
  const isActing = combatantId === actorId;
  const row = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (isActing) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isActing]);

  return (
    <tr ref={row} aria-current={isActing} data-is-down={isDown} data-is-party={combatant.sideId === PARTY_SIDE}>
      <td className="figure">
        {step && (
          <button
            type="button"
            className="count"
            data-is-now={isNow}
            aria-label={`${name}: ${step.label}`}
            onClick={() => onChooseActor(combatantId)}
          >
            {step.count ?? '+'}
          </button>
        )}
      </td>
      <th scope="row">
        <button
          type="button"
          className="row-name"
          disabled={fight.outcome !== null}
          title={special}
          onClick={() => openDialog({ kind: 'row', combatantId })}
        >
          <span className="clipped">{name}</span>
          <small className="clipped">{description}</small>
        </button>
      </th>
      <td>
        <div className="row wraps row-state">
          <HitPoints fightId={fightId} combatant={combatant} />
          {statuses.map(({ text, effect, isGrave }) => (
            <span key={text} className="row-status clipped" data-is-grave={Boolean(isGrave)} title={effect}>
              <b>{text}</b> {statuses.length === 1 && effect && <span className="clipped">{effect}</span>}
            </span>
          ))}
        </div>
      </td>
      {figures.map((figure) => (
        <td key={figure.id} className="figure">
          <Explained label={figure.label} parts={figure.parts} cases={figure.cases}>
            {figure.text}
          </Explained>
        </td>
      ))}
      <td>
        <InHand tracked={tracked} combatant={combatant} />
      </td>
      <td className="figure">
        <NumberField
          className="is-quiet"
          label={`${name}: position in ${unitOf(fight)}`}
          value={fieldLength(fight, combatant.positionYards)}
          onCommit={(length) =>
            attempt({ type: 'set-position', fightId, combatantId, positionYards: length / unitsAYard(fight) })
          }
        />
      </td>
    </tr>
  );
}

/** As many two-line rows as fit a laptop's screen, with a banner up. */
const MOST_ROOMY_ROWS = 8;

export function CombatantTable(props: TableProps): ReactElement {
  const { fight } = props.tracked;
  return (
    <div className="combatants" data-is-crowded={fight.combatants.length > MOST_ROOMY_ROWS}>
      <table className="data-table" aria-label="Combatants">
        <thead>
          <tr>
            <th className="figure">Init</th>
            <th className="name-column">Name</th>
            <th className="hit-points-column">Hit points</th>
            {figureColumns(props.tracked).map(({ label, isByType, isInFeet }) => (
              <th key={label} className="figure" data-is-in-feet={isInFeet}>
                {label}
                {isByType && <abbr title="Against slash, pierce and bludgeon">{'\u00a0'}S/P/B</abbr>}
              </th>
            ))}
            <th className="hand-column">In hand</th>
            <th className="figure">{capitalised(unitOf(fight))}</th>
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
