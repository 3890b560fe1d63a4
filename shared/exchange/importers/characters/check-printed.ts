/** Holds the figures that a sheet prints against those that the rules derive. */
import { minus } from '../../../base/text/wording';
import { characterSchema } from '../../../model/party/character';
import { describeDamage } from '../../../rules/combat/attacks/describe-attack';
import { numbersOf } from '../../../rules/combat/combatants/numbers';
import { numbersAtRest, overrideAtRest } from '../../../rules/combat/opening/at-rest';
import type { Rules } from '../../../rules/combat/rule-set';
import type { draftKit } from './draft-kit';
import type { Drafting } from './drafting';
import { type FigureId, type Found, numbersIn } from './figures';
import type { Phrase } from './sheet';

export type Printed = Map<FigureId, Found & { phrase: Phrase }>;

/** No descending armour class is worse than this. */
const WORST_DESCENDING = 10;

export function checkPrinted(
  drafting: Drafting,
  printed: Printed,
  dice: ReturnType<typeof draftKit>,
  rules: Rules,
): void {
  const { character } = drafting;
  // Numbers are remembered by the object, and this one is still changing.
  const numbers = numbersAtRest({ ...character }, rules);
  const shielded = numbersOf({ kind: 'character', character: { ...character } }, rules).defence.value;
  const under = `under ${rules.set.name}`;
  const ascendsFrom = rules.set.defence.ascendsFrom?.(rules) ?? (rules.set.magic.edition === 'basic' ? 19 : 20);

  for (const id of ['defence', 'thac0'] as const) {
    const found = printed.get(id);
    if (!found) continue;
    const { phrase, words, value } = found;
    const figure = numbers[id];
    const [first = 0, second = first] = numbersIn(value);
    const lesser = Math.min(first, second);
    const isAscending =
      id === 'defence' && (/^aac/i.test(words) || (lesser > WORST_DESCENDING && lesser !== figure.value));
    const wanted = isAscending ? ascendsFrom - lesser : lesser;
    if (wanted === figure.value || (id === 'defence' && wanted === shielded)) continue;
    const isFixed = /fixed/i.test(value);
    const isUnexplained = id === 'defence' && character.armour.armourId === 'none' && wanted < figure.value - 1;
    const changes = overrideAtRest({ ...character }, rules, figure.id, wanted);
    const canHold = characterSchema.shape.overrides.safeParse(changes.overrides).success;
    if (canHold && (isFixed || isUnexplained)) Object.assign(character, changes);
    if (canHold && isFixed) continue;
    const label = id === 'defence' ? rules.set.defence.name : figure.label;
    const derived = `${label} ${minus(isAscending ? ascendsFrom - figure.value : figure.value)} ${under}`;
    if (canHold && isUnexplained) {
      drafting.doubt(phrase, label, `No armour is listed, which gives ${derived}. The printed figure is used.`);
    } else {
      const offer = { label: 'Use the printed figure', typed: phrase.text.replace(words, `${words} fixed`) };
      drafting.doubt(
        phrase,
        label,
        `The rest of the sheet gives ${derived}, and that is used.`,
        canHold ? { offer } : {},
      );
    }
  }

  const movement = printed.get('movement');
  const rate = numbers.movement.value;
  if (movement && ![rate, rate * 10].includes(Number(movement.value)))
    drafting.setAside(movement.phrase, 'Movement', movement.words, `The rest of the sheet gives MV ${rate} ${under}.`);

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
