import { parseDice } from '../../base/dice/parse-dice';
import { orRefusal } from '../../base/refusal';
import { damageTypeSchema } from '../../model/bestiary/creature';
import { whoIs } from '../../rules/combat/combatants/combatants';
import { spokenDefence } from '../../rules/combat/combatants/shown-defence';
import type { Effect } from '../../rules/combat/effects/effects';
import type { Entry, Moment } from './entry';
import { findNamed } from './find-named';
import { readAttack } from './read-attack';

const AMOUNT =
  /^(?<who>.+?)(?: ?(?<sign>[+-]) ?| (?<verb>takes|heals|for) | )(?<amount>\d*d\d+(?:[+-]\d+)?|\d+)(?: (?<soak>soak|slash|pierce|bludgeon))?$/;

/** Damage or healing that uses no turn: "goblin 3 -6", "Brenna +4". Null for any other words. */
function readAmount({ fight, fightId }: Moment, text: string): Entry | null {
  const words = AMOUNT.exec(text)?.groups;
  // Otherwise an attack that was not understood would be answered as an unknown name.
  if (!words || /\b(?:hits?|miss(?:es|ed)?)\b/.test(text)) return null;
  const { who = '', sign, verb, amount = '', soak } = words;
  const { combatant, member } = findNamed(fight, who);
  parseDice(amount);
  const isHealing = sign === '+' || verb === 'heals';
  const effect: Effect = {
    targets: [{ combatantId: combatant.id, ...(member ? { memberNumber: member.number } : { count: 1 }) }],
    ...(isHealing ? { healing: amount } : { damage: amount }),
    ...(soak && !isHealing ? { soak: damageTypeSchema.safeParse(soak).data ?? 'plain' } : {}),
  };
  const name =
    member || combatant.members.length === 1 ? whoIs(combatant, member).name : `The most wounded of ${combatant.name}`;
  const armour = soak ? 'less soak' : 'ignoring armour (add "soak" to count it)';
  return {
    command: { type: 'apply-effect', fightId, effect },
    preview: isHealing ? `${name} heals ${amount}` : `${name} takes ${amount}, ${armour}`,
  };
}

/** Reads what is called out at the table: "3 hits", "I hit DC 5 for 6", "goblin 3 -6", "Brenna +4". */
export function readEntry(moment: Moment, typed: string): Entry {
  const text = typed
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/[,.!]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ (?:points of damage|damage|dmg|points|hp)$/, '')
    .slice(0, 200);
  const entry = orRefusal(() => readAttack(moment, text) ?? readAmount(moment, text));
  if (entry) return typeof entry === 'string' ? { problem: entry } : entry;
  const defence = `${moment.rules.set.defence.name} ${spokenDefence(moment.rules, 5)}`;
  return { problem: `Try "3 hits", "${defence} for 6", "miss", "goblin 3 -6" or a name and "+4".` };
}
