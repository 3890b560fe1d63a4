/** Choosing a spell, a power or an item, and whom it is aimed at. */

import { listed } from '../../base/text/wording';
import type { Choice, Combatant, Spell } from '../../model/combat/fight';
import { chosenPower } from '../../rules/combat/actions/use';
import { isInFight, yardsBetween } from '../../rules/combat/combatants/combatants';
import { shortFieldText } from '../../rules/combat/combatants/lengths';
import { readySpells } from '../../rules/combat/combatants/sheets';
import { losesTurns } from '../../rules/combat/effects/conditions';
import { harmOfEffect } from '../../rules/combat/powers/apply-effects';
import { proofAgainst } from '../../rules/combat/powers/defences';
import { bellyBetween } from '../../rules/combat/powers/holds';
import { exemption, membersWithin, type Use } from '../../rules/combat/powers/reach';
import { spellAsUse, usableFor, usablesOf } from '../../rules/combat/powers/usables';
import type { Action, FightView, Rules } from '../../rules/combat/rule-set';
import { lengthText } from '../../rules/combat/speech';
import { actionById } from '../../rules/combat/turns/rounds';
import { deedSentence } from '../powers/sentences';
import { voiceOf } from '../speech';

/** Whether the targets chosen for one action hold for another. Those of a spell or power may be friends. */
export function sharesTargets(rules: Rules, actionId: string, otherId: string): boolean {
  const actions = [actionById(rules, actionId), actionById(rules, otherId)];
  return actionId === otherId || !actions.some(({ castsSpell, purpose }) => castsSpell || purpose === 'use');
}

function sentenceOf({ fight, rules }: FightView, use: Use | null): string {
  return use ? deedSentence(use.deed, use.level, fight.library?.creatures, voiceOf(rules)) : '';
}

/** One for each name, however often it is prepared. */
export function spellOptions(view: FightView, caster: Combatant): { spell: Spell; label: string; sentence: string }[] {
  const ready = readySpells(caster, view);
  return ready.flatMap((spell) => {
    const alike = ready.filter(({ name }) => name === spell.name);
    if (alike[0] !== spell) return [];
    const label = alike.length > 1 ? `${spell.name} ×${alike.length}` : spell.name;
    return { spell, label, sentence: sentenceOf(view, spellAsUse(view, caster, spell)) };
  });
}

/** Those that nothing else has before initiative. */
const CASTER_KEYS = [...'zxcbnghkl'];

/** Those who could begin a spell before initiative, each one key away. */
export function shownCasters(view: FightView) {
  return view.fight.combatants
    .filter((row) => isInFight(row) && !losesTurns(row))
    .map((row) => ({ row, spells: spellOptions(view, row) }))
    .filter(({ spells }) => spells.length > 0)
    .map((caster, index) => ({ ...caster, keys: CASTER_KEYS.slice(index, index + 1) }));
}

export interface PowerOption {
  id: string;
  label: string;
  sentence: string;
  isChosen: boolean;
  isBlocked: boolean;
  changes: Partial<Choice>;
}

/** What the action could cast or use. Null for an action that does neither. */
export function powerOptions(view: FightView, actor: Combatant, action: Action, choice: Choice): PowerOption[] | null {
  if (action.castsSpell) {
    return spellOptions(view, actor).map(({ spell, ...words }) => ({
      ...words,
      id: spell.name,
      isChosen: choice.spell?.name === spell.name && choice.spell.preparedId !== null,
      isBlocked: false,
      changes: { spell },
    }));
  }
  if (action.purpose !== 'use') return null;
  const chosenId = usableFor(view, actor, choice)?.id;
  return usablesOf(view, actor).map((usable) => {
    const { id, name, left, obstacle } = usable;
    return {
      id,
      label: left === null ? name : `${name} (${left} left)`,
      sentence: sentenceOf(view, usable),
      isChosen: id === chosenId,
      isBlocked: obstacle !== null,
      changes: { useId: id },
    };
  });
}

/** Why it would do nothing to this row, or null. */
function whyUnaffected(use: Use, row: Combatant): string | null {
  const proofs = use.deed.effects.map((each) => each.kind === 'harm' && proofAgainst(row, harmOfEffect(use, each)));
  return exemption(use.deed, row) ?? (proofs[0] && proofs.every(Boolean) ? proofs[0].name.toLowerCase() : null);
}

function takesSeveral({ deed: { reach, effects } }: Use): boolean {
  return Boolean(reach.radiusYards ?? reach.count ?? reach.hitDice) || effects.some((each) => 'darts' in each);
}

/**
 * The first row that the referee names takes the place of those proposed, with all who stand in its area. After that,
 * or inside the area, naming a row adds it or leaves it out.
 */
function aimedAfterNaming(
  use: Use,
  rows: Combatant[],
  row: Combatant,
  aimedIds: string[],
  areChosen: boolean,
): string[] {
  const { who, radiusYards } = use.deed.reach;
  if (!takesSeveral(use)) return [row.id];
  const isAimed = aimedIds.includes(row.id);
  if (isAimed && (areChosen || radiusYards))
    return aimedIds.length > 1 ? aimedIds.filter((id) => id !== row.id) : aimedIds;
  if (areChosen) return [...aimedIds, row.id];
  if (!radiusYards || !rows.includes(row)) return [row.id];
  const near = rows.filter((other) => yardsBetween(row, other) <= radiusYards);
  if (near.some(({ id }) => aimedIds.includes(id))) return [...aimedIds, row.id];
  return near.filter(({ sideId }) => who === 'area' || sideId === row.sideId).map(({ id }) => id);
}

/** Null unless the app knows what the choice does. Those whom it is meant for come first. */
export function shownAim(view: FightView, actor: Combatant, action: Action, choice: Choice, areChosen: boolean) {
  const use = chosenPower(view, actor, action, choice);
  if (!use) return null;
  const { deed } = use;
  const isMeant = (row: Combatant): number => Number((row.sideId === actor.sideId) === (deed.reach.who === 'friends'));
  const isPlayed = deed.effects.length > 0;
  const rows = view.fight.combatants
    .filter(
      (row) =>
        isPlayed && deed.reach.who !== 'self' && row.presence === 'fighting' && membersWithin(deed, row).length > 0,
    )
    .filter((row) => row !== actor || deed.reach.who !== 'foes')
    .sort((a, b) => isMeant(b) - isMeant(a));
  const reachable = rows.filter((row) => !bellyBetween(view.fight, actor, row));
  // In the unit of the range that it is compared with.
  const unit = view.rules.set.speech.lengths.range;
  const targets = rows.map((row) => {
    const [yards, most] = [yardsBetween(actor, row), membersWithin(deed, row).length];
    const isAimed = choice.targetIds.includes(row.id);
    return {
      id: row.id,
      name: row.name,
      label:
        yards > 0
          ? `${row.name}, ${unit === 'feet' && !view.fight.inside ? lengthText(unit, yards) : shortFieldText(view.fight, yards)}`
          : row.name,
      isAimed,
      isFriendCaught: isAimed && !isMeant(row) && deed.reach.who !== 'friends',
      unaffected: whyUnaffected(use, row),
      /** For a mob of which it can take several. */
      part:
        isAimed && most > 1 && takesSeveral(use)
          ? { count: Math.min(most, choice.targetCounts?.[row.id] ?? most), most }
          : null,
      targetIdsIfNamed: aimedAfterNaming(use, reachable, row, choice.targetIds, areChosen),
    };
  });
  const aimed = targets
    .filter(({ isAimed }) => isAimed)
    .map(({ name, part }) => (part && part.count < part.most ? `${part.count} of ${name}` : name));
  const summary = aimed.length > 0 ? `on ${listed(aimed)}` : '';
  return { name: use.name, summary, sentence: sentenceOf(view, use), isPlayed, targets };
}
