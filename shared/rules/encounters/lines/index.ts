import { diceRange, diceText } from '../../../base/dice/expression';
import { parseDice } from '../../../base/dice/parse-dice';
import { type Modifier, sumOf } from '../../../base/dice/roll';
import { signed } from '../../../base/text/wording';
import type { LineName } from '../../../model/encounters/encounter';
import type { TableRole } from '../../../model/tables/roles';
import { walkers } from '../../party/roster';
import { ATTITUDE_REACTIONS } from '../../story/people';
import { roleTable } from '../../tables/role-table';
import { bandMet, personMet } from '../card';
import { distanceLine, surpriseLine } from './approach-lines';
import type { LineKind, LineSetting } from './line-kind';
import { creatureLine, eventLine, numberLine, promptLine, tableLine } from './table-lines';

function areaLine(label: string, role: TableRole): LineKind {
  return tableLine({ label: () => label, tableIn: ({ world }) => roleTable(world, role) });
}

const plainReaction = areaLine('Reaction', 'encounter-reaction');

/** Ruling: the most winning of the characters who are on their feet speaks for the party. */
function speakerBonus({ world, rules }: LineSetting): Modifier[] {
  const bonuses = walkers(world).flatMap((character) => {
    const bonus = character.role === 'character' && rules.set.reactionBonus?.(character);
    return bonus ? { ...bonus, label: `${character.name} speaks: ${bonus.label}` } : [];
  });
  const [best] = bonuses.sort((a, b) => b.value - a.value);
  return best?.value ? [best] : [];
}

/** Someone who was kept from this card has their attitude from its roll, which it must not then change. */
function attitudeBonus({ world, encounter }: LineSetting): Modifier[] {
  const person = encounter.person?.isNew ? null : personMet(world, encounter);
  const value = person && ATTITUDE_REACTIONS[person.attitude];
  return value ? [{ label: `${person.name} is ${person.attitude}`, value }] : [];
}

function reactionBonuses(setting: LineSetting): Modifier[] {
  return [...speakerBonus(setting), ...attitudeBonus(setting)];
}

/** These bonuses and a band's grudge or goodwill are added to the roll, which then goes no further than the ends of the table. */
const reactionLine: LineKind = {
  ...plainReaction,
  request(setting) {
    const request = plainReaction.request(setting);
    const modifier = (bandMet(setting.world, setting.encounter)?.reaction ?? 0) + sumOf(reactionBonuses(setting));
    if (!request || !modifier) return request;
    const dice = parseDice(request.dice);
    return { ...request, dice: diceText({ ...dice, constant: dice.constant + modifier }) };
  },
  odds(setting) {
    const reasons = reactionBonuses(setting).map(({ label, value }) => `${label} (${signed(value)})`);
    return reasons.length > 0 ? { text: '', reason: reasons.join('; ') } : undefined;
  },
  read(setting, total, dice) {
    const { min, max } = diceRange(parseDice(plainReaction.request(setting)?.dice ?? String(total)));
    return plainReaction.read(setting, Math.min(max, Math.max(min, total)), dice);
  },
};

export const LINE_KINDS: Record<LineName, LineKind> = {
  event: eventLine,
  creature: creatureLine,
  number: numberLine,
  prompt1: promptLine(0),
  prompt2: promptLine(1),
  prompt3: promptLine(2),
  prompt4: promptLine(3),
  partySurprise: surpriseLine('party'),
  foeSurprise: surpriseLine('foes'),
  distance: distanceLine,
  cover: areaLine('Cover', 'encounter-cover'),
  elevation: areaLine('Ground', 'encounter-elevation'),
  visibility: areaLine('Sight', 'encounter-visibility'),
  reaction: reactionLine,
  motivation: areaLine('Motive', 'encounter-motivation'),
};
