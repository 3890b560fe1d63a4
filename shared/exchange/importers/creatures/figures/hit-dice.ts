import { diceRange } from '../../../../base/dice/expression';
import { parseDice } from '../../../../base/dice/parse-dice';
import { findAmount } from '../../../../base/dice/printed-dice';
import { type Creature, hitDiceText, hitPointDice, readHitDice } from '../../../../model/bestiary/creature';
import type { HitDice } from '../../../../model/powers/vocabulary';
import type { Account } from '../account';

export interface Strength extends Pick<Creature, 'hitDice' | 'hitPoints' | 'asterisks'> {
  /** False where they are a guess, which nothing can be checked against. */
  isPrinted: boolean;
}

const AVERAGE_DIE = 4.5;
const MOST_POINTS = 9999;

const HP = String.raw` ?(?:hp|h\.p\.|hit points?|points?)`;
const AMOUNT = String.raw`\d*d\d+(?:\+\d+)?|\d+(?:-\d+| to \d+)?`;
const COUNT = String.raw`1 ?[/⁄] ?[2-8](?![\d/]| ?/)|3/4(?![\d/])|\d*[.]\d+|\d,\d{1,3}$|\d+|[¼-¾⅐-⅞]|\bhalf|< ?1|less than (?:1|one)`;
/** "3", "4d8+2", "1-1" or "13 + 1-4 hit points". A minus that is more than the count begins a span. */
const DICE = new RegExp(
  String.raw`^[\\+]?(${COUNT})(?: ?\(?d(\d+)\)?)?\**(?:(?:,? ?(?:\+|plus)| \(\+(?=[\dd -]+${HP})) ?(\d*d\d+(?:\+\d+)?|\d+ ?- ?\d+|\d+ to \d+(?=${HP})|\d+)(?!\d)| ?- ?(\d+))?`,
  'i',
);
const NEXT_GRADE = /(?<=^[^(]*[#*¼-¾]) ?(?:to|-|\/|,? or|,) ?(\d+(?:\+\d+)?)(?![\dd]| ?hp)/i;

const CLASS_AND_LEVEL =
  /\((?:[FCT]|MU|Ftr|Clr|Thf|Pal|Rgr|Drd|Mnk|Asn|Fighter|Cleric|Thief|Magic-[Uu]ser) ?([1-9]|1\d)\)$/;

const ENTRY = String.raw`(\d+)(?: ?[x×@] ?(\d+)| ?\([x×](\d+)\))?`;
const LIST = String.raw`^(${ENTRY}(?: each)?(?:(?:,? and |[,/] ?| )${ENTRY}(?![\dd]))*)(?![\dd-]| to)`;

interface Points {
  average: number;
  /** One figure, and not dice or a list. */
  isOne: boolean;
}

function pointsOf(amount: string | undefined): Points | undefined {
  const dice = amount && findAmount(amount)?.dice;
  const { min, max } = dice ? diceRange(parseDice(dice)) : { min: 0, max: 0 };
  return min + max >= 2 && max <= MOST_POINTS ? { average: (min + max) / 2, isOne: min === max } : undefined;
}

/** The hit dice whose average comes nearest. */
function nearestDice({ average }: Points): HitDice {
  if (average <= 3.5) return { count: Math.round(average * 2 - 1) / 8, bonus: 0 };
  return { count: Math.min(100, Math.round(average / AVERAGE_DIE)), bonus: 0 };
}

/** "22", "5 each", "2d8" or one for each creature, where "2x5, 4", "2 @ 5, 4" and "5 (x2), 4" are 5, 5 and 4. */
function takeOwnPoints(account: Account, isGraded: boolean): Points | undefined {
  const text = account.field('hitPoints');
  const list = text.takeOne(LIST);
  if (!list) return pointsOf(text.takeOne(`(${AMOUNT})`));
  text.pass(/\(\d+d\d+(?: ?[+-] ?\d+)?\)/);
  const entries = [...list.matchAll(new RegExp(ENTRY, 'g'))].map(([, first, second, times]) => ({
    each: Number(second ?? first),
    count: Number(second ? first : (times ?? 1)) || 1,
  }));
  const all = isGraded ? entries.slice(0, 1) : entries;
  const total = all.reduce((sum, { each, count }) => sum + each * count, 0);
  const points = pointsOf(String(Math.round(total / all.reduce((sum, { count }) => sum + count, 0))));
  if (!points) account.doubt('hitDice', 'Its hit points cannot be used.');
  return points && { ...points, isOne: new Set(all.map(({ each }) => each)).size === 1 };
}

function takeDice(account: Account): { hitDice: HitDice | null; isSpan: boolean } {
  const [printed = '', sides = '8', plus, minus] = account.field('hitDice').take(DICE) ?? [];
  const count = /^[<hl]|^0$/i.test(printed) ? '1/2' : printed.replace(',', '.').replace(/^\./, '0.');
  const isSpan = Number(minus) > Number(count);
  const bonus = plus ? Math.floor(pointsOf(plus)?.average ?? 0) : isSpan ? 0 : -Number(minus ?? 0);
  const small = count === '1' && Number(sides) < 8 && pointsOf(`1d${sides}`);
  if (small) return { hitDice: { ...nearestDice(small), bonus }, isSpan };
  if (sides !== '8') account.note('assumed', `its Hit Dice are d${sides}s, and were taken as d8s.`);
  return { hitDice: readHitDice(`${count}${bonus < 0 ? '' : '+'}${bonus}`), isSpan };
}

/** "Captain (Ftr3)" has a die for each level. */
function diceByLevel({ fields, note }: Account): HitDice | null {
  const [, level] = CLASS_AND_LEVEL.exec(fields.name ?? '') ?? [];
  if (level) note('assumed', 'its level was taken for its Hit Dice.');
  return level ? { count: Number(level), bonus: 0 } : null;
}

export function readStrength(account: Account): Strength {
  const text = account.field('hitDice');
  const inPlaceOfDice = pointsOf(text.takeOne(new RegExp(String.raw`^(${AMOUNT})\**${HP}`, 'i')));
  const { hitDice: dice, isSpan } = text.text ? takeDice(account) : { hitDice: diceByLevel(account), isSpan: false };
  if (text.has(/\d ?[¼-¾]/)) account.doubt('hitDice', 'The part of a die was left out.');
  let isGraded = isSpan;
  for (let next = dice && text.takeOne(NEXT_GRADE); dice && next; next = text.takeOne(NEXT_GRADE)) {
    isGraded = true;
    if (dice.bonus > 0 && Number(next) < dice.count) account.doubt('hitDice', `It is not clear what the ${next} is.`);
  }
  if (text.has(/^\d+ ?-$/)) account.doubt('hitDice', 'Nothing follows the minus.');

  const perDie = text.takeNumber(/(\d+) ?hp (?:per|a|each) \W*(?:HD|die|head)/i);
  const bracketed = text.take(
    new RegExp(String.raw`\((?:hp )?(${AMOUNT})((?: ?[/,] ?\d+)*)(?:${HP}(?: each)?\)|(?<=hp [^()]*)\))`, 'i'),
  );
  const own = takeOwnPoints(account, isGraded);
  const byTheDie = dice && perDie ? pointsOf(String(Math.round(dice.count * perDie))) : undefined;
  const points = own ?? inPlaceOfDice ?? byTheDie ?? pointsOf(bracketed?.[0]);

  const hitDice = dice ?? (points ? nearestDice(points) : { count: 1, bonus: 0 });
  if (!dice && !(inPlaceOfDice && hitDice.count <= 1)) {
    const cause = text.text && !inPlaceOfDice ? 'They cannot be read' : 'None are given';
    account.doubt('hitDice', `${cause}${points ? ', so they are from the hit points' : ''}.`);
  }
  if (isGraded)
    account.note('assumed', `of several Hit Dice the first were taken, with the figures that go with them.`);

  const { min, max } = diceRange(parseDice(hitPointDice(hitDice)));
  // A person's Constitution may add to each die.
  const most = own ? max + Math.ceil(hitDice.count) * 4 : max;
  const isAtOdds = dice && points && (points.average < min || points.average > most);
  if (isAtOdds)
    account.doubt(
      'hitDice',
      `${hitDiceText(hitDice)} HD give ${Math.max(1, min)} to ${max} hit points, not ${Math.round(points.average)}.`,
    );

  const isAverage = points && Math.abs(points.average - (min + max) / 2) < 1;
  const isOfAKind = !own || 'appearing' in account.fields;
  const isFixed = Boolean(points?.isOne && !isAtOdds && (!dice || !isAverage || !isOfAKind));
  const asterisks = /(?<=[\d¼-¾fp)] ?)\*{1,20}/.exec(text.text)?.[0].length;
  return {
    hitDice,
    ...(points && (points.isOne || own) && { hitPoints: { points: Math.round(points.average), isFixed } }),
    ...(asterisks && { asterisks }),
    isPrinted: dice !== null,
  };
}

/** The source's own Hit Dice, without their asterisks and hit points. */
export function printedHitDice(text = ''): string {
  return text
    .replace(/\\?\bhalf\b/i, '1/2')
    .replace(/\*| ?\([^()]*(?:hp|hit points?)\b[^()]*\)| ?HD$/gi, '')
    .replace(/ ?([+/-]) ?/g, '$1')
    .replace(/^(\d+),(\d{1,3})$/, '$1.$2')
    .replace(/^\+/, '')
    .trim();
}
