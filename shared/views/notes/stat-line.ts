import { type Creature, hitDiceText } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import type { Library } from '../../model/tables/table';
import { campaignRules } from '../../rule-sets/registry';
import { experienceWorth } from '../../rules/combat/aftermath/spoils';
import { describeDamage, describeRange } from '../../rules/combat/attacks/describe-attack';
import type { Attack } from '../../rules/combat/combatants/derived-numbers';
import { numbersOf } from '../../rules/combat/combatants/numbers';
import { figureText, shownDefence } from '../../rules/combat/combatants/shown-defence';
import type { Rules } from '../../rules/combat/rule-set';
import { shownMovement } from '../../rules/combat/speech';
import { labelledFigure } from '../party/figures';
import { powersText } from '../powers/powers-text';
import { voiceOf } from '../speech';

function attackText(attack: Attack, rules: Rules): string {
  const range = attack.rangeYards ? ` (${describeRange(attack)}\u00a0yd)` : '';
  return `${attack.name} ${describeDamage(attack, rules)}${range}`;
}

/** A creature in a few lines, for a note or a printed page. */
export function statLine(creature: Creature, rules: Rules, { creatures }: Library) {
  const { thac0, defence, others, movement, morale, saves, attacks } = numbersOf({ kind: 'creature', creature }, rules);
  const figures = [
    thac0,
    shownDefence(rules, defence),
    ...others,
    shownMovement(rules.set.speech, movement),
    ...(morale ? [morale] : []),
  ];
  const attacksText = attacks.map((attack) => attackText(attack, rules)).join(' or ');
  return {
    creature,
    attacks: attacksText,
    experience: experienceWorth(rules, creature),
    figures: [
      { label: 'HD', text: hitDiceText(creature.hitDice) },
      ...figures.map(labelledFigure),
      { label: 'Saves', text: saves.map(figureText).join('/') },
    ],
    saveNames: saves.map(({ label }) => label.toLowerCase()),
    text: `${attacksText}. ${powersText(creature, creatures, voiceOf(rules))}`,
  };
}

export type StatLine = ReturnType<typeof statLine>;

export function statLineIn(campaign: Campaign, creature: Creature): StatLine {
  return statLine(creature, campaignRules(campaign), campaign);
}
