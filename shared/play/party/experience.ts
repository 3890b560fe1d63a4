import { recordOf, refuse } from '../../base/refusal';
import { signed } from '../../base/text/wording';
import { MOST_EXPERIENCE } from '../../model/party/career';
import type { Character } from '../../model/party/character';
import { campaignRules } from '../../rule-sets/registry';
import { classesAfter, hitDieAt, nextLevels } from '../../rules/party/advancement';
import { careersOf } from '../../rules/party/careers';
import { shareExperience } from '../../rules/party/share-experience';
import type { CommandContext } from '../command';
import { storeCharacters } from './store-characters';

/** Puts the shares on the roster, and returns those that came to anything. */
export function awardExperience(
  context: CommandContext,
  total: number,
  sharers: readonly Character[],
): { name: string; experience: number }[] {
  return addExperience(context, shareExperience(total, sharers, campaignRules(context.before)));
}

export function addExperience(
  context: CommandContext,
  shares: readonly { character: Character; experience: number }[],
): { name: string; experience: number }[] {
  const awards = shares.filter(({ experience }) => experience > 0);
  const richer = awards.map(({ character, experience }) => ({
    ...character,
    experience: Math.min(MOST_EXPERIENCE, character.experience + experience),
  }));
  storeCharacters(context, richer);
  return awards.map(({ character, experience }) => ({ name: character.name, experience }));
}

const MOST_HIT_POINTS = 9999;

/** One level of one class, with its hit die. */
export function gainLevel(context: CommandContext, characterId: string, classId: string) {
  const character = recordOf(context.before.characters, characterId, 'character');
  const { id, name, role } = character;
  const rules = campaignRules(context.before);
  const classes = careersOf(character, rules);
  const advance =
    nextLevels(character, rules).find((each) => each.id === classId) ??
    refuse(
      `${name} has no ${classes.find((each) => each.id === classId)?.name.toLowerCase() ?? classId} level to gain.`,
    );
  const { level } = advance;
  const className = advance.name.toLowerCase();
  if (!advance.isEarned) refuse(`${name} needs ${advance.experience} experience for ${className} ${level}.`);

  const { dice, bonus } = hitDieAt(character, advance, rules);
  const roller = { id, name, isPlayer: role === 'character' };
  const rolled = dice
    ? context.dice.roll({ kind: 'hit-points', purpose: `Hit points for level ${level}`, roller, dice }).total
    : 0;
  const hitPoints = Math.max(1, Math.floor((rolled + bonus) / classes.length));
  const advanced = {
    ...character,
    classes: classesAfter(character, rules, { id: classId, level: level - 1 }, 1),
    hitPoints: Math.min(MOST_HIT_POINTS, character.hitPoints + hitPoints),
    maxHitPoints: Math.min(MOST_HIT_POINTS, character.maxHitPoints + hitPoints),
  };
  storeCharacters(context, [advanced]);

  const working = [
    dice ? `${rolled} on ${dice}` : `a flat ${bonus}`,
    dice && bonus !== 0 && `${signed(bonus)} for Constitution`,
    classes.length > 1 && `shared among ${classes.length} classes`,
  ];
  return { className, level, hitPoints, working: working.filter(Boolean).join(', ') };
}
