/** The referee's direct edits. Each is written in the log. */

import { z } from 'zod';
import { idSchema, nameSchema, wholeNumber } from '../../../base/fields';
import { refuse } from '../../../base/refusal';
import { type Combatant, coverSchema, fightInsideSchema } from '../../../model/combat/fight';
import { fightCircumstanceSchema } from '../../../model/powers/vocabulary';
import { combatantById, sideById, turnOf, whoIs } from '../../../rules/combat/combatants/combatants';
import { fieldLength, placeOnField, unitOf } from '../../../rules/combat/combatants/lengths';
import { figuresOf, numbersOf } from '../../../rules/combat/combatants/numbers';
import {
  changeCharacter,
  characterOf,
  creatureOf,
  isOnRoster,
  overrideFigure,
} from '../../../rules/combat/combatants/sheets';
import {
  addCondition,
  conditionOf,
  dropConditions,
  hasCondition,
  removeCondition,
} from '../../../rules/combat/effects/conditions';
import { isSettingUp, setHitPoints, settleMember } from '../../../rules/combat/effects/harm';
import { mayRise, setCircumstance } from '../../../rules/combat/powers/traits';
import type { FightContext } from '../../../rules/combat/rule-set';
import { advance, endIfDecided } from '../../../rules/combat/turns/rounds';
import { isMidRound, nextTurn, placeTurn, removeTurn } from '../../../rules/combat/turns/turn-order';
import { defineCommand } from '../../command';
import { rolledHitPoints } from '../rolled-hit-points';
import { inFight, type OfRow, ofCombatant, onFight, onRow, yardsSchema } from './inputs';

/** `change` says what it did. */
function ruling<Input extends OfRow>(change: (context: FightContext, row: Combatant, input: Input) => string) {
  return onRow<Input>((context, row, input) => {
    const at = context.log?.length ?? 0;
    const text = change(context, row, input);
    // The ruling goes ahead of whatever it caused.
    context.log?.splice(at, 0, { type: 'ruled', text });
  });
}

export const rulingCommands = {
  'set-position': defineCommand({
    label: 'move a combatant',
    input: ofCombatant.extend({ positionYards: yardsSchema }),
    run: ruling(({ fight }, row, input) => {
      const [from, to] = [fieldLength(fight, row.positionYards), fieldLength(fight, input.positionYards)];
      const text = `${row.name}: moved from ${from} to ${to} ${unitOf(fight)}`;
      row.positionYards = placeOnField(fight, input.positionYards);
      return text;
    }),
  }),

  'set-hit-points': defineCommand({
    label: 'change hit points',
    input: ofCombatant.extend({
      memberNumber: z.number(),
      hitPoints: wholeNumber(-999, 9999),
      hitPointDice: z.string().optional(),
    }),
    run: onRow((context, row, input) => {
      const { hitPointDice, memberNumber } = input;
      const member = row.members.find(({ number }) => number === memberNumber) ?? refuse('No such member.');
      const hitPoints = hitPointDice ? rolledHitPoints(context.dice, hitPointDice, member) : input.hitPoints;
      const isSetUp = isSettingUp(context.fight, member, hitPoints);
      if (isSetUp) {
        const text = `${whoIs(row, member).name}: hit points changed from ${member.hitPoints} to ${hitPoints}`;
        context.log?.push({ type: 'ruled', text });
      }
      if (!isOnRoster(row)) member.maxHitPoints = isSetUp ? hitPoints : Math.max(member.maxHitPoints, hitPoints);
      setHitPoints(context, row, member, hitPoints, 'ruling');
      settleMember(context, row, member);
    }),
  }),

  'set-figure': defineCommand({
    label: 'change a number',
    input: ofCombatant.extend({ figureId: idSchema, value: wholeNumber(-99, 99).nullable() }),
    run: ruling(({ rules }, row, input) => {
      const figure = () =>
        figuresOf(numbersOf(row.sheet, rules)).find(({ id }) => id === input.figureId) ?? refuse('No such number.');
      const before = figure().value;
      if (input.figureId === 'movement' && (input.value ?? 0) < 0) refuse('Use a whole number from 0 to 99.');
      overrideFigure(row, rules.set.id, input.figureId, input.value);
      return `${row.name}: ${figure().label} changed from ${before} to ${figure().value}`;
    }),
  }),

  'set-initiative': defineCommand({
    label: 'change initiative',
    input: ofCombatant.extend({ count: wholeNumber(-99, 99) }),
    run: ruling(({ fight, rules }, row, input) => {
      if (!isMidRound(fight)) refuse('Begin the round first.');
      const waiting = nextTurn(fight, row);
      if (waiting) removeTurn(waiting);
      const { moveTurn = placeTurn, countsDown } = rules.set.schedule;
      moveTurn(fight, waiting?.turn ?? turnOf(row), input.count, countsDown);
      return `${row.name}: acts on ${input.count}`;
    }),
  }),

  'remove-condition': defineCommand({
    label: 'remove a condition',
    input: ofCombatant.extend({ name: nameSchema }),
    run: ruling((_context, row, input) => {
      dropConditions(row, ({ name }) => name === input.name);
      return `${row.name}: ${input.name} removed`;
    }),
  }),

  'avert-eyes': defineCommand({
    label: 'avert the eyes, or look again',
    input: inFight.extend({ combatantIds: z.array(idSchema), isOn: z.boolean() }),
    run: onFight(({ fight, log }, { combatantIds, isOn }) => {
      for (const row of combatantIds.map((id) => combatantById(fight, id))) {
        if (hasCondition(row, 'averting') === isOn) continue;
        if (isOn) addCondition(row, conditionOf('averting'));
        else removeCondition(row, 'averting');
        log?.push({ type: 'acted', actor: whoIs(row), text: isOn ? 'looked away' : 'looked again' });
      }
    }),
  }),

  'rule-dead': defineCommand({
    label: 'rule the fallen dead',
    input: ofCombatant,
    run: ruling((context, row) => {
      const fallen = row.members.filter((member) => member.state !== 'dead' && mayRise(row, member));
      if (fallen.length === 0) refuse('Nobody in that row is down and mending.');
      for (const member of fallen) {
        member.unmending = member.maxHitPoints;
        settleMember(context, row, member);
      }
      advance(context);
      endIfDecided(context);
      return `${row.name}: will not rise again`;
    }),
  }),

  'restore-use': defineCommand({
    label: 'give back a use',
    /** One of a creature's powers, or of a character's prepared spells. */
    input: ofCombatant.extend({ id: idSchema }),
    run: ruling((_context, row, { id }) => {
      const { [id]: used, ...others } = row.uses ?? {};
      const spell = characterOf(row)?.spells.find((each) => each.id === id && each.isSpent);
      const { name } =
        spell ?? (used && creatureOf(row)?.powers?.find((each) => each.id === id)) ?? refuse('That has not been used.');
      if (spell)
        changeCharacter(row, ({ spells }) => ({
          spells: spells.map((each) => (each.id === id ? { ...each, isSpent: false } : each)),
        }));
      else row.uses = used && used.count > 1 ? { ...others, [id]: { ...used, count: used.count - 1 } } : others;
      return `${row.name}: ${name} given back`;
    }),
  }),

  'edit-row': defineCommand({
    label: 'edit a combatant',
    input: ofCombatant.extend({ name: nameSchema.optional(), isLeader: z.boolean().optional() }),
    run: onRow((_context, row, input) => {
      const { name = row.name, isLeader = row.isLeader } = input;
      if (name !== row.name) changeCharacter(row, () => ({ name }));
      Object.assign(row, { name, isLeader });
    }),
  }),

  'set-circumstance': defineCommand({
    label: 'change the circumstances',
    input: inFight.extend({ circumstance: fightCircumstanceSchema, isOn: z.boolean() }),
    run: onFight(({ fight }, { circumstance, isOn }) => setCircumstance(fight, circumstance, isOn)),
  }),

  'set-surroundings': defineCommand({
    label: 'change the width or the light',
    input: inFight.extend({ inside: fightInsideSchema }),
    run: onFight(({ fight }, { inside: { widthFeet, isDark } }) => {
      if (!fight.inside) refuse('This fight is not in a site.');
      fight.inside = { isDark, ...(widthFeet && { widthFeet }) };
    }),
  }),

  'edit-side': defineCommand({
    label: 'edit a side',
    input: inFight.extend({
      sideId: idSchema,
      changes: z
        .strictObject({ name: nameSchema, isSurprised: z.boolean(), cover: coverSchema, hasHighGround: z.boolean() })
        .partial(),
    }),
    run: onFight(({ fight }, { sideId, changes }) => {
      if (changes.isSurprised !== undefined && fight.round > 0) refuse('Surprise is settled before the first round.');
      Object.assign(sideById(fight, sideId), changes);
    }),
  }),
};
