/** A character's or creature's numbers, under the rules being played. */

import { orRefusal, refuse } from '../../base/refusal';
import { typedNumber } from '../../base/text/typed-number';
import { type Creature, hitDiceText } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import { campaignRules } from '../../rule-sets/registry';
import { describeDamage, describeRange, describeRate } from '../../rules/combat/attacks/describe-attack';
import type { Attack, Numbers } from '../../rules/combat/combatants/derived-numbers';
import { figuresOf, numbersOf } from '../../rules/combat/combatants/numbers';
import { casesOf, figureText, shownDefence, spokenDefence } from '../../rules/combat/combatants/shown-defence';
import type { Rules } from '../../rules/combat/rule-set';
import { shownMovement, typedMovement } from '../../rules/combat/speech';
import type { Figure } from '../../rules/figure';
import { powersText } from '../powers/powers-text';
import { voiceOf } from '../speech';

export function shownFigures(rules: Rules, numbers: Numbers) {
  const defence = shownDefence(rules, numbers.defence);
  const movement = shownMovement(rules.set.speech, numbers.movement);
  function kept(figure: Figure, text: string): number {
    if (figure === movement) return typedMovement(rules.set.speech, text);
    if (figure.byType && text.includes('/')) refuse('Type one figure, for every type of blow.');
    const typed = typedNumber(figure.suffix ? text.replace(/([a-z]|\[.*\])\s*$/i, '') : text);
    return figure === defence ? spokenDefence(rules, typed) : typed;
  }
  return {
    figures: figuresOf({ ...numbers, defence, movement }).map((figure) => ({
      ...figure,
      text: figureText(figure),
      cases: casesOf(figure),
      isSave: numbers.saves.includes(figure),
      /** What is kept for what was typed, which may be the other way up or in other units; or why it is refused. */
      kept: (text: string): number | string => orRefusal(() => kept(figure, text)),
    })),
    fallbacks: numbers.fallbacks?.length ? `Under ${rules.set.name}: ${numbers.fallbacks.join(' ')}` : null,
  };
}

export type ShownFigures = ReturnType<typeof shownFigures>;

export function shownAttacks(rules: Rules, attacks: readonly Attack[]) {
  return attacks.map((attack) => ({
    id: attack.id,
    name: attack.name,
    toHit: attack.strikes[0]?.toHit ?? [],
    damage: describeDamage(attack, rules),
    rate: describeRate(attack),
    range: describeRange(attack),
  }));
}

export type ShownAttacks = ReturnType<typeof shownAttacks>;

/** A creature in one short paragraph. */
export function statLine(campaign: Campaign, creature: Creature): { figures: string; attacks: string } {
  const rules = campaignRules(campaign);
  const { thac0, defence, others, movement, attacks } = numbersOf({ kind: 'creature', creature }, rules);
  const figures = [thac0, shownDefence(rules, defence), ...others, shownMovement(rules.set.speech, movement)].map(
    (figure) => `${figure.label} ${figureText(figure)}`,
  );
  return {
    figures: [`HD ${hitDiceText(creature.hitDice)}`, ...figures].join(' · '),
    attacks: `${attacks.map((attack) => `${attack.name} ${describeDamage(attack, rules)}`).join(' or ')}. ${powersText(creature, campaign.creatures, voiceOf(rules))}`,
  };
}

export function labelledFigure(figure: Figure): { label: string; text: string } {
  return { label: figure.label, text: figureText(figure) };
}
