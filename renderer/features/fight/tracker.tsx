import type { Campaign } from '@shared/model/campaign/campaign';
import type { Choice } from '@shared/model/combat/fight';
import type { FightRecord } from '@shared/model/combat/fight-record';
import { trackedFight, turnInHand } from '@shared/views/combat/tracker';
import { type ReactElement, useState } from 'react';
import { AftermathPanel } from './aftermath/aftermath-panel';
import { FightDialogs } from './dialogs/fight-dialogs';
import { FightLog } from './fight-log';
import { MoraleBanners } from './morale-banners';
import { PlayersSee } from './players-see';
import { QuickEntry } from './quick-entry';
import { RoundStartPanel } from './round-start-panel';
import { RoundStrip } from './round-strip';
import { BattleLine } from './rows/battle-line';
import { CombatantTable } from './rows/combatant-table';
import type { FightDialog, Tracked } from './tracked';
import { TrackerHead } from './tracker-head';
import { TurnPanel } from './turn/turn-panel';

/** What the referee has picked for the turn on screen. It lasts until something is logged. */
interface Draft {
  logLength: number;
  actorId: string | null;
  changes: Partial<Choice>;
}

export function Tracker({ campaign, record }: { campaign: Campaign; record: FightRecord }): ReactElement {
  const { state: fight, log } = record;
  const [dialog, setDialog] = useState<FightDialog | null>(null);
  const tracked: Tracked = { ...trackedFight(record), openDialog: setDialog };

  const blank: Draft = { logLength: log.events.length, actorId: null, changes: {} };
  const [kept, setDraft] = useState(blank);
  const draft = kept.logLength === log.events.length ? kept : blank;
  if (draft !== kept) setDraft(draft);
  const turn = turnInHand(tracked, draft.actorId, draft.changes);
  const actor = turn?.actor;
  const chooseActor = (actorId: string): void => setDraft({ ...blank, actorId });

  return (
    <div className="tracker">
      <TrackerHead campaign={campaign} record={record} tracked={tracked} actorId={actor?.id} />
      <BattleLine fight={fight} actorId={actor?.id} />
      <RoundStrip view={tracked} />
      <CombatantTable tracked={tracked} actorId={actor?.id} onChooseActor={chooseActor} />
      <section className="turn-area" aria-label="Turn">
        <MoraleBanners tracked={tracked} />
        <div className="turn-panel">
          {fight.outcome && <AftermathPanel campaign={campaign} record={record} />}
          {!fight.outcome && !turn && <RoundStartPanel tracked={tracked} isPrepared={record.isPrepared} />}
          {turn && (
            <TurnPanel
              tracked={tracked}
              {...turn}
              areTargetsChosen={draft.changes.targetIds !== undefined}
              onChange={(changes) => setDraft({ ...draft, changes: { ...draft.changes, ...changes } })}
              onChooseActor={chooseActor}
            />
          )}
        </div>
      </section>
      <div className="log-column">
        {!fight.outcome && <PlayersSee record={record} actorId={actor?.id} />}
        <FightLog record={record} rulesName={tracked.rules.set.name} />
        {!fight.outcome && <QuickEntry moment={{ ...tracked, turn }} />}
      </div>
      {dialog && <FightDialogs campaign={campaign} tracked={tracked} dialog={dialog} onClose={() => setDialog(null)} />}
    </div>
  );
}
