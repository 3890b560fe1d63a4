/** A character's or creature's numbers, under the rules being played. */

import { type Creature, hitDiceText } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import { campaignRules } from '../../rule-sets/registry';
import { describeDamage, describeRange, describeRate } from '../../rules/combat/attacks/describe-attack';
import type { Attack, Numbers } from '../../rules/combat/combatants/derived-numbers';
import { figuresOf, numbersOf } from '../../rules/combat/combatants/numbers';
import { casesOf, figureText, shownDefence, spokenDefence } from '../../rules/combat/combatants/shown-defence';
import type { Rules } from '../../rules/combat/rule-set';
import type { Figure } from '../../rules/figure';
import { powersText } from '../powers/powers-text';

export function shownFigures(rules: Rules, numbers: Numbers) {
  const defence = shownDefence(rules, numbers.defence);
  return {
    figures: figuresOf({ ...numbers, defence }).map((figure) => ({
      ...figure,
      text: figureText(figure),
      cases: casesOf(figure),
      isSave: numbers.saves.includes(figure),
      /** What is kept for a typed number. Defence is spoken one way up, and may be kept the other. */
      kept: (typed: number): number => (figure === defence ? spokenDefence(rules, typed) : typed),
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
  const figures = [thac0, shownDefence(rules, defence), ...others, movement].map(
    (figure) => `${figure.label} ${figureText(figure)}`,
  );
  return {
    figures: [`HD ${hitDiceText(creature.hitDice)}`, ...figures].join(' · '),
    attacks: `${attacks.map((attack) => `${attack.name} ${describeDamage(attack, rules)}`).join(' or ')}. ${powersText(creature, campaign.creatures)}`,
  };
}

export function labelledFigure(figure: Figure): { label: string; text: string } {
  return { label: figure.label, text: figureText(figure) };
}
