import { nonZero } from '../../../base/dice/modifier';
import type { Combatant, Sheet } from '../../../model/combat/fight';
import type { Character } from '../../../model/party/character';
import type { Figure } from '../../figure';
import { overridden } from '../../figure';
import type { Rules } from '../rule-set';
import { animalUnder } from './animals';
import type { Attack, Numbers } from './derived-numbers';
import { asWorn } from './sheets';

function withOverrides(numbers: Numbers, overrides: Record<string, number> = {}): Numbers {
  const apply = (figure: Figure): Figure => overridden(figure, overrides[figure.id]);
  return {
    ...numbers,
    thac0: apply(numbers.thac0),
    defence: apply(numbers.defence),
    others: numbers.others.map(apply),
    saves: numbers.saves.map(apply),
    morale: numbers.morale && apply(numbers.morale),
  };
}

/** An animal's pace and nerve are the roster's, and any weapons listed there replace its own. */
function characterNumbers(character: Character, rules: Rules): Numbers {
  const own = rules.set.characterNumbers(character, rules);
  const animal = animalUnder(rules, character);
  if (!animal) return own;
  const monster = rules.set.creatureNumbers(animal, rules);
  const { attacks } = character.weapons.length > 0 ? own : monster;
  return { ...monster, movement: own.movement, morale: own.morale, attacks };
}

function withFatigue(numbers: Numbers, character: Character): Numbers {
  if (!character.isUnrested) return numbers;
  const fatigue = nonZero('Fatigue', -character.fatigue);
  const attacks = numbers.attacks.map((attack) => ({
    ...attack,
    strikes: attack.strikes.map((strike) => ({ ...strike, toDamage: [...strike.toDamage, ...fatigue] })),
  }));
  return { ...numbers, attacks };
}

const derived = new WeakMap<Rules, WeakMap<object, Numbers>>();

function deriveOnce(sheet: Sheet, rules: Rules): Numbers {
  const facts = sheet.kind === 'character' ? asWorn(sheet) : sheet.creature;
  let byFacts = derived.get(rules);
  if (!byFacts) {
    byFacts = new WeakMap();
    derived.set(rules, byFacts);
  }
  let numbers = byFacts.get(facts);
  if (!numbers) {
    const own =
      'hitDice' in facts ? rules.set.creatureNumbers(facts, rules) : withFatigue(characterNumbers(facts, rules), facts);
    numbers = withOverrides(own, facts.overrides[rules.set.id]);
    byFacts.set(facts, numbers);
  }
  return numbers;
}

// One turn asks for the same sheet a dozen times running.
let latest: { sheet: Sheet; rules: Rules; numbers: Numbers } | null = null;

/** A sheet's numbers under these rules, with the referee's overrides. */
export function numbersOf(sheet: Sheet, rules: Rules): Numbers {
  if (latest?.sheet !== sheet || latest.rules !== rules) latest = { sheet, rules, numbers: deriveOnce(sheet, rules) };
  return latest.numbers;
}

/** The named attack, or else the one in hand. A weapon that has left the roster falls back to the first. */
export function attackOf(combatant: Combatant, rules: Rules, attackId = combatant.attackId): Attack {
  const { attacks } = numbersOf(combatant.sheet, rules);
  const attack = attacks.find(({ id }) => id === attackId) ?? attacks[0];
  if (!attack) throw new Error(`${rules.set.name} gave ${combatant.name} no attack.`);
  return attack;
}

/** Every figure that can be overridden, in the order that they are shown. */
export function figuresOf({ thac0, defence, others, movement, saves, morale }: Numbers): Figure[] {
  return [thac0, defence, ...others, movement, ...saves, ...(morale ? [morale] : [])];
}
