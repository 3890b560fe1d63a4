/** The order of a round, and what bears on it. */

import { signed } from '../../base/text/wording';
import type { Fight, TurnStep } from '../../model/combat/fight';
import { currentStep, isInFight } from '../../rules/combat/combatants/combatants';
import { factorValue } from '../../rules/combat/house-rules/common-tables';
import type { FightView } from '../../rules/combat/rule-set';
import { hasFactor } from '../../rules/combat/turns/schedules';

interface Stretch {
  mark: string;
  label: string;
  explanation?: string | undefined;
  steps: TurnStep[];
  state: 'past' | 'now' | 'ahead';
}

/** "Brenna", or "Goblins ×2" for a row with two turns there. */
function namesIn({ combatants }: Fight, steps: readonly TurnStep[]): string {
  const ids = steps.flatMap(({ turns }) => turns.map(({ combatantId }) => combatantId));
  const named = combatants.filter(({ id }) => ids.includes(id));
  return named
    .map(({ id, name }) => {
      const turns = ids.filter((each) => each === id).length;
      return turns > 1 ? `${name} ×${turns}` : name;
    })
    .join(', ');
}

function stretchesOf({ fight, rules }: FightView): Stretch[] {
  const now = currentStep(fight);
  const steps = fight.steps.filter((step): step is TurnStep => 'turns' in step && step.turns.length > 0);
  const { slots = [] } = rules.set.schedule;
  const isInSlot = (step: TurnStep): boolean => step.kind === 'act' && slots.some(({ count }) => count === step.count);
  const loose = (step: TurnStep): Stretch => ({
    mark: slots.length > 0 ? '' : String(step.count ?? ''),
    // The mark and the names may already say all of it.
    label: [`Initiative ${step.count}`, namesIn(fight, [step])].includes(step.label) ? '' : step.label,
    steps: [step],
    state: step === now ? 'now' : 'ahead',
  });
  const slotted = slots.map(({ count, label, explanation }): Stretch => {
    const own = steps.filter((step) => isInSlot(step) && step.count === count);
    const isPast = now !== null && isInSlot(now) && count < (now.count ?? 0);
    const state = now && own.includes(now) ? 'now' : isPast && own.length === 0 ? 'past' : 'ahead';
    return {
      mark: String(count),
      label: label === String(count) ? '' : label,
      explanation,
      steps: own,
      state,
    };
  });
  const firstSlotted = steps.findIndex(isInSlot);
  const before = firstSlotted < 0 ? steps : steps.slice(0, firstSlotted);
  const after = steps.slice(before.length).filter((step) => !isInSlot(step));
  const carried: Stretch[] =
    fight.carriedOver.length > 0 ? [{ mark: '', label: 'Next round', steps: fight.carriedOver, state: 'ahead' }] : [];
  return [...before.map(loose), ...slotted, ...after.map(loose), ...carried];
}

/** The round as sides, phases or segments. Null with individual initiative, where the rows' own counts say it. */
export function shownStretches(view: FightView) {
  const { fight, rules } = view;
  const { slots, isBySide } = rules.set.schedule;
  if (fight.outcome || !(slots || isBySide?.(rules))) return null;
  return stretchesOf(view).map(({ steps, ...stretch }) => ({ ...stretch, names: namesIn(fight, steps) }));
}

/** The factors of one side or one row, whichever rolls for initiative. */
export function shownInitiative({ fight, rules }: FightView, ownerId: string | null) {
  const { factors = [], isBySide } = rules.set.schedule;
  const able = fight.combatants.filter(isInFight);
  const owners = [
    ...fight.sides.map(({ id, name }) => ({
      id: `side/${id}`,
      label: name,
      rows: able.filter(({ sideId }) => sideId === id),
    })),
    ...(isBySide?.(rules) && !factors.some(({ isPersonal }) => isPersonal)
      ? []
      : able.map((row) => ({ id: row.id, label: row.name, rows: [row] }))),
  ].filter(({ rows }) => rows.length > 0);
  const owner = owners.find(({ id }) => id === ownerId) ?? owners[0];
  if (factors.length === 0 || !owner) return null;
  const toggles = factors.map((factor) => {
    const isOn = owner.rows.every((row) => hasFactor(fight, row, factor));
    const effect = factor.effect ?? (factor.value === undefined ? '' : signed(factorValue(rules, factor)));
    const label = /^[+−]/.test(effect) || !effect ? `${factor.label} ${effect}`.trim() : `${factor.label}: ${effect}`;
    return { id: factor.id, label, isOn };
  });
  return { owners, owner, combatantIds: owner.rows.map(({ id }) => id), factors: toggles };
}
