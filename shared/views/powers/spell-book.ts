/** The campaign's spells, as they are listed and chosen from. */

import type { Campaign } from '../../model/campaign/campaign';
import { chargesText, type Item } from '../../model/party/inventory';
import { formOf, ITEM_LEVEL, type SpellEntry } from '../../model/powers/power';
import { campaignRules } from '../../rule-sets/registry';
import { speechOf } from '../speech';
import { deedSentence } from './sentences';

/** A list goes by the game's own name for the class that casts from it. */
export function spellListNames(campaign: Campaign): Record<SpellEntry['list'], string> {
  const { mage, cleric } = campaignRules(campaign).set.careers.classes;
  return { mage: mage.name, cleric: cleric.name, item: 'Item' };
}

export const editionOf = (campaign: Campaign) => campaignRules(campaign).set.magic.edition;

/** By name, and with its list where two share one. */
export function spellChoices(spells: Campaign['spells']): { id: string; label: string }[] {
  const all = Object.values(spells);
  const isShared = (spell: SpellEntry): boolean => all.some((other) => other !== spell && other.name === spell.name);
  return all
    .map((spell) => ({ id: spell.id, label: isShared(spell) ? `${spell.name} (${spell.list})` : spell.name }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

export function listedSpells(campaign: Campaign) {
  const [edition, lists] = [editionOf(campaign), spellListNames(campaign)];
  return Object.values(campaign.spells)
    .map((spell) => {
      const form = formOf(spell, edition);
      const detail = spell.list === 'item' ? lists.item : `${lists[spell.list]} ${form.level}`;
      return { id: spell.id, label: spell.name, detail, keywords: detail };
    })
    .sort((a, b) => a.label.localeCompare(b.label));
}

/** Null for an item that holds nothing. */
export function shownHolding(campaign: Campaign, { holds }: Item) {
  const spell = holds && campaign.spells[holds.spellId];
  if (!holds || !spell) return null;
  const level = holds.level ?? ITEM_LEVEL;
  return {
    level,
    sentence: deedSentence(formOf(spell, editionOf(campaign)), level, campaign.creatures, speechOf(campaign)),
  };
}

/** "Fireball, 12 charges", or null. */
export function holdingText({ spells }: Campaign, item: Item): string | null {
  const name = item.holds && spells[item.holds.spellId]?.name;
  if (!name) return null;
  const charges = chargesText(item);
  return charges ? `${name}, ${charges}` : name;
}
