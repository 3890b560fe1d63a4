import type { Campaign } from '@shared/model/campaign/campaign';
import { eventsIn } from '@shared/model/combat/fight-log';
import type { FightRecord } from '@shared/model/combat/fight-record';
import type { Command } from '@shared/play/campaign/commands';
import { dispatch, openSession } from '@shared/play/campaign/session';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { memberIdOf } from '@shared/rules/combat/combatants/combatants';
import { reportOf } from '@shared/views/combat/report';
import { expect, it } from 'vitest';
import { anyInterference, anyLegalTurn } from '../../support/any-fight-command';
import { type Chooser, chooser } from '../../support/chooser';
import { creature } from '../../support/sheets';
import { fighter } from '../../support/skirmish';
import { lastFight, run, tinyCampaign } from '../../support/tiny-campaign';

const [FIGHTS, STEPS, WORTH] = [25, 50, 15];
const party = [
  fighter({ weapons: ['long-sword', 'longbow'] }),
  fighter({ id: 'bran', name: 'Bran', hitPoints: 9, maxHitPoints: 12 }),
  fighter({ id: 'cass', name: 'Cass', hitPoints: 70, maxHitPoints: 70 }),
  fighter({ id: 'wat', name: 'Wat', hitPoints: 4, role: 'retainer', joinsFights: false }),
];

const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);

function anyChaseMove({ id: fightId, state, chase }: FightRecord, { among }: Chooser): Command {
  const [row, other] = [among(state.combatants), among(state.combatants)];
  const ofPursuit = { fightId, pursuit: among(chase?.pursuits ?? []).number };
  return among<Command>([
    { type: 'run-chase-round', fightId },
    { type: 'run-chase-round', fightId },
    { type: 'set-stage', ...ofPursuit, stage: among(['close-contact', 'outrun'] as const) },
    { type: 'split-chase', ...ofPursuit, countsById: { [row.id]: 1, [other.id]: 1 } },
    { type: 'overbear-in-chase', fightId, combatantId: row.id, targetId: other.id, isOverruled: true },
    { type: 'leave-behind', fightId, combatantId: row.id },
    { type: 'rejoin-chase', fightId, combatantId: row.id },
    { type: 'fight-from-chase', fightId },
    { type: 'end-chase', fightId },
  ]);
}

function anyCommand(record: FightRecord, choose: Chooser): Command {
  const { among, below } = choose;
  const { id: fightId, state, chase } = record;
  const characterId = among(party).id;
  const rosterEdit: Command = { type: 'edit-character', characterId, changes: { hitPoints: below(20) - 4 } };
  const giveChase: Command = { type: 'chase-from-fight', fightId, quarrySideId: among(state.sides).id };
  if (state.outcome) return among<Command>([{ type: 'reopen-fight', fightId }, giveChase, rosterEdit]);
  const turn = below(10);
  if (turn === 0) return among<Command>([giveChase, { type: 'end-fight', fightId }]);
  if (turn === 1) return below(6) > 0 ? rosterEdit : { type: 'mark-dead', characterId };
  if (turn < 7) return anyInterference(record, choose);
  return (chase ? anyChaseMove : anyLegalTurn)(record, choose);
}

/** Each member's own events lead, without a gap, from the figure that it began with to the one that it has. */
function expectEveryChangeLogged({ state, log }: FightRecord): void {
  for (const row of state.combatants) {
    for (const member of row.members) {
      const own = eventsIn(log)
        .filter((event) => 'memberId' in event)
        .filter(({ memberId }) => memberId === memberIdOf(row, member));
      const net = sum(own.map(({ hitPointsBefore, hitPointsLeft }) => hitPointsLeft - hitPointsBefore));
      expect(member.startHitPoints + net, row.name).toBe(member.hitPoints);
    }
  }
}

function expectAccountsToAddUp(campaign: Campaign): void {
  const record = lastFight(campaign);
  const { state, log } = record;
  const { rows, sides, experience } = reportOf(record);
  const members = state.combatants.flatMap((row) => row.members);
  expectEveryChangeLogged(record);
  for (const row of rows) {
    expect(row.hitPointsAtStart - row.taken + row.healed, row.name).toBe(row.hitPointsAtEnd);
    expect(sum(Object.values(row.fates)), row.name).toBe(row.count);
  }
  expect(sum(rows.map(({ count }) => count))).toBe(members.length);
  expect(sum(rows.map(({ fates }) => fates.dead ?? 0))).toBe(members.filter((each) => each.state === 'dead').length);
  expect(sum(sides.map(({ hitPoints }) => hitPoints.at(-1) ?? 0))).toBe(
    sum(members.map(({ hitPoints }) => Math.max(0, hitPoints))),
  );

  const entries = campaign.journal.filter((entry) => entry.type === 'fight');
  expect(entries).toHaveLength(eventsIn(log).some(({ type }) => type === 'fight-ended') ? 1 : 0);
  if (!state.outcome) return;
  // A death on the roster has a line of its own in the journal, and is not told again.
  const diedElsewhere = rows.filter(({ sheet }) => sheet.kind === 'character' && sheet.diedElsewhere);
  const told = rows.filter((row) => !diedElsewhere.includes(row));
  const foes = told.filter(({ isParty, fates, count }) => !isParty && fates.standing !== count);
  expect(entries[0].foes).toEqual(foes.map(({ name, fates }) => ({ name, fates })));
  expect(entries[0].dead).toEqual(
    told.filter((row) => row.isParty && row.fates.dead === row.count).map(({ name }) => name),
  );
  const events = campaign.journal.flatMap((entry) => (entry.type === 'event' ? entry.text : []));
  for (const { name } of diedElsewhere) expect(events).toContain(`${name} died.`);
  const orcs = foes.filter(({ sheet }) => sheet.kind === 'creature');
  const least = sum(orcs.map(({ fallen, fates }) => fallen + (fates.surrendered ?? 0)));
  const most = sum(orcs.map(({ count, fates }) => count - (fates.standing ?? 0) - (fates.left ?? 0)));
  const hasWon = state.outcome.reason === 'won' && state.outcome.winnerSideId === 'party';
  // B/X has its own figure for one Hit Die.
  const worth = state.rules.ruleSetId === 'bx' ? 10 : WORTH;
  expect(experience).toBeGreaterThanOrEqual(worth * (hasWon ? most : least));
  expect(experience).toBeLessThanOrEqual(worth * most);
}

it.each(RULE_SETS)('any fight under $name has accounts that add up, one fate each and one entry', (ruleSet) => {
  const done = new Set<string>();
  for (let seed = 1; seed <= FIGHTS; seed++) {
    const choose = chooser(seed);
    const { id: ruleSetId, options } = ruleSet;
    const opened = run(
      tinyCampaign({ seed, party, creatures: [creature({ experience: WORTH })], settings: { ruleSetId } }),
      ...options.map(({ id }): Command => ({ type: 'set-rule-option', ruleSetId, optionId: id, isOn: seed % 2 > 0 })),
      { type: 'open-fight', creatureId: 'orc', count: 3 + choose.below(4), distanceYards: choose.among([0, 15]) },
    );
    let { session } = openSession(opened);
    for (let step = 0; step < STEPS; step++) {
      const command = anyCommand(lastFight(session.campaign), choose);
      const played = dispatch(session, command, 'app');
      if (played.patches.length === 0) continue;
      session = played.session;
      done.add(command.type);
      expectAccountsToAddUp(session.campaign);
    }
  }
  // The play has to reach all of these for the property to say anything about them.
  const wanted = ['set-hit-points', 'edit-character', 'split-mob', 'merge-mobs', 'change-side', 'give-way'];
  const endings = ['chase-from-fight', 'run-chase-round', 'fight-from-chase', 'reopen-fight'];
  expect([...wanted, ...endings].filter((type) => !done.has(type))).toEqual([]);
});
