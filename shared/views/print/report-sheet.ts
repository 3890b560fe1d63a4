import { hitDiceText } from '../../model/bestiary/creature';
import { dateText } from '../../model/calendar/calendar';
import { timeText, travelDayAt } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import type { Combatant } from '../../model/combat/fight';
import type { FightRecord } from '../../model/combat/fight-record';
import { choiceToRules } from '../../rule-sets/registry';
import { fatesText } from '../../rules/combat/combatants/fates';
import { outcomeText } from '../../rules/combat/turns/rounds';
import { type CareerRules, describeCharacter } from '../../rules/party/careers';
import { type ReportRow, reportOf } from '../combat/report';
import { givesTrueNames, inDisguise, unrevealedIn } from '../players/disguises';
import { reportTitle } from './default-request';
import type { RequestFor } from './sheet-request';

function fateOfRow({ count, fates, taken, hitPointsAtStart, hitPointsAtEnd }: ReportRow): string {
  if (count > 1 || !fates.standing) return fatesText(fates);
  if (hitPointsAtEnd < hitPointsAtStart) return 'wounded';
  return taken > 0 ? 'healed' : 'untouched';
}

/** Hit Dice would give a disguise away. */
function kindText({ sheet, count }: ReportRow, secret: readonly Combatant[], rules: CareerRules): string {
  if (sheet.kind === 'character') return describeCharacter(sheet.character, rules);
  if (secret.some((row) => row.sheet === sheet)) return count > 1 ? `${count} of them` : '';
  return `${count} of ${hitDiceText(sheet.creature.hitDice)} HD`;
}

/** A report is handed to the players, so it keeps whatever disguises they have not seen through. */
export function paperReport(campaign: Campaign, record: FightRecord, request: RequestFor<'report'>) {
  const { state, beganAt } = record;
  const rules = choiceToRules(state.rules);
  const secret = givesTrueNames(state, request.showsTrueNames) ? [] : unrevealedIn(state);
  const told = (text: string): string => (secret.length > 0 ? inDisguise(state, text) : text);
  const { rows, sides, turningPoints, experience } = reportOf(record);
  return {
    title: reportTitle(record, request),
    about: [
      `${dateText(campaign.calendar, travelDayAt(beganAt))}, ${timeText(beganAt)}`,
      ...(request.showsPlace ? [record.where] : []),
      rules.set.name,
    ],
    outcome: told(outcomeText(state)),
    rows: rows.map((row) => ({
      ...row,
      name: told(row.name),
      kind: kindText(row, secret, rules),
      fate: fateOfRow(row),
    })),
    sides: sides.map((side) => ({ ...side, name: told(side.name) })),
    turningPoints: turningPoints.map((point) => ({ ...point, text: told(point.text) })),
    experience,
  };
}
