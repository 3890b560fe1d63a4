import { applyPatches, freeze, type Patch } from 'immer';
import { type Answers, type RolledSave, ruledSave, type WhoRolls } from '../../base/dice/dice';
import { type Campaign, type SavedCampaign, seenBy, type Waiting } from '../../model/campaign/campaign';
import type { CampaignEvent } from '../command';
import type { Command } from './commands';
import { actingPartyId, type Done, definitionOf, type Needs, NO_ANSWERS, runCommand } from './run-command';

export const MOST_UNDO_STEPS = 500;

/** A saving throw, with what it takes to play its command again. */
export interface PastSave extends RolledSave {
  waiting: Waiting;
  /** How many of the step's patches, and of its inverse patches, came before that run of the command. */
  before: [patches: number, inversePatches: number];
}

export interface UndoStep {
  label: string;
  patches: Patch[];
  inversePatches: Patch[];
  saves: PastSave[];
}

/** An open campaign with its history. Every function here is pure. */
export interface Session {
  campaign: Campaign;
  undoSteps: UndoStep[];
  redoSteps: UndoStep[];
  /** The rolls that `campaign.waiting` is waiting for. */
  prompt: Needs | null;
  /** The waiting command is a repeat, and so belongs to the newest undo step. */
  isMidStep: boolean;
}

export interface Transition {
  session: Session;
  /** Everything that changed, in order, for the file. */
  patches: Patch[];
  events: CampaignEvent[];
  refusal: string | null;
}

function unchanged(session: Session): Transition {
  return { session, patches: [], events: [], refusal: null };
}

function patched(transition: Transition, patches: Patch[], changes: Partial<Session>): Transition {
  const campaign = changes.campaign ?? seenBy(applyPatches(transition.session.campaign, patches));
  return {
    ...transition,
    session: { ...transition.session, ...changes, campaign },
    patches: [...transition.patches, ...patches],
  };
}

/** Waiting is saved, so that a restart finds the same prompt, but it is never an undo step. */
function withWaiting(
  transition: Transition,
  waiting: Waiting | null,
  prompt: Needs | null,
  isMidStep = false,
): Transition {
  const isSame = waiting === transition.session.campaign.waiting;
  return patched(transition, isSame ? [] : [{ op: 'replace', path: ['waiting'], value: waiting }], {
    prompt,
    isMidStep,
  });
}

function withDone(transition: Transition, done: Done, waiting: Waiting, joinsNewest: boolean): Transition {
  const withEvents = { ...transition, events: [...transition.events, ...done.events] };
  if (done.patches.length === 0) return withEvents;
  const { undoSteps } = transition.session;
  const joined = joinsNewest ? undoSteps.at(-1) : undefined;
  const before: PastSave['before'] = [joined?.patches.length ?? 0, joined?.inversePatches.length ?? 0];
  const step = {
    label: definitionOf(waiting.command.type).label,
    saves: [...(joined?.saves ?? []), ...done.saves.map((save) => ({ ...save, waiting, before }))],
    patches: [...(joined?.patches ?? []), ...done.patches],
    inversePatches: [...done.inversePatches, ...(joined?.inversePatches ?? [])],
  };
  return patched(withEvents, done.patches, {
    campaign: done.campaign,
    undoSteps: [...(joined ? undoSteps.slice(0, -1) : undoSteps), step].slice(-MOST_UNDO_STEPS),
    redoSteps: [],
  });
}

interface Run {
  transition: Transition;
  paused: { waiting: Waiting; prompt: Needs; isMidStep: boolean } | null;
}

/** Runs a command and its repeats until it is done, is refused or needs rolls. */
function runUntilPause(start: Transition, first: Waiting, startsMidStep: boolean): Run {
  let transition = start;
  let waiting = first;
  let isMidStep = startsMidStep;
  for (;;) {
    // A saved command is unchecked JSON, which runCommand validates like any other.
    const result = runCommand(transition.session.campaign, waiting.command as Command, waiting.answers);
    if (result.status === 'refused') return { transition: { ...transition, refusal: result.reason }, paused: null };
    if (result.status === 'needs') return { transition, paused: { waiting, prompt: result, isMidStep } };
    transition = withDone(transition, result, waiting, isMidStep);
    if (!result.repeats || result.patches.length === 0) return { transition, paused: null };
    waiting = { command: waiting.command, answers: { ...waiting.answers, rolls: {} } };
    isMidStep = true;
  }
}

function runWaiting(start: Transition, waiting: Waiting | null, isMidStep: boolean): Transition {
  if (!waiting) return start;
  const { transition, paused } = runUntilPause(start, waiting, isMidStep);
  return withWaiting(transition, paused?.waiting ?? null, paused?.prompt ?? null, paused?.isMidStep);
}

/**
 * Immer freezes all that it has not seen frozen, which would hold up the first command of a long campaign. It stops
 * at these records, and freezes what is inside one when that is first changed. Maps are frozen whole, so that what is
 * worked out from their parts can be remembered.
 */
function freezeRecords(campaign: Campaign): void {
  freeze(campaign.maps, true);
  for (const field of Object.values(Object.freeze(campaign))) {
    if (typeof field !== 'object' || field === null) continue;
    for (const record of Object.values(Object.freeze(field))) Object.freeze(record);
  }
}

/** Null unless it still asks for dice: opening a file must never carry out a command that someone has put in it. */
function promptFor(campaign: Campaign, { command, answers }: Waiting): Needs | null {
  try {
    const result = runCommand(campaign, command as Command, answers);
    return result.status === 'needs' ? result : null;
  } catch {
    return null;
  }
}

/** A campaign that was saved while waiting for dice opens at the same prompt. */
export function openSession(saved: SavedCampaign): Transition {
  const campaign = seenBy(saved);
  freezeRecords(campaign);
  const session = { campaign, undoSteps: [], redoSteps: [], prompt: null, isMidStep: false };
  const prompt = campaign.waiting && promptFor(campaign, campaign.waiting);
  return withWaiting(unchanged(session), prompt && campaign.waiting, prompt);
}

function answersFor(whoRolls: WhoRolls | undefined, rolls: Answers['rolls']): Answers {
  return whoRolls ? { whoRolls, rolls } : { rolls };
}

/** `whoRolls` overrules the campaign's setting for this command alone. */
export function dispatch(session: Session, command: Command, whoRolls?: WhoRolls): Transition {
  // If it has to wait, it stays with its party, whichever is on screen by then.
  const partyId = actingPartyId(session.campaign, command);
  const waiting = { command: { ...command, partyId }, answers: answersFor(whoRolls, {}) };
  const tried = runUntilPause(unchanged(session), waiting, false);
  // Only one command can wait for dice.
  const { transition, paused } =
    tried.paused && session.prompt ? runUntilPause(cancelPrompt(session), waiting, false) : tried;
  if (paused) return withWaiting(transition, paused.waiting, paused.prompt, paused.isMidStep);
  if (transition.patches.length === 0) return transition;
  // An edit may change what the waiting command needs. Rerunning it passes over answers that no longer fit.
  const rerun = runWaiting(transition, session.campaign.waiting, false);
  return { ...rerun, refusal: transition.refusal };
}

/** Answers the prompt, a save perhaps with whether it was made. A roll that is left out of `shown` is made by the app. */
export function answerPrompt(
  session: Session,
  shown: Record<string, number | boolean>,
  rollsTheRest = false,
): Transition {
  const { waiting } = session.campaign;
  if (!waiting || !session.prompt) return unchanged(session);
  const given = session.prompt.rolls.map((roll) => {
    const [{ key, dice }, answer = null] = [roll, shown[roll.key]];
    return [
      key,
      typeof answer === 'boolean' ? { dice, shown: null, settled: ruledSave(roll, answer) } : { dice, shown: answer },
    ] as const;
  });
  const rolls = { ...waiting.answers.rolls, ...Object.fromEntries(given) };
  const answers = answersFor(rollsTheRest ? 'app' : waiting.answers.whoRolls, rolls);
  return runWaiting(unchanged(session), { command: waiting.command, answers }, session.isMidStep);
}

function dropPrompt(session: Session): Transition {
  return withWaiting(unchanged(session), null, null);
}

export function cancelPrompt(session: Session): Transition {
  const command = session.campaign.waiting?.command;
  const closing = command && definitionOf(command.type).whenCancelled;
  if (!closing) return dropPrompt(session);
  return runWaiting(
    dropPrompt(session),
    { command: { ...command, ...closing }, answers: NO_ANSWERS },
    session.isMidStep,
  );
}

/** With a prompt open, the first undo takes back the command that asked. */
export function undo(session: Session): Transition {
  const step = session.undoSteps.at(-1);
  const cancelled = dropPrompt(session);
  if (!step || (session.prompt && !session.isMidStep)) return cancelled;
  return patched(cancelled, step.inversePatches, {
    undoSteps: session.undoSteps.slice(0, -1),
    redoSteps: [...session.redoSteps, step],
  });
}

/** Puts back what was undone. It never rolls again. */
export function redo(session: Session): Transition {
  const step = session.redoSteps.at(-1);
  if (!step) return unchanged(session);
  return patched(dropPrompt(session), step.patches, {
    undoSteps: [...session.undoSteps, step],
    redoSteps: session.redoSteps.slice(0, -1),
  });
}

/** Those of the newest step, which can still be overruled. */
export function recentSaves({ undoSteps, redoSteps, prompt }: Session): PastSave[] {
  return prompt || redoSteps.length > 0 ? [] : (undoSteps.at(-1)?.saves ?? []);
}

/** Goes back to the turn that asked for a save, and plays on with it turned about. That turn's other saves stand. */
export function overruleSave(session: Session, save: PastSave): Transition {
  const step = session.undoSteps.at(-1);
  if (!step || !recentSaves(session).includes(save)) return unchanged(session);
  const [patchCount, inverseCount] = save.before;
  const cut = step.inversePatches.length - inverseCount;
  const earlier = {
    label: step.label,
    patches: step.patches.slice(0, patchCount),
    inversePatches: step.inversePatches.slice(cut),
    saves: step.saves.filter(({ before }) => before[0] < patchCount),
  };
  const undoSteps = [...session.undoSteps.slice(0, -1), ...(patchCount > 0 ? [earlier] : [])];
  const back = patched(unchanged(session), step.inversePatches.slice(0, cut), { undoSteps });
  const { command, answers } = save.waiting;
  const rolls = { ...answers.rolls };
  for (const each of step.saves.filter(({ waiting }) => waiting === save.waiting)) {
    const settled = each === save ? ruledSave(save, save.roll.total < save.saveNeeds) : each.roll;
    rolls[each.key] = { dice: each.dice, shown: null, settled };
  }
  return runWaiting(back, { command, answers: { ...answers, rolls } }, patchCount > 0);
}
