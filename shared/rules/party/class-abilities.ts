/** What a character's classes let them do: spells, skills, turning and backstab. */
import { atLevel, type Career, type Skill } from '../../model/party/career';
import type { Character } from '../../model/party/character';
import type { SpellEntry } from '../../model/powers/power';
import { type CareerRules, type Classed, careersOf } from './careers';

/** How many spells of each level may be prepared, lowest first. */
export type Slots = Record<'cleric' | 'mage', number[]>;

/** From Wisdom 13. */
const WISDOM_SLOTS = ['1', '2', '21', '22', '221', '2211'];

const digitsAt = (table: readonly string[], place: number): number[] => [...(atLevel(table, place) ?? '')].map(Number);

export function slotsOf(character: Character, rules: CareerRules): Slots {
  const slots: Slots = { cleric: [], mage: [] };
  for (const { career, level } of careersOf(character, rules)) {
    const { spells } = career;
    if (!spells) continue;
    const extra = spells.countsWisdom ? digitsAt(WISDOM_SLOTS, character.abilities.wisdom - 12) : [];
    const ofList = slots[spells.list];
    for (const [index, count] of digitsAt(spells.slots, level).entries())
      ofList[index] = (ofList[index] ?? 0) + (count && count + (extra[index] ?? 0));
  }
  return slots;
}

/** Has spells, or a class that comes to them at some level. */
export function isCaster(character: Character, rules: CareerRules): boolean {
  return character.spells.length > 0 || careersOf(character, rules).some(({ career }) => career.spells);
}

/** The list that a typed name is taken from where both have it. A bard keeps to the mage's even as a thief. */
export function ownSpellList(character: Classed, rules: CareerRules): keyof Slots {
  const lists = careersOf(character, rules).map(
    ({ id, career }) => career.spells?.list ?? (id === 'bard' ? 'mage' : null),
  );
  return lists.includes('mage') ? 'mage' : 'cleric';
}

/** The best level among the classes that can do something, each so many levels behind. 0 if none can. */
function bestLevel(character: Classed, rules: CareerRules, behind: (career: Career) => number | null): number {
  let best = 0;
  for (const { career, level } of careersOf(character, rules)) best = Math.max(best, level - (behind(career) ?? level));
  return best;
}

export function casterLevel(character: Classed, rules: CareerRules, list: SpellEntry['list']): number {
  const cast = list === 'cleric' ? 'cleric' : 'mage';
  return bestLevel(character, rules, ({ spells }) => (spells?.list === cast ? spells.levelsBehind : null)) || 1;
}

export function turningLevelOf(character: Classed, rules: CareerRules): number {
  return bestLevel(character, rules, ({ turnsBehind }) => turnsBehind);
}

export function backstabLevel(character: Classed, rules: CareerRules): number {
  return bestLevel(character, rules, ({ backstabs }) => (backstabs ? 0 : null));
}

export function warriorLevel(character: Classed, rules: CareerRules): number {
  return bestLevel(character, rules, ({ fightsAs }) => (fightsAs === 'warrior' ? 0 : null));
}

export interface SkillChance extends Omit<Skill, 'chances'> {
  /** It succeeds on this or less. */
  chance: number;
}

/** Those that they have come to. Of two with one name, the better. */
export function skillsOf(character: Classed, rules: CareerRules): SkillChance[] {
  const best = new Map<string, SkillChance>();
  for (const { career, level } of careersOf(character, rules))
    for (const { name, dice, chances } of career.skills) {
      const chance = atLevel(chances, level) ?? 0;
      if (chance > (best.get(name)?.chance ?? 0)) best.set(name, { name, dice, chance });
    }
  return [...best.values()];
}
