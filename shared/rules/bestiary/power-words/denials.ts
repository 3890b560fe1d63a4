/** Words that name a power without giving it to the creature. */

const POWER = String.raw`(?:poison|venom|paraly|petrif|regenerat(?![^.;]*(?:fire|acid|cold|silver|damage|wounds))|(?:energy |level )?drain|disease|lycanthrop|breath|charm)\w*`;
const NOT = '(?:no|not|never|cannot|lacks?|without|non|rarely|seldom)';
const BETWEEN = '(?:an?|the|have|cause|carry|transmit|inflict|spread|usually|actually)';
const NOT_DEADLY = new RegExp(String.raw`\b${NOT}[ -]?(?:${BETWEEN} )?(?:deadly|lethal|fatal|kills?)\b`, 'gi');
const DENIED = new RegExp(
  String.raw`\b${NOT}[ -](?:${BETWEEN} ){0,2}(?:immun\w+(?: to(?:(?! but )[^.;])*)?|${POWER})|magic resistance:? (?:nil|none|standard)`,
  'gi',
);

/** Without what it denies, as in "is not poisonous". What cannot be done to the creature becomes an immunity. */
export function affirmed(text: string): string {
  return text
    .replace(/\bcan['’]t\b|\bcan not\b/gi, 'cannot')
    .replace(/n['’]t\b/gi, ' not')
    .replace(/\bcannot be (?=poisoned|paraly[sz]ed|charmed|petrified|turned to stone|put to sleep)/gi, 'is immune to ')
    .replace(
      /^([\w ,]{3,60}) (?:ha(?:s|ve) no effect on|do(?:es)? not (?:affect|damage|harm|hurt)) (?:it|them)\b/i,
      'immune to $1',
    )
    .replace(NOT_DEADLY, 'mild')
    .replace(DENIED, '');
}

/** It suffers, cures or saves against the thing, and does not deal it. */
export const IS_NOT_ITS_DEED = new RegExp(
  [
    String.raw`\b(?:vulnerable|susceptible) to`,
    '(?:^|: )(?:it )?(?:takes|suffers) [^.;]{0,20}damage from',
    String.raw`^(?:its \w+ |it |can )?(?:cures?|neutrali[sz]es?|removes?|detects?) `,
    String.raw`\b(?:turns|paralyses|petrifies|poisons) it\b`,
    String.raw`^(?:(?:it )?(?:has|gains|gets) )?\+\d (?:bonus )?(?:to|on) (?:all )?sav`,
    String.raw`^(?:it )?save vs \w+ (?:at|with) \+\d\.?$`,
  ].join('|'),
);

const BARE_WORD = new RegExp(
  `^(?:${POWER}|(?:bite|sting|stinger|touch|hit|attack|claw|fang|victim|target|turn|cause|inflict|save|level|spell|throw)(?:s|es|ed)?|an?|anyone|the|its|their|is|are|has|have|with|by|on|at|to|into|and|or|of|plus|vs|must|make|saving|successful|weak|strong|bonus|penalty|stone|flesh|energy|life|double|special|see|below)$`,
);

/** Whether words only name a power and what carries it. Any others might turn the sense, so nothing is assumed of them. */
export function isBare(text: string, strikes: readonly { name: string }[]): boolean {
  const own = strikes.map(({ name }) => name.toLowerCase()).join(' ');
  return (text.match(/\p{L}{2,}/gu) ?? []).every(
    (word) => BARE_WORD.test(word) || own.includes(word.replace(/s$/, '')),
  );
}
