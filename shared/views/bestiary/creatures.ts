import { withOverride } from '../../base/fields';
import { capitalised, counted, listed } from '../../base/text/wording';
import { asListed, type Creature, type Frequency, hitDiceText } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import { roomsHolding, roomsText } from '../../model/sites/uses';
import { tablesUsing } from '../../model/tables/table';
import { campaignRules } from '../../rule-sets/registry';
import { experienceWorth } from '../../rules/combat/aftermath/spoils';
import { numbersOf } from '../../rules/combat/combatants/numbers';
import { typedExperience } from '../../rules/combat/combatants/spoken-figures';
import { linkedFromText } from '../notes/backlinks';
import { shownFigures } from '../party/figures';
import { creatureSentences } from '../powers/sentences';

/** Each band runs up to the next. A plus or minus does not count. */
export const HIT_DICE_BANDS = {
  'under-1': { name: 'Under 1 HD', from: 0, below: 1 },
  '1-2': { name: '1–2 HD', from: 1, below: 3 },
  '3-5': { name: '3–5 HD', from: 3, below: 6 },
  '6-9': { name: '6–9 HD', from: 6, below: 10 },
  '10-up': { name: '10 HD or more', from: 10, below: Infinity },
};

export interface CreatureFilter {
  terrainId: string | null;
  frequency: Frequency | null;
  time: 'day' | 'night' | null;
  band: keyof typeof HIT_DICE_BANDS | null;
}

export const NO_FILTER: CreatureFilter = { terrainId: null, frequency: null, time: null, band: null };

export function passesFilter(creature: Creature, { terrainId, frequency, time, band }: CreatureFilter): boolean {
  const { count } = creature.hitDice;
  return (
    (terrainId === null || creature.terrainIds.includes(terrainId)) &&
    (frequency === null || creature.frequency === frequency) &&
    (time === null || creature.activity === time || creature.activity === 'any') &&
    (band === null || (count >= HIT_DICE_BANDS[band].from && count < HIT_DICE_BANDS[band].below))
  );
}

const MOST_TABLES_NAMED = 4;

export function listedCreatures(
  { creatures, terrains }: Pick<Campaign, 'creatures' | 'terrains'>,
  filter: CreatureFilter,
) {
  return Object.values(creatures)
    .filter((creature) => passesFilter(creature, filter))
    .map(asListed)
    .map(({ id, name, plural, hitDice, terrainIds, tags = [], powers = [] }) => ({
      id,
      label: capitalised(name),
      detail: `HD ${hitDiceText(hitDice)}`,
      keywords: [
        plural,
        ...terrainIds.flatMap((terrainId) => terrains[terrainId]?.name ?? []),
        ...powers.map((power) => power.name),
        ...creatureSentences({ tags, powers }, creatures),
      ].join(' '),
    }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

export function deletionNotice(campaign: Campaign, { id, name }: Creature): string {
  const { tables, sites, people } = campaign;
  const names = tablesUsing(tables, { creatureId: id }).map((table) => `“${table.name}”`);
  const more = names.length > MOST_TABLES_NAMED ? [counted(names.length - MOST_TABLES_NAMED, 'other table')] : [];
  const flagged =
    names.length > 0 ? ` Its rows are flagged in ${listed([...names.slice(0, MOST_TABLES_NAMED), ...more])}.` : '';
  const homes = Object.values(sites).flatMap((site) => {
    const rooms = roomsHolding(site, id);
    return rooms.length > 0 ? roomsText(site, rooms) : [];
  });
  const noted = homes.length > 0 ? ` It was in ${listed(homes)}, where a note now stands for it.` : '';
  const owners = Object.values(people).flatMap((person) => (person.creatureId === id ? person.name : []));
  const bare = owners.length > 0 ? ` It was the stat block of ${listed(owners)}.` : '';
  const linked = linkedFromText(campaign, { kind: 'creature', id });
  return `Deleted “${name}”.${flagged}${noted}${bare}${linked} Undo brings it back.`;
}

export function shownCreature(campaign: Campaign, creature: Creature) {
  const rules = campaignRules(campaign);
  return {
    rulesName: rules.set.name,
    /** Its morale is among its book figures. */
    figures: shownFigures(rules, { ...numbersOf({ kind: 'creature', creature }, rules), morale: null }),
    overridesWith: (figureId: string, value: number | null) =>
      withOverride(creature.overrides, rules.set.id, figureId, value),
  };
}

export function shownExperience(campaign: Campaign, creature: Creature) {
  const rules = campaignRules(campaign);
  return {
    worth: experienceWorth(rules, creature),
    changesFor: (text: string) => typedExperience(rules, creature, text),
  };
}
