/** A character's classes as the rules in use play them, and the changes that the sheet offers. */

import { listed, signed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { type Career, mayWear, mayWield } from '../../model/party/career';
import { type Character, type ClassLevel, MOST_CLASSES } from '../../model/party/character';
import { isRaceClass } from '../../model/party/lineage';
import { campaignRules } from '../../rule-sets/registry';
import { type Classed, careersOf, careersOnOffer, type Played, takingCareer } from '../../rules/party/careers';
import { primeBonusOf } from '../../rules/party/share-experience';
import { kitName, type Speech } from '../speech';

/** What none of their classes allows. It is only said, and still plays. */
function forbidden({ armour, shield, weapons }: Character, played: readonly Played[], speech: Speech): string[] {
  const isBarred = (allows: (career: Career) => boolean): boolean => !played.some(({ career }) => allows(career));
  const kit = [
    isBarred((career) => mayWear(career, armour.armourId)) && kitName(speech, armour.armourId),
    shield.shieldId !== 'none' && isBarred(({ hasShield }) => hasShield) && 'shield',
    ...weapons.map(({ weaponId }) => isBarred((career) => mayWield(career, weaponId)) && kitName(speech, weaponId)),
  ].flatMap((name) => (name ? name.toLowerCase() : []));
  return kit.length > 0 ? [`The class allows no ${listed([...new Set(kit)], 'or')}.`] : [];
}

export function shownLineage(campaign: Campaign, character: Character) {
  const rules = campaignRules(campaign);
  const played = careersOf(character, rules);
  const offers = careersOnOffer(rules);
  const others = (row?: Played) => offers.filter(({ id }) => !played.some((each) => each !== row && each.id === id));
  // A name that was free in one game may be a class of the next.
  const asOption = ({ id, ownId, career: { name } }: (typeof offers)[number]) => ({
    id,
    label: ownId && offers.some((each) => !each.ownId && each.career.name === name) ? `${name} (yours)` : name,
  });
  const replacing = (row: Played, entries: ClassLevel[]): ClassLevel[] =>
    played.flatMap((each) => (each === row ? entries : each.saved));

  function withClass(row: Played | undefined, id: string): Partial<Classed> {
    const offer = offers.find((each) => each.id === id);
    if (!offer) return { classes: row ? replacing(row, []) : character.classes };
    const taken = takingCareer(offer, (row ?? played[0])?.level ?? 1);
    if (isRaceClass(offer.classId)) return taken;
    const classes = row ? replacing(row, taken.classes) : [...played.flatMap(({ saved }) => saved), ...taken.classes];
    // An elf who became a fighter would be an Elf again, so the race goes with the class.
    return { ...(row?.career.race && { race: 'human' }), ...taken, classes };
  }

  function withLevel(row: Played, level: number): Partial<Classed> {
    const moved = (entry: ClassLevel): number =>
      entry.level === row.level ? level : Math.max(1, entry.level + level - row.level);
    return {
      classes: replacing(
        row,
        row.saved.map((entry) => ({ ...entry, level: moved(entry) })),
      ),
    };
  }

  const standsAlone = played.some(
    ({ id, saved }) => isRaceClass(id) || saved.some(({ classId }) => isRaceClass(classId)),
  );
  const { borrowed } = rules.set.careers;
  const isBorrowed = borrowed && played.some(({ saved }) => saved.some(({ ownId }) => !ownId));
  const bonus = Math.round(primeBonusOf(character, rules));
  return {
    rows: played.map((row) => ({
      id: row.id,
      level: row.level,
      options: [
        ...others(row).map(asOption),
        ...(others(row).some(({ id }) => id === row.id) ? [] : [{ id: row.id, label: row.name }]),
        { id: 'none', label: 'None' },
      ],
      withClass: (id: string) => withClass(row, id),
      withLevel: (level: number) => withLevel(row, level),
    })),
    toAdd:
      standsAlone || played.length >= MOST_CLASSES
        ? []
        : others()
            .filter(({ classId }) => played.length === 0 || !isRaceClass(classId))
            .map(asOption),
    withAdded: (id: string) => withClass(undefined, id),
    notes: [
      ...(bonus === 0 ? [] : [`Prime requisite: ${signed(bonus)}% experience.`]),
      // Another game's limits on kit are not this one's.
      ...(isBorrowed ? [borrowed] : played.length > 0 ? forbidden(character, played, rules.set.speech) : []),
    ],
  };
}
