import { inBand } from '../../model/party/abilities';
import { type Career, experienceFor } from '../../model/party/career';
import type { Character } from '../../model/party/character';
import { type CareerRules, careersOf } from './careers';

function percentFor({ primes, twoPrimes }: Career, { abilities }: Character, { set }: CareerRules): number {
  const scores = primes.map((prime) => abilities[prime]);
  const [first, second] = scores;
  if (first === undefined) return 0;
  if (second === undefined || !twoPrimes) return inBand(set.careers.primeBonus, Math.min(...scores));
  const good = scores.filter((score) => score >= 13).length;
  if (twoPrimes === 'either') return good === scores.length ? 10 : good > 0 ? 5 : 0;
  if (good < scores.length) return 0;
  return first >= 16 ? 10 : 5;
}

/** The percentage that prime requisites add. Each class earns its own on its part. */
export function primeBonusOf(character: Character, rules: CareerRules): number {
  const played = careersOf(character, rules);
  return played.reduce((sum, { career }) => sum + percentFor(career, character, rules), 0) / (played.length || 1);
}

/** What leaves them one point short of a second level beyond those that they have or have earned. */
function mostAtOnce(character: Character, rules: CareerRules): number {
  const played = careersOf(character, rules);
  const limits = played.map(({ career, level }) => {
    const totalFor = (reached: number): number => experienceFor(career, reached) * played.length;
    let next = level + 1;
    while (next < career.highestLevel && totalFor(next) <= character.experience) next++;
    return next < career.highestLevel ? totalFor(next + 1) - 1 - character.experience : Infinity;
  });
  return Math.min(...limits);
}

/** The prime's percentage comes after the division, and the limit last. Fractions are dropped. */
export function shareExperience(
  total: number,
  sharers: readonly Character[],
  rules: CareerRules,
): { character: Character; experience: number }[] {
  const { retainers, isOneLevelAtATime } = rules.set.careers;
  const halves = ({ role }: Character): number => (role === 'character' ? 2 : 1);
  const allHalves = sharers.reduce((sum, each) => sum + (retainers === 'keep-half' ? 2 : halves(each)), 0);
  return sharers.map((character) => {
    const share = Math.floor((total * halves(character)) / allHalves);
    const earned = Math.floor((share * (100 + primeBonusOf(character, rules))) / 100);
    return { character, experience: isOneLevelAtATime ? Math.min(earned, mostAtOnce(character, rules)) : earned };
  });
}
