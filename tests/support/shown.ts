/** What a referee sees of a campaign, in words and figures alone, so that it can be compared across formats. */

import { oldestFirst } from '@shared/base/oldest-first';
import { eventsIn } from '@shared/model/combat/fight-log';
import type { FightRecord } from '@shared/model/combat/fight-record';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { Session } from '@shared/play/campaign/session';
import { choiceToRules } from '@shared/rule-sets/registry';
import { combatantById, currentStep, isStanding } from '@shared/rules/combat/combatants/combatants';
import { moraleCauseText, moraleDue } from '@shared/rules/combat/morale/morale';
import { lineText, shownLines } from '@shared/rules/encounters/card';
import { believedPosition } from '@shared/rules/travel/route/plan-journey';
import { describeEvent, isTold } from '@shared/views/combat/describe-event';
import { reportOf } from '@shared/views/combat/report';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { playersSituation } from '@shared/views/players/players-view';

function fightShown(record: FightRecord) {
  const { name, state: fight, chase, log } = record;
  const rules = choiceToRules(fight.rules);
  const nameOf = (id: string): string => combatantById(fight, id).name;
  const isRunning = (id: string): boolean => isStanding(combatantById(fight, id));
  const step = currentStep(fight);
  const report = reportOf(record);
  return {
    name,
    rules: rules.set.name,
    round: fight.round,
    step: step && { label: step.label, toGo: step.turns.map(({ combatantId }) => nameOf(combatantId)) },
    rows: fight.combatants.map((row) => ({
      name: row.name,
      hitPoints: row.members.map(({ hitPoints }) => hitPoints),
      yards: row.positionYards,
      conditions: row.conditions.map((condition) => condition.name),
    })),
    moraleDue: fight.sides.flatMap((side) => moraleDue({ fight, rules }, side).map(moraleCauseText)),
    pursuits: (chase?.pursuits ?? []).map(({ stage, news, pursuers, quarry }) => ({
      stage,
      news,
      pursuers: pursuers.runnerIds.filter(isRunning).map(nameOf),
      quarry: quarry.runnerIds.filter(isRunning).map(nameOf),
    })),
    log: eventsIn(log).filter(isTold).map(describeEvent),
    report: {
      rows: report.rows.map(({ name, count, hitPointsAtStart, hitPointsAtEnd, blows, hits, dealt, taken, fallen }) => {
        return { name, count, hitPointsAtStart, hitPointsAtEnd, blows, hits, dealt, taken, fallen };
      }),
      experience: report.experience,
    },
  };
}

export function shownOf({ campaign, prompt }: Session) {
  const { date, time, weather, trail } = playersSituation(campaign);
  const card = openEncounter(campaign);
  return {
    date,
    time,
    weather,
    hex: campaign.party.position.hex,
    believedHex: believedPosition(campaign.party).hex,
    playersTrail: trail,
    rations: campaign.party.rations,
    prompt: (prompt?.rolls ?? []).map(({ roller, purpose, dice }) => `${roller.name}: ${purpose}, ${dice}`),
    card: card && shownLines(card).map((line) => lineText(card, line)),
    fights: oldestFirst(campaign.fights).map(fightShown),
    journal: campaign.journal.map(describeEntry),
  };
}
