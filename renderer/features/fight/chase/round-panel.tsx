import { counted, percent } from '@shared/base/text/wording';
import { shownOdds, shownRound } from '@shared/views/chase/round';
import { Dices, Footprints, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton, ActionButtons } from '../../../components/action-button';
import { Explained } from '../../../components/working';
import { type Followed, inPursuit } from './followed';

function OddsBar({ followed }: { followed: Followed }): ReactElement {
  const odds = shownOdds(followed);
  if (!odds) return <p className="muted">Nobody is left on one side of this pursuit.</p>;
  const { caught, meanRounds, isRunningOn, escapes, evasion, caveat } = odds;
  return (
    <div className="odds">
      <p className="row">
        <span>
          Caught{isRunningOn && ' again'} <strong data-testid="chase-odds">{percent(caught, 1)}</strong>
        </span>
        <small className="grows">{meanRounds > 0 && `${counted(meanRounds, 'round')} on average`}</small>
        <span>
          Away{' '}
          <strong>
            {evasion ? (
              <Explained label="Chance" parts={evasion}>
                {escapes}
              </Explained>
            ) : (
              escapes
            )}
          </strong>
        </span>
      </p>
      <span className="odds-bar" aria-hidden>
        <span style={{ width: `${caught * 100}%` }} />
      </span>
      <small>{caveat}</small>
    </div>
  );
}

const BETWEEN_ROLLS = [
  { dialog: 'shoot', label: 'Shoot', key: 's' },
  { dialog: 'obstacle', label: 'Obstacle', key: 'o' },
  { dialog: 'drop', label: 'Drop load', key: 'd' },
  { dialog: 'split', label: 'Split', key: 'q' },
] as const;

function atCloseContact(followed: Followed, obstacle: string | null): UiAction[] {
  const { fightId } = followed;
  const runOn = { type: 'run-on', ...inPursuit(followed) } as const;
  return [
    { id: 'chase-fight', label: 'Fight', icon: Swords, keys: ['f'], does: { type: 'fight-from-chase', fightId } },
    { id: 'chase-overbear', label: 'Overbear', keys: ['b'], does: () => followed.openDialog('overbear') },
    {
      id: 'run-on',
      label: 'Run on',
      icon: Footprints,
      keys: ['r'],
      blockedBy: obstacle,
      does: runOn,
    },
    ...(obstacle ? [{ id: 'run-on-anyway', label: 'Allow it', does: { ...runOn, isOverruled: true } }] : []),
  ];
}

export function RoundPanel({ followed }: { followed: Followed }): ReactElement {
  const { fightId, openDialog } = followed;
  const { isOpen, isCaught, news, blockedBy } = shownRound(followed);
  const round: UiAction = {
    id: 'run-chase-round',
    label: 'Run a round',
    icon: Dices,
    keys: ['Space'],
    // One press too many must not carry the chase past a capture.
    blockedBy: isOpen ? null : 'The quarry is caught: fight, overbear or run on.',
    does: { type: 'run-chase-round', fightId },
  };
  const contact = isCaught ? atCloseContact(followed, blockedBy.runOn) : [];
  const others = BETWEEN_ROLLS.map(
    ({ dialog, label, key }): UiAction => ({
      id: `chase-${dialog}`,
      label,
      keys: [key],
      blockedBy: blockedBy[dialog],
      does: () => openDialog(dialog),
    }),
  );
  useActions('Round', [round, ...contact, ...others]);

  return (
    <section className="chase-round" aria-label="Round">
      <OddsBar followed={followed} />
      <p className="chase-news" aria-live="polite">
        {news}
      </p>
      <div className="row wraps">
        <ActionButtons actions={others} />
      </div>
      <div className="row wraps chase-choices">
        {[...(isOpen ? [round] : []), ...contact].map((action, index) => (
          <ActionButton key={action.id} action={action} look={index === 0 ? 'primary' : 'plain'} />
        ))}
      </div>
    </section>
  );
}
