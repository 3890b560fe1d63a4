import { capitalised, counted, listed, minus, signed } from '../../base/text/wording';
import { CONDITIONS, type ConditionId } from '../../model/powers/condition-kinds';
import type { Trait, TraitOf } from '../../model/powers/trait';
import {
  CIRCUMSTANCES,
  HARM_FACTS,
  type HarmFact,
  type Size,
  TAGS,
  type Tag,
  THREATS,
} from '../../model/powers/vocabulary';
import { rateText, type Voice } from '../speech';
import { amountText, durationText } from './amounts';

export const SIZE_WORDS: Record<Size, string> = {
  T: 'tiny',
  S: 'small',
  M: 'man-sized',
  L: 'large',
  H: 'huge',
  G: 'gargantuan',
};

const AFFLICTIONS: Partial<Record<ConditionId, string>> = {
  asleep: 'sleep',
  held: 'hold',
  commanded: 'command',
  paralysed: 'paralysis',
  petrified: 'petrification',
  charmed: 'charm',
  frightened: 'fear',
  turned: 'turning',
  confused: 'confusion',
  poisoned: 'poison',
  diseased: 'disease',
  weakened: 'weakness',
  silenced: 'silence',
  blinded: 'blindness',
  invisible: 'invisibility',
  stunned: 'stunning',
  cursed: 'curses',
  hasted: 'haste',
  slowed: 'slowing',
};

/** A condition as something that is cured, or that one is immune to. */
export const afflictionName = (id: ConditionId): string =>
  AFFLICTIONS[id] ?? `being ${CONDITIONS[id].name.toLowerCase()}`;

export const tagsText = (tags: readonly Tag[]): string => listed(tags.map((tag) => TAGS[tag]));

/** Those that are there, with a space or whatever else between. */
export function joined(parts: readonly (string | number | false | undefined)[], between = ' '): string {
  return parts.filter(Boolean).join(between);
}

function factsText(facts: readonly HarmFact[], conjunction = 'and', plus = 1): string {
  const names = facts.map((fact) => (fact === 'magic' && plus > 1 ? `magic of +${plus} or better` : HARM_FACTS[fact]));
  return listed(names, conjunction);
}

function defenceWords({ against, unless, plus, takes }: TraitOf<'defence'>): string {
  const passing = unless && factsText(unless, 'or', plus);
  if (takes === 'none' && passing && !against) return `harmed only by ${passing}`;
  if (takes === 'none' && passing && against?.join() === 'weapon') return `no weapon harms it but ${passing}`;
  const harm = joined([against ? factsText(against) : 'all harm', passing && `other than ${passing}`]);
  const from = against || passing ? ` from ${harm.replace('all harm', 'anything')}` : '';
  return {
    none: `immune to ${harm}`,
    one: `takes only 1 damage${from}`,
    half: `takes half damage${from}`,
    double: `takes double damage${from}`,
    'less-a-die': `takes 1 less on each die${from}`,
    'more-a-die': `takes 1 more on each die${from}`,
    'always-saves': `always saves against ${harm}`,
  }[takes];
}

function modifierWords({
  to,
  value,
  foes,
  threats = [],
  harm = [],
  conditions = [],
  strike,
  mostSize,
}: TraitOf<'modifier'>): string {
  const by = signed(value);
  if (to === 'attacks-on') return `${foes ? tagsText(foes) : 'foes'} are at ${by} to hit it`;
  const against = [
    ...(foes ?? []).map((tag) => TAGS[tag]),
    ...threats.map((threat) => THREATS[threat]),
    ...conditions.map(afflictionName),
    ...(mostSize ? [`those ${SIZE_WORDS[mostSize]} or smaller`] : []),
    ...harm.map((fact) => HARM_FACTS[fact]),
  ];
  return joined([
    `${by} to ${to === 'attacks' ? 'hit' : to}`,
    strike && `with its ${strike.toLowerCase()}`,
    against.length > 0 && `against ${listed(against)}`,
  ]);
}

function regenerationWords(trait: TraitOf<'regeneration'>): string {
  const { hitPoints, when, delayRounds, except, rises, risesAfter } = trait;
  const mends = [
    joined([`regains ${counted(hitPoints, 'hit point')} a round`, when && CIRCUMSTANCES[when]]),
    delayRounds && `from ${counted(delayRounds, 'round')} after it is wounded`,
    except && `but not those lost to ${factsText(except, 'or')}`,
  ];
  const rising = risesAfter ? `rises ${durationText(risesAfter)} after it is felled` : rises && 'rises again if felled';
  return joined([joined(mends, ', '), rising], '; ');
}

function plainWords(trait: Trait, voice: Voice): string {
  switch (trait.kind) {
    case 'defence':
      return defenceWords(trait);
    case 'immunity': {
      const { conditions = [], threats = [] } = trait;
      const names = [
        ...conditions.map(afflictionName),
        ...threats.map((id) => (id === 'paralysis' ? id : THREATS[id])),
      ];
      return `immune to ${listed([...new Set(names)]) || 'nothing'}`;
    }
    case 'modifier':
      return modifierWords(trait);
    case 'regeneration':
      return regenerationWords(trait);
    case 'magic-resistance':
      return `${trait.percent}% magic resistance`;
    case 'armour':
      return joined([
        `armour class ${minus(voice.armourClass(trait.armourClass))}`,
        trait.againstMissiles !== undefined && `(${minus(voice.armourClass(trait.againstMissiles))} against missiles)`,
      ]);
    case 'ability':
      return `${signed(trait.value)} ${capitalised(trait.ability)}`;
    case 'blows': {
      const ways = [
        trait.isDoubled && 'deal double damage',
        trait.extraDice && `deal ${amountText(trait.extraDice, 1)} more`,
        trait.countAs && `count as ${HARM_FACTS[trait.countAs]}`,
      ];
      return joined([
        trait.strike ? `its ${trait.strike.toLowerCase()} attacks` : 'its blows',
        joined(ways, ' and ') || 'are as usual',
        trait.foes && `against ${tagsText(trait.foes)}`,
      ]);
    }
    case 'initiative':
      return `always acts ${trait.goes}`;
    case 'fearless':
      return 'never checks morale';
    case 'unseen':
      return 'cannot be seen';
    case 'volleys':
      return `has missiles for ${trait.volleys} ${trait.volleys === 1 ? 'volley' : 'volleys'}`;
    case 'finds-the-unseen':
      return 'finds the invisible';
    case 'ward':
      return `${tagsText(trait.foes)} cannot strike it in melee until it strikes at them`;
    case 'movement':
      if (trait.isDoubled) return 'moves at double speed';
      if (trait.movement === undefined) return trait.isHalved ? 'moves at half speed' : 'moves as usual';
      return trait.movement === 0 ? 'cannot move' : `movement ${rateText(voice, trait.movement)}`;
    case 'slow-healing':
      return `no cure works, and rest heals ${trait.percent === 0 ? 'nothing' : `at ${trait.percent}% of the usual rate`}`;
  }
}

/** To go in the middle of a sentence. Like modifiers are told together: "+1 to hit, damage and morale". */
export function traitsWords(traits: readonly Trait[], voice: Voice): string[] {
  const immunities = traits.filter((trait) => trait.kind === 'immunity');
  const immunity: Trait = {
    kind: 'immunity',
    conditions: immunities.flatMap(({ conditions = [] }) => conditions),
    threats: immunities.flatMap(({ threats = [] }) => threats),
  };
  const merged = traits.flatMap((trait) =>
    trait.kind !== 'immunity' ? trait : trait === immunities[0] ? immunity : [],
  );
  const groups = new Map<string | number, Trait[]>();
  for (const [index, trait] of merged.entries()) {
    const isPlain =
      trait.kind === 'modifier' &&
      trait.to !== 'attacks-on' &&
      !(trait.foes ?? trait.threats ?? trait.harm ?? trait.conditions ?? trait.strike ?? trait.mostSize);
    const key = isPlain ? `${trait.value} ${trait.when}` : index;
    groups.set(key, [...(groups.get(key) ?? []), trait]);
  }
  return [...groups.values()].flatMap(([first, ...like]) => {
    if (!first) return [];
    const more = like.map((trait) => plainWords(trait, voice).replace(/^\S+ to /, ''));
    const when = first.kind !== 'regeneration' && 'when' in first && first.when && CIRCUMSTANCES[first.when];
    return joined([listed([plainWords(first, voice), ...more]), when]);
  });
}
