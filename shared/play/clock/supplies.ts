import { type Dice, REFEREE } from '../../base/dice/dice';
import { MARCH_MINUTES } from '../../model/calendar/clock';
import type { Character } from '../../model/party/character';
import type { Supply } from '../../model/party/inventory';
import { travelNumber } from '../../model/travel/travel-numbers';
import type { Party, Stop } from '../../model/travel/travel-state';
import { governingHex, terrainAt } from '../../model/world/world';
import { safePlaceOf } from '../../rules/goods/safety';
import { eaters } from '../../rules/party/roster';
import { TRAVEL_RULES } from '../../rules/travel/travel-rules';
import type { CommandContext } from '../command';
import { drawOnLarder } from '../goods/larder';
import { buyPoorMeals } from './lodging';

const MOST_DAYS_IN_ONE_ROLL = 100;

export interface Meal {
  rationsEaten: number;
  /** Unknown for a meal at an inn. */
  rationsLeft?: number;
  /** How many were fed on bread. */
  bought: number;
  hungry: number;
  /** Whatever runs short is shared, so everyone who needed it goes short. */
  wentShort: Set<string>;
  remarks: string[];
  stop: Stop | null;
}

function hunt(dice: Dice, chance: number): string {
  const note = `game on ${chance} or less`;
  const { total } = dice.roll({ kind: 'hunting', purpose: 'Hunting', roller: REFEREE, dice: 'd6', note });
  return `Hunting met ${total <= chance ? 'game, which has still to be brought down' : 'no game'} (d6: ${total}).`;
}

/** How many are fed by foraging. Part of a day at it can feed that part of the party. */
function forage({ campaign: { party }, before, dice }: CommandContext, mouths: number, remarks: string[]): number {
  const fed = Math.round((mouths * Math.round(party.today.minutesSpent.forage ?? 0)) / MARCH_MINUTES);
  if (fed === 0) return 0;
  const chance = travelNumber(before, 'foraging-chance');
  const request = {
    kind: 'foraging',
    purpose: 'Foraging',
    roller: REFEREE,
    dice: 'd6',
    note: `food on ${chance} or less`,
  };
  const { foraging } = TRAVEL_RULES[before.settings.travelRulesId];
  if (foraging) {
    const { total } = dice.roll(request);
    const found =
      total <= chance
        ? dice.roll({ kind: 'food', purpose: 'People fed', roller: REFEREE, dice: foraging.feeds }).total
        : 0;
    const eaten = Math.min(fed, found);
    remarks.push(`Foraging found ${eaten > 0 ? `food for ${eaten}` : 'nothing'} (d6: ${total}).`);
    if (party.today.miles === 0 && fed === mouths) remarks.push(hunt(dice, foraging.gameChance));
    return eaten;
  }
  const roll = party.today.miles > 0 ? dice.roll(request) : null;
  const isFound = !roll || roll.total <= chance;
  const food = fed === mouths ? 'the day’s food' : `food for ${fed}`;
  remarks.push(`Foraging found ${isFound ? food : 'nothing'}${roll ? ` (d6: ${roll.total})` : ''}.`);
  return isFound ? fed : 0;
}

function starvationOf(needy: Character[], isHungry: boolean, isThirsty: boolean): Party['starvation'] {
  if (needy.length === 0 || (!isHungry && !isThirsty)) return [];
  const dice = isThirsty ? (isHungry ? 'd10' : 'd8') : 'd2';
  return [{ dice, characterIds: needy.map(({ id }) => id) }];
}

/** Days of the same want add up, as `3d2`, until the referee settles them. */
function addToUnsettled(unsettled: Party['starvation'], group: Party['starvation'][number]): void {
  const daysOf = (dice: string): number => Number.parseInt(dice, 10) || 1;
  const same = unsettled.find(
    ({ dice, characterIds }) =>
      dice.endsWith(group.dice) &&
      daysOf(dice) < MOST_DAYS_IN_ONE_ROLL &&
      characterIds.join() === group.characterIds.join(),
  );
  if (same) same.dice = `${daysOf(same.dice) + 1}${group.dice}`;
  else unsettled.push(group);
}

/** Uses the day's food, and on barren ground its water and fodder. Damage for going short is only proposed. */
export function eat(context: CommandContext): Meal {
  const { campaign, before } = context;
  const { party } = campaign;
  const all = eaters(before);
  const people = all.filter(({ role }) => role !== 'animal');
  const animals = all.filter(({ role }) => role === 'animal');
  // Any town has a well, and something for a beast to eat.
  const isBarren = terrainAt(before, governingHex(party.position)).isBarren && !safePlaceOf(before);
  const remarks: string[] = [];
  const emptied: string[] = [];
  function use(supply: Supply, needed: number): { short: number; left: number } {
    const { used, left } = drawOnLarder(context, supply, needed);
    if (needed > 0 && left === 0) emptied.push(supply);
    return { short: needed - used, left };
  }

  const mouths = people.length - forage(context, people.length, remarks);
  const { short: unfed, left: rationsLeft } = use('rations', mouths);
  const bought = buyPoorMeals(context, unfed);
  const hungry = unfed - bought;
  if (bought > 0) remarks.push(`Bought bread for ${bought}.`);
  const water = use('water', isBarren ? all.length : 0);
  const isThirsty = water.short > 0;
  const lacksFodder = use('fodder', isBarren ? animals.length : 0).short > 0;
  if (isThirsty) remarks.push('There was not enough water.');
  else if (isBarren && all.length > 0) remarks.push(`Drank ${all.length} water, leaving ${water.left}.`);
  if (lacksFodder) remarks.push('There was not enough fodder.');

  const todays = [...starvationOf(people, hungry > 0, isThirsty), ...starvationOf(animals, lacksFodder, isThirsty)];
  for (const group of todays) addToUnsettled(party.starvation, group);
  const texts = emptied.flatMap((supply) => {
    if (supply !== 'rations') return `The ${supply} is gone.`;
    if (hungry > 0) return `The larder is empty, and ${hungry} went hungry.`;
    return unfed < mouths ? 'The last ration is eaten.' : [];
  });
  return {
    rationsEaten: mouths - unfed,
    rationsLeft,
    bought,
    hungry,
    wentShort: new Set(todays.flatMap(({ characterIds }) => characterIds)),
    remarks,
    stop: texts.length > 0 ? { reason: 'larder', text: texts.join(' ') } : null,
  };
}
