import { counted, listed, withFullStop } from '../../base/text/wording';
import { durationText, timeText, travelDayAt } from '../../model/calendar/clock';
import type { EncounterOutcome } from '../../model/encounters/encounter';
import type {
  DayEntry,
  DelveTally,
  HomecomingEntry,
  JournalEntry,
  StayEntry,
  TradeEntry,
} from '../../model/journal/entry';
import { realDateText } from '../../model/journal/nights';
import { goldText, itemText } from '../../model/party/inventory';
import { fatesText } from '../../rules/combat/combatants/fates';
import { loyaltyText } from '../../rules/party/loyalty';
import { healedSentences, paidSentences } from '../../rules/travel/day/day-words';

type FightEntry = Extract<JournalEntry, { type: 'fight' }>;

const OUTCOME_WORDS: Record<EncounterOutcome, string> = {
  talked: 'The party talked.',
  avoided: 'The party kept clear.',
  fought: 'It came to a fight.',
  chased: 'It came to a chase.',
  noted: '',
  dismissed: 'Nothing came of it.',
};

function describeDoings({ from, to, miles, progress, spent }: DayEntry): string {
  const work = spent?.activity === 'explore' ? 'exploring' : spent?.activity === 'forage' && 'foraging';
  const worked = spent && work && `Spent ${durationText(spent.minutes)} ${work}`;
  if (miles === 0) return `${worked || (spent ? 'Stayed' : 'Rested')} at ${to}.`;
  const route = from === to ? `in ${to}` : `from ${from} to ${to}`;
  return `Marched ${counted(miles, 'mile')} ${route}${progress ? ` (${progress})` : ''}.${worked ? ` ${worked}.` : ''}`;
}

function rationsSentence({ rationsEaten, rationsLeft }: Pick<DayEntry, 'rationsEaten' | 'rationsLeft'>): string {
  return rationsEaten > 0 ? `Ate ${counted(rationsEaten, 'ration')}, leaving ${rationsLeft}.` : '';
}

function describeStay({ days, where, camp, upkeepGold, wagesGold, healed }: StayEntry): string[] {
  return [
    `${camp ? 'Camped' : 'Stayed'} ${counted(days, 'day')} at ${where}.`,
    camp ? rationsSentence(camp) : '',
    camp?.mealsBought ? `Bought bread for ${counted(camp.mealsBought, 'meal')}.` : '',
    camp?.mealsMissed ? `Went without ${counted(camp.mealsMissed, 'meal')}.` : '',
    ...paidSentences(upkeepGold, wagesGold),
    ...healedSentences(healed),
  ];
}

function describeDay(entry: DayEntry): string[] {
  const { weather, hungry, remarks } = entry;
  return [
    describeDoings(entry),
    `Weather: ${weather.toLowerCase()}.`,
    rationsSentence(entry),
    hungry > 0 ? `${hungry} went hungry.` : '',
    ...paidSentences(entry.upkeepGold ?? 0, entry.wagesGold ?? 0),
    ...remarks,
  ];
}

/** Those who got the same are named together. */
function amountsText(amounts: readonly (readonly [name: string, amount: string])[]): string {
  const phrases = [...new Set(amounts.map(([, amount]) => amount))].map((amount) => {
    const names = amounts.flatMap(([name, each]) => (each === amount ? name : []));
    return `${amount}${names.length > 1 ? ' each' : ''} to ${listed(names)}`;
  });
  return phrases.join('; ');
}

/** "120 each to Brenna and Dorrik; 60 to Wat" */
export function sharesText(shares: readonly { name: string; experience: number }[]): string {
  return amountsText(shares.map(({ name, experience }) => [name, String(experience)]));
}

function describeHomecoming({ where, treasureGold, sold, wagesGold, shares, levels, loyalty }: HomecomingEntry) {
  const sales = sold.map(({ name, count, gold }) => `${name}${count > 1 ? ` × ${count}` : ''} for ${goldText(gold)}`);
  const paid = shares.filter(({ gold }) => gold > 0).map(({ name, gold }) => [name, goldText(gold)] as const);
  const taught = shares.filter(({ experience }) => experience > 0);
  return [
    treasureGold > 0
      ? `Came home to ${where} with treasure worth ${goldText(treasureGold)}.`
      : `Settled up at ${where}.`,
    sales.length > 0 ? `Sold ${listed(sales)}.` : '',
    ...paidSentences(0, wagesGold),
    paid.length > 0 ? `Shares: ${amountsText(paid)}.` : '',
    taught.length > 0 ? `Experience: ${sharesText(taught)}.` : '',
    ...levels.map(
      ({ name, className, level, hitPoints }) =>
        `${name} reached ${className} ${level} and gained ${counted(hitPoints, 'hit point')}.`,
    ),
    ...loyalty.map(loyaltyText),
  ];
}

/** "Goblins: 3 dead, 8 fled. Wat died. Brenna fell." */
export function tollText(toll: Pick<FightEntry, 'fallen' | 'dead' | 'foes' | 'petrified' | 'charmed'>): string {
  const { fallen, dead = [], foes = [], petrified = [], charmed = [] } = toll;
  const living = fallen.filter((name) => !dead.includes(name));
  return [
    ...foes.map(({ name, fates }) => `${name}: ${fatesText(fates)}.`),
    dead.length > 0 && `${listed(dead)} died.`,
    living.length > 0 && `${listed(living)} fell.`,
    petrified.length > 0 && `${listed(petrified)} turned to stone.`,
    charmed.length > 0 && `${listed(charmed)} ${charmed.length > 1 ? 'were' : 'was'} charmed.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeDelve(name: string, { turns, rooms, fights, slain, dead, loot }: DelveTally): string[] {
  const counts = [counted(turns, 'turn'), rooms > 0 && counted(rooms, 'room'), fights > 0 && counted(fights, 'fight')];
  return [
    `Explored ${name}: ${counts.filter(Boolean).join(', ')}.`,
    tollText({ fallen: dead, dead, foes: slain.map((kind) => ({ name: kind.name, fates: { dead: kind.count } })) }),
    loot.length > 0 ? withFullStop(`Loot: ${loot.map((each) => each.trim().replace(/\.$/, '')).join('; ')}`) : '',
  ];
}

function describeTrade({ where, bought, sold, paidGold, unpaidGold, earnedGold }: TradeEntry): string[] {
  const deals = [
    bought.length > 0 && `bought ${listed(bought.map(itemText))} for ${goldText(paidGold)}`,
    sold.length > 0 && `sold ${listed(sold.map(itemText))} for ${goldText(earnedGold)}`,
  ];
  return [
    `At ${where}, ${deals.filter(Boolean).join('; ')}.`,
    unpaidGold > 0 ? `${goldText(unpaidGold)} went unpaid.` : '',
  ];
}

function sentencesOf(entry: JournalEntry): string[] {
  switch (entry.type) {
    case 'day':
      return describeDay(entry);
    case 'stay':
      return describeStay(entry);
    case 'trade':
      return describeTrade(entry);
    case 'arrival':
      return [`${entry.isDestination ? 'Arrived at' : 'Came to'} ${entry.where}.`];
    case 'encounter':
      return [
        ...[`${entry.where}: ${entry.who}`, ...(entry.details ?? [])].map(withFullStop),
        entry.reaction && withFullStop(`Reaction: ${entry.reaction.toLowerCase()}`),
        OUTCOME_WORDS[entry.outcome],
      ];
    case 'fight':
      return [
        `${entry.name}.`,
        entry.bands ? `Against ${listed(entry.bands.map((name) => name.replace(/^The /, 'the ')))}.` : '',
        entry.rounds > 0 ? `${entry.outcome} after ${counted(entry.rounds, 'round')}.` : `${entry.outcome}.`,
        tollText(entry),
      ];
    case 'spoils':
      return [
        entry.shares.length > 0 ? `Experience: ${sharesText(entry.shares)}.` : '',
        entry.loot ? `Loot: ${entry.loot}` : '',
      ];
    case 'homecoming':
      return describeHomecoming(entry);
    case 'delve':
      return entry.tally ? describeDelve(entry.name, entry.tally) : [withFullStop(`Went into ${entry.name}`)];
    case 'room':
      return [withFullStop(`Room ${entry.number}${entry.name && `: ${entry.name}`}`)];
    case 'night':
      return [`The game night of ${realDateText(entry.date)} ended here.`];
    case 'event':
    case 'note':
    case 'ruling':
      return [entry.text];
  }
}

export function describeEntry(entry: JournalEntry): string {
  return sentencesOf(entry).filter(Boolean).join(' ');
}

/** Says whose doing it was, if the party was split. */
export function ofGroup({ groupName }: Pick<JournalEntry, 'groupName'>, text: string): string {
  // A lone scout's group has their name, which need not be said twice.
  return groupName && !text.startsWith(`${groupName} `) ? `${groupName}: ${text}` : text;
}

/** A delve that runs past dawn heads its detail on each day, and is summed up on the first. */
export function entryOnDay(entry: JournalEntry, day: number): { time: string; text: string } {
  return entry.type === 'delve' && travelDayAt(entry.minute) !== day
    ? { time: 'Dawn', text: ofGroup(entry, withFullStop(`Still in ${entry.name}`)) }
    : {
        time: entryTimeText(entry),
        text: entry.delveId === undefined ? ofGroup(entry, describeEntry(entry)) : describeEntry(entry),
      };
}

/** A day's own entry sums up the whole of it, and so has no hour. */
function entryTimeText(entry: JournalEntry): string {
  if (entry.type === 'stay') return 'Stay';
  return entry.type === 'day' ? 'Camp' : timeText(entry.minute);
}
