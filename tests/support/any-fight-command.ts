/** Random commands for property tests. */

import type { Choice, Combatant } from '@shared/model/combat/fight';
import type { FightRecord } from '@shared/model/combat/fight-record';
import { CONDITIONS } from '@shared/model/powers/condition-kinds';
import type { Command } from '@shared/play/campaign/commands';
import { choiceToRules } from '@shared/rule-sets/registry';
import { currentStep, isInFight, standingFoes } from '@shared/rules/combat/combatants/combatants';
import { canMerge } from '@shared/rules/combat/combatants/mobs';
import { numbersOf } from '@shared/rules/combat/combatants/numbers';
import { readySpells } from '@shared/rules/combat/combatants/sheets';
import type { Effect } from '@shared/rules/combat/effects/effects';
import type { Action, FightView } from '@shared/rules/combat/rule-set';
import { actionById, obstacleTo } from '@shared/rules/combat/turns/rounds';
import type { Chooser } from './chooser';

export const ACTIONS_OF_POWERS = ['use', 'turn-undead', 'backstab'];

function targetsFor({ fight }: FightView, actor: Combatant, { targets }: Action, { among }: Chooser): string[] {
  if (!targets) return [];
  const friends = fight.combatants.filter(({ sideId }) => sideId === actor.sideId);
  const rows = targets === 'fallen-friend' ? friends : standingFoes(fight, actor);
  if (rows.length === 0) return [];
  return [...new Set([among(rows).id, among(rows).id])].slice(0, targets === 'foes' ? 2 : 1);
}

/** Each action with each weapon, aimed at random, less those that the rules forbid. */
function legalChoices(view: FightView, actor: Combatant, choose: Chooser): Choice[] {
  const [spell] = readySpells(actor);
  const trimmings = choose.among<Partial<Choice>>([
    {},
    {},
    { isRandom: true },
    { memberNumber: 2, bonus: 4 },
    { situations: { rear: true, still: true } },
    { called: { hits: 1 } },
    { called: { defence: 5, damage: 6 } },
  ]);
  const stunt = { name: 'A leap', test: choose.among(['none', 'attack', 'dexterity', 'save-death']) };
  return view.rules.set.actions
    .flatMap((action) =>
      numbersOf(actor.sheet, view.rules).attacks.map(({ id: attackId }) => ({
        actionId: action.id,
        attackId,
        targetIds: targetsFor(view, actor, action, choose),
        ...trimmings,
        ...(action.id === 'stunt' && { stunt }),
        ...(action.id === 'cast' && spell && { spell }),
      })),
    )
    .filter(({ actionId, targetIds }) => targetIds.length > 0 || !actionById(view.rules, actionId).targets)
    .filter((choice) => obstacleTo(view, actor, choice) === null);
}

/** A legal turn for someone whose turn it is, or else a new round. It must never be refused. */
export function anyLegalTurn({ id: fightId, state: fight }: FightRecord, choose: Chooser): Command {
  const waiting = currentStep(fight)?.turns.map(({ combatantId }) => combatantId);
  if (!waiting) return { type: 'begin-round', fightId };
  const actor = choose.among(fight.combatants.filter(({ id }) => waiting.includes(id)));
  const legal = legalChoices({ fight, rules: choiceToRules(fight.rules) }, actor, choose);
  // Most actions are always allowed, so those that seldom are would be crowded out.
  const rare = legal.filter(({ actionId }) => !/^(flee|fall-back|pass|stunt|cast|evade|parry|block)$/.test(actionId));
  const rarest = rare.filter(({ actionId }) => /^(reload|recover|aid|shield-rush|kill|wake)$/.test(actionId));
  const shots = rare.filter(({ actionId, attackId }) => actionId === 'attack' && /bow|shot/.test(attackId ?? ''));
  const choice = choose.among([rarest, shots, rare].find((some) => some.length > 0 && choose.below(3) > 0) ?? legal);
  const isCast = choice.actionId === 'cast' && currentStep(fight)?.kind === 'act';
  const effect = isCast ? anyEffect(choose.among(fight.combatants.filter(isInFight)).id, choose) : undefined;
  return { type: 'take-turn', fightId, combatantId: actor.id, choice, ...(effect && { effect }) };
}

function anyEffect(combatantId: string, { among, below }: Chooser): Effect {
  const [kind, { name }] = among(Object.entries(CONDITIONS));
  const targets = [{ combatantId, count: 1 + below(3) }];
  const save = { saveId: 'save-death', bonus: below(5) - 2, damage: among(['half', 'none'] as const) };
  return among<Effect>([
    { targets, damage: '3d6', save, isMagic: true },
    { targets, damage: '1d4-2', soak: 'slash' },
    { targets, damage: '50' },
    { targets, healing: '1d8' },
    { targets, condition: { kind, name, rounds: '1d2' } },
    { targets, condition: { kind, name, rounds: null }, save },
  ]);
}

/** Something that the referee does between turns. It may be refused. */
export function anyInterference({ id: fightId, state }: FightRecord, choose: Chooser): Command {
  const { among, below } = choose;
  const row = among(state.combatants);
  const [ofRow, sideId] = [{ fightId, combatantId: row.id }, among(state.sides).id];
  const mob = state.combatants.find(({ members }) => members.length > 1) ?? row;
  const ofMob = { fightId, combatantId: mob.id };
  const merges = state.combatants.flatMap((kept) =>
    state.combatants
      .filter((other) => canMerge(kept, other))
      .map((other): Command => ({ type: 'merge-mobs', fightId, combatantId: kept.id, otherId: other.id })),
  );
  const attackId = among(numbersOf(row.sheet, choiceToRules(state.rules)).attacks).id;
  // An outright kill needs a whole row asleep, which the other effects seldom bring about.
  const sleep: Effect = {
    targets: [{ combatantId: mob.id }],
    condition: { kind: 'asleep', name: 'Asleep', rounds: '2' },
  };
  const sleeps = choiceToRules(state.rules).set.actions.some(({ id }) => id === 'kill') ? [sleep, sleep] : [];
  return among<Command>([
    ...sleeps.map((effect): Command => ({ type: 'apply-effect', fightId, effect })),
    { type: 'apply-effect', fightId, effect: anyEffect(row.id, choose) },
    { type: 'apply-effect', fightId, effect: anyEffect(row.id, choose) },
    { type: 'apply-effect', fightId, effect: anyEffect(row.id, choose) },
    // Nobody is woken unless a friend beside them stays awake.
    { type: 'apply-effect', fightId, effect: { ...sleep, targets: [{ combatantId: mob.id, count: 1 }] } },
    { type: 'split-mob', ...ofMob, count: 1 },
    { type: 'split-mob', ...ofMob, count: 2, attackId },
    { type: 'merge-mobs', ...ofMob, otherId: row.id },
    ...merges.slice(0, 2),
    {
      type: 'apply-effect',
      fightId,
      effect: { targets: [{ combatantId: row.id }], condition: { kind: 'prone', name: 'Prone', rounds: null } },
    },
    {
      type: 'add-creatures',
      fightId,
      creatureId: 'orc',
      count: 1 + below(3),
      sideId: among([sideId, null]),
      positionYards: below(20),
    },
    { type: 'add-character-to-fight', fightId, characterId: 'wat' },
    { type: 'set-presence', ...ofRow, presence: isInFight(row) ? 'left' : 'fighting' },
    { type: 'change-side', ...ofRow, sideId },
    { type: 'take-free-move', ...ofRow, direction: among(['toward', 'away'] as const) },
    { type: 'ready-attack', ...ofRow, attackId },
    {
      type: 'begin-spell',
      ...ofRow,
      spell: readySpells(row)[0] ?? { name: 'Curse', castingTime: 0, preparedId: null },
    },
    { type: 'check-morale', fightId, sideId, modifiers: [{ label: 'Referee', value: below(9) - 4 }] },
    { type: 'waive-morale', fightId, sideId },
    { type: 'give-way', fightId, combatantIds: [row.id], by: among(['rout', 'surrender'] as const) },
    { type: 'set-position', ...ofRow, positionYards: below(3) * 6 },
    { type: 'set-hit-points', ...ofRow, memberNumber: among(row.members).number, hitPoints: below(12) - 5 },
    { type: 'set-figure', ...ofRow, figureId: among(['thac0', 'defence', 'movement']), value: among([0, 9, null]) },
    { type: 'set-initiative', ...ofRow, count: below(15) },
    { type: 'remove-condition', ...ofRow, name: row.conditions[0]?.name ?? 'Prone' },
    { type: 'edit-row', ...ofRow, isLeader: true },
    { type: 'edit-side', fightId, sideId, changes: { cover: 'soft', hasHighGround: true } },
    { type: 'rename-fight', fightId, name: 'The ford' },
    { type: 'play-round', fightId },
  ]);
}

export function anyFightCommand(record: FightRecord, choose: Chooser): Command {
  return (choose.below(3) === 0 ? anyInterference : anyLegalTurn)(record, choose);
}
