import { REFEREE } from '../../../base/dice/dice';
import { shownToRoll } from '../../../base/dice/typed-dice';
import { refuse } from '../../../base/refusal';
import { timeText } from '../../../model/calendar/clock';
import { openEncounter } from '../../../model/encounters/encounter';
import type { PartyDay, Stop } from '../../../model/travel/travel-state';
import { governingHex, terrainAt } from '../../../model/world/ground';
import { checkAt, checkMinute } from '../../../rules/travel/day/encounter-check';
import { endOfWatch, forgoCheck } from '../../clock/advance-clock';
import type { CommandContext } from '../../command';
import { beginEncounter, withdrawCard } from '../../encounters/begin-encounter';
import { takeBearings } from '../navigation/navigation';
import { marchUntil } from './march';

function meetSomething(context: CommandContext, check: PartyDay['checks'][number], minute: number): Stop {
  const card = beginEncounter(context, minute, check.hex);
  if (card) check.encounterId = card.id;
  const text = card
    ? `An encounter at ${timeText(minute)}.`
    : `An encounter, but ${check.terrainName} has no table: it is yours to invent.`;
  return { reason: 'encounter', text };
}

function checkForEncounter(context: CommandContext): Stop | null {
  const { campaign, before, dice } = context;
  const { today, party } = campaign;
  const hex = { ...governingHex(party.position) };
  const check = party.checksEncounters && checkAt(before, hex, today.watch);
  if (!check) {
    forgoCheck(context);
    return null;
  }
  const terrainName = terrainAt(before, hex).name;
  const roll = dice.roll({
    kind: `check-${today.watch}`,
    purpose: `Encounter check at ${timeText(checkMinute(today.day, today.watch))}`,
    roller: REFEREE,
    dice: check.dice,
    note: `${terrainName}: an encounter on ${check.chance} or less`,
  });
  const made = { terrainName, chance: check.chance, roll, hex };
  party.today.checks.push(made);
  return roll.total > check.chance ? null : meetSomething(context, made, campaign.minute);
}

/** Plays on from the present minute to the end of this watch, or to whatever stops the party first. */
export function playWatch(context: CommandContext): Stop | null {
  const { today, party } = context.campaign;
  const isChecked = party.today.checks.length > today.watch;
  return (
    (party.today.hasLaboured ? null : takeBearings(context)) ??
    (isChecked ? null : (marchUntil(context, checkMinute(today.day, today.watch)) ?? checkForEncounter(context))) ??
    marchUntil(context, endOfWatch(today))
  );
}

/** A hit brings the card of the check's own hour and ground. A miss withdraws it, unless it has been played. */
export function correctCheck(context: CommandContext, watch: number, shown: number): void {
  const { campaign, before } = context;
  const { today, party } = campaign;
  const check = party.today.checks[watch];
  if (!check?.roll) refuse('No check was rolled in that watch.');
  const wasMet = check.roll.total <= check.chance;
  check.roll = shownToRoll(check.roll.dice, shown);
  const isMet = check.roll.total <= check.chance;
  const card = before.encounters[check.encounterId ?? ''];
  if (isMet === wasMet || (check.encounterId && !card)) return;

  if (isMet) {
    if (openEncounter(before)) refuse('Settle the encounter first.');
    const stop = meetSomething(context, check, checkMinute(today.day, watch));
    party.today.stop = check.encounterId ? (party.today.stop ?? stop) : stop;
    return;
  }
  if (card) withdrawCard(context, card);
  delete check.encounterId;
  if (party.today.stop?.reason === 'encounter') party.today.stop = null;
}
