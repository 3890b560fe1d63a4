/** The turns of a delve: those just played, those to come, and what runs out when. */

import { idsOf } from '../../base/fields';
import { counted } from '../../base/text/wording';
import { timeText } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import { type Delve, TURN_MINUTES, turnAt } from '../../model/sites/delve';
import { LIGHT_NAMES } from '../../model/sites/underground';
import { stockFor } from '../../play/sites/lights';
import { campaignRules, campaignRulesChoice } from '../../rule-sets/registry';
import { undergroundOf } from '../../rules/combat/house-rules/underground-tables';
import { campUses, campView } from '../../rules/combat/opening/camp-casting';
import { travellers } from '../../rules/party/roster';
import { burningLights, isLitAnyway, lightAround, spellLightFeet } from '../../rules/sites/light';
import { makesChecksInside, moveMinutes, restDue, straggler, wanderingOdds } from '../../rules/sites/turns';

const TURNS_SHOWN = 12;
const TURNS_BEHIND = 3;

interface Ending {
  kind: 'light' | 'rest' | 'timer' | 'condition';
  name: string;
  turn: number;
}

function turnsTo(minute: number, { minute: now }: Campaign): number {
  return Math.max(0, Math.ceil((minute - now) / TURN_MINUTES));
}

function endings(campaign: Campaign, delve: Delve): Ending[] {
  const rest = restDue(delve, undergroundOf(campaignRules(campaign))).at;
  const now = turnAt(delve, campaign.minute);
  // Counted in whole turns from now, so that it agrees with the turns left even after a move of a few minutes.
  const ending = (kind: Ending['kind'], all: readonly { name: string; endsAt: number | null }[]): Ending[] =>
    all.flatMap(({ name, endsAt }) =>
      endsAt === null ? [] : { kind, name, turn: now + turnsTo(endsAt, campaign) - 1 },
    );
  const conditions = travellers(campaign).flatMap((each) => each.conditions ?? []);
  return [
    ...ending('light', burningLights(campaign)),
    ...ending('timer', delve.timers ?? []),
    { kind: 'rest', name: 'Rest', turn: now + turnsTo(rest, campaign) },
    ...ending('condition', conditions),
  ];
}

export function shownStrip(campaign: Campaign, delve: Delve) {
  const now = turnAt(delve, campaign.minute);
  const odds = wanderingOdds(campaign, undergroundOf(campaignRules(campaign)));
  const all = endings(campaign, delve);
  return Array.from({ length: TURNS_SHOWN }, (_, index) => {
    const turn = Math.max(1, now - TURNS_BEHIND) + index;
    const begins = delve.enteredAt + (turn - 1) * TURN_MINUTES;
    const own = all.filter((each) => each.turn === turn);
    return {
      turn,
      time: timeText(begins),
      when: turn < now ? 'past' : turn === now ? 'now' : 'ahead',
      check: delve.checks?.find(({ minute }) => minute > begins && minute <= begins + TURN_MINUTES),
      odds: odds && turn >= now && turn % odds.everyTurns === 0 ? `${odds.chance} in ${odds.sides}` : null,
      endings: own.filter(({ name }, at) => own.findIndex((each) => each.name === name) === at),
    };
  });
}

export type ShownTurn = ReturnType<typeof shownStrip>[number];

export function shownLight(campaign: Campaign): { isDark: boolean; text: string } {
  const { isDark, carriedFeet } = lightAround(campaign);
  return { isDark, text: isDark ? 'In the dark' : isLitAnyway(campaign) ? 'Light enough' : `Light to ${carriedFeet}′` };
}

/** What can be lit. The first is what was lit last, or else what there is to hand. */
export function shownFlames(campaign: Campaign, delve: Delve) {
  const flames = idsOf(LIGHT_NAMES).map((flame) => {
    const { fuel, isCarried, obstacle, partUsed } = stockFor(campaign, flame);
    const name = LIGHT_NAMES[flame].toLowerCase();
    const stock = flame === 'torch' || flame === 'candle' ? `${fuel} left` : counted(fuel, 'flask');
    const isReady = Boolean(partUsed) || !obstacle;
    const label = partUsed ? `Relight the ${name}` : `Light a ${name} (${isReady ? stock : 'not listed'})`;
    return { flame, label, isCarried, isReady };
  });
  const rank = ({ flame, isReady }: (typeof flames)[number]): number => (isReady ? (flame === delve.flame ? 2 : 1) : 0);
  return flames
    .filter(({ flame, isCarried, isReady }) => flame !== 'bullseye' || isCarried || isReady)
    .toSorted((a, b) => rank(b) - rank(a));
}

/** The spells, scrolls and wands that would give light now. */
export function shownLightSpells(campaign: Campaign) {
  const rules = campaignRules(campaign);
  const camp = campView(campaign, campaignRulesChoice(campaign), rules);
  return camp.fight.combatants.flatMap((row) =>
    campUses(camp, row)
      .filter(({ use, obstacle }) => use && !obstacle && spellLightFeet(campaign, rules, use))
      .map(({ id, name }) => ({ characterId: row.id, useId: id, label: `${row.name}: ${name}` })),
  );
}

export function shownUpkeep(campaign: Campaign, delve: Delve) {
  const figures = undergroundOf(campaignRules(campaign));
  const { at } = restDue(delve, figures);
  const slowest = straggler(campaign);
  const isRestDue = at <= campaign.minute;
  const restText = delve.isWeary
    ? `Weary: −${figures.rest.penalty} to hit and damage`
    : isRestDue
      ? 'A rest is due'
      : `Rest in ${counted(turnsTo(at, campaign), 'turn')}`;
  return {
    lights: (campaign.party.lights ?? []).map(({ id, kind, name, feet, endsAt, minutesLeft }) => {
      const end = minutesLeft === undefined ? endsAt : campaign.minute + minutesLeft;
      const isOut = minutesLeft !== undefined;
      return {
        id,
        name: `${name}, ${isOut ? 'put out' : `${feet}′`}`,
        isOut,
        turns: end === null ? null : turnsTo(end, campaign),
        ending: isOut ? 'Throw away' : kind === 'spell' ? 'End' : 'Put out',
      };
    }),
    timers: (delve.timers ?? []).map(({ id, name, endsAt }) => ({
      id,
      name,
      left: counted(turnsTo(endsAt, campaign), 'turn'),
    })),
    slowed: slowest && `Slowed by ${slowest.name}: ${moveMinutes(campaign, figures, false)} min to a new room`,
    makesChecks: makesChecksInside(campaign.party),
    rest: at < Infinity || delve.isWeary ? { text: restText, isDue: isRestDue || Boolean(delve.isWeary) } : null,
  };
}
