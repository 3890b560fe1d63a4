/** Reads what is called out at the table: "3 hits", "I hit DC 5 for 6", "goblin 3 -6", "Brenna +4". */
import { damageTypeSchema } from '../bestiary/creature';
import type { Command } from '../campaign/commands';
import { Refusal, refuse } from '../campaign/refusal';
import { parseDice } from '../dice/parse-dice';
import { counted, listed, minus } from '../text/wording';
import { cannotMiss, defenceToCall } from './attacks/blows';
import { isStanding, whoIs } from './combatants/combatants';
import { attackOf } from './combatants/numbers';
import { spokenDefence } from './combatants/shown-defence';
import type { Effect } from './effects/effects';
import type { Called, Choice, Combatant, Fight, Member } from './fight';
import type { Blow, FightView } from './rule-set';
import { actionById } from './turns/rounds';
import { proposeChoice, proposeTargets } from './turns/tactics';

export interface Moment extends FightView {
  fightId: string;
  /** Whose turn is on screen, and what is chosen for it. */
  turn: { actor: Combatant; choice: Choice } | null;
}

export type Entry = { command: Command; preview: string } | { problem: string };

interface Named {
  combatant: Combatant;
  member: Member | undefined;
}

/** The start of a row's name or of a word in it; a number after it picks a member, as in "goblin 3" or "g3". */
function findNamed(fight: Fight, text: string): Named {
  const [, letters = '', number] = /^(.*?)\s*(\d+)?$/.exec(text.trim()) ?? [];
  const namesOf = ({ name, sheet }: Combatant): string[] =>
    [name, ...name.split(' '), sheet.kind === 'creature' ? sheet.creature.name : name].map((each) =>
      each.toLowerCase(),
    );
  const matches = fight.combatants.filter((each) => letters && namesOf(each).some((name) => name.startsWith(letters)));
  const rows = number
    ? matches.filter(({ members }) => members.some((each) => each.number === Number(number)))
    : matches;
  const exact = rows.filter(({ name }) => name.toLowerCase() === text.trim());
  const likely = [exact, rows.filter(isStanding), rows].find((some) => some.length > 0) ?? [];
  const [combatant] = likely;
  if (!combatant) refuse(`Nobody here is called "${text.trim()}".`);
  if (likely.some(({ kinId }) => kinId !== combatant.kinId))
    refuse(
      `Is that ${listed(
        likely.map(({ name }) => name),
        'or',
      )}?`,
    );
  return { combatant, member: combatant.members.find((each) => each.number === Number(number)) };
}

const RESULT = String.raw`(?<miss>miss(?:es|ed)?)|(?<hits>\d+) ?hits?|(?:hits? )?(?:ac|dc) ?(?<defence>-?\d+)|hits?`;
const CALL = new RegExp(
  String.raw`^(?:(?<who>.+?) )??(?:${RESULT})(?: (?:for )?(?<damage>\d+))?(?: on (?<target>.+?))?(?: for (?<late>\d+))?$`,
);

function blowsFor(view: FightView, actor: Combatant, choice: Choice): Blow[] {
  return actionById(view.rules, choice.actionId).blows?.(view, actor, choice) ?? [];
}

function choiceFor(moment: Moment, actor: Combatant, target: Named | null): Choice {
  const onScreen = moment.turn?.actor === actor ? moment.turn.choice : proposeChoice(moment, actor);
  const attack = attackOf(actor, moment.rules, onScreen.attackId);
  const isBlow = blowsFor(moment, actor, onScreen).length > 0;
  const choice = isBlow
    ? onScreen
    : { actionId: 'attack', attackId: attack.id, targetIds: proposeTargets(moment, actor, 'foes', attack) };
  if (!target) return choice;
  return {
    ...choice,
    targetIds: [target.combatant.id],
    ...(target.member ? { memberNumber: target.member.number } : {}),
  };
}

function readCall(
  moment: Moment,
  { who, miss, hits, defence, damage, late, target }: Record<string, string | undefined>,
): Entry {
  const actor =
    who && who !== 'i'
      ? findNamed(moment.fight, who).combatant
      : (moment.turn?.actor ?? refuse('Begin the round first.'));
  const choice = choiceFor(moment, actor, target ? findNamed(moment.fight, target) : null);
  const blows = blowsFor(moment, actor, choice);
  const [blow] = blows;
  if (!blow) refuse(`${actor.name} has nobody to strike.`);
  const dealt = damage ?? late;
  const called: Called = {
    ...(defence === undefined
      ? { hits: miss ? 0 : Number(hits ?? 1) }
      : { defence: spokenDefence(moment.rules, Number(defence)) }),
    ...(dealt === undefined ? {} : { damage: Number(dealt) }),
  };
  if ((called.hits ?? 0) > blows.length)
    refuse(`${actor.name}: there ${blows.length === 1 ? 'is' : 'are'} only ${counted(blows.length, 'blow')}.`);

  const toCall = defenceToCall(moment, blow);
  const landed = called.hits ?? Number(cannotMiss(blow) || Number(called.defence) <= toCall);
  const targets = listed([...new Set(blows.slice(0, landed || 1).map((each) => each.target.name))]);
  const { targets: aim, label } = actionById(moment.rules, choice.actionId);
  const harm = dealt === undefined ? ', damage to be rolled' : `, ${dealt} before armour`;
  const facts = [
    landed === 0 ? `${actor.name}: a miss on ${targets}` : `${actor.name}: ${counted(landed, 'hit')} on ${targets}`,
    defence !== undefined && ` (${moment.rules.set.defenceName} ${minus(spokenDefence(moment.rules, toCall))})`,
    landed > 0 && (aim === 'foes' ? harm : ` with the ${label.toLowerCase()}`),
  ];
  return {
    // What a player says has happened, has happened: out of turn or out of reach, it is logged as a ruling.
    command: {
      type: 'take-turn',
      fightId: moment.fightId,
      combatantId: actor.id,
      choice: { ...choice, called, isOverruled: true },
    },
    preview: facts.filter(Boolean).join(''),
  };
}

const AMOUNT =
  /^(?<who>.+?)(?: ?(?<sign>[+-]) ?| (?<verb>takes|heals|for) | )(?<amount>\d*d\d+(?:[+-]\d+)?|\d+)(?: (?<soak>soak|slash|pierce|bludgeon))?$/;

function readAmount(
  { fight, fightId }: Moment,
  { who = '', sign, verb, amount = '', soak }: Record<string, string | undefined>,
): Entry {
  const { combatant, member } = findNamed(fight, who);
  parseDice(amount);
  const isHealing = sign === '+' || verb === 'heals';
  const effect: Effect = {
    targets: [{ combatantId: combatant.id, ...(member ? { memberNumber: member.number } : { count: 1 }) }],
    ...(isHealing ? { healing: amount } : { damage: amount }),
    ...(soak && !isHealing ? { soak: damageTypeSchema.safeParse(soak).data ?? 'plain' } : {}),
  };
  const name =
    member || combatant.members.length === 1 ? whoIs(combatant, member).name : `The most wounded of ${combatant.name}`;
  const armour = soak ? 'less soak' : 'ignoring armour (add "soak" to count it)';
  return {
    command: { type: 'apply-effect', fightId, effect },
    preview: isHealing ? `${name} heals ${amount}` : `${name} takes ${amount}, ${armour}`,
  };
}

export function readEntry(moment: Moment, typed: string): Entry {
  const text = typed
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/[,.!]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, 200);
  try {
    const call = CALL.exec(text)?.groups;
    if (call) return readCall(moment, call);
    const amount = AMOUNT.exec(text)?.groups;
    if (amount) return readAmount(moment, amount);
    const defence = `${moment.rules.set.defenceName} ${spokenDefence(moment.rules, 5)}`;
    return {
      problem: `Try "3 hits", "${defence} for 6", "miss", "goblin 3 -6" or a name and "+4".`,
    };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}
