import { counted, listed } from '../../base/text/wording';
import { MARCH_MINUTES } from '../../model/calendar/clock';
import { type Character, withSpellsRestored } from '../../model/party/character';
import { travelNumber } from '../../model/travel/travel-numbers';
import { hitDieAt } from '../../rules/party/advancement';
import { travellers } from '../../rules/party/roster';
import type { CommandContext } from '../command';
import { storeCharacters } from '../party/store-characters';

const DAYS_A_WEEK = 7;

/** What Constitution adds to a first hit die, which is what it adds to a week in bed. */
function constitutionBonus(character: Character): number {
  return Math.max(0, ...character.classes.map(({ classId }) => hitDieAt(character, { classId, level: 1 }).bonus));
}

/** Restores spells, settles fatigue and heals. A day with a fight heals nobody. Returns what there is to say of it. */
export function sleep(context: CommandContext, wentShort: ReadonlySet<string>, fatigueChange: number): string[] {
  const { campaign, before } = context;
  const { party } = campaign;
  const isMostlyInBed = (party.today.minutesSpent['bed-rest'] ?? 0) > MARCH_MINUTES / 2;
  const isInBed = isMostlyInBed && !party.today.hasLaboured && !party.today.hasFought;
  party.streaks.inBed = isInBed ? party.streaks.inBed + 1 : 0;

  function healingOf(character: Character): number {
    if (party.today.hasFought || wentShort.has(character.id)) return 0;
    const weekly = isInBed && party.streaks.inBed % DAYS_A_WEEK === 0 ? constitutionBonus(character) : 0;
    return Math.max(
      0,
      Math.min(
        character.maxHitPoints - character.hitPoints,
        travelNumber(before, isInBed ? 'bed-healing' : 'healing') + weekly,
      ),
    );
  }

  const namesByHealing = new Map<number, string[]>();
  const changed = travellers(before).flatMap((character) => {
    const rested = withSpellsRestored(character);
    const healing = healingOf(character);
    const fatigue = Math.max(0, Math.min(99, character.fatigue + fatigueChange));
    if (healing > 0) namesByHealing.set(healing, [...(namesByHealing.get(healing) ?? []), character.name]);
    const isSame = rested === character && healing === 0 && fatigue === character.fatigue;
    if (isSame) return [];
    const { isUnrested: was, ...woken } = rested;
    const isUnrested = fatigue > 0 && (was || (fatigueChange > 0 && before.settings.travelRulesId === 'classic'));
    return { ...woken, fatigue, hitPoints: character.hitPoints + healing, ...(isUnrested && { isUnrested }) };
  });
  storeCharacters(context, changed);
  return [...namesByHealing].map(([healing, names]) => `${listed(names)} healed ${counted(healing, 'hit point')}.`);
}
