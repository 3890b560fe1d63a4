/** A report keeps the secrets that the players' window kept. */

import { capitalised, listed } from '../../base/text/wording';
import type { Combatant, Fight } from '../../model/combat/fight';
import { type Guise, guisesIn, isInSight, labelOf, nextToReveal } from '../../rules/combat/combatants/labels';
import { creatureOf } from '../../rules/combat/combatants/sheets';

/** For the referee: what the players' window calls the creatures of a fight. */

function shownGuise({ rows, trueName }: Guise) {
  const [first] = rows;
  return {
    rowIds: rows.map(({ id }) => id),
    names: listed(rows.map(({ name }) => name)),
    trueName,
    shownAs: first?.shownAs ?? '',
    neutralLabel: first && labelOf({ ...first, shownAs: undefined }),
  };
}

export type ShownGuise = ReturnType<typeof shownGuise>;

export function shownGuises(fight: Fight, actorId: string | undefined) {
  const guises = guisesIn(fight);
  const next = nextToReveal(fight, actorId);
  return {
    guises: guises.map(shownGuise),
    next: next && shownGuise(next),
    seen: [...new Set(guises.filter(({ rows }) => rows.some(isInSight)).map(({ label }) => label))],
  };
}

function namesOf(row: Combatant): string[] {
  const creature = creatureOf(row);
  return creature ? [creature.name, creature.plural, row.name.replace(/ \d{1,3}$/, '')] : [row.name];
}

/** With any "the" before it, since a label brings its own, and any member's number after it. */
function mentionOf(names: readonly string[]): RegExp {
  const longestFirst = names.toSorted((a, b) => b.length - a.length);
  const escaped = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return new RegExp(String.raw`(?<!\p{L})(?:the )?(${escaped.join('|')})( \d{1,3}(?!\d))?(?!\p{L})`, 'giu');
}

/** The creatures of every kind that no label has named. */
export function unrevealedIn({ combatants }: Fight): Combatant[] {
  const creatureIdOf = (row: Combatant) => creatureOf(row)?.id;
  const isNamed = ({ sheet, shownAs = '' }: Combatant): boolean =>
    sheet.kind === 'character' || mentionOf([sheet.creature.name, sheet.creature.plural]).test(shownAs);
  const revealed = new Set(combatants.filter(isNamed).map(creatureIdOf));
  return combatants.filter((row) => !revealed.has(creatureIdOf(row)));
}

/** A referee who revealed and renamed nobody was not using labels, and wants no report of "Foes". */
export function givesTrueNames({ combatants }: Fight, asked?: boolean): boolean {
  return asked ?? combatants.every(({ shownAs }) => shownAs === undefined);
}

/** Words about this fight, with the players' labels in place of the names that they never learned. */
export function inDisguise(fight: Fight, text: string): string {
  const secret = unrevealedIn(fight);
  // Known names are matched too, or a secret "orc" would be found in a revealed "orc chief".
  const mentions = mentionOf(fight.combatants.flatMap(namesOf));
  return text.replace(mentions, (mention, name: string, number: string | undefined, at: number) => {
    const rows = secret.filter((row) => namesOf(row).some((each) => each.toLowerCase() === name.toLowerCase()));
    const row = rows.find(({ shownAs }) => shownAs) ?? rows[0];
    if (!row) return mention;
    const label = row.shownAs ?? labelOf(row).toLowerCase();
    const told = number ? `one of the ${label.replace(/^the /i, '')}` : label;
    return at === 0 ? capitalised(told) : told;
  });
}
