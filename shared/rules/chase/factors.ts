/** What counts in a team's favour, and whether the roster, bestiary and terrain suggest it. */

import type { Modifier } from '../../base/dice/roll';
import type { Land, Pursuit, Role, Team } from '../../model/chase/chase';
import type { Combatant } from '../../model/combat/fight';
import type { Character } from '../../model/party/character';
import { characterOf, creatureOf, hasSkill } from '../combat/combatants/sheets';
import { rateText } from '../combat/speech';
import { EVASION } from './evasion';
import { type ChaseState, opposite, paceOf, runnersOf } from './runners';

export const MOVEMENT_PER_POINT = 3;
export const AGILE_DEXTERITY = 16;

const GUIDING_SKILLS = /local|survival|guide/i;
const RUNNING_SKILLS = /acrobat|tumbling|running|jumping/i;

const HOMELANDS: Partial<Record<Character['race'], Land['kind'][]>> = {
  elf: ['forest'],
  dwarf: ['hills', 'mountains'],
  gnome: ['hills'],
};

/** A native gets one of the two bonuses for ground: a thinking one knows it, and a beast is adapted to it. */
function isNative(runner: Combatant, land: Land, kind: 'thinker' | 'beast'): boolean {
  const creature = creatureOf(runner);
  if (!creature?.terrainIds.includes(land.terrainId)) return false;
  return ['mindless', 'animal'].includes(creature.intelligence) === (kind === 'beast');
}

function isAdapted(runner: Combatant, land: Land): boolean {
  const character = characterOf(runner);
  if (!character) return isNative(runner, land, 'beast');
  return HOMELANDS[character.race]?.includes(land.kind) ?? false;
}

function isAgile(runner: Combatant): boolean {
  return (characterOf(runner)?.abilities.dexterity ?? 0) >= AGILE_DEXTERITY;
}

interface Advantage extends Modifier {
  id: string;
  explanation: string;
  holds(runners: Combatant[], land: Land): boolean;
}

export const ADVANTAGES: readonly Advantage[] = [
  {
    id: 'ground',
    label: 'Knows the ground',
    value: 2,
    explanation: 'Proposed when one of them is a thinking native of this terrain, or has survival or local lore.',
    holds: (runners, land) => runners.some((each) => isNative(each, land, 'thinker') || hasSkill(each, GUIDING_SKILLS)),
  },
  {
    id: 'adapted',
    label: 'Adapted to the terrain',
    value: 2,
    explanation: 'Proposed when all of them are beasts of this terrain, or demihumans in their homeland.',
    holds: (runners, land) => runners.every((each) => isAdapted(each, land)),
  },
  {
    id: 'agile',
    label: 'Exceptionally agile',
    value: 1,
    explanation: `Proposed when all of them have Dexterity ${AGILE_DEXTERITY} or more.`,
    holds: (runners) => runners.every(isAgile),
  },
  {
    id: 'skill',
    label: 'A useful skill',
    value: 1,
    explanation: 'Proposed when all of them have acrobatics, tumbling, running or jumping.',
    holds: (runners) => runners.every((each) => hasSkill(each, RUNNING_SKILLS)),
  },
];

/** A modifier that the referee can switch. */
export interface Factor extends Modifier {
  id: string;
  explanation: string;
  isOn: boolean;
}

export const STUMBLE_FACTOR_ID = 'stumble';

function speedBonus(pace: number, rivalPace: number): number {
  return Math.max(0, Math.floor((pace - rivalPace) / MOVEMENT_PER_POINT));
}

/** A team loses time once, however many of it stumbled. */
function stumbleFactors(runners: Combatant[], { stumbles }: Team): Factor[] {
  const counted = stumbles.filter(({ runnerId }) => runners.some(({ id }) => id === runnerId));
  const [worst] = counted.sort((a, b) => a.value - b.value);
  if (!worst) return [];
  const explanation = `${worst.obstacle}. It costs the next roll only.`;
  return [{ id: STUMBLE_FACTOR_ID, label: 'Stumbled', value: worst.value, explanation, isOn: true }];
}

function pacesText({ rules: { set } }: ChaseState, pace: number, rivalPace: number): string {
  return `MV ${rateText(set.speech, pace)} against ${rateText(set.speech, rivalPace)}`;
}

function trackFactors(state: ChaseState, pursuit: Pursuit, role: Role): Factor[] {
  const runners = runnersOf(state, pursuit[role]);
  const [pace, rivalPace] = [paceOf(state, pursuit[role]), paceOf(state, pursuit[opposite(role)])];
  const value = speedBonus(pace, rivalPace);
  const { speech } = state.rules.set;
  const explanation = `${pacesText(state, pace, rivalPace)}: +1 for each full ${speech.movesInFeet ? rateText(speech, MOVEMENT_PER_POINT) : `${MOVEMENT_PER_POINT} points`}.`;
  return [
    ...(value > 0 ? [{ id: 'faster', label: 'Faster', value, explanation, isOn: true }] : []),
    ...ADVANTAGES.map(({ holds, ...advantage }) => ({ ...advantage, isOn: holds(runners, state.chase.land) })),
    ...stumbleFactors(runners, pursuit[role]),
  ];
}

export const SURPRISE_FACTOR_ID = 'surprise';

function surpriseFactor({ fight, chase }: ChaseState, role: Role): Factor {
  const isSurprised = (who: Role): boolean =>
    fight.sides.some((side) => side.isSurprised && (side.id === chase.quarrySideId) === (who === 'quarry'));
  return {
    id: SURPRISE_FACTOR_ID,
    label: 'Has surprise',
    value: 100,
    explanation: 'Before any fight, a side that surprises the other always gets away, or always catches it.',
    isOn: fight.round <= chase.roundsRun && isSurprised(opposite(role)) && !isSurprised(role),
  };
}

/** In percentage points, each in favour of the team that has it. */
function evasionFactors(state: ChaseState, pursuit: Pursuit, role: Role): Factor[] {
  const [pace, rivalPace] = [paceOf(state, pursuit[role]), paceOf(state, pursuit[opposite(role)])];
  const speed: Factor = {
    id: 'twice-as-fast',
    label: 'Twice as fast',
    value: EVASION.twiceAsFast,
    explanation: `${pacesText(state, pace, rivalPace)}.`,
    isOn: pace > 0 && pace >= 2 * rivalPace,
  };
  const own = state.rules.set.evasion && [speed, surpriseFactor(state, role)];
  if (role === 'pursuers') {
    if (own) return own;
    const explanation = 'The pursuers have scouts out.';
    return [speed, { id: 'scouts', label: 'Scouts', value: EVASION.scouts, explanation, isOn: false }];
  }
  const isOn = ['forest', 'jungle'].includes(state.chase.land.kind);
  return [
    ...(own ?? [speed]),
    { id: 'woods', label: 'Woods', value: EVASION.woods, explanation: 'Forest or jungle.', isOn },
  ];
}

const FACTORS_BY_METHOD = { track: trackFactors, evasion: evasionFactors, 'faster-wins': (): Factor[] => [] };

export function factorsOf(state: ChaseState, pursuit: Pursuit, role: Role): Factor[] {
  const proposed = FACTORS_BY_METHOD[state.chase.options.method](state, pursuit, role);
  return proposed.map((factor) => ({ ...factor, isOn: pursuit[role].switches[factor.id] ?? factor.isOn }));
}

export function modifiersOf(state: ChaseState, pursuit: Pursuit, role: Role): Modifier[] {
  const factors = factorsOf(state, pursuit, role).filter(({ isOn }) => isOn);
  return [...factors.map(({ label, value }) => ({ label, value })), ...pursuit[role].modifiers];
}
