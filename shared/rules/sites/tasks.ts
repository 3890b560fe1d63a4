/** Searching, listening, doors and traps: who can try, at what odds, how often, and how long it takes. */
import { inBand } from '../../model/party/abilities';
import type { Character } from '../../model/party/character';
import { type Delve, TURN_MINUTES } from '../../model/sites/delve';
import { type Room, roomsOn, type Site, type Trap } from '../../model/sites/site';
import type { Task, Try } from '../../model/sites/tries';
import type { Attempt, Odds } from '../../model/sites/underground';
import { abilityScoreOf } from '../combat/combatants/sheets';
import { seesInDark } from '../combat/effects/darkness';
import { undergroundOf } from '../combat/house-rules/underground-tables';
import { characterToCombatant } from '../combat/opening/muster';
import type { Rules } from '../combat/rule-set';
import { totalLevels } from '../party/careers';
import { type SkillChance, skillsOf } from '../party/class-abilities';
import { type Members, walkers } from '../party/roster';

/** A class's skills are known by name, since the referee can write their own. */
const SKILLS = {
  listen: /\b(hear|listen|noise)/i,
  unlock: /\block/i,
  find: /\b(find|detect).*\btrap/i,
  disarm: /\b(remove|disarm).*\btrap/i,
};

/** People on their feet, in marching order. */
export function ableToTry(world: Members): Character[] {
  return walkers(world).filter(({ role }) => role !== 'animal');
}

export function skillOdds({ dice, chance }: SkillChance): Odds {
  return { chance, sides: Number(dice.slice(1)) };
}

/** The bonus is in points of the die. On percentile dice, 100 always fails. */
export function withBonus({ chance, sides }: Odds, bonus: number): Odds {
  return { chance: Math.max(0, Math.min(sides === 100 ? 99 : sides, chance + bonus)), sides };
}

export function oddsText({ chance, sides }: Odds): string {
  return sides === 100 ? `${chance}%` : `${chance} in ${sides}`;
}

const likelihood = ({ chance, sides }: Odds): number => chance / sides;

function skilled(rules: Rules, character: Character, name: RegExp): Odds | null {
  const skill = skillsOf(character, rules).find((each) => name.test(each.name));
  return skill ? skillOdds(skill) : null;
}

/** A thief is never worse at it than anyone else of their race. */
function better(attempt: Attempt, { race }: Character, skill: Odds | null): Odds {
  const anyone = { chance: attempt.byRace[race] ?? attempt.chance, sides: attempt.sides };
  return skill && likelihood(skill) > likelihood(anyone) ? skill : anyone;
}

export function trapFindingOdds(rules: Rules, character: Character): Odds {
  return better(undergroundOf(rules).findTraps, character, skilled(rules, character, SKILLS.find));
}

/** Null for one who lacks the skill. */
export function oddsAt(rules: Rules, character: Character, task: Task): Odds | null {
  const { secretDoors, listen, door } = undergroundOf(rules);
  if (task === 'search') return better(secretDoors, character, null);
  if (task === 'listen') return better(listen, character, skilled(rules, character, SKILLS.listen));
  if (task !== 'force') return skilled(rules, character, SKILLS[task]);
  const strength = abilityScoreOf(characterToCombatant(rules, character), 'strength');
  return { chance: inBand(door.byStrength, strength.value), sides: door.sides };
}

/** With `tries` of 0, there is no limit. One search is for both doors and traps. */
export function termsOf(rules: Rules, task: Task): Pick<Attempt, 'minutes' | 'tries'> {
  const { secretDoors, findTraps, listen, door } = undergroundOf(rules);
  if (task === 'search') {
    const tries = secretDoors.tries && findTraps.tries && Math.max(secretDoors.tries, findTraps.tries);
    return { minutes: Math.max(secretDoors.minutes, findTraps.minutes), tries };
  }
  if (task === 'listen') return listen;
  return task === 'force' ? { minutes: door.minutes, tries: 0 } : { minutes: TURN_MINUTES, tries: 1 };
}

/** Ruling: locks and traps are close work, which cannot be done blind. */
export function needsSight(skillName: string): boolean {
  return [SKILLS.unlock, SKILLS.find, SKILLS.disarm].some((close) => close.test(skillName));
}

/** Close work is slow. Anything else is over in a minute. */
export function skillMinutes(name: string): number {
  return needsSight(name) ? TURN_MINUTES : 1;
}

export const TOO_DARK = 'It is too dark for that. Light something first.';

export interface Venture {
  task: Task;
  delve: Delve;
  /** Null in a corridor, where no count is kept of tries. */
  room: Room | null;
  isDark: boolean;
  trapId?: string | undefined;
}

/** Listening starts afresh with each visit, and the rest with each level gained. */
export function stillCounts(rules: Rules, tried: Try, character: Character | undefined, delve: Delve): boolean {
  if (!character) return false;
  return tried.task === 'listen' ? tried.minute >= delve.enteredAt : tried.level >= totalLevels(character, rules);
}

function hasTryLeft(rules: Rules, character: Character, { task, delve, room, trapId }: Venture): boolean {
  const { tries } = termsOf(rules, task);
  const made = (room?.tries ?? []).filter(
    (each) =>
      each.task === task &&
      each.characterId === character.id &&
      each.trapId === trapId &&
      stillCounts(rules, each, character, delve),
  );
  return tries === 0 || made.length < tries;
}

export interface Trier {
  character: Character;
  odds: Odds;
}

const WORDS: Record<Task, { cannot: string; spent: string }> = {
  search: { cannot: 'search', spent: 'searched here' },
  listen: { cannot: 'listen', spent: 'listened here' },
  force: { cannot: 'force a door', spent: 'tried' },
  unlock: { cannot: 'open locks', spent: 'tried this lock' },
  disarm: { cannot: 'remove traps', spent: 'tried this trap' },
};

/** All who have a try left search together. Anything else falls to the best of them. Text says why nobody can. */
export function triersOf(rules: Rules, people: readonly Character[], venture: Venture): Trier[] | string {
  const { task } = venture;
  const able = people.flatMap((character) => {
    const odds = oddsAt(rules, character, task);
    return odds ? { character, odds } : [];
  });
  const [only] = people.length === 1 ? people : [];
  if (able.length === 0) return `${only ? `${only.name} cannot` : 'Nobody here can'} ${WORDS[task].cannot}.`;
  const untried = able.filter(({ character }) => hasTryLeft(rules, character, venture));
  if (untried.length === 0) return `${only?.name ?? 'Everyone who can'} has already ${WORDS[task].spent}.`;
  const isBlind = venture.isDark && task !== 'listen' && task !== 'force';
  const fresh = untried.filter(({ character }) => !isBlind || seesInDark(rules, character));
  if (fresh.length === 0) return TOO_DARK;
  return task === 'search' ? fresh : fresh.toSorted((a, b) => likelihood(b.odds) - likelihood(a.odds)).slice(0, 1);
}

export function isShut(room: Room | null, door: Room['door']): boolean {
  return room !== null && room.door === door && !room.isOpen;
}

/** Whether a task does this skill's work here, and so keeps count of its tries and acts on its result. */
export function isTaskHere(skillName: string, room: Room | null): boolean {
  if (SKILLS.unlock.test(skillName)) return isShut(room, 'locked');
  const hasTrap = (state: Trap['state']): boolean => room?.traps.some((trap) => trap.state === state) ?? false;
  return (
    SKILLS.listen.test(skillName) ||
    (SKILLS.find.test(skillName) && hasTrap(undefined)) ||
    (SKILLS.disarm.test(skillName) && hasTrap('found'))
  );
}

const ROOM_NAMED = /(?<=\b(?:to|into|onto|from|room|area) |[#(])\w+/g;

function sentencesNaming({ secret }: Room, { number }: Room): string[] {
  const sentences = secret.toLowerCase().split(/[.;]\s|\n/);
  return sentences.filter((each) => each.match(ROOM_NAMED)?.includes(number.toLowerCase()));
}

/** Each names the other, or one does where it speaks of something hidden. */
function seemJoined(one: Room, other: Room): boolean {
  const told = [sentencesNaming(one, other), sentencesNaming(other, one)];
  return told.every(({ length }) => length > 0) || told.flat().some((each) => /secret|conceal|hidden/.test(each));
}

/** The rooms of this level whose secret doors are still to be found, and the one that a search here is likely for. */
export function secretWays(site: Site, levelId: string, here: Room | null): { rooms: Room[]; likely: Room | null } {
  const rooms = roomsOn(site, levelId).filter((room) => isShut(room, 'secret'));
  if (!here || rooms.includes(here)) return { rooms, likely: here };
  return { rooms, likely: rooms.find((room) => seemJoined(here, room)) ?? null };
}
