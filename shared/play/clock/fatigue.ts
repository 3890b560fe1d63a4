import { listed } from '../../base/text/wording';
import type { Character } from '../../model/party/character';
import type { Stop } from '../../model/travel/travel-state';
import { campaignRules } from '../../rule-sets/registry';
import { numbersOf } from '../../rules/combat/combatants/numbers';
import { walkers } from '../../rules/party/roster';
import type { CommandContext } from '../command';

/** Half a day's rest for each day of forced march. */
const FATIGUE_EASED_BY_REST = 2;
const CLASSIC_DAYS_BETWEEN_RESTS = 6;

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

function classicToll(context: CommandContext): Toll {
  const { party } = context.campaign;
  const isWeary = party.streaks.travelled % CLASSIC_DAYS_BETWEEN_RESTS === 0;
  if (party.today.wasForced)
    return spend(context, isWeary ? 1 : 0, 'After a forced march, the party needs a day’s rest.');
  const remarks = isWeary
    ? [`${party.streaks.travelled} days without a rest: −1 to hit and damage until the party takes one.`]
    : [];
  return { change: isWeary ? 1 : 0, remarks, stop: null };
}

/** What the day's marching cost, or its rest gave back. */
export function tollOfDay(context: CommandContext): Toll {
  const { campaign, before } = context;
  const { party } = campaign;
  const { streaks } = party;
  const isClassic = before.settings.travelRulesId === 'classic';
  streaks.forced = party.today.wasForced ? streaks.forced + 1 : 0;
  streaks.travelled = party.today.hasLaboured ? streaks.travelled + 1 : 0;

  if (!party.today.hasLaboured) {
    const eased = isClassic ? Infinity : FATIGUE_EASED_BY_REST;
    if (walkers(before).every(({ fatigue }) => fatigue <= eased)) party.isSpent = false;
    return { change: -eased, remarks: [], stop: null };
  }
  if (isClassic) return classicToll(context);
  if (!party.today.wasForced) return { change: 0, remarks: [], stop: null };
  const failed = failEndurance(context, streaks.forced).map(({ name }) => name);
  if (failed.length > 0) return spend(context, 1, `${listed(failed)} can force the march no further without rest.`);
  return { change: 1, remarks: ['Forced the march: −1 to hit until rested.'], stop: null };
}
