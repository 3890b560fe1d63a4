/** Reads the line of attacks, with whatever damage it holds itself. */
import { diceRange } from '../../../../../base/dice/expression';
import { parseDice } from '../../../../../base/dice/parse-dice';
import { counted } from '../../../../../base/text/wording';
import { quoted } from '../../../reading';
import type { Remark } from '../../stat-block';
import {
  type Blow,
  countOf,
  type Doubt,
  damagesIn,
  diceOf,
  hasDice,
  isAlternative,
  isPower,
  isStrike,
  nameOf,
  unused,
} from './blows';
import { paired } from './pairing';
import type { Term } from './terms';

export interface Context {
  doubt: Doubt;
  note: Remark;
  /** Damage is printed apart, so a lone number or a span here is a count. */
  hasDamageField: boolean;
  /** The block is for several sizes, of which the least is imported. */
  hasSizes: boolean;
}

const isBare = (term: Term): boolean => term.words.length === 0;

/** "3 (2 claws, bite)" and "3 or 1 (2 claws, bite or breath)" list in brackets what they count. */
function listed(terms: readonly Term[], context: Context): Blow[] | null {
  const { bracket = [] } = terms.at(-1) ?? {};
  const isList = bracket.some((term) => !isBare(term) && term.joint !== 'plus' && !term.opensWithDice);
  if (!isList || !terms.every(isBare) || terms.slice(0, -1).some((term) => term.bracket.length > 0)) return null;
  if (bracket[0]?.opensWithDice) return null;
  const totals = attacksIn(
    terms.map((term) => ({ ...term, bracket: [] })),
    { ...context, hasDamageField: true },
  );
  const blows = attacksIn(bracket, context);
  if (blows.every((blow, index) => blow.count === null && (index === 0 || isAlternative(blow))))
    return blows.length === 1
      ? totals.flatMap(({ count, joint }) => blows.map((blow) => ({ ...blow, count, joint })))
      : blows.map((blow, index) => ({
          ...blow,
          count: (totals[index] ?? (isPower(blow) ? undefined : totals[0]))?.count ?? null,
        }));
  const choice = blows.findIndex(isAlternative);
  const usual = choice < 0 ? blows : blows.slice(0, choice);
  const plural = usual.filter(({ count, name }) => count === null && name.endsWith('s'));
  const lacking = (totals[0]?.count ?? 0) - countOf(usual);
  if (plural[0] && plural.length === 1 && lacking > 0) plural[0].count = lacking + 1;
  const sums = [blows, usual, usual.filter((blow) => !isPower(blow)), blows.filter((blow) => !isAlternative(blow))].map(
    countOf,
  );
  if (!totals.some(({ count }) => sums.includes(count ?? 1)))
    context.doubt(`It counts ${counted(totals[0]?.count ?? 1, 'attack')}, but names ${countOf(usual)}.`);
  return blows;
}

/** The least of "5 to 12 bites" goes with the least Hit Dice. Otherwise it is the middle, which may be far out. */
function countWithin(printed: string, { doubt, note, hasSizes }: Context): number {
  const { min, max } = diceRange(parseDice(diceOf(printed, doubt) ?? '1'));
  const count = Math.max(1, hasSizes ? min : Math.floor((min + max) / 2));
  const said = `${quoted(printed)} attacks were taken as ${count} a round.`;
  if (hasSizes || max - min <= 2) note('assumed', said);
  else doubt(said);
  return count;
}

export function attacksIn(terms: readonly Term[], context: Context): Blow[] {
  const list = listed(terms, context);
  if (list) return list;
  const { doubt, hasDamageField, hasSizes } = context;
  const blows: Blow[] = [];
  const otherwise: Blow[] = [];
  for (const [index, term] of terms.entries()) {
    const { joint, isFenced, bracket, bonus } = term;
    const name = nameOf(term);
    const [inner] = bracket;
    const dice = [...term.dice];
    const hasOtherDice = hasDamageField || dice.length > 1 || bracket.some((each) => each.dice.length > 0);
    const isRolledCount =
      term.opensWithDice &&
      joint !== 'plus' &&
      hasOtherDice &&
      !(hasDamageField && isBare(term) && /d/.test(`${dice}`) && terms.length > 1);
    const number = isRolledCount ? countWithin(dice.shift() ?? '', context) : term.number;
    const isCountInside = hasDamageField && number === undefined && inner && isBare(inner) && inner.dice.length === 0;
    const times =
      (dice.length === 0 ? term.times : undefined) ?? inner?.times ?? (isCountInside ? inner.number : undefined);
    const isTimesInside = times !== undefined && inner && inner.dice.length > 0 && times === inner.times;
    const count = times === undefined || isTimesInside ? (number ?? null) : (number ?? 1) * times;
    const blow: Blow = { joint, isFenced, name, count, damage: null, hints: [], ...(bonus && { bonus }) };
    // "2 claws + 1d6 fire" and "bite, 60' range" go on about the blow before.
    const isAside =
      joint === 'plus'
        ? !isStrike(blow) && (count === null || dice.length > 0 || isPower(blow))
        : isBare(term) && count === null && dice.length + bracket.length === 0;
    // "Rake (2d4 if both claws hit)" is a power's, unless its damage has a place in a list.
    if (index > 0 && !hasDamageField && (term.followsAHit || (inner?.followsAHit && inner.dice.length > 0))) continue;
    if (isAside) {
      if (name) blows.push({ ...blow, joint: 'plus' });
      else if (dice[0] && !term.rate) doubt(unused(dice[0]));
      continue;
    }
    for (const stray of term.strays) doubt(unused(stray));
    // The bonus of "mace +1" is already in its printed damage.
    const { number: _count, bonus: _bonus, ...unnumbered } = term;
    const printed =
      dice.length > 0
        ? [{ ...unnumbered, dice, words: [], strays: [], joint: 'and' as const }]
        : isCountInside
          ? []
          : bracket;
    let damages = damagesIn(printed, [blow], doubt);
    // With damage printed apart, words in brackets are only a remark.
    if (hasDamageField && !damages.some(hasDice)) damages = [];
    // A breath with an area is no blow, whatever its dice.
    if (isPower(blow) && (term.hasMeasure || bracket.some((each) => each.hasMeasure || each.rate))) damages = [];
    if (damages.length === 0) {
      blows.push(blow);
      continue;
    }
    // In "1 sword, 1d8", the dice are the sword's. "1 × tusk/bite (2d6)" is one blow with two names.
    const before = blows.at(-1);
    const isSameBlow = name
      ? joint === 'slash' && before?.count === 1 && countOf(damages.filter(hasDice)) === 1
      : joint === 'and';
    if (isSameBlow && count === null && before?.damage === null && !isPower(before)) {
      blows.push(...paired(blows.splice(-1), damages, doubt));
      continue;
    }
    // In "claws 1d6/1d6", the second dice are a claw's too, and "2 claws" has counted them already.
    if (
      !name &&
      count === null &&
      joint === 'slash' &&
      before?.name.endsWith('s') &&
      before.damage === damages[0]?.damage
    ) {
      if ((before.count ?? 1) === 1) blows.push({ ...before, joint });
      continue;
    }
    // "Claw/claw/bite (1d3/1d3/1d6)" and "talons or beak (1d6)" share one bracket.
    const shared = [blow];
    for (
      let last = blows.at(-1);
      last?.damage === null && !isPower(last) && last.joint !== 'plus';
      last = blows.at(-1)
    ) {
      const isSame = isAlternative(shared[0] ?? blow) && (shared[0]?.count === null || !last.name);
      if (!isSame && countOf(shared) >= countOf(damages.filter(hasDice))) break;
      shared.unshift({ ...last, name: last.name || name });
      blows.pop();
    }
    const isBySize =
      hasSizes && shared.length === 1 && countOf(shared) < damages.length && damages[1]?.joint === 'slash';
    const own = paired(
      shared.map((each) => (each.joint === 'plus' ? { ...each, joint: 'and' } : each)),
      isBySize ? damages.slice(0, 1) : damages,
      doubt,
    );
    // The choice in "tail (1d4 or 2d6), bite (1d8)" is the tail's, and must not take the bite with it.
    const choice = own.findIndex((each, at) => at > 0 && isAlternative(each));
    if (choice > 0 && shared.length === 1 && dice.length === 0 && terms[index + 1]?.joint === 'and')
      otherwise.push(...own.splice(choice));
    blows.push(...own);
  }
  return [...blows, ...otherwise];
}
