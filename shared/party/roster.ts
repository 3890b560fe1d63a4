import type { Campaign } from '../campaign/campaign';
import type { Character } from './character';

export function roster({ characters }: Pick<Campaign, 'characters'>): Character[] {
  return Object.values(characters).sort((a, b) => a.order - b.order);
}

export function isDown(character: Character): boolean {
  return character.hitPoints <= 0;
}

/** Those who set the pace, eat and can be met on the road. */
export function travellers(campaign: Pick<Campaign, 'characters'>): Character[] {
  return roster(campaign).filter((character) => character.isPresent && !isDown(character));
}

/** Animals graze. */
export function mouthsToFeed(campaign: Pick<Campaign, 'characters'>): number {
  return travellers(campaign).filter((character) => character.role !== 'animal').length;
}
