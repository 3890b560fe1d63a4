/** Holds the figures that a sheet prints against those that the rules derive. */
import { minus } from '../../../base/text/wording';
import { type Character, characterSchema } from '../../../model/party/character';
import { choiceToRules, RULE_SETS } from '../../../rule-sets/registry';
import { describeDamage } from '../../../rules/combat/attacks/describe-attack';
import { numbersOf } from '../../../rules/combat/combatants/numbers';
import { numbersAtRest, overrideAtRest } from '../../../rules/combat/opening/at-rest';
import type { Rules } from '../../../rules/combat/rule-set';
import { rateText } from '../../../rules/combat/speech';
import type { draftKit } from './draft-kit';
import type { Drafting } from './drafting';
import { type FigureId, type Found, numbersIn } from './figures';
import type { Phrase } from './sheet';

export type Printed = Map<FigureId, Found & { phrase: Phrase }>;

/** No descending armour class is worse than this. */
const WORST_DESCENDING = 10;

/** Numbers are remembered by the object, and a draft is still changing, so the rules are handed a copy. */
const numbersNow = (character: Character, rules: Rules) => numbersAtRest({ ...character }, rules);

const ascendingBase = (rules: Rules): number =>
  rules.set.defence.ascendsFrom?.(rules) ?? rules.set.speech.unarmoured + 10;

/** The printed defence as it is kept, which is descending. A shield that is slung may have been counted. */
function readDefence({ words, value }: Found, character: Character, rules: Rules) {
  const derived = numbersNow(character, rules).defence.value;
  const shielded = numbersOf({ kind: 'character', character: { ...character } }, rules).defence.value;
  const base = ascendingBase(rules);
  const lesser = Math.min(...numbersIn(value));
  const isPastTheScale = lesser > WORST_DESCENDING || (lesser === WORST_DESCENDING && base - lesser === derived);
  const isAscending = /^aac/i.test(words) || (isPastTheScale && lesser !== derived && !/dc/i.test(words));
  const wanted = isAscending ? base - lesser : lesser;
  return { wanted, agrees: [derived, shielded].includes(wanted), spoken: isAscending ? base - derived : derived };
}

function checkFigure(
  drafting: Drafting,
  found: Found & { phrase: Phrase },
  id: 'defence' | 'thac0',
  rules: Rules,
): void {
  const { character } = drafting;
  const { phrase, words, value } = found;
  const figure = numbersNow(character, rules)[id];
  const [first = 0] = numbersIn(value);
  const { wanted, agrees, spoken } =
    id === 'defence'
      ? readDefence(found, character, rules)
      : { wanted: first, agrees: first === figure.value, spoken: figure.value };
  if (agrees) return;
  const isFixed = /fixed/i.test(value);
  const isUnexplained = id === 'defence' && character.armour.armourId === 'none' && wanted < figure.value - 1;
  const changes = overrideAtRest({ ...character }, rules, figure.id, wanted);
  const canHold = characterSchema.shape.overrides.safeParse(changes.overrides).success;
  if (canHold && (isFixed || isUnexplained)) Object.assign(character, changes);
  if (canHold && isFixed) return;
  const label = id === 'defence' ? rules.set.defence.name : figure.label;
  const derived = `${label} ${minus(spoken)} under ${rules.set.name}`;
  if (canHold && isUnexplained) {
    drafting.doubt(phrase, label, `No armour is listed, which gives ${derived}. The printed figure is used.`);
    return;
  }
  const offer = { label: 'Use the printed figure', typed: phrase.text.replace(words, `${words} fixed`) };
  drafting.doubt(phrase, label, `The rest of the sheet gives ${derived}, and that is used.`, canHold ? { offer } : {});
}

/** An armour class is no Defence Class, so the one is held against the games that have it, and never put for the other. */
function checkDefence(drafting: Drafting, found: Found & { phrase: Phrase }, rules: Rules): void {
  const scale = /dc/i.test(found.words) ? 'DC' : 'AC';
  const { name } = rules.set.defence;
  if (name === scale) {
    checkFigure(drafting, found, 'defence', rules);
    return;
  }
  const readings = RULE_SETS.filter(({ defence }) => defence.name === scale).map(({ id }) =>
    readDefence(found, drafting.character, choiceToRules({ ruleSetId: id })),
  );
  if (readings.some(({ agrees }) => agrees)) return;
  const why = `The rest of the sheet gives ${scale} ${minus(readings[0]?.spoken ?? 0)}, and ${name} is worked out from the kit.`;
  drafting.setAside(found.phrase, scale, found.words, why);
}

export function checkPrinted(
  drafting: Drafting,
  printed: Printed,
  dice: ReturnType<typeof draftKit>,
  rules: Rules,
): void {
  const [defence, thac0] = [printed.get('defence'), printed.get('thac0')];
  if (defence) checkDefence(drafting, defence, rules);
  if (thac0) checkFigure(drafting, thac0, 'thac0', rules);
  const numbers = numbersNow(drafting.character, rules);
  const under = `under ${rules.set.name}`;

  const movement = printed.get('movement');
  const rate = numbers.movement.value;
  if (movement && ![rate, rate * 10].includes(Number(movement.value)))
    drafting.setAside(
      movement.phrase,
      'Movement',
      movement.words,
      `The rest of the sheet gives MV ${rateText(rules.set.speech, rate)} ${under}.`,
    );

  const saves = printed.get('saves');
  const derived = numbers.saves.map(({ value }) => value);
  if (saves && String(numbersIn(saves.value).sort()) !== String(derived.toSorted()))
    drafting.setAside(saves.phrase, 'Saves', saves.words, `The saves are ${derived.join('/')} ${under}.`);

  for (const { phrase, dice: written, carriedId } of dice) {
    const attack = numbers.attacks.find((each) => carriedId && each.carriedId === carriedId);
    const damage = attack ? describeDamage(attack, rules) : 'no damage';
    const full = written.replace(/^d/, '1d');
    if (![attack?.strikes[0]?.damage, damage.split(/\s/)[0]?.replace('−', '-')].includes(full))
      drafting.setAside(phrase, 'Damage', phrase.text, `It does ${damage} ${under}.`);
  }
}
