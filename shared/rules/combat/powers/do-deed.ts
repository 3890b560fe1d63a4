/** The one path for any power: who is taken, magic resistance, the save, and then each effect. */

import { REFEREE } from '../../../base/dice/dice';
import type { Roll } from '../../../base/dice/roll';
import type { Combatant, Member } from '../../../model/combat/fight';
import type { Save } from '../../../model/powers/effect';
import { atLevel, type Scaled } from '../../../model/powers/scaled';
import {
  rollerOf,
  rowOf,
  rowsHolding,
  standingFoes,
  standingMembers,
  whoIs,
  yardsBetween,
} from '../combatants/combatants';
import { rollSaves } from '../effects/saves';
import type { FightContext } from '../rule-set';
import { applyPowerEffect, harmOfEffect } from './apply-effects';
import { defencesAgainst, proofAgainst } from './defences';
import { bellyBetween } from './holds';
import { exemption, isTooStrong, type Use } from './reach';
import { hitDiceOf, traitsOf } from './traits';
import type { Working } from './working';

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
    (member) => use.ignoresDefences || !isTooStrong(use.deed.reach, rowOf(fight, member), mostHitDice),
  );
  if (lesser.length === 0) return aimed.slice(0, 1);
  if (!hitDice && lesser.length === 1) return lesser;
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
  if (!use.isMagic) return members;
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

/** A creature of high intelligence counts as 13. */
function maySave(row: Combatant, { fromHitDice = 0, orIntelligence = Infinity }: Save): boolean {
  const { sheet } = row;
  const ofCreature = sheet.kind === 'creature' && sheet.creature.intelligence === 'high' ? 13 : 10;
  const intelligence = sheet.kind === 'character' ? sheet.character.abilities.intelligence : ofCreature;
  return hitDiceOf(row).count >= fromHitDice || intelligence >= orIntelligence;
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
  const rolling = rows.filter((row) => !sure.includes(row) && !isProof(row.combatant) && maySave(row.combatant, save));
  const bonus = save.bonusByCount?.[aimedAt - 1] ?? save.bonus ?? 0;
  const conditions = effects.flatMap((effect) => (effect.kind === 'condition' ? effect.condition : []));
  const occasion = {
    foe: user,
    threat: save.threat,
    isMagic: use.isMagic,
    conditions,
    harm: harms.flatMap(({ facts }) => facts),
  };
  const saved = rollSaves(context, rolling, context.rules.set.magic.saves[save.threat], {
    against: use.name,
    bonuses: [{ label: use.name, value: bonus }],
    occasion,
  });
  for (const member of sure.flatMap((row) => row.members)) saved.add(member);
  return saved;
}

function foesAround({ context, user, use }: Working): Member[] {
  const radius = use.deed.reach.radiusYards ?? 0;
  const foes = user
    ? standingFoes(context.fight, user).filter(
        (foe) => yardsBetween(user, foe) <= radius && !bellyBetween(context.fight, user, foe),
      )
    : [];
  return foes.flatMap(standingMembers);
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
  const { who } = use.deed.reach;
  const members =
    use.ignoresDefences || who === 'self' || who === 'friends' ? taken : pastResistance(context, use, taken);
  if (members.length === 0) return;
  const saved = whoSaves(working, members, open.length);
  for (const effect of use.deed.effects) {
    const befallen = 'isForFoes' in effect ? pastResistance(context, use, foesAround(working)) : members;
    applyPowerEffect(working, effect, befallen, saved);
  }
}
