/** The referee's own classes. */
import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { listed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { careerSchema, MOST_OWN_CLASSES, type OwnClass } from '../../model/party/career';
import type { Character, ClassLevel } from '../../model/party/character';
import { isRaceClass, kinOf } from '../../model/party/lineage';
import { campaignRules, withClasses } from '../../rule-sets/registry';
import { careersOnOffer, describeCharacter } from '../../rules/party/careers';
import { assignDefined, type CommandContext, defineCommand, takeId } from '../command';
import { noteRuling } from '../journal/record';
import { storeCharacters } from './store-characters';

const ownClasses = ({ settings }: Campaign): OwnClass[] => settings.classes ?? [];

function ownClass(campaign: Campaign, classId: string): OwnClass {
  return ownClasses(campaign).find(({ id }) => id === classId) ?? refuse(`You have no class "${classId}".`);
}

/** An unfinished fight follows, as it follows the roster. A finished one keeps the classes that it was fought with. */
function storeClasses({ campaign }: CommandContext, classes: OwnClass[]): void {
  if (classes.length > 0) campaign.settings.classes = classes;
  else delete campaign.settings.classes;
  for (const { state } of Object.values(campaign.fights))
    if (!state.outcome) state.rules = withClasses(state.rules, classes);
}

function isTaken(campaign: Campaign, name: string, exceptId?: string): boolean {
  return careersOnOffer(campaignRules(campaign)).some(
    ({ id, career }) => id !== exceptId && career.name.toLowerCase() === name.toLowerCase(),
  );
}

/** It never ends in a bare number, which would be read as a level. */
function freeName(campaign: Campaign, name: string): string {
  let free = name;
  for (let number = 1; isTaken(campaign, free); number++)
    free = `${name.slice(0, 180)} (copy${number > 1 ? ` ${number}` : ''})`;
  return free;
}

/** A race's own class is only for that race, so anyone else is left with what it is made of. */
function asKin({ race }: Character, { classId, level }: ClassLevel): ClassLevel[] {
  const ids = isRaceClass(classId) && classId !== race ? kinOf(classId) : [classId];
  return ids.map((id) => ({ classId: id, level }));
}

/** Someone who had both a class and a copy of it is left with the class once, at the higher level. */
function eachOnce(classes: ClassLevel[]): ClassLevel[] {
  const idOf = ({ classId, ownId }: ClassLevel): string => ownId ?? classId;
  const highestFirst = classes.toSorted((a, b) => b.level - a.level);
  return classes.filter((entry) => highestFirst.find((each) => idOf(each) === idOf(entry)) === entry);
}

export const classChangesSchema = careerSchema.partial();
export type ClassChanges = z.infer<typeof classChangesSchema>;

export const classCommands = {
  'add-class': defineCommand({
    label: 'add a class',
    /** The class to copy is one of `ruleSetId`'s, or else of the rules in use. */
    input: z.object({ copyOf: idSchema, ruleSetId: idSchema.optional() }),
    run(context, { copyOf, ruleSetId }) {
      const { campaign, before } = context;
      const rules = campaignRules(before, ruleSetId);
      const { career, classId } =
        careersOnOffer(rules).find(({ id }) => id === copyOf) ?? refuse(`${rules.set.name} has no class "${copyOf}".`);
      const others = ownClasses(before);
      if (others.length >= MOST_OWN_CLASSES) refuse(`A campaign has at most ${MOST_OWN_CLASSES} classes of its own.`);
      const copy: OwnClass = {
        ...JSON.parse(JSON.stringify(career)),
        id: takeId(campaign, 'class'),
        kin: classId,
        name: freeName(before, career.name),
      };
      storeClasses(context, [...others, copy]);
    },
  }),

  'edit-class': defineCommand({
    label: 'edit a class',
    input: z.object({ classId: idSchema, changes: classChangesSchema }),
    run(context, { classId, changes }) {
      const { before } = context;
      const edited = { ...ownClass(before, classId) };
      if (changes.name && isTaken(before, changes.name, classId))
        refuse(`There is a class called ${changes.name} already.`);
      assignDefined(edited, changes);
      storeClasses(
        context,
        ownClasses(before).map((each) => (each.id === classId ? edited : each)),
      );
    },
  }),

  'delete-class': defineCommand({
    label: 'delete a class',
    input: z.object({ classId: idSchema }),
    run(context, { classId }) {
      const { campaign, before } = context;
      const { name } = ownClass(before, classId);
      const isIt = ({ ownId }: ClassLevel): boolean => ownId === classId;
      const holders = Object.values(before.characters)
        .filter(({ classes }) => classes.some(isIt))
        .map((each) => ({
          ...each,
          classes: eachOnce(each.classes.flatMap((entry) => (isIt(entry) ? asKin(each, entry) : entry))),
        }));
      storeCharacters(context, holders);
      storeClasses(
        context,
        ownClasses(before).filter(({ id }) => id !== classId),
      );
      if (holders.length === 0) return;
      const rules = campaignRules(before);
      const now = holders.map((each) => `${each.name} is now ${describeCharacter(each, rules).toLowerCase()}`);
      const text = `The class ${name} was deleted. ${listed(now)}.`;
      noteRuling(campaign, text);
      context.events.push({ type: 'announced', text });
    },
  }),
};
