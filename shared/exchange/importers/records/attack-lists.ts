/** A list of attacks, as OSE prints one: "[2 × claw (1d4), 1 × bite (1d6)] or 1 × spear (1d6)". */
import { weaponsNamed } from '../../../rule-sets/common/weapon-words';

export interface Attack {
  name: string;
  count: string;
  damage: string;
  /** Those of one group are made in one round. Null where the source does not say. */
  group: string | null;
}

const MOST_ATTACKS = 50;
const USED_ALONE = /\b(?:weapon|breath|gaze|spells?|magic|trample|charge|swoop|spit|spray|rock|boulder)\b/i;

function attackText({ name, count, damage }: Attack): string {
  return `${count ? `${count} × ` : ''}${name}${damage ? ` (${damage})` : ''}`;
}

/** Where the source does not say, claws and teeth go together, and each weapon is a choice. */
export function attacksText(attacks: readonly Attack[], doubt: (text: string) => void): string {
  const routines = new Map<string | Attack, Attack[]>();
  for (const attack of attacks.slice(0, MOST_ATTACKS)) {
    const isAlone = USED_ALONE.test(attack.name) || weaponsNamed(attack.name).length > 0;
    const key = attack.group ?? (isAlone ? attack : '');
    routines.set(key, [...(routines.get(key) ?? []), attack]);
  }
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
