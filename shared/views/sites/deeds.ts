import { counted, listed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/party/character';
import { type Delve, spotIn, TURN_MINUTES } from '../../model/sites/delve';
import type { Room, Trap } from '../../model/sites/site';
import type { OutcomeLine, Task } from '../../model/sites/tries';
import type { Odds } from '../../model/sites/underground';
import { campaignRules } from '../../rule-sets/registry';
import { undergroundOf } from '../../rules/combat/house-rules/underground-tables';
import { skillsOf } from '../../rules/party/class-abilities';
import { travellers } from '../../rules/party/roster';
import { lightAround } from '../../rules/sites/light';
import { likelyVictims } from '../../rules/sites/spring-trap';
import {
  ableToTry,
  isShut,
  isTaskHere,
  oddsAt,
  oddsText,
  secretWays,
  skillMinutes,
  skillOdds,
  TOO_DARK,
  termsOf,
  triersOf,
  withBonus,
} from '../../rules/sites/tasks';

const TASK_LABELS: Record<Task, string> = {
  search: 'Search',
  listen: 'Listen',
  force: 'Force a door',
  unlock: 'Pick the lock',
  disarm: 'Disarm',
};

function timeText(minutes: number): string {
  return minutes > 0 && minutes % TURN_MINUTES === 0 ? counted(minutes / TURN_MINUTES, 'turn') : `${minutes} min`;
}

/** "1–2 in 6", for several who roll the same die. */
function spanText(all: readonly Odds[]): string {
  const chances = all.map(({ chance }) => chance);
  const [least, most] = [Math.min(...chances), Math.max(...chances)];
  return `${least < most ? `${least}–` : ''}${oddsText({ chance: most, sides: all[0]?.sides ?? 6 })}`;
}

export interface TaskTerms {
  characterId?: string | undefined;
  bonus: number;
}

export function shownTasks(campaign: Campaign, delve: Delve, { characterId, bonus }: TaskTerms) {
  const rules = campaignRules(campaign);
  const { site, room } = spotIn(campaign, delve);
  const able = ableToTry(campaign);
  const { isDark } = lightAround(campaign);
  const chosen = able.find(({ id }) => id === characterId);
  const people = chosen ? [chosen] : able;

  function shown(task: Task, trapId?: string) {
    const triers = triersOf(rules, people, { task, delve, room, isDark, trapId });
    const command = { type: 'try-task', task, characterId: chosen?.id, bonus, trapId } as const;
    const about = { task, label: TASK_LABELS[task], command };
    const isSkilled = people.some((each) => oddsAt(rules, each, task));
    if (typeof triers === 'string')
      return {
        ...about,
        blockedBy: triers,
        detail: triers === TOO_DARK ? 'Too dark' : isSkilled ? 'No tries left' : 'Needs a thief',
      };
    const [first, second] = triers;
    const who = !second ? first?.character.name : triers.length === able.length ? 'All' : 'The rest';
    const odds = spanText(triers.map((each) => withBonus(each.odds, bonus)));
    return { ...about, blockedBy: null, detail: `${who}, ${odds}, ${timeText(termsOf(rules, task).minutes)}` };
  }

  const found = room?.traps.filter(({ state }) => state === 'found').map(({ id }) => shown('disarm', id)) ?? [];
  const disarm = found.find(({ blockedBy }) => !blockedBy) ?? found[0];
  const ways = secretWays(site, delve.levelId, room);
  const skillsHere = (character: Character) => skillsOf(character, rules).filter(({ name }) => !isTaskHere(name, room));
  return {
    able,
    chosenId: chosen?.id,
    hasTries: Boolean(room?.tries),
    tasks: [
      shown('search'),
      shown('listen'),
      shown(isShut(room, 'locked') ? 'unlock' : 'force'),
      ...(disarm ? [disarm] : []),
    ],
    ways: ways.rooms.map(({ id, number, name }) => ({
      id,
      label: `A search can find the secret door of ${number}${name && `, ${name}`}`,
    })),
    likelyWayId: ways.likely?.id,
    skilled: listed(people.filter((each) => skillsHere(each).length > 0).map(({ name }) => name)),
    skills: people.flatMap((character) =>
      skillsHere(character).map((skill) => ({
        id: `${character.id} ${skill.name}`,
        label: `${character.name}: ${skill.name}`,
        detail: `${oddsText(withBonus(skillOdds(skill), bonus))}, ${timeText(skillMinutes(skill.name))}`,
        command: { type: 'try-skill', characterId: character.id, name: skill.name, bonus } as const,
      })),
    ),
  };
}

/** Only where it happened, and on that visit. */
export function shownOutcome(campaign: Campaign, delve: Delve): OutcomeLine[] | null {
  const { outcome } = spotIn(campaign, delve).site;
  return outcome?.whereId === (delve.roomId ?? delve.levelId) && outcome.minute >= delve.enteredAt
    ? outcome.lines
    : null;
}

export function doorText({ door, isOpen }: Room): string | null {
  if (!door) return null;
  if (door === 'secret') return isOpen ? 'Secret, and found' : 'Secret, and not yet found';
  return isOpen ? `Was ${door}, now open` : { stuck: 'Stuck', locked: 'Locked' }[door];
}

/** Whoever the latest dice say is about to set off a trap that is still hidden. */
export function tripperOf(campaign: Campaign, trap: Trap): Character | undefined {
  const { delve } = campaign.party;
  const lines = delve && !trap.state ? shownOutcome(campaign, delve) : null;
  const id = lines?.find(({ tripped }) => tripped?.trapId === trap.id)?.tripped?.characterId;
  return ableToTry(campaign).find((each) => each.id === id);
}

export function shownSpringing(campaign: Campaign, trap: Trap) {
  const everyone = travellers(campaign);
  const [able, tripper] = [ableToTry(campaign), tripperOf(campaign, trap)];
  return {
    everyone,
    likelyIds: likelyVictims(trap, everyone, able.slice(tripper ? able.indexOf(tripper) : 0)).map(({ id }) => id),
    odds: oddsText(undergroundOf(campaignRules(campaign)).springTrap),
  };
}
