import { parseDice } from '../../base/dice/parse-dice';
import { sumOf } from '../../base/dice/roll';
import { orRefusal, refuse } from '../../base/refusal';
import { counted, listed, minus, signed } from '../../base/text/wording';
import type { Called, Choice, Combatant, Fight, Member } from '../../model/combat/fight';
import { damageTypeSchema, HARM_TYPES, harmTypeSchema } from '../../model/powers/vocabulary';
import { circumstances, strikerCount } from '../../rules/combat/attacks/aim';
import { cannotMiss, defenceToCall } from '../../rules/combat/attacks/blows';
import { isStanding, isStandingMember, whoIs } from '../../rules/combat/combatants/combatants';
import { attackOf } from '../../rules/combat/combatants/numbers';
import { creatureOf, isOnRoster } from '../../rules/combat/combatants/sheets';
import { spokenDefence } from '../../rules/combat/combatants/shown-defence';
import type { Effect } from '../../rules/combat/effects/effects';
import { defencesAgainst, harmOfBlow } from '../../rules/combat/powers/defences';
import { traitsOf } from '../../rules/combat/powers/traits';
import type { Blow, FightView } from '../../rules/combat/rule-set';
import { proposeTargets } from '../../rules/combat/tactics/targets';
import { actionById, usualAction } from '../../rules/combat/turns/rounds';
import { proposeChoice } from '../../rules/combat/turns/tactics';
import type { Entry, Moment } from './entry';

interface Named {
  combatant: Combatant;
  member: Member | undefined;
}

/** The start of a row's name or of a word in it; a number after it picks a member, as in "goblin 3" or "g3". */
function findNamed(fight: Fight, text: string): Named {
  const [, letters = '', number] = /^(?:the )?(.*?)\s*(\d+)?$/.exec(text.trim()) ?? [];
  const namesOf = (row: Combatant): string[] =>
    [row.name, ...row.name.split(' '), (creatureOf(row) ?? row).name].map((each) => each.toLowerCase());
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

/** For a blow, which would otherwise fall on some other member, or on nobody. */
function findStanding(fight: Fight, text: string): Named {
  const { combatant, member } = findNamed(fight, text);
  const isUp = isStanding(combatant) && (!member || isStandingMember(member));
  return isUp ? { combatant, member } : refuse(`${whoIs(combatant, member).name}: already out of the fight.`);
}

const RESULT = String.raw`(?<miss>miss(?:es|ed)?|no hits?)|(?<hits>\d+(?= ?hits)|^\d+) ?hits?|(?:hits? )?(?:ac|dc) ?(?<defence>-?\d+)|hits|(?<passive>(?:is |was )?hit)`;
const CALL = new RegExp(
  String.raw`^(?:(?<who>.+?) )??(?:${RESULT})(?: (?:for )?(?<damage>\d+))?(?: on (?<target>.+?))?(?: for (?<late>\d+))?$`,
);

/** "I hit goblin 9 for 6" and "Tansy hits goblin 9 AC 5 for 6". */
const CALL_WITH_TARGET =
  /^(?!\d)(?:(?<who>.+?) )?(?:hits?|(?<miss>miss(?:es|ed)?)) (?!(?:ac|dc) ?-?\d|(?:on|for) |\d)(?<target>.+?)(?: (?:ac|dc) ?(?<defence>-?\d+))?(?: for (?<damage>\d+))?$/;

/** "2 hits on Aldric, 1 on Gorm" */
const SHARE = String.raw`(\d+) (?:hits? )?on `;
const SHARED_CALL = new RegExp(
  String.raw`^(?:(?<who>.+?) )??(?:\d+ hits )?(?<shares>${SHARE}.+?)(?: for (?<damage>\d+))?$`,
);
const EACH_SHARE = new RegExp(`${SHARE}(.+?)(?= (?:and )?${SHARE}|$)`, 'g');

const SEVERAL_DAMAGES = / for \d+ (?:\d+$|\d+ \d|.*\bfor \d)/;

/** The parts of what was typed, by the names of a pattern's groups. */
type Words = Record<string, string | undefined>;

/** A foe of whoever is up is the victim in "Tansy hit for 4", and in a player's "goblin 9 AC 5 for 6". */
function withVictimFirst({ fight, turn }: Moment, words: Words): Words {
  const { who, target, defence, passive } = words;
  const isPlayersCall = defence !== undefined && turn && isOnRoster(turn.actor);
  if (!who || who === 'i' || target || !turn || !(passive || isPlayersCall)) return words;
  const isFoe = findNamed(fight, who).combatant.sideId !== turn.actor.sideId;
  return isFoe ? { ...words, who: undefined, target: who } : words;
}

function blowsFor(view: FightView, actor: Combatant, choice: Choice): Blow[] {
  return actionById(view.rules, choice.actionId).blows?.(view, actor, choice) ?? [];
}

function choiceFor(moment: Moment, actor: Combatant, target: Named | null): Choice {
  const onScreen = moment.turn?.actor === actor ? moment.turn.choice : proposeChoice(moment, actor);
  const attack = attackOf(actor, moment.rules, onScreen.attackId);
  const isBlow = blowsFor(moment, actor, onScreen).length > 0;
  const choice = isBlow
    ? onScreen
    : {
        actionId: usualAction(moment.rules, 'strike').id,
        attackId: attack.id,
        targetIds: proposeTargets(moment, actor, 'foes', attack),
      };
  if (!target) return choice;
  return {
    ...choice,
    targetIds: [target.combatant.id],
    ...(target.member ? { memberNumber: target.member.number } : {}),
  };
}

function actorOf({ fight, turn }: Moment, who: string | undefined): Combatant {
  return who && who !== 'i' ? findNamed(fight, who).combatant : (turn?.actor ?? refuse('Begin the round first.'));
}

function refuseTooMany(actor: Combatant, blows: number): never {
  return refuse(`${actor.name}: there ${blows === 1 ? 'is' : 'are'} only ${counted(blows, 'blow')}.`);
}

function harmText(moment: Moment, blow: Blow, { called, ignoresDefences }: Choice): string {
  const [{ target, strike }, damage] = [blow, called?.damage];
  const defences = defencesAgainst(target, { ...harmOfBlow(moment, blow), ignoresDefences });
  const proof = defences.find(({ takes }) => takes === 'none');
  if (proof) return `for no damage (${proof.name})`;
  if (damage !== undefined && defences.length > 0)
    return `${damage} before ${listed(defences.map(({ name }) => name))}`;
  if (damage === undefined) return 'damage to be rolled';
  return sumOf(moment.rules.set.harm.soak(moment, target, strike.type)) === 0
    ? `for ${damage}`
    : `${damage} before armour`;
}

/** " (AC 8, with Charge +2)", so that nobody adds the situation twice. */
function defenceText(moment: Moment, blow: Blow): string {
  const { rules } = moment;
  const added = circumstances(moment, blow)
    .filter(({ value }) => value !== 0)
    .map(({ label, value }) => `${label} ${signed(value)}`);
  const defence = `${rules.set.defence.name} ${minus(spokenDefence(rules, defenceToCall(moment, blow)))}`;
  return ` (${defence}${added.length > 0 ? `, with ${listed(added)}` : ''})`;
}

function entryFor(moment: Moment, blow: Blow, choice: Choice, result: string, isHit: boolean): Entry {
  const { actor, attack } = blow;
  const { purpose, targets, label } = actionById(moment.rules, choice.actionId);
  const how = purpose === 'strike' ? attack.name : label;
  const harm = isHit && targets === 'foes' ? `, ${harmText(moment, blow, choice)}` : '';
  return {
    // What a player says has happened, has happened: out of turn or out of reach, it is logged as a ruling.
    command: {
      type: 'take-turn',
      fightId: moment.fightId,
      combatantId: actor.id,
      choice: { ...choice, isOverruled: true },
    },
    preview: `${actor.name} (${how}): ${result}${harm}`,
  };
}

function readCall(moment: Moment, { who, miss, hits, defence, damage, late, target }: Words): Entry {
  const actor = actorOf(moment, who);
  const victim = target ? findStanding(moment.fight, target) : null;
  if (victim?.combatant.sideId === actor.sideId && (!who || who === 'i'))
    refuse(`It is the turn of ${actor.name}. Begin with the name of whoever struck.`);
  if (damage && late)
    refuse(`Is ${damage} the ${moment.rules.set.defence.name}, or one of a mob? Put that word before it.`);
  const choice = choiceFor(moment, actor, victim);
  const blows = blowsFor(moment, actor, choice);
  const blow = blows[0] ?? refuse(`${actor.name} has nobody to strike.`);
  const dealt = damage ?? late;
  const called: Called = {
    ...(defence === undefined
      ? { hits: miss ? 0 : Number(hits ?? 1) }
      : { defence: spokenDefence(moment.rules, Number(defence)) }),
    ...(dealt === undefined ? {} : { damage: Number(dealt) }),
  };
  if ((called.hits ?? 0) > blows.length) refuseTooMany(actor, blows.length);

  const landed = called.hits ?? Number(cannotMiss(blow) || Number(called.defence) <= defenceToCall(moment, blow));
  const targets = victim?.member
    ? whoIs(victim.combatant, victim.member).name
    : listed([...new Set(blows.slice(0, landed || 1).map((each) => each.target.name))]);
  const result = `${landed === 0 ? 'a miss' : counted(landed, 'hit')} on ${targets}`;
  return entryFor(
    moment,
    blow,
    { ...choice, called },
    defence === undefined ? result : result + defenceText(moment, blow),
    landed > 0,
  );
}

/** Each target is given as many of the mob as its hits need. */
function readShares(moment: Moment, { who, shares = '', damage }: Words): Entry {
  const actor = actorOf(moment, who);
  const hitsOn = new Map<Combatant, number>();
  for (const [, hits, name = ''] of shares.matchAll(EACH_SHARE)) {
    const { combatant } = findStanding(moment.fight, name);
    hitsOn.set(combatant, (hitsOn.get(combatant) ?? 0) + Number(hits));
  }
  const onScreen = { ...choiceFor(moment, actor, null), isRandom: false };
  const blows = blowsFor(moment, actor, { ...onScreen, targetIds: [...hitsOn.keys()].map(({ id }) => id) });
  const blow = blows[0] ?? refuse(`${actor.name} has nobody to strike.`);
  const all = [...hitsOn].map(([{ id, name }, hits]) => ({ id, name, hits }));
  if (all.reduce((sum, { hits }) => sum + hits, 0) > blows.length) refuseTooMany(actor, blows.length);

  const attackers = strikerCount(moment, actor, blow.attack, blow.target);
  const targetIds = all.flatMap(({ id, hits }) =>
    Array<string>(Math.max(1, Math.ceil((hits * attackers) / blows.length))).fill(id),
  );
  if (targetIds.length > attackers)
    refuse(`${actor.name}: each strikes one target, so those hits need ${targetIds.length} attackers.`);
  const called: Called = {
    hitsOn: Object.fromEntries(all.map(({ id, hits }) => [id, hits])),
    ...(damage === undefined ? {} : { damage: Number(damage) }),
  };
  const result = listed(all.map(({ name, hits }) => `${counted(hits, 'hit')} on ${name}`));
  return entryFor(moment, blow, { ...onScreen, targetIds, called }, result, true);
}

/** The result of an attack. Null for any other words. */
function readAttack(moment: Moment, text: string): Entry | null {
  if (SEVERAL_DAMAGES.test(text))
    refuse('One "for" counts for every hit. Leave it out, and press Shift+Enter to type each die.');
  const call = (CALL_WITH_TARGET.exec(text) ?? CALL.exec(text))?.groups;
  const shared = SHARED_CALL.exec(text)?.groups;
  const hasSeveral = [...text.matchAll(EACH_SHARE)].length > 1;
  if (shared && (hasSeveral || !call)) return readShares(moment, shared);
  return call ? readCall(moment, withVictimFirst(moment, call)) : null;
}

const AMOUNT =
  /^(?<who>.+?)(?: ?(?<sign>[+-]) ?| (?<verb>takes|heals|for) | )(?<amount>\d*d\d+(?:[+-]\d+)?|\d+)(?: (?<soak>soak|slash|pierce|bludgeon)| (?<type>fire|cold|lightning|acid|gas|poison|holy|water))?$/;

/** Damage or healing that uses no turn: "goblin 3 -6", "Brenna +4". Null for any other words. */
function readAmount({ fight, fightId }: Moment, text: string): Entry | null {
  const words = AMOUNT.exec(text)?.groups;
  // Otherwise an attack that was not understood would be answered as an unknown name.
  if (!words || /\b(?:hits?|miss(?:es|ed)?)\b/.test(text)) return null;
  const { who = '', sign, verb, amount = '', soak, type } = words;
  const { combatant, member } = findNamed(fight, who);
  parseDice(amount);
  const isHealing = sign === '+' || verb === 'heals';
  const harmType = isHealing ? undefined : harmTypeSchema.safeParse(type).data;
  const effect: Effect = {
    targets: [{ combatantId: combatant.id, ...(member ? { memberNumber: member.number } : { count: 1 }) }],
    ...(isHealing ? { healing: amount } : { damage: amount }),
    ...(harmType && { harmType }),
    ...(soak && !isHealing ? { soak: damageTypeSchema.safeParse(soak).data ?? 'plain' } : {}),
  };
  const name =
    member || combatant.members.length === 1 ? whoIs(combatant, member).name : `The most wounded of ${combatant.name}`;
  const defences = harmType ? defencesAgainst(combatant, { facts: [harmType] }) : traitsOf(combatant, 'defence');
  const names = listed([...new Set(defences.map((each) => each.name))]);
  const untyped = soak ? 'less soak' : 'ignoring armour (add "soak" to count it)';
  const terms = harmType
    ? `as ${HARM_TYPES[harmType]}${names && `, before ${names}`}`
    : `${untyped}${names && ', past any defence'}`;
  return {
    command: { type: 'apply-effect', fightId, effect },
    preview: isHealing ? `${name} heals ${amount}` : `${name} takes ${amount}, ${terms}`,
  };
}

/** Reads what is called out at the table: "3 hits", "I hit DC 5 for 6", "goblin 3 -6", "Brenna +4". */
export function readEntry(moment: Moment, typed: string): Entry {
  const text = typed
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/[,.!]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ (?:points of damage|damage|dmg|points|hp)$/, '')
    .slice(0, 200);
  const entry = orRefusal(() => readAttack(moment, text) ?? readAmount(moment, text));
  if (entry) return typeof entry === 'string' ? { problem: entry } : entry;
  const defence = `${moment.rules.set.defence.name} ${spokenDefence(moment.rules, 5)}`;
  return { problem: `Try "3 hits", "${defence} for 6", "miss", "goblin 3 -6" or a name and "+4".` };
}
