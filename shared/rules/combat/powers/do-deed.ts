/** The one path for any power: who is taken, magic resistance, the save, and then each effect. */
import { REFEREE } from '../../../base/dice/dice';
import type { Roll } from '../../../base/dice/roll';
import type { Combatant, Member } from '../../../model/combat/fight';
import { atLevel, type Scaled } from '../../../model/powers/scaled';
import { rollerOf, rowOf, rowsHolding, whoIs } from '../combatants/combatants';
import { rollSaves } from '../effects/saves';
import type { FightContext } from '../rule-set';
import { applyPowerEffect, harmOfEffect, type Working } from './apply-effects';
import { defencesAgainst, proofAgainst } from './defences';
import { exceeds, exemption, type Use } from './reach';
import { hitDiceOf, traitsOf } from './traits';

function withoutExempt({ fight, log }: FightContext, { name, deed }: Use, aimed: Member[]): Member[] {
  const spared = new Set<Member>();
  for (const { combatant, members } of rowsHolding(fight, aimed)) {
    const reason = exemption(deed, combatant);
    if (!reason) continue;
    log?.push({ type: 'happened', text: `${name} did nothing to ${combatant.name} (${reason})` });
    for (const member of members) spared.add(member);
  }
  return aimed.filter((member) => !spared.has(member));
}

/** As many as its dice allow. Hit Dice go to the weakest first, and only the advanced games count less than one. */
function withinLimits({ context, use, roll }: Working, aimed: Member[]): Member[] {
  const { count, hitDice, mostHitDice, radiusYards } = use.deed.reach;
  const { fight, rules, log } = context;
  const strengthOf = (member: Member) => hitDiceOf(rowOf(fight, member));
  const lesser = aimed.filter(
    (member) => !mostHitDice || use.ignoresDefences || !exceeds(strengthOf(member), mostHitDice),
  );
  if (lesser.length === 0) return aimed.slice(0, 1);
  const limit = hitDice ?? count;
  if (!limit) return radiusYards || use.deed.effects.some((each) => 'darts' in each) ? lesser : lesser.slice(0, 1);

  const rolled = roll(limit, hitDice ? 'hit-dice' : 'number', hitDice ? 'Hit Dice affected' : 'Number affected');
  const least = rules.set.magic.edition === 'basic' ? 1 : 0;
  const costOf = (member: Member): number => (hitDice ? Math.max(least, strengthOf(member).count) : 1);
  let left = rolled.total;
  const taken = lesser
    .toSorted((a, b) => costOf(a) - costOf(b))
    .filter((member) => {
      left -= costOf(member);
      return left >= 0;
    });
  if (/d/.test(rolled.dice)) {
    const text = `${use.name}: ${rolled.total} ${hitDice ? 'Hit Dice, so ' : 'at most, so '}${taken.length} of ${aimed.length}`;
    log?.push({ type: 'checked', text, rolls: [{ roll: rolled, isPassed: taken.length > 0 }], workings: [] });
  }
  return taken;
}

function pastResistance({ fight, rules, dice, log }: FightContext, use: Use, members: Member[]): Member[] {
  if (!use.isMagic || use.deed.reach.who === 'self' || use.deed.reach.who === 'friends') return members;
  const resisting = members.flatMap((member) => {
    const row = rowOf(fight, member);
    const [trait] = traitsOf(row, 'magic-resistance');
    return trait ? { member, row, percent: rules.set.magic.resistance(trait.percent, use.level) } : [];
  });
  const rolled = dice.rollEach(resisting, ({ row, percent }) => ({
    kind: 'magic-resistance',
    purpose: `Magic resistance to ${use.name}`,
    roller: rollerOf(row),
    dice: 'd100',
    note: `${percent} or less`,
  }));
  const resisted = rolled.flatMap(([{ member, row, percent }, roll]) => {
    const isPassed = roll.total <= percent;
    log?.push({
      type: 'checked',
      text: `${whoIs(row, member).name} ${isPassed ? 'resisted' : 'did not resist'} ${use.name}`,
      rolls: [{ roll, isPassed }],
      workings: [{ label: 'At most', parts: [{ label: 'Magic resistance', value: percent }] }],
    });
    return isPassed ? member : [];
  });
  return members.filter((member) => !resisted.includes(member));
}

/** Nobody is asked to save against what cannot harm them. */
function whoSaves({ context, use, user }: Working, members: Member[], aimedAt: number): Set<Member> {
  const { save, effects } = use.deed;
  if (!save) return new Set();
  const harms = effects.flatMap((effect) => (effect.kind === 'harm' ? harmOfEffect(use, effect) : []));
  const rows = rowsHolding(context.fight, members);
  const sure = rows.filter(({ combatant }) =>
    harms.some((harm) => defencesAgainst(combatant, harm).some(({ takes }) => takes === 'always-saves')),
  );
  const isProof = (row: Combatant): boolean =>
    harms.length > 0 && harms.length === effects.length && harms.every((harm) => proofAgainst(row, harm));
  const rolling = rows.filter(
    (row) =>
      !sure.includes(row) && !isProof(row.combatant) && hitDiceOf(row.combatant).count >= (save.fromHitDice ?? 0),
  );
  const bonus = save.bonusByCount?.[aimedAt - 1] ?? save.bonus ?? 0;
  const occasion = { foe: user, threat: save.threat, harm: harms.flatMap(({ facts }) => facts) };
  const saved = rollSaves(context, rolling, context.rules.set.magic.saves[save.threat], {
    against: use.name,
    bonuses: [{ label: use.name, value: bonus }],
    occasion,
  });
  for (const member of sure.flatMap((row) => row.members)) saved.add(member);
  return saved;
}

/** `user` is null for a trap, or for what nobody is left to have done. */
export function doDeed(context: FightContext, user: Combatant | null, use: Use, aimed: Member[]): void {
  const roll = (scaled: Scaled, kind: string, purpose: string): Roll =>
    context.dice.roll({
      kind,
      purpose,
      roller: user ? rollerOf(user) : REFEREE,
      dice: atLevel(scaled, use.level),
      note: use.name,
    });
  const working: Working = { context, user, use, roll };
  const open = use.ignoresDefences ? aimed : withoutExempt(context, use, aimed);
  if (open.length === 0) return;
  const taken = withinLimits(working, open);
  const members = use.ignoresDefences ? taken : pastResistance(context, use, taken);
  if (members.length === 0) return;
  const saved = whoSaves(working, members, taken.length);
  for (const effect of use.deed.effects) applyPowerEffect(working, effect, members, saved);
}
