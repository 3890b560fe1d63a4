/** Format 1 knew morale causes, marks and extra attacks by their wording, and weapons and spells by their place. */
import { z } from 'zod';
import type { RawCampaign } from '../raw-campaign';

const listsSchema = z.looseObject({ weapons: z.array(z.looseObject({})), spells: z.array(z.looseObject({})) });
const castingSchema = z.looseObject({ spell: z.looseObject({ index: z.number().nullish() }) });
const rowSchema = z.looseObject({
  sheet: z.looseObject({}),
  conditions: z.array(z.looseObject({ kind: z.string(), name: z.string(), weaponIndex: z.number().optional() })),
  factors: z.record(z.string(), z.boolean()).optional(),
});
const stateSchema = z.looseObject({
  sides: z.array(z.looseObject({ moraleSeen: z.array(z.unknown()), moraleOwed: z.array(z.unknown()).optional() })),
  combatants: z.array(rowSchema),
  steps: z.array(z.looseObject({ label: z.string().optional() })),
});

const MARKS = ['Left behind', 'Got away', 'Passed out', 'Scarred'];
const ORDINALS = ['Second', 'Third', 'Fourth', 'Fifth', 'Sixth'];

const wordsToId = (words: string): string => words.toLowerCase().replaceAll(' ', '-');

function causeOf(words: unknown): object {
  const [, lost, total] = /^(\d+) of (\d+) down$/.exec(String(words)) ?? [];
  return lost ? { kind: 'further-loss', lost: Number(lost), total: Number(total) } : { kind: wordsToId(String(words)) };
}

/** Each is numbered by its place, as the ids of its attacks already were. */
function identifyLists(character: unknown): void {
  if (!z.validate(listsSchema, character)) return;
  for (const [index, weapon] of character.weapons.entries()) weapon.id = `weapon-${index + 1}`;
  for (const [index, spell] of character.spells.entries()) spell.id = `spell-${index + 1}`;
}

function identifySpell(holder: unknown): void {
  if (!z.validate(castingSchema, holder)) return;
  const { spell } = holder;
  spell.preparedId = typeof spell.index === 'number' ? `spell-${spell.index + 1}` : null;
  delete spell.index;
}

/** Haste was also a switch. One that was on becomes the condition. One that was off leaves alone a condition that is on show. */
function identifyConditions({ conditions, factors }: z.infer<typeof rowSchema>): void {
  for (const each of conditions) {
    if (each.kind === 'other' && MARKS.includes(each.name)) each.kind = wordsToId(each.name);
    if (each.weaponIndex !== undefined) each.carriedId = `weapon-${each.weaponIndex + 1}`;
    delete each.weaponIndex;
  }
  for (const [kind, name] of Object.entries({ hasted: 'Hasted', slowed: 'Slowed' })) {
    if (factors?.[kind] && !conditions.some((each) => each.kind === kind))
      conditions.push({ kind, name, lastRound: null });
    delete factors?.[kind];
  }
}

export function identifyInFights({ characters, fights, waiting }: RawCampaign): void {
  Object.values(Object(characters)).forEach(identifyLists);
  identifySpell(Object(waiting).command?.choice);
  identifySpell(Object(waiting).command);
  for (const fight of Object.values(Object(fights))) {
    const { state, where } = Object(fight);
    // A damaged fight is left for validation to name.
    if (!z.validate(stateSchema, state)) continue;
    const [, hexLabel] = /hex ([\w.-]+)$/.exec(String(where)) ?? [];
    if (hexLabel) Object(fight).hexLabel = hexLabel;
    for (const side of state.sides) {
      side.moraleSeen = side.moraleSeen.map(causeOf);
      side.moraleOwed &&= side.moraleOwed.map(causeOf);
    }
    for (const row of state.combatants) {
      identifyLists(row.sheet.character);
      identifySpell(row);
      identifySpell(row.declared);
      identifyConditions(row);
    }
    for (const step of state.steps) {
      const place = ORDINALS.findIndex((ordinal) => step.label === `${ordinal} attacks`);
      if (place >= 0) step.attackNumber = place + 2;
    }
  }
}
