/** A list of attacks, as OSE prints one: "[2 × claw (1d4), 1 × bite (1d6)] or 1 × spear (1d6)". */
import { weaponsNamed } from '../../../rule-sets/common/weapon-words';

export interface Attack {
  name: string;
  count: string;
  damage: string;
  /** Those of one group are made in one round. Null where the source does not say. */
  group: string | null;
  /** A bonus that may be to hit or to damage. */
  bonus?: string;
}

const MOST_ATTACKS = 50;
const USED_ALONE = /\b(?:weapon|breath|gaze|spells?|magic|trample|charge|swoop|spit|spray|rock|boulder)\b/i;

/** "2 x Claw", "Claws (2)" and "Claw (x2)". A count that is given beside such a name only repeats it. */
const COUNTED_NAME = /^(\d\d?) ?[x×]? (.+)$|^(.+?) (?:\([x×]? ?(\d\d?)[x×]?\)|[x×] ?(\d\d?))$/i;

function attackText(attack: Attack): string {
  const { damage } = attack;
  // With no damage of its own, the name is a whole attack as a book prints it, and "bite (1)" does 1 damage.
  const [, before, nameAfter, nameBefore, bracketed, after] = (damage && COUNTED_NAME.exec(attack.name)) || [];
  const [name, count] = [nameAfter ?? nameBefore ?? attack.name, before ?? bracketed ?? after ?? attack.count];
  return `${count ? `${count} × ` : ''}${name}${damage ? ` (${damage})` : ''}`;
}

/** "+4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) damage" has figures that are neither a count nor damage. */
function isSentence({ damage }: Attack): boolean {
  return !/^\d*d\d/.test(damage) && damage.split(' ').length > 3;
}

function withDiceAlone(attack: Attack): Attack[] {
  const [dice] = /\b\d*d\d+(?: ?[+-] ?\d+\b)?/.exec(attack.damage) ?? [];
  const count = attack.count || (/\b(\d) attacks\b/.exec(attack.damage)?.[1] ?? '');
  return dice ? [{ ...attack, count, damage: dice.replaceAll(' ', '') }] : [];
}

/** Where the source does not say, claws and teeth go together, and each weapon is a choice. */
export function attacksText(attacks: readonly Attack[], doubt: (text: string) => void): string {
  const routines = new Map<string | Attack, Attack[]>();
  if (attacks.some(isSentence))
    doubt('Its attacks are told in sentences, so the first dice of each were taken as its damage.');
  for (const attack of attacks
    .slice(0, MOST_ATTACKS)
    .flatMap((each) => (isSentence(each) ? withDiceAlone(each) : each))) {
    const isAlone = USED_ALONE.test(attack.name) || weaponsNamed(attack.name).length > 0;
    const key = attack.group ?? (isAlone ? attack : '');
    routines.set(key, [...(routines.get(key) ?? []), attack]);
  }
  for (const { name, bonus } of attacks.slice(0, MOST_ATTACKS))
    if (bonus) doubt(`The bonus of ${bonus} on its ${name} was not added to the damage.`);
  if (attacks.length > MOST_ATTACKS) doubt(`Only its first ${MOST_ATTACKS} attacks were read.`);
  if (routines.has('') && attacks.some(({ group }) => group !== null))
    doubt('Some of its attacks are in no pattern, so they were taken as a routine of their own.');
  return [...routines.values()]
    .map((routine) => {
      const text = routine.map(attackText).join(', ');
      return routines.size > 1 && routine.length > 1 ? `[${text}]` : text;
    })
    .join(' or ');
}
