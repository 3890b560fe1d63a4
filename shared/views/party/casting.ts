import { listed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { Combatant } from '../../model/combat/fight';
import { campaignRulesChoice, choiceToRules } from '../../rule-sets/registry';
import { campTargets, campUses, campView } from '../../rules/combat/opening/camp-casting';
import { curableWounds, type Use } from '../../rules/combat/powers/reach';

function curesNobody({ deed }: Use, rows: readonly Combatant[]): boolean {
  const isWell = (row: Combatant, cures: readonly string[] = []): boolean =>
    curableWounds(row) <= 0 && !row.conditions.some(({ kind }) => cures.includes(kind));
  return (
    rows.length > 0 &&
    deed.effects.length > 0 &&
    deed.effects.every((effect) => effect.kind === 'healing' && rows.every((row) => isWell(row, effect.orCures)))
  );
}

/** Everything that the party could cast or use: what is ready first, cures before the rest, and spells before items. */
export function shownCasts(campaign: Campaign) {
  const choice = campaignRulesChoice(campaign);
  const view = campView(campaign, choice, choiceToRules(choice));
  const casts = view.fight.combatants.flatMap((row) =>
    campUses(view, row).map(({ id, name, verb, use, isShared, obstacle }) => {
      const { open, proposed } = campTargets(view, row, use);
      const isForFoes = use && ['foes', 'area'].includes(use.deed.reach.who) && use.deed.effects.length > 0;
      const waste = isForFoes
        ? 'It is for foes, so it is only spent.'
        : use && curesNobody(use, open)
          ? 'Nobody needs it.'
          : null;
      return {
        id: `${row.id}/${id}`,
        label: `${row.name}: ${name}`,
        characterId: row.id,
        useId: id,
        isItem: verb === 'used',
        isAnyones: Boolean(isShared) && use?.deed.reach.who !== 'self',
        obstacle: obstacle ? `${row.name} ${obstacle}.` : waste,
        heals: Boolean(use?.deed.effects.some(({ kind }) => kind === 'healing')),
        proposed:
          proposed.length > 2 && proposed.length === view.fight.combatants.length
            ? 'everyone'
            : listed(proposed.map((each) => each.name)),
        targets: open.map((each) => ({ id: each.id, label: each.name })),
      };
    }),
  );
  casts.sort(
    (a, b) =>
      Number(Boolean(a.obstacle)) - Number(Boolean(b.obstacle)) ||
      Number(b.heals) - Number(a.heals) ||
      Number(a.isItem) - Number(b.isItem),
  );
  // Where it does not matter who takes it from the pack, the first who can does.
  return casts.filter((cast) => !cast.isAnyones || cast === casts.find(({ useId }) => useId === cast.useId));
}
