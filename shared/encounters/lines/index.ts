import { REFEREE } from '../../dice/dice';
import { diceRange, diceText } from '../../dice/expression';
import { parseDice } from '../../dice/parse-dice';
import { campaignRules } from '../../rule-sets/registry';
import { roleTable, type TableRole } from '../../tables/roles';
import { capitalised } from '../../text/wording';
import { bandMet, SURPRISED } from '../card';
import type { LineName } from '../encounter';
import { distanceLine } from './distance-line';
import { eventLine, promptLine } from './event-line';
import type { LineKind, Reading } from './line-kind';
import { tableLine } from './table-line';
import { creatureLine, numberLine } from './who-lines';

function surpriseLine(label: string, who: string, isPlayer: boolean): LineKind {
  const reading = (isSurprised: boolean): Reading =>
    isSurprised ? { text: 'Surprised', tag: SURPRISED } : { text: 'Alert', tag: null };
  return {
    label: () => label,
    request({ campaign }) {
      const { dice, atMost } = campaignRules(campaign).set.surprise;
      const roller = isPlayer ? { id: 'party', name: 'The party', isPlayer } : REFEREE;
      return { purpose: `Surprise for ${who}`, roller, dice, note: `surprised on ${atMost} or less` };
    },
    read: ({ campaign }, total) => reading(total <= campaignRules(campaign).set.surprise.atMost),
    options: () => [SURPRISED, 'alert'].map((id) => ({ id, label: capitalised(id) })),
    pick: (_, optionId) => reading(optionId === SURPRISED),
  };
}

function areaLine(label: string, role: TableRole): LineKind {
  return tableLine({ label: () => label, tableIn: ({ campaign }) => roleTable(campaign, role) });
}

const plainReaction = areaLine('Reaction', 'encounter-reaction');

/** A band's grudge or goodwill is added to the roll, which then goes no further than the ends of the table. */
const reactionLine: LineKind = {
  ...plainReaction,
  request(setting) {
    const request = plainReaction.request(setting);
    const modifier = bandMet(setting.campaign, setting.encounter)?.reaction;
    if (!request || !modifier) return request;
    const dice = parseDice(request.dice);
    return { ...request, dice: diceText({ ...dice, constant: dice.constant + modifier }) };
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
  partySurprise: surpriseLine('Party', 'the party', true),
  foeSurprise: surpriseLine('They', 'the others', false),
  distance: distanceLine,
  cover: areaLine('Cover', 'encounter-cover'),
  elevation: areaLine('Ground', 'encounter-elevation'),
  visibility: areaLine('Sight', 'encounter-visibility'),
  reaction: reactionLine,
  motivation: areaLine('Motive', 'encounter-motivation'),
};
