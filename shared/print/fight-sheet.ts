/** What a referee needs in order to run a fight on paper. */

import type { Campaign } from '../campaign/campaign';
import { blowsAt } from '../combat/attacks/aim';
import { isStanding, standingMembers } from '../combat/combatants/combatants';
import { copyFight } from '../combat/copy-fight';
import { type Combatant, type Fight, PARTY_SIDE } from '../combat/fight';
import type { FightRecord } from '../combat/fight-record';
import { meleeAttackOf } from '../combat/morale/flight';
import { characterToCombatant, musterToFight } from '../combat/opening/muster';
import type { FightView } from '../combat/rule-set';
import { sumOf } from '../dice/modifier';
import { walkers } from '../party/roster';
import { campaignRulesChoice, choiceToRules } from '../rule-sets/registry';
import { capitalised } from '../text/wording';

export interface PaperFight extends FightView {
  party: Combatant[];
  /** A row for each kind, however it has been split. */
  foes: Combatant[];
}

function byKind(rows: readonly Combatant[]): Combatant[] {
  const kinds = new Map<string, Combatant>();
  for (const row of rows) {
    const first = kinds.get(row.kinId);
    const name = first && row.sheet.kind === 'creature' ? capitalised(row.sheet.creature.plural) : row.name;
    kinds.set(row.kinId, { ...(first ?? row), name, members: [...(first?.members ?? []), ...standingMembers(row)] });
  }
  return [...kinds.values()];
}

/** A fight that has begun keeps its own rules and party. Any other gets the party as it stands, under `ruleSetId`. */
export function paperFight(campaign: Campaign, record: FightRecord | undefined, ruleSetId: string): PaperFight {
  const choice = record && !record.isPrepared ? record.state.rules : campaignRulesChoice(campaign, ruleSetId);
  const rules = choiceToRules(choice);
  const start = record?.state ?? musterToFight({ rules: choice, combatants: [], foesName: 'The foes' });
  const fighters = record && !record.isPrepared ? [] : walkers(campaign).filter(({ joinsFights }) => joinsFights);
  const combatants = [...fighters.map((each) => characterToCombatant(rules, each)), ...start.combatants];
  const isFriend = ({ sideId }: Combatant): boolean => sideId === PARTY_SIDE;
  return {
    rules,
    fight: { ...start, rules: choice, combatants },
    party: combatants.filter((row) => isFriend(row) && row.presence !== 'left'),
    foes: byKind(combatants.filter((row) => !isFriend(row) && isStanding(row))),
  };
}

/** In melee, face to face on level ground, with nobody surprised. Null for someone with no melee attack. */
export function neededOnPaper({ rules, fight }: FightView, attacker: Combatant, defender: Combatant): number | null {
  const attack = meleeAttackOf(attacker, rules);
  const calm = (row: Combatant): Combatant => ({
    ...row,
    conditions: [],
    attackId: meleeAttackOf(row, rules)?.id ?? row.attackId,
  });
  const view = {
    rules,
    fight: { ...fight, sides: fight.sides.map((side) => ({ ...side, isSurprised: false, hasHighGround: false })) },
  };
  const [blow] = attack ? blowsAt(view, calm(attacker), calm(defender), attack) : [];
  return blow ? sumOf(rules.set.needed(view, blow)) : null;
}

const MOST_MORALE_CHECKS = 4;

/** How many more of a side must fall before each of its next morale checks, found by felling them one by one. */
export function moraleChecks({ rules, fight }: FightView, sideId: string): { fallen: number; cause: string }[] {
  const trial: Fight = { ...copyFight(fight), round: Math.max(2, fight.round) };
  const side = trial.sides.find(({ id }) => id === sideId);
  if (!side) return [];
  const seen = new Set(rules.set.morale.causes(trial, side));
  const followers = trial.combatants.filter((row) => row.sideId === sideId && isStanding(row) && !row.isLeader);
  const checks: { fallen: number; cause: string }[] = [];
  for (const [index, member] of followers.flatMap(standingMembers).slice(0, -1).entries()) {
    Object.assign(member, { hitPoints: 0, state: 'dead' });
    const causes = rules.set.morale.causes(trial, side).filter((cause) => !seen.has(cause) && !/\d/.test(cause));
    for (const cause of causes) seen.add(cause);
    if (causes.length > 0) checks.push({ fallen: index + 1, cause: causes.join(', ').toLowerCase() });
  }
  return checks.slice(0, MOST_MORALE_CHECKS);
}
