import { z } from 'zod';
import { type Generator, rollExpression } from './generator';
import { mapPacked } from './map-packed';
import { parseDice } from './parse-dice';
import type { Roll } from './roll';
import { shownProblem, shownToRoll } from './typed-dice';

export interface Roller {
  id: string;
  name: string;
  /** A player, and not the referee, would pick up these dice. */
  isPlayer: boolean;
}

export const REFEREE: Roller = { id: 'referee', name: 'Referee', isPlayer: false };

export interface RollRequest {
  /** What a typed die is filed under: never wording, but with the id of its table or target, if it has one. */
  kind: string;
  purpose: string;
  roller: Roller;
  dice: string;
  /** Shown in the prompt, such as "needs 13". */
  note?: string;
}

/** The one source of random results. */
export interface Dice {
  roll(request: RollRequest): Roll;
  /**
   * Independent rolls, which a person is asked for in one prompt. Each comes back beside its item.
   * `diceOf` gives a request's dice alone, so that dice which never ask need not word the rest.
   */
  rollEach<Item>(
    items: readonly Item[],
    request: (item: Item) => RollRequest,
    diceOf?: (item: Item) => string,
  ): [Item, Roll][];
}

export const whoRollsSchema = z.enum(['app', 'players', 'people']);
export type WhoRolls = z.infer<typeof whoRollsSchema>;

export const answersSchema = z.strictObject({
  /** Overrules the campaign's setting for one command: "roll the rest for me", or "let me roll this one". */
  whoRolls: whoRollsSchema.optional(),
  /** What the dice showed, by roller, kind (or dice, to fit any kind) and occurrence. Null leaves that roll to the app. */
  rolls: z.record(z.string(), z.strictObject({ dice: z.string(), shown: z.number().nullable() })),
});
export type Answers = z.infer<typeof answersSchema>;

export interface NeededRoll extends RollRequest {
  key: string;
}

/** Stops a command until people have rolled. It is then run again from the start, with their answers. */
export class RollsNeeded extends Error {
  constructor(readonly rolls: NeededRoll[]) {
    super('Rolls are needed');
  }
}

/** Dice that never ask. */
export function automaticDice(generator: Generator): Dice {
  const rollText = (dice: string): Roll => ({
    dice,
    total: rollExpression(parseDice(dice), generator),
    isTyped: false,
  });
  return {
    roll: ({ dice }) => rollText(dice),
    rollEach: (items, request, diceOf) =>
      mapPacked(items, (item) => [item, rollText(diceOf ? diceOf(item) : request(item).dice)]),
  };
}

/** Dice that take typed answers, and throw `RollsNeeded` for those that are still missing. */
export function tableDice(generator: Generator, whoRolls: WhoRolls, answers: Answers): Dice {
  const automatic = automaticDice(generator);
  const occurrences = new Map<string, number>();

  function nextKey({ id }: Roller, kind: string): string {
    const name = `${id}/${kind}`;
    occurrences.set(name, (occurrences.get(name) ?? 0) + 1);
    return `${name}/${occurrences.get(name)}`;
  }

  function answerOrNote(request: RollRequest, missing: NeededRoll[]): Roll {
    // Rolling even when the result is typed keeps every later roll the same on a rerun.
    const rolled = automatic.roll(request);
    if (parseDice(request.dice).groups.length === 0) return rolled;

    const [key, anyKind] = [nextKey(request.roller, request.kind), nextKey(request.roller, request.dice)];
    const answer = answers.rolls[key] ?? answers.rolls[anyKind];
    if (answer?.dice === request.dice) {
      if (answer.shown === null) return rolled;
      if (!shownProblem(request.dice, answer.shown)) return shownToRoll(request.dice, answer.shown);
    }
    if (whoRolls === 'people' || (whoRolls === 'players' && request.roller.isPlayer)) missing.push({ ...request, key });
    return rolled;
  }

  function asking<Result>(rollThem: (missing: NeededRoll[]) => Result): Result {
    const missing: NeededRoll[] = [];
    const result = rollThem(missing);
    if (missing.length > 0) throw new RollsNeeded(missing);
    return result;
  }

  return {
    roll: (request) => asking((missing) => answerOrNote(request, missing)),
    rollEach: (items, request) =>
      asking((missing) => items.map((item) => [item, answerOrNote(request(item), missing)])),
  };
}
