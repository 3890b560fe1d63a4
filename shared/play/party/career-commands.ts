import { z } from 'zod';
import { idSchema, idsOf, wholeNumber } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { counted, signed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/party/character';
import { CLASSES } from '../../model/party/lineage';
import { hitDieAt, nextLevels } from '../../rules/party/advancement';
import { isActive, travellers } from '../../rules/party/roster';
import { defineCommand } from '../command';
import { record } from '../journal/record';
import { awardExperience, MOST_EXPERIENCE } from './experience';
import { checkNotFighting, storeCharacters } from './store-characters';

const MOST_HIT_POINTS = 9999;
const ofCharacter = z.object({ characterId: idSchema });

function noteEvent(campaign: Campaign, text: string): void {
  record(campaign, { type: 'event', text });
}

function activeCharacter(campaign: Campaign, characterId: string): Character {
  const character = recordOf(campaign.characters, characterId, 'character');
  return isActive(character) ? character : refuse(`${character.name} is ${character.isDead ? 'dead' : 'retired'}.`);
}

export const careerCommands = {
  'award-experience': defineCommand({
    label: 'award experience',
    input: z.object({ experience: wholeNumber(1, MOST_EXPERIENCE) }),
    run(context, { experience }) {
      const sharers = travellers(context.before).filter(({ role, joinsFights }) => role !== 'animal' && joinsFights);
      if (sharers.length === 0) refuse('Nobody who adventures is here to share it.');
      const shares = awardExperience(context, experience, sharers);
      if (shares.length === 0) refuse('That is too little to share.');
      record(context.campaign, { type: 'spoils', shares, loot: '' });
    },
  }),

  'level-up': defineCommand({
    label: 'gain a level',
    input: ofCharacter.extend({ classId: z.enum(idsOf(CLASSES)) }),
    run(context, { characterId, classId }) {
      const character = activeCharacter(context.before, characterId);
      const { id, name, role, classes } = character;
      const className = CLASSES[classId].name.toLowerCase();
      const advance =
        nextLevels(character).find((each) => each.classId === classId) ??
        refuse(`${name} has no ${className} level to gain.`);
      const { level } = advance;
      if (!advance.isEarned) refuse(`${name} needs ${advance.experience} experience for ${className} ${level}.`);

      const { dice, bonus } = hitDieAt(character, advance);
      const roller = { id, name, isPlayer: role === 'character' };
      const rolled = dice
        ? context.dice.roll({ kind: 'hit-points', purpose: `Hit points for level ${level}`, roller, dice }).total
        : 0;
      const gained = Math.max(1, Math.floor((rolled + bonus) / classes.length));
      const index = classes.findIndex((each) => each.classId === classId && each.level === level - 1);
      const advanced = {
        ...character,
        classes: classes.with(index, { classId, level }),
        hitPoints: Math.min(MOST_HIT_POINTS, character.hitPoints + gained),
        maxHitPoints: Math.min(MOST_HIT_POINTS, character.maxHitPoints + gained),
      };
      storeCharacters(context, [advanced]);

      const working = [
        dice ? `${rolled} on ${dice}` : `a flat ${bonus}`,
        dice && bonus !== 0 && `${signed(bonus)} for Constitution`,
        classes.length > 1 && `shared among ${classes.length} classes`,
      ];
      const text = `${name} reached ${className} ${level} and gained ${counted(gained, 'hit point')}`;
      const source = working.filter(Boolean).join(', ');
      noteEvent(context.campaign, `${text} (${source}).`);
      context.events.push({ type: 'rolled', source, total: gained, text });
    },
  }),

  'retire-character': defineCommand({
    label: 'retire a character',
    input: ofCharacter,
    run(context, { characterId }) {
      const { campaign, before } = context;
      const character = activeCharacter(before, characterId);
      checkNotFighting(before, character);
      if (character.pack) campaign.party.company.stowed = { pack: character.pack, wagonId: null };
      storeCharacters(context, [{ ...character, isRetired: true, pack: null }]);
      noteEvent(campaign, `${character.name} retired.`);
    },
  }),

  'mark-dead': defineCommand({
    label: 'record a death',
    input: ofCharacter,
    run(context, { characterId }) {
      const character = activeCharacter(context.before, characterId);
      storeCharacters(context, [{ ...character, isDead: true, hitPoints: Math.min(0, character.hitPoints) }]);
    },
  }),

  'bring-back': defineCommand({
    label: 'bring back a character',
    input: ofCharacter,
    run(context, { characterId }) {
      const character = recordOf(context.before.characters, characterId, 'character');
      const { name, isDead } = character;
      if (isActive(character)) refuse(`${name} is neither dead nor retired.`);
      const hitPoints = isDead ? Math.max(1, character.hitPoints) : character.hitPoints;
      storeCharacters(context, [{ ...character, hitPoints, isDead: false, isRetired: false, isPresent: true }]);
      noteEvent(context.campaign, `${name} came ${isDead ? 'back from the dead' : 'out of retirement'}.`);
    },
  }),
};
