import { listed } from '../../base/text/wording';
import { dawnOf, MARCH_MINUTES } from '../../model/calendar/clock';
import type { DayEntry, StayEntry } from '../../model/journal/entry';
import { type Character, withSpellsRestored } from '../../model/party/character';
import { isSplit } from '../../model/travel/groups';
import { travelNumber, travelNumberById } from '../../model/travel/travel-numbers';
import { freshDay, type PartyDay, type Stop } from '../../model/travel/travel-state';
import { WEATHERS } from '../../model/travel/weather';
import { namedHex, partyMap } from '../../model/world/world';
import { campaignRules } from '../../rule-sets/registry';
import { numbersOf } from '../../rules/combat/combatants/numbers';
import { safePlaceOf } from '../../rules/goods/safety';
import { hitDieAt } from '../../rules/party/advancement';
import { type CareerRules, careersOf } from '../../rules/party/careers';
import { absentees, eaters, travellers, walkers } from '../../rules/party/roster';
import { healedSentences } from '../../rules/travel/day/day-words';
import { progressText } from '../../rules/travel/day/progress';
import { TRAVEL_RULES } from '../../rules/travel/travel-rules';
import { rollWeather } from '../../rules/travel/weather/roll-weather';
import { type CommandContext, upToDate } from '../command';
import { larderOf } from '../goods/larder';
import { earnDaysWages } from '../goods/wages';
import { record } from '../journal/record';
import { storeCharacters } from '../party/store-characters';
import { resentUnpaidWages } from '../retainers/loyalty';
import { journalStay, settleBill } from './lodging';
import { asOtherGroups } from './other-groups';
import { announce } from './stops';
import { eat, type Meal } from './supplies';

/** Half a day's rest for each day of forced march. */
const FATIGUE_EASED_BY_REST = 2;

function easedByRest({ settings }: CommandContext['before']): number {
  return TRAVEL_RULES[settings.travelRulesId].daysBetweenRests ? Infinity : FATIGUE_EASED_BY_REST;
}

export interface Toll {
  /** To everyone's fatigue. */
  change: number;
  remarks: string[];
  stop: Stop | null;
}

/** A Constitution check, 1 harder for each day in a row. An animal saves against death in its place. */
function failEndurance({ before, dice }: CommandContext, days: number): Character[] {
  const rules = campaignRules(before);
  const tests = walkers(before).map((character) => {
    const save = numbersOf({ kind: 'character', character }, rules).saves[0]?.value ?? 20;
    return {
      character,
      least: character.role === 'animal' ? save + days : null,
      most: character.abilities.constitution - days,
    };
  });
  return dice
    .rollEach(tests, ({ character: { id, name, role }, least, most }) => ({
      kind: 'forced-march',
      purpose: 'Forced march',
      roller: { id, name, isPlayer: role === 'character' },
      dice: 'd20',
      note: least === null ? `${most} or less` : `needs ${least}`,
    }))
    .filter(([{ least, most }, { total }]) => (least === null ? total > most : total < least))
    .map(([{ character }]) => character);
}

function spend({ campaign: { party } }: CommandContext, change: number, text: string): Toll {
  party.isSpent = true;
  if (party.order === 'forced-march') party.order = 'march';
  return { change, remarks: [text], stop: { reason: 'spent', text } };
}

function classicToll(context: CommandContext, daysBetweenRests: number): Toll {
  const { party } = context.campaign;
  const isWeary = party.streaks.travelled % daysBetweenRests === 0;
  if (party.today.wasForced)
    return spend(context, isWeary ? 1 : 0, 'After a forced march, the party needs a day’s rest.');
  const remarks = isWeary
    ? [`${party.streaks.travelled} days without a rest: −1 to hit and damage until the party takes one.`]
    : [];
  return { change: isWeary ? 1 : 0, remarks, stop: null };
}

/** What the day's marching cost, or its rest gave back. */
function tollOfDay(context: CommandContext): Toll {
  const { campaign, before } = context;
  const { party } = campaign;
  const { streaks } = party;
  const { daysBetweenRests } = TRAVEL_RULES[before.settings.travelRulesId];
  streaks.forced = party.today.wasForced ? streaks.forced + 1 : 0;
  streaks.travelled = party.today.hasLaboured ? streaks.travelled + 1 : 0;

  if (!party.today.hasLaboured) {
    const eased = easedByRest(before);
    if (walkers(before).every(({ fatigue }) => fatigue <= eased)) party.isSpent = false;
    return { change: -eased, remarks: [], stop: null };
  }
  if (daysBetweenRests) return classicToll(context, daysBetweenRests);
  if (!party.today.wasForced) return { change: 0, remarks: [], stop: null };
  const failed = failEndurance(context, streaks.forced).map(({ name }) => name);
  if (failed.length > 0) return spend(context, 1, `${listed(failed)} can force the march no further without rest.`);
  return { change: 1, remarks: ['Forced the march: −1 to hit until rested.'], stop: null };
}

const DAYS_A_WEEK = 7;

/** What Constitution adds to a first hit die, which is what it adds to a week in bed. */
function constitutionBonus(character: Character, rules: CareerRules): number {
  return Math.max(
    0,
    ...careersOf(character, rules).map(({ career }) => hitDieAt(character, { career, level: 1 }, rules).bonus),
  );
}

/** Parts of a hit point add up from day to day, so that half of 1 a day is 1 every other day. */
function slowed({ conditions = [] }: Character, healing: number, day: number): number {
  const traits = conditions.flatMap((each) => each.traits ?? []);
  const percent = Math.min(100, ...traits.flatMap((trait) => (trait.kind === 'slow-healing' ? trait.percent : [])));
  const by = (days: number): number => Math.floor((days * healing * percent) / 100);
  return by(day) - by(day - 1);
}

/** Null under travel rules that heal by a fixed figure. The others give a die, and only for a whole day's rest. */
function rolledHealing(
  { campaign, before, dice }: CommandContext,
  wentShort: ReadonlySet<string>,
): Map<string, number> | null {
  const sides = travelNumberById(before, 'healing-die');
  if (sides === undefined) return null;
  const { hasLaboured, hasFought } = campaign.party.today;
  const hurt = [...(hasLaboured || hasFought ? [] : eaters(before)), ...absentees(before)].filter(
    ({ id, hitPoints, maxHitPoints }) => hitPoints < maxHitPoints && !wentShort.has(id),
  );
  const rolled = dice.rollEach(hurt, ({ id, name, role, isPresent }) => ({
    kind: 'rest',
    purpose: 'Healing by rest',
    roller: { id, name, isPlayer: role === 'character' && isPresent },
    dice: sides === 1 ? '1' : `d${sides}`,
  }));
  return new Map(rolled.map(([{ id }, { total }]) => [id, total]));
}

/**
 * Restores spells, settles fatigue and heals. A day with a fight heals nobody who was there. A quiet day at an inn is
 * a day in bed. The absent have had a day's rest, whatever the others did.
 */
function sleep(
  context: CommandContext,
  { wentShort }: Meal,
  partysFatigue: number,
  isAtInn: boolean,
): StayEntry['healed'] {
  const { campaign, before } = context;
  const { party } = campaign;
  const isMostlyInBed = (party.today.minutesSpent['bed-rest'] ?? 0) > MARCH_MINUTES / 2;
  const isInBed = (isMostlyInBed || isAtInn) && !party.today.hasLaboured && !party.today.hasFought;
  party.streaks.inBed = isInBed ? party.streaks.inBed + 1 : 0;
  const { daysBetweenRests } = TRAVEL_RULES[before.settings.travelRulesId];
  const rolled = rolledHealing(context, wentShort);

  function healingOf(character: Character): number {
    if (character.isPresent && (party.today.hasFought || wentShort.has(character.id))) return 0;
    const isAbed = isInBed && character.isPresent;
    const weekly =
      isAbed && party.streaks.inBed % DAYS_A_WEEK === 0 ? constitutionBonus(character, campaignRules(before)) : 0;
    const healing = rolled
      ? (rolled.get(character.id) ?? 0)
      : travelNumber(before, isAbed ? 'bed-healing' : 'healing') + weekly;
    return Math.max(
      0,
      Math.min(character.maxHitPoints - character.hitPoints, slowed(character, healing, campaign.today.day)),
    );
  }

  const healed: StayEntry['healed'] = [];
  const changed = [...eaters(before), ...absentees(before)].flatMap((character) => {
    const fatigueChange = character.isPresent ? partysFatigue : -easedByRest(before);
    const rested = withSpellsRestored(character);
    const healing = healingOf(character);
    const fatigue = Math.max(0, Math.min(99, character.fatigue + fatigueChange));
    if (healing > 0) healed.push({ name: character.name, hitPoints: healing });
    const isSame = rested === character && healing === 0 && fatigue === character.fatigue;
    if (isSame) return [];
    const { isUnrested: was, ...woken } = rested;
    const isUnrested = fatigue > 0 && (was || (fatigueChange > 0 && daysBetweenRests !== undefined));
    return { ...woken, fatigue, hitPoints: character.hitPoints + healing, ...(isUnrested && { isUnrested }) };
  });
  storeCharacters(context, changed);
  return healed;
}

function beginDay({ campaign, before, dice }: CommandContext): void {
  const { weatherId } = campaign.today;
  const day = campaign.today.day + 1;
  const weather = campaign.rollsWeather ? rollWeather(before, dice, day, weatherId) : null;
  campaign.today = { day, watch: 0, weatherId: weather?.weatherId ?? weatherId, weatherRoll: weather?.roll ?? null };
}

/** What there is to tell of a day, besides its miles. A day of neither was a rest. */
function pastime({ minutesSpent, hasFought }: PartyDay): Pick<DayEntry, 'spent'> {
  const activity = (['explore', 'forage', 'stay'] as const).find((each) => (minutesSpent[each] ?? 0) >= 1);
  if (activity) return { spent: { activity, minutes: Math.round(minutesSpent[activity] ?? 0) } };
  return hasFought ? { spent: { activity: 'stay', minutes: 0 } } : {};
}

const MEAL_AT_INN: Meal = { rationsEaten: 0, bought: 0, hungry: 0, wentShort: new Set(), remarks: [], stop: null };

/** One party pays, eats, sleeps and writes its day's entry. */
function endDay(context: CommandContext): Stop[] {
  const { campaign, before } = context;
  const { party, today } = campaign;
  const { scale } = before.settings;
  const map = partyMap(before);
  const where = namedHex(map, party.position.hex, scale);

  earnDaysWages(context);
  const { upkeepGold, wagesGold, stop } = settleBill(context);
  const meal = upkeepGold === null ? eat(context) : MEAL_AT_INN;
  const toll = tollOfDay(context);
  const isQuiet = !party.today.hasLaboured && !party.today.hasFought && !party.today.minutesSpent.forage;
  const isAtInn = upkeepGold !== null && isQuiet;
  const healed = sleep(upToDate(context), meal, toll.change, isAtInn);
  // A group with nobody left in it has no day to tell of.
  const isTold = !isSplit(before) || travellers(before).length > 0;
  const { rationsEaten, rationsLeft = larderOf(before).rations } = meal;
  if (isTold && isAtInn) journalStay(context, { where, upkeepGold, wagesGold, healed });
  else if (isTold && isQuiet && safePlaceOf(before)) {
    const camp = { rationsEaten, rationsLeft, mealsBought: meal.bought, mealsMissed: meal.hungry };
    journalStay(context, { where, upkeepGold: 0, wagesGold, healed, camp });
  } else if (isTold) {
    record(campaign, {
      type: 'day',
      // The last minute before dawn keeps the entry under the day that it tells of.
      minute: dawnOf(today.day + 1) - 1,
      from: namedHex(map, party.today.startHex, scale),
      to: where,
      miles: party.today.miles,
      ...pastime(party.today),
      progress: progressText(campaign, scale),
      weather: WEATHERS[today.weatherId].name,
      rationsEaten,
      rationsLeft,
      hungry: meal.hungry,
      ...(upkeepGold !== null && { upkeepGold }),
      ...(wagesGold > 0 && { wagesGold }),
      remarks: [...meal.remarks, ...toll.remarks, ...healedSentences(healed)],
    });
  }

  const { checks, stayEndsAt = 0 } = before.party.today;
  party.today = { ...freshDay({ ...party.position.hex }), yesterdaysChecks: checks };
  if (stayEndsAt > dawnOf(today.day + 1)) party.today.stayEndsAt = stayEndsAt;
  if (!safePlaceOf(before)) delete party.stayedHomeIds;
  if (party.checksResume === 'dawn') Object.assign(party, { checksEncounters: true, checksResume: null });
  return [stop, meal.stop, toll.stop, resentUnpaidWages(context)].filter((each) => each !== null);
}

/** Its news outlasts the dawn. A want that the referee has been told of, and has yet to settle, is not told again. */
function endOthersDay(other: CommandContext): void {
  const { starvation, today } = other.before.party;
  const stops = endDay(other);
  const { party } = other.campaign;
  party.today.stop = today.stop;
  const isOldWant = starvation.length > 0 && party.starvation.length === starvation.length;
  announce(other, isOldWant ? stops.filter(({ reason }) => reason !== 'larder') : stops);
}

/** Closes every party's day and begins the next. Returns what stops the acting one; the others keep their own news. */
export function passDawn(context: CommandContext): Stop[] {
  const now = upToDate(context);
  const stops = endDay(now);
  for (const other of asOtherGroups(context)) endOthersDay(upToDate(other));
  beginDay(now);
  return stops;
}
