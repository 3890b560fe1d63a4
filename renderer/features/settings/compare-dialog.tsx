import './settings.css';
import { percent, tenths } from '@shared/base/text/wording';
import { candidatesOf, type ShownMatchup, shownComparison } from '@shared/views/combat/comparison';
import { type ReactElement, useMemo, useState } from 'react';
import { Captioned } from '../../components/choice-controls';
import { EditDialog } from '../../components/desk-dialog';
import { FormField } from '../../components/form';
import { Meter } from '../../components/meter';
import { SearchSelect } from '../../components/search-select';
import { Explained } from '../../components/working';
import { useCampaign } from '../../store/campaign-store';
import { show } from '../../store/view-store';

function ResultCells({ result, most }: { result: ShownMatchup; most: number }): ReactElement {
  const { dice, isRollUnder } = result;
  return (
    <>
      <td className="figure">
        <Explained label="Needs" parts={result.needed} />
        {isRollUnder && <small> or less on {dice}</small>}
      </td>
      <td className="figure">{percent(result.chance)}</td>
      <td className="figure">{Number(result.attacksARound.toFixed(2))}</td>
      <td>
        <span className="row">
          <strong>{result.meanDamageARound.toFixed(2)}</strong>
          <Meter fraction={result.meanDamageARound / most} />
        </span>
      </td>
    </>
  );
}

export function CompareDialog(): ReactElement {
  const campaign = useCampaign();
  const candidates = useMemo(() => candidatesOf(campaign), [campaign]);
  const [attackerId, setAttackerId] = useState(candidates[0]?.id ?? null);
  const [targetId, setTargetId] = useState(
    (candidates.find(({ id }) => id === 'orc') ?? candidates.at(-1))?.id ?? null,
  );
  const [yards, setYards] = useState('');
  const [attacker, target] = [attackerId, targetId].map((wanted) => candidates.find(({ id }) => id === wanted)?.sheet);
  const problem = /^\s*\d{0,4}\s*$/.test(yards) ? null : 'Use a whole number, or nothing for a melee.';
  const rows = shownComparison(campaign, attacker, target, problem ? null : Number(yards) || null);
  const most = Math.max(0.01, ...rows.map(({ result }) => (typeof result === 'string' ? 0 : result.meanDamageARound)));

  return (
    <EditDialog label="One blow under every rule set" className="is-wide" onClose={() => show({ dialog: null })}>
      <div className="row fields">
        <Captioned caption="Attacker">
          <SearchSelect label="Attacker" value={attackerId} options={candidates} onChange={setAttackerId} />
        </Captioned>
        <Captioned caption="Target">
          <SearchSelect label="Target" value={targetId} options={candidates} onChange={setTargetId} />
        </Captioned>
        <FormField
          label="Range in yards"
          placeholder="Melee"
          width={120}
          value={yards}
          problem={problem}
          onChange={setYards}
        />
      </div>
      <table className="data-table comparison" aria-label="Comparison">
        <thead>
          <tr>
            <th>Rules</th>
            <th className="figure">Needs</th>
            <th className="figure">Hits</th>
            <th className="figure">Attacks</th>
            <th>Mean damage a round</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, name, roundSeconds, result }) => (
            <tr key={id} aria-current={id === campaign.settings.ruleSetId}>
              <th scope="row">
                {name}{' '}
                <small>
                  {tenths(roundSeconds)}-second round
                  {typeof result !== 'string' && [` · ${result.attackName}.`, ...result.fallbacks].join(' ')}
                </small>
              </th>
              {typeof result === 'string' ? (
                <td colSpan={4} className="muted">
                  {result}
                </td>
              ) : (
                <ResultCells result={result} most={most} />
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        Exact, with your house rules, on level ground. Damage counts misses, armour and every strike of a routine.
      </small>
    </EditDialog>
  );
}
