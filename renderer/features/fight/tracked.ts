import { type Choice, type Combatant, PARTY_SIDE } from '@shared/model/combat/fight';
import type { Command } from '@shared/play/campaign/commands';
import { runningLabel, type TrackedFight } from '@shared/views/combat/tracker';
import type { ShownTurn } from '@shared/views/combat/turn';
import { Rabbit } from 'lucide-react';
import type { UiAction } from '../../actions/registry';

export function runAction(tracked: Tracked, sideId: string, label: string): UiAction {
  return {
    id: `run-${sideId}`,
    label: runningLabel(tracked, sideId, label),
    icon: Rabbit,
    keys: sideId === PARTY_SIDE ? ['Mod+f'] : [],
    does: { type: 'chase-from-fight', fightId: tracked.fightId, quarrySideId: sideId },
  };
}

export type TakeTurn = Extract<Command, { type: 'take-turn' }>;

export type FightDialog =
  | { kind: 'effect'; turn?: TakeTurn }
  | { kind: 'join' | 'sides' }
  | { kind: 'morale'; sideId: string }
  | { kind: 'row' | 'split' | 'spell'; combatantId: string };

/** The fight on screen, as every part of the tracker needs it. */
export interface Tracked extends TrackedFight {
  openDialog(dialog: FightDialog): void;
}

export interface DialogProps {
  tracked: Tracked;
  onClose(): void;
}

export interface TurnProps {
  tracked: Tracked;
  actor: Combatant;
  choice: Choice;
  shown: ShownTurn;
  onChange(changes: Partial<Choice>): void;
}

export interface TableProps {
  tracked: Tracked;
  actorId: string | undefined;
  onChooseActor(combatantId: string): void;
}
