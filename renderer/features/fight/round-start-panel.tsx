import { PARTY_SIDE } from '@shared/model/combat/fight';
import type { Command } from '@shared/play/campaign/commands';
import { shownCasters } from '@shared/views/combat/casting';
import { arrivalsText, shownGaze } from '@shared/views/combat/powers-in-play';
import { shownInitiative } from '@shared/views/combat/round';
import { surpriseWarning } from '@shared/views/combat/tracker';
import { Dices, Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton, ActionButtons } from '../../components/action-button';
import { Select } from '../../components/choice-controls';
import { run } from '../../store/campaign-store';
import { runAction, type Tracked } from './tracked';
import { Chip, digitFor } from './turn/power-chips';

/** The rest are in a list until they are switched on. */
const MOST_SHOWN = 11;

/** Toggles for one side or one row at a time, whichever rolls for initiative. */
function InitiativeFactors({ tracked }: { tracked: Tracked }): ReactElement | null {
  const { fightId } = tracked;
  const [ownerId, setOwnerId] = useState<string | null>(null);
  const shown = shownInitiative(tracked, ownerId);
  if (!shown) return null;
  const { owners, owner, combatantIds } = shown;
  const toggles = shown.factors.map(({ id, label, isOn }) => {
    const does = { type: 'switch-factor', fightId, combatantIds, factorId: id, isOn: !isOn } as const;
    return { id, label, isOn, does };
  });
  const folded = toggles.filter(({ isOn }, index) => !isOn && index >= MOST_SHOWN);
  return (
    <fieldset className="row wraps chips" aria-label="Initiative modifiers">
      <span className="caption">Initiative of</span>
      <Select
        className="factor-owner"
        label="Whose initiative"
        value={owner.id}
        options={owners}
        onChange={setOwnerId}
      />
      {toggles.map(
        (toggle) => folded.includes(toggle) || <ActionButton key={toggle.id} isPressed={toggle.isOn} action={toggle} />,
      )}
      {folded.length > 0 && (
        <Select
          className="adds factor-owner"
          label="Another modifier"
          placeholder="More…"
          value={null}
          options={folded}
          onChange={(chosen) => folded.filter(({ id }) => id === chosen).map(({ does }) => run(does))}
        />
      )}
    </fieldset>
  );
}

/** One caster's spells at a time have the digits. Choosing the spell that is begun puts it away again. */
function SpellsToBegin({ tracked }: { tracked: Tracked }): ReactElement | null {
  const { fightId } = tracked;
  const [casterId, setCasterId] = useState<string | null>(null);
  const casters = shownCasters(tracked);
  const caster = casters.find(({ row }) => row.id === casterId) ?? casters[0];
  const chips = (caster?.spells ?? []).flatMap(({ spell, label, sentence }, index) => {
    if (!caster) return [];
    const { id: combatantId, attackId, spell: begun } = caster.row;
    const isBegun = begun?.name === spell.name;
    const does: Command = isBegun
      ? { type: 'ready-attack', fightId, combatantId, attackId }
      : { type: 'begin-spell', fightId, combatantId, spell };
    return { id: `begin-${spell.name}`, label, sentence, isBegun, keys: digitFor(index), does };
  });
  const choosers = casters.map(({ row, keys }) => ({
    id: `caster-${row.id}`,
    label: row.name,
    keys,
    title: row.spell ? `Has begun ${row.spell.name}` : '',
    isPressed: row === caster?.row,
    does: () => setCasterId(row.id),
  }));
  useActions('Begin a spell', chips);
  useActions('Whose spell', choosers);
  if (!caster) return null;
  return (
    <>
      <fieldset className="row wraps chips is-numbered" aria-label="Whose spell">
        <span className="caption">Caster</span>
        {choosers.map((chip) => (
          <Chip key={chip.id} action={chip} isPressed={chip.isPressed} title={chip.title} />
        ))}
      </fieldset>
      <fieldset className="row wraps chips is-numbered" aria-label="Begin a spell">
        <span className="caption">Spell</span>
        {chips.map((chip) => (
          <Chip key={chip.id} action={chip} isPressed={chip.isBegun} title={chip.sentence} />
        ))}
      </fieldset>
    </>
  );
}

/** A gaze is met as the round opens, so this is the moment to look away. */
function AvertedEyes({ tracked: { fightId, fight } }: { tracked: Tracked }): ReactElement | null {
  const gaze = shownGaze(fight);
  const rows = gaze?.rows ?? [];
  const averting = (some: typeof rows): Command => ({
    type: 'avert-eyes',
    fightId,
    combatantIds: some.map(({ id }) => id),
    isOn: !some.every(({ isAverting }) => isAverting),
  });
  const all: UiAction = { id: 'avert-eyes', label: 'All look away', keys: ['v'], does: averting(rows) };
  useActions('Gaze', gaze ? [all] : []);
  if (!gaze) return null;
  return (
    <fieldset className="row wraps chips" aria-label="Eyes averted" title={gaze.cost}>
      <span className="caption">A gaze</span>
      <ActionButton action={all} isPressed={rows.every(({ isAverting }) => isAverting)} />
      {rows.map((row) => (
        <ActionButton key={row.id} action={{ label: row.name, does: averting([row]) }} isPressed={row.isAverting} />
      ))}
    </fieldset>
  );
}

export function RoundStartPanel({ tracked, isPrepared }: { tracked: Tracked; isPrepared: boolean }): ReactElement {
  const { fightId, fight } = tracked;
  const primary: UiAction = isPrepared
    ? {
        id: 'start-prepared',
        label: 'Bring in the party',
        icon: Users,
        keys: ['Space'],
        does: { type: 'start-prepared-fight', fightId },
      }
    : {
        id: 'begin-round',
        label: 'Begin the round',
        icon: Dices,
        keys: ['Space'],
        does: { type: 'begin-round', fightId },
      };
  useActions('Round', [primary]);
  // The tracker's head offers these two all round; here they get buttons.
  const others: UiAction[] = [
    { id: 'play-round', label: 'Play it out', keys: ['r'], does: { type: 'play-round', fightId, stopsAtSpells: true } },
    runAction(tracked, PARTY_SIDE, 'The party runs'),
  ];
  const warning = surpriseWarning(fight) || arrivalsText(fight);
  return (
    <div className="pause-panel">
      <h2>{isPrepared ? 'Ready when you are' : `Round ${fight.round + 1}`}</h2>
      <p className="muted">
        {warning && <strong>{warning} </strong>}
        {isPrepared
          ? 'Add creatures with Join, and set their hit points and places. The party comes in as it stands on the night.'
          : 'Choose weapons and spells now, before initiative is rolled.'}
      </p>
      <div className="row">
        <ActionButton action={primary} look="primary" />
        {!isPrepared && <ActionButtons actions={others} />}
      </div>
      {!isPrepared && <AvertedEyes tracked={tracked} />}
      {!isPrepared && <SpellsToBegin tracked={tracked} />}
      {!isPrepared && <InitiativeFactors tracked={tracked} />}
    </div>
  );
}
