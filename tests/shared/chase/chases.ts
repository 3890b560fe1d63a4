import type { Creature } from '@shared/model/bestiary/creature';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { ChaseOptions, Pursuit } from '@shared/model/chase/chase';
import type { Combatant } from '@shared/model/combat/fight';
import { eventsIn } from '@shared/model/combat/fight-log';
import type { Command } from '@shared/play/campaign/commands';
import { choiceToRules } from '@shared/rule-sets/registry';
import type { ChaseState } from '@shared/rules/chase/runners';
import { describeEvent } from '@shared/views/combat/describe-event';
import { creature } from '../../support/sheets';
import { type CampaignSetting, lastFight, run, runScripted, tinyCampaign } from '../../support/tiny-campaign';

/** The ids that a tiny campaign gives its first mob and fight. */
export const MOB = 'mob-1';
export const fightId = 'fight-2';
export const first = { fightId, pursuit: 1 };
export const ROUND: Command = { type: 'run-chase-round', fightId };

interface ChaseSetting extends CampaignSetting {
  foe?: Partial<Creature>;
  count?: number;
  distanceYards?: number;
  quarry?: 'party' | 'foes';
  options?: Partial<ChaseOptions>;
}

/** Ada runs from one orc, from Short, both at MV 12 and with no modifiers, except as the setting says. */
export function chaseOf(setting: ChaseSetting = {}): Campaign {
  const { foe, count = 1, distanceYards = 50, quarry = 'party', options = {}, ...rest } = setting;
  const campaign = tinyCampaign({ ...rest, creatures: [creature({ terrainIds: [], ...foe })] });
  const open: Command = { type: 'open-chase', creatureId: 'orc', count, distanceYards, quarry };
  return run(runScripted(campaign, open, { 'Hit points': 8 }), {
    type: 'set-chase-options',
    fightId,
    changes: options,
  });
}

export function stateOf(campaign: Campaign): ChaseState {
  const { state: fight, chase } = lastFight(campaign);
  if (!chase) throw new Error('The chase is over.');
  return { fight, chase, rules: choiceToRules(fight.rules) };
}

export function pursuitIn(campaign: Campaign, index = 0): Pursuit {
  const pursuit = stateOf(campaign).chase.pursuits[index];
  if (!pursuit) throw new Error('There is no such pursuit.');
  return pursuit;
}

export function rowOf(campaign: Campaign, id: string): Combatant {
  const row = lastFight(campaign).state.combatants.find((each) => each.id === id);
  if (!row) throw new Error(`${id} is not in the fight.`);
  return row;
}

export function rolled(campaign: Campaign, chaseDie: number, escapeDie: number, stamina: number[] = []): Campaign {
  return runScripted(campaign, ROUND, { Chase: chaseDie, Escape: escapeDie, Stamina: stamina });
}

export function logOf(campaign: Campaign): string[] {
  return eventsIn(lastFight(campaign).log).map(describeEvent);
}
