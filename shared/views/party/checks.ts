/** The buttons of a character's sheet that roll a save, an ability check or a skill. */
import { sumOf } from '../../base/dice/roll';
import { minus } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/party/character';
import { checksOnSheet, neededText } from '../../play/party/checks';
import { CHECK_KINDS, type CheckTerms } from '../../rules/combat/effects/checks';

const TITLES = { save: 'Save', ability: 'Check', skill: 'Skill' };

/** "35%" or "2 in 6" */
export function chanceText(dice: string, chance: number): string {
  return dice === 'd100' ? `${minus(chance)}%` : `${minus(chance)} in ${dice.slice(1)}`;
}

export function shownChecks(campaign: Campaign, character: Character, terms: CheckTerms) {
  const { checks } = checksOnSheet(campaign, character, terms);
  return CHECK_KINDS.map((kind) => ({
    title: TITLES[kind],
    checks: checks
      .filter((check) => check.kind === kind)
      .map((check) => ({
        purpose: check.purpose,
        label: kind === 'ability' ? check.name.slice(0, 3) : check.name,
        figure: kind === 'skill' ? chanceText(check.dice, sumOf(check.parts)) : minus(sumOf(check.parts)),
        needs: `Needs ${neededText(check)} on ${check.dice}`,
        command: { type: 'roll-check', characterId: character.id, kind, name: check.name, ...terms } as const,
      })),
  })).filter((group) => group.checks.length > 0);
}

/** Whether any of their saves differs against magic, as B/X's do with Wisdom. */
export function mindsMagic(campaign: Campaign, character: Character): boolean {
  const needs = (isMagic: boolean): string =>
    checksOnSheet(campaign, character, { bonus: 0, isMagic }).checks.map(neededText).join();
  return needs(true) !== needs(false);
}
