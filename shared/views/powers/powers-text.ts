import { capitalised } from '../../base/text/wording';
import type { Creature } from '../../model/bestiary/creature';
import { oddsText, SURPRISE_SETTINGS } from '../../model/bestiary/surprise';
import { surpriseInWords } from '../../model/bestiary/surprise-in-words';
import { linkWords } from '../../rules/notes/link-text';
import { USUAL_VOICE } from '../speech';
import type { CreatureNames } from './deed-words';
import { creatureSentences } from './sentences';

/** Empty when it has no odds of its own, or its own words give them already. */
function surpriseSentence({ surprise, special }: Creature): string {
  if (!surprise || surpriseInWords(special, 10)) return '';
  const { surprises, isSurprised, only } = surprise;
  const odds = [
    surprises && (surprises.chance ? `surprises ${oddsText(surprises)}` : 'never surprises'),
    isSurprised && (isSurprised.chance ? `is surprised ${oddsText(isSurprised)}` : 'is never surprised'),
  ].filter(Boolean);
  return odds.length > 0 ? `${capitalised(odds.join(' and '))}${only ? ` ${SURPRISE_SETTINGS[only]}` : ''}.` : '';
}

/** All that follows its attacks in a stat line. That it is a person or an animal goes without saying. */
export function powersText(creature: Creature, creatures: CreatureNames, voice = USUAL_VOICE): string {
  const tags = creature.tags?.filter((tag) => tag !== 'person' && tag !== 'animal');
  return [
    ...creatureSentences({ ...creature, tags }, creatures, voice),
    surpriseSentence(creature),
    linkWords(creature.special),
  ]
    .filter(Boolean)
    .join(' ');
}
