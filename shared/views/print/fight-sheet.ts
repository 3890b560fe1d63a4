/** What a referee needs in order to run a fight on paper. */

import { sumOf } from '../../base/dice/roll';
import { listed, minus } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { type Combatant, type Condition, type Fight, PARTY_SIDE } from '../../model/combat/fight';
import type { FightRecord } from '../../model/combat/fight-record';
import { kindOf } from '../../model/powers/condition-kinds';
import { stockBaggage } from '../../play/combat/baggage';
import { underRules } from '../../play/combat/opening/under-rules';
import { campaignRulesChoice, choiceToRules } from '../../rule-sets/registry';
import { blowsAt } from '../../rules/combat/attacks/aim';
import { attackDice, cannotMiss } from '../../rules/combat/attacks/blows';
import { describeAttack } from '../../rules/combat/attacks/describe-attack';
import { isStanding, standingMembers } from '../../rules/combat/combatants/combatants';
import { numbersOf } from '../../rules/combat/combatants/numbers';
import { creatureOf, fatigueOf, kindName } from '../../rules/combat/combatants/sheets';
import { shownDefence } from '../../rules/combat/combatants/shown-defence';
import { copyFight } from '../../rules/combat/copy-fight';
import { fightAt } from '../../rules/combat/effects/lasting-conditions';
import { meleeAttackOf } from '../../rules/combat/morale/flight';
import { moraleCauseText, newCauses } from '../../rules/combat/morale/morale';
import { characterToCombatant, musterToFight } from '../../rules/combat/opening/muster';
import { stockLibrary } from '../../rules/combat/powers/usables';
import type { FightView } from '../../rules/combat/rule-set';
import { shownMovement } from '../../rules/combat/speech';
import type { Figure } from '../../rules/figure';
import { linkWords } from '../../rules/notes/link-text';
import { walkers } from '../../rules/party/roster';
import { labelledFigure } from '../party/figures';
import { creatureSentences } from '../powers/sentences';
import { voiceOf } from '../speech';
import { keyToFigures } from './key-to-figures';
import { baggageOnPaper, itemsOnPaper, spellsOnPaper } from './paper-magic';

export interface PaperFight extends FightView {
  party: Combatant[];
  /** A row for each kind, however it has been split, unless its conditions or figures differ. */
  foes: Combatant[];
}

/** Stances end with the next action, so they are no part of a page that lasts the fight. */
function lastingConditions({ conditions }: Combatant): Condition[] {
  return conditions.filter((condition) => !kindOf(condition).isStance);
}

/** "Blessed to round 6", "Fatigue −1" */
export function conditionsOnPaper(row: Combatant): string[] {
  const fatigue = fatigueOf(row);
  return [
    ...lastingConditions(row).map(({ name, lastRound }) =>
      lastRound === null ? name : `${name} to round ${lastRound}`,
    ),
    ...(fatigue > 0 ? [`Fatigue ${minus(-fatigue)}`] : []),
  ];
}

function byKind(rows: readonly Combatant[]): Combatant[] {
  const kinds = new Map<string, Combatant>();
  for (const row of rows) {
    const key = JSON.stringify([row.kinId, conditionsOnPaper(row), creatureOf(row)?.overrides]);
    const first = kinds.get(key);
    const name = first ? kindName(row) : row.name;
    kinds.set(key, { ...(first ?? row), name, members: [...(first?.members ?? []), ...standingMembers(row)] });
  }
  return [...kinds.values()];
}

/** A fight that has begun keeps its own rules and party. Any other gets the party as it stands, under `ruleSetId`. */
export function paperFight(campaign: Campaign, record: FightRecord | undefined, ruleSetId: string): PaperFight {
  const choice = record && !record.isPrepared ? record.state.rules : campaignRulesChoice(campaign, ruleSetId);
  const rules = choiceToRules(choice);
  const saved = record
    ? fightAt(record, campaign.minute, rules.set.roundSeconds)
    : musterToFight({ rules: choice, combatants: [], foesName: 'The foes' });
  const start = underRules(saved, choice);
  const fighters = record && !record.isPrepared ? [] : walkers(campaign).filter(({ joinsFights }) => joinsFights);
  const combatants = [
    ...fighters.map((each) => characterToCombatant(rules, each, campaign.minute)),
    ...start.combatants,
  ];
  const isFriend = ({ sideId }: Combatant): boolean => sideId === PARTY_SIDE;
  const fight = { ...start, combatants, outcome: null };
  stockBaggage(fight, campaign);
  stockLibrary(fight, campaign);
  return {
    rules,
    fight,
    party: combatants.filter((row) => isFriend(row) && row.presence !== 'left'),
    foes: byKind(combatants.filter((row) => !isFriend(row) && isStanding(row))),
  };
}

/** On level ground, with nobody surprised. */
function calm({ rules, fight }: FightView): FightView {
  const sides = fight.sides.map((side) => ({ ...side, isSurprised: false, hasHighGround: false }));
  return { rules, fight: { ...fight, sides } };
}

function inMelee({ rules }: FightView, row: Combatant): Combatant {
  return { ...row, conditions: lastingConditions(row), attackId: meleeAttackOf(row, rules)?.id ?? row.attackId };
}

/** With the defence that a melee blow meets, so without a shield that a two-handed weapon leaves slung. */
export function figuresOnPaper(view: FightView, row: Combatant): Figure[] {
  const { rules } = view;
  const { thac0, defence, others, movement } = numbersOf(row.sheet, rules);
  return [
    thac0,
    shownDefence(rules, defence, rules.set.defence.now(calm(view), inMelee(view, row))),
    ...others,
    shownMovement(rules.set.speech, movement),
  ];
}

/** Face to face in melee, conditions included. Null for someone with no melee attack. */
export function neededOnPaper(view: FightView, attacker: Combatant, defender: Combatant): number | 'sure' | null {
  const attack = meleeAttackOf(attacker, view.rules);
  const [blow] = attack ? blowsAt(calm(view), inMelee(view, attacker), inMelee(view, defender), attack) : [];
  if (!blow) return null;
  return cannotMiss(blow) ? 'sure' : sumOf(view.rules.set.attack.needed(calm(view), blow));
}

const MOST_MORALE_CHECKS = 4;

/** How many more of a side must fall before each of its next morale checks, found by felling them one by one. */
export function moraleChecks({ rules, fight }: FightView, sideId: string): { fallen: number; cause: string }[] {
  const trial: Fight = { ...copyFight(fight), round: Math.max(2, fight.round) };
  const side = trial.sides.find(({ id }) => id === sideId);
  if (!side) return [];
  const seen = rules.set.morale.causes(trial, side);
  const followers = trial.combatants.filter((row) => row.sideId === sideId && isStanding(row) && !row.isLeader);
  const checks: { fallen: number; cause: string }[] = [];
  for (const [index, member] of followers.flatMap(standingMembers).slice(0, -1).entries()) {
    Object.assign(member, { hitPoints: 0, state: 'dead' });
    const causes = newCauses(rules.set.morale.causes(trial, side), seen).filter(({ kind }) => kind !== 'further-loss');
    seen.push(...causes);
    if (causes.length > 0)
      checks.push({ fallen: index + 1, cause: causes.map(moraleCauseText).join(', ').toLowerCase() });
  }
  return checks.slice(0, MOST_MORALE_CHECKS);
}

export function rowOnPaper(view: FightView, row: Combatant) {
  const { attacks, saves, morale } = numbersOf(row.sheet, view.rules);
  return {
    figures: figuresOnPaper(view, row).map(labelledFigure),
    morale: morale ? [labelledFigure(morale)] : [],
    saves: saves.map(({ value }) => value).join('/'),
    attacks: attacks
      .filter(({ traits }) => !traits.includes('by-choice'))
      .map((attack) => ({ name: attack.name, text: describeAttack(attack, view.rules) })),
  };
}

/** A creature's powers and then its lore, so that shortening takes the lore first. */
export function powersOnPaper(view: FightView, row: Combatant): string {
  const creature = creatureOf(row);
  return creature
    ? [...creatureSentences(creature, view.fight.library?.creatures, voiceOf(view.rules)), linkWords(creature.special)]
        .join(' ')
        .trim()
    : '';
}

/** Those of these rows who have any spell or item to use, and after the party its pack. */
export function castersAmong(view: FightView, rows: readonly Combatant[]) {
  const last = rows.findLast((row) => row.sideId === PARTY_SIDE && !creatureOf(row));
  return rows
    .flatMap((row) => [
      {
        id: row.id,
        name: row.name,
        magic: [...spellsOnPaper(view, row), ...(creatureOf(row) ? [] : itemsOnPaper(view, row))],
      },
      ...(row === last ? [{ id: 'baggage', name: 'In the pack', magic: baggageOnPaper(view, row) }] : []),
    ])
    .filter(({ magic }) => magic.length > 0);
}

/** The order of the party's saves, which are printed when a foe's power may call for one. */
export function savesHeading({ rules, party, foes }: PaperFight): string | null {
  const isThreatened = foes.some((row) =>
    creatureOf(row)?.powers?.some((power) => power.on === 'cast' || 'save' in power),
  );
  const saves = isThreatened && party[0] ? numbersOf(party[0].sheet, rules).saves : null;
  return saves && `Saves are ${listed(saves.map(({ label }) => label.toLowerCase()))}.`;
}

/** How to read the party's table. */
export function keyToParty(paper: PaperFight) {
  const { rules, party } = paper;
  const saves = savesHeading(paper);
  const numbers = party.map(({ sheet }) => numbersOf(sheet, rules));
  return { ...attackDice(rules), key: [...keyToFigures(rules, numbers), ...(saves ? [saves] : [])] };
}
