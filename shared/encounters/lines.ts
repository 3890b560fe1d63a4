import type { Campaign } from '../campaign/campaign';
import { recordOf, refuse } from '../campaign/refusal';
import { MOST_IN_A_MOB } from '../combat/muster';
import { type Dice, REFEREE, type Roll, type RollRequest } from '../dice/dice';
import { campaignRules } from '../rule-sets/registry';
import { Expansion, type Fragment, rowsAt, tableRequest } from '../tables/roll-table';
import { describeParts } from '../tables/write-row';
import { capitalised } from '../text/wording';
import { SURPRISED } from './card';
import type { Encounter, EncounterLine, LineName } from './encounter';

/** As much of an encounter as a line can depend on. */
export interface LineSetting {
  campaign: Campaign;
  tableId: string;
  lines: Partial<Encounter['lines']>;
}

type Reading = Pick<EncounterLine, 'text' | 'tag'> & { numberDice?: string };

export interface LineOption {
  id: string;
  label: string;
}

export interface LineKind {
  request(setting: LineSetting): RollRequest;
  /** What a total means. It may need further rolls, as a shared slot does. */
  read(setting: LineSetting, total: number, dice: Dice): Reading;
  /** What the referee can pick from; null when any number can be given. */
  options(setting: LineSetting): LineOption[] | null;
  pick(setting: LineSetting, optionId: string): Reading & { total: number | null };
}

function fragmentsText(fragments: Fragment[]): string {
  return capitalised(fragments.map((each) => (typeof each === 'string' ? each : each.creature.plural)).join(''));
}

const creatureLine: LineKind = {
  request: ({ campaign, tableId }) => tableRequest(recordOf(campaign.tables, tableId, 'table')),
  read({ campaign, tableId }, total, dice) {
    const fragments = new Expansion(campaign, dice).ofTotal(recordOf(campaign.tables, tableId, 'table'), total);
    const met = fragments.find((fragment) => typeof fragment !== 'string');
    return { text: fragmentsText(fragments), tag: met?.creature.id ?? null, numberDice: met?.numberDice };
  },
  options: ({ campaign }) =>
    Object.values(campaign.creatures)
      .map(({ id, plural }) => ({ id, label: capitalised(plural) }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  pick({ campaign }, optionId) {
    const { id, plural, numberAppearing } = recordOf(campaign.creatures, optionId, 'creature');
    return { total: null, text: capitalised(plural), tag: id, numberDice: numberAppearing };
  },
};

function numberLine(request: LineKind['request'], least: number, most: number): LineKind {
  return {
    request,
    read: (_, total) => ({ text: String(total), tag: null }),
    options: () => null,
    pick(_, typed) {
      const total = Number(typed);
      if (!/^\d+$/.test(typed) || total < least || total > most) refuse(`Use a whole number from ${least} to ${most}.`);
      return { total, text: String(total), tag: null };
    },
  };
}

function surpriseLine(who: string, isPlayer: boolean): LineKind {
  const reading = (isSurprised: boolean): Reading =>
    isSurprised ? { text: 'Surprised', tag: SURPRISED } : { text: 'Alert', tag: null };
  return {
    request({ campaign }) {
      const { dice, atMost } = campaignRules(campaign).set.surprise;
      const roller = isPlayer ? { id: 'party', name: 'The party', isPlayer } : REFEREE;
      return { purpose: `Surprise for ${who}`, roller, dice, note: `surprised on ${atMost} or less` };
    },
    read: ({ campaign }, total) => reading(total <= campaignRules(campaign).set.surprise.atMost),
    options: () => [SURPRISED, 'alert'].map((id) => ({ id, label: capitalised(id) })),
    pick: (_, optionId) => ({ total: null, ...reading(optionId === SURPRISED) }),
  };
}

function tableLine(tableId: string): LineKind {
  const tableIn = ({ campaign }: LineSetting) => recordOf(campaign.tables, tableId, 'encounter table');
  return {
    request: (setting) => tableRequest(tableIn(setting)),
    read: (setting, total, dice) => ({
      text: fragmentsText(new Expansion(setting.campaign, dice).ofTotal(tableIn(setting), total)),
      tag: rowsAt(tableIn(setting), total)[0]?.tag ?? null,
    }),
    options: (setting) =>
      tableIn(setting).rows.map(({ min, parts }) => ({
        id: String(min),
        label: describeParts(setting.campaign, parts),
      })),
    pick(setting, optionId) {
      const { parts, tag = null } = rowsAt(tableIn(setting), Number(optionId))[0] ?? refuse('That row is gone.');
      return { total: null, text: describeParts(setting.campaign, parts), tag };
    },
  };
}

export const LINE_KINDS: Record<LineName, LineKind> = {
  creature: creatureLine,
  number: numberLine(
    ({ lines }) => ({
      purpose: 'Number appearing',
      roller: REFEREE,
      dice: lines.creature?.numberDice ?? '1',
      note: lines.creature?.text,
    }),
    1,
    MOST_IN_A_MOB,
  ),
  partySurprise: surpriseLine('the party', true),
  foeSurprise: surpriseLine('the others', false),
  distance: numberLine(() => ({ purpose: 'Distance', roller: REFEREE, dice: '2d6x10' }), 0, 9999),
  cover: tableLine('encounter-cover'),
  elevation: tableLine('encounter-elevation'),
  visibility: tableLine('encounter-visibility'),
  reaction: tableLine('encounter-reaction'),
  motivation: tableLine('encounter-motivation'),
};

function toLine(dice: string, total: number | null, source: EncounterLine['source'], reading: Reading): EncounterLine {
  const { text, tag, numberDice } = reading;
  return { dice, total, source, text, tag, ...(numberDice ? { numberDice } : {}) };
}

export function rolledLine(setting: LineSetting, name: LineName, roll: Roll, dice: Dice): EncounterLine {
  const total = name === 'number' ? Math.max(1, roll.total) : roll.total;
  return toLine(roll.dice, total, roll.typed ? 'typed' : 'app', LINE_KINDS[name].read(setting, total, dice));
}

export function pickedLine(setting: LineSetting, name: LineName, optionId: string): EncounterLine {
  const picked = LINE_KINDS[name].pick(setting, optionId);
  return toLine(LINE_KINDS[name].request(setting).dice, picked.total, 'picked', picked);
}
