import { type Modifier, negated } from '../../base/dice/roll';
import type { Combatant } from '../../model/combat/fight';
import { isSurprisedNow } from '../../rules/combat/combatants/combatants';
import { numbersOf } from '../../rules/combat/combatants/numbers';
import { hasCondition } from '../../rules/combat/effects/conditions';
import type { Blow, FightView, RuleSet, Situation } from '../../rules/combat/rule-set';
import { SECOND_EDITION_CAREERS } from '../common/advanced-careers';
import {
  advancedArmourWorth,
  advancedBonuses,
  advancedCharacter,
  advancedCreature,
  advancedDefence,
  advancedMovement,
} from '../common/advanced-numbers';
import { ADVANCED_SPEECH } from '../common/advanced-speech';
import { ADVANCED_TABLES } from '../common/advanced-tables';
import { chargingDefence, HASTENING_CHARGE } from '../common/charge';
import { secondEditionMagic } from '../common/magic';
import { parryingDefence } from '../common/parry';
import { secondEditionHarm } from '../common/second-edition-harm';
import { secondEditionMorale } from '../common/second-edition-morale';
import { FROM_BEHIND, HARD_COVER, HIGHER_GROUND, isFromBehind, SOFT_COVER } from '../common/situations';
import { againstDefence, damageOfAtLeastOne, hitsOnTwentyMissesOnOne } from '../common/striking';
import { SECOND_EDITION_UNDERGROUND } from '../common/underground';
import { ACTIONS } from './actions';
import { SIZE_SPEEDS, schedule } from './initiative';
import { OPTIONS } from './options';
import { summary } from './summary';

/** A side's cover, as set on the screen, counts as half. */
function screens(kind: string, { holds }: Situation, penalties: readonly number[]): Situation[] {
  return [25, 50, 75, 90].map((percent, index) => ({
    id: `${kind.toLowerCase()}-${percent}`,
    label: `${kind} ${percent}%`,
    against: 'missile',
    toHit: penalties[index] ?? 0,
    group: 'Cover',
    holds: percent === 50 ? holds : () => false,
  }));
}

const SITUATIONS: Situation[] = [
  { ...FROM_BEHIND, against: 'any' },
  HIGHER_GROUND,
  {
    id: 'foe-surprised',
    label: 'Foe surprised',
    against: 'any',
    toHit: 1,
    holds: (fight, _actor, target) => isSurprisedNow(fight, target),
  },
  ...screens('Cover', HARD_COVER, [-2, -4, -7, -10]),
  ...screens('Concealment', SOFT_COVER, [-1, -2, -3, -4]),
];

function whyNoDexterity({ fight }: FightView, combatant: Combatant, isBehind: boolean): string | false {
  if (isBehind) return 'From behind';
  if (isSurprisedNow(fight, combatant)) return 'Surprised';
  return hasCondition(combatant, 'charging') && 'Charging';
}

function defenceNow(view: FightView, combatant: Combatant, isBehind = false, isMissile = false): Modifier[] {
  const noDexterity = whyNoDexterity(view, combatant, isBehind);
  return [
    ...advancedDefence(view, combatant, { isMissile, noShield: isBehind && 'From behind', noDexterity }),
    ...chargingDefence(view.rules, combatant),
    ...(isBehind || isMissile ? [] : parryingDefence(view.rules, combatant)),
  ];
}

function needed(view: FightView, blow: Blow): Modifier[] {
  const { actor, target, attack, situations } = blow;
  return [
    { label: 'THAC0', value: numbersOf(actor.sheet, view.rules).thac0.value },
    ...againstDefence(defenceNow(view, target, isFromBehind(situations), attack.rangeYards !== null)),
    ...negated(advancedBonuses(view, blow)),
  ];
}

export const adnd2e: RuleSet = {
  id: 'adnd2e',
  name: 'AD&D 2e',
  credit: 'Advanced Dungeons & Dragons, second edition, by the book',
  goesWith: { travelRulesId: 'handbook', distanceMethod: 'terrain' },
  speech: ADVANCED_SPEECH,
  roundSeconds: 60,
  options: OPTIONS,
  tables: [...ADVANCED_TABLES, HASTENING_CHARGE, SIZE_SPEEDS],
  underground: SECOND_EDITION_UNDERGROUND,
  surprise: { dice: 'd10', atMost: 3 },
  careers: SECOND_EDITION_CAREERS,
  characterNumbers: advancedCharacter,
  creatureNumbers: advancedCreature,
  schedule,
  actions: ACTIONS,
  movement: { ...advancedMovement, halvesShots: true },
  attack: {
    situations: SITUATIONS,
    conditionEffects: {
      stunned: { meleeAgainst: 4, missileAgainst: 4 },
      prone: { meleeAgainst: 4, missileAgainst: 4 },
      'off-balance': { meleeAgainst: 2, missileAgainst: 2 },
      asleep: { missileAgainst: 4 },
      held: { missileAgainst: 4 },
    },
    needed,
    isHit: hitsOnTwentyMissesOnOne,
  },
  defence: { name: 'AC', armourWorth: advancedArmourWorth, now: defenceNow },
  damage: { ofHit: damageOfAtLeastOne },
  harm: secondEditionHarm,
  morale: secondEditionMorale,
  magic: secondEditionMagic,
  summary,
};
