/** The referee's own classes, as Settings edits them. */
import { typedNumber } from '../../base/text/typed-number';
import type { Campaign } from '../../model/campaign/campaign';
import { atLevel, type Career, experienceFor, type OwnClass } from '../../model/party/career';
import { campaignRules, RULE_SETS } from '../../rule-sets/registry';
import { careersOnOffer } from '../../rules/party/careers';

/** Those of the rules in use, the referee's own, and then any that only another game has. */
export function classesToCopy(campaign: Campaign) {
  const { set: inUse } = campaignRules(campaign);
  const all = [inUse, ...RULE_SETS.filter(({ careers }) => !careers.borrowed)].flatMap((set) =>
    careersOnOffer(campaignRules(campaign, set.id)).map(({ id, career: { name } }) => ({
      id,
      ruleSetId: set.id,
      label: set === inUse ? name : `${name} (${set.name})`,
    })),
  );
  return all.filter((each) => all.find(({ id }) => id === each.id) === each);
}

export function holdersOf({ characters }: Campaign, { id }: OwnClass): string[] {
  return Object.values(characters).flatMap(({ name, classes }) =>
    classes.some(({ ownId }) => ownId === id) ? name : [],
  );
}

/**
 * Several figures, parted by spaces, fill the column downwards. A short table is first written out in full, so that no
 * other cell changes.
 */
function filled<Cell>(
  length: number,
  cellAt: (place: number) => Cell,
  place: number,
  typed: string,
  read: (word: string) => Cell,
): Cell[] {
  const cells = typed
    .trim()
    .split(/[,;]?\s+/)
    .map(read);
  return Array.from(
    { length: Math.max(length, place - 1 + cells.length) },
    (_, index) => cells[index + 1 - place] ?? cellAt(index + 1),
  );
}

const readPoints = (word: string): number => typedNumber(word.replace(/,(?=\d{3}\b)/g, ''));
const readSlots = (word: string): string => word.replace(/[/–-]/g, '');

/** A row for each level. Each cell has its text, and the changes to the class for other text. */
export function levelTable(career: Career) {
  const { highestLevel, thresholds, spells, skills } = career;
  const cell = (heading: string, text: string, changesFor: (typed: string) => Partial<Career>) => ({
    heading,
    text,
    changesFor,
  });
  const lengthOf = (table: readonly unknown[]): number => Math.max(highestLevel, table.length);
  const slotsAt = (level: number): string => atLevel(spells?.slots ?? [], level) ?? '';

  function experienceCell(level: number) {
    const length = Math.max(highestLevel - 1, thresholds.length);
    return cell('Experience', experienceFor(career, level).toLocaleString('en'), (typed) => ({
      thresholds: filled(length, (place) => experienceFor(career, place + 1), level - 1, typed, readPoints),
    }));
  }

  return Array.from({ length: highestLevel }, (_, index) => {
    const level = index + 1;
    return {
      level,
      experience: level === 1 ? null : experienceCell(level),
      slots:
        spells &&
        cell('Spell slots', slotsAt(level), (typed) => ({
          spells: {
            ...spells,
            slots: filled(lengthOf(spells.slots), slotsAt, level, typed, readSlots),
          },
        })),
      skills: skills.map((skill, place) => {
        const chanceAt = (at: number): number => atLevel(skill.chances, at) ?? 0;
        return cell(skill.name, String(chanceAt(level)), (typed) => {
          const chances = filled(lengthOf(skill.chances), chanceAt, level, typed, typedNumber);
          return { skills: skills.with(place, { ...skill, chances }) };
        });
      }),
    };
  });
}

export type LevelCell = NonNullable<ReturnType<typeof levelTable>[number]['slots']>;
