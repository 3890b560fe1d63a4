import { type Dice, REFEREE } from '../../base/dice/dice';
import { isNight } from '../../model/calendar/clock';
import { formOf } from '../../model/powers/power';
import { atLevel, SECONDS_IN } from '../../model/powers/scaled';
import { spotIn } from '../../model/sites/delve';
import type { Light } from '../../model/sites/upkeep';
import type { World } from '../../model/world/world';
import type { Use } from '../combat/powers/reach';
import type { Rules } from '../combat/rule-set';

export function burningLights({ party }: Pick<World, 'party'>): Light[] {
  return (party.lights ?? []).filter(({ minutesLeft }) => minutesLeft === undefined);
}

/** Whether the party can see where it is with no light of its own. Outside a site, it always can. */
export function isLitAnyway(world: Pick<World, 'party' | 'sites' | 'minute'>): boolean {
  if (!world.party.delve) return true;
  const { lit } = spotIn(world, world.party.delve).level;
  return lit === 'always' || (lit === 'by-day' && !isNight(world.minute));
}

/** `carriedFeet` is the reach of a light that gives the party away: 0 with none, or where none is needed. */
export function lightAround(world: Pick<World, 'party' | 'sites' | 'minute'>): {
  isDark: boolean;
  carriedFeet: number;
} {
  if (isLitAnyway(world)) return { isDark: false, carriedFeet: 0 };
  const carriedFeet = Math.max(0, ...burningLights(world).map(({ feet }) => feet));
  return { isDark: carriedFeet === 0, carriedFeet };
}

const [LESSER, CONTINUAL] = [
  { basic: 15, advanced: 20 },
  { basic: 30, advanced: 60 },
];
const FEET_BY_SPELL = {
  light: LESSER,
  'light-mage': LESSER,
  'continual-light': CONTINUAL,
  'continual-light-mage': CONTINUAL,
};

/** How far a spell, scroll or wand lights when it is aimed at nobody; null for one that gives no light. */
export function spellLightFeet({ spells }: Pick<World, 'spells'>, rules: Rules, { deed }: Use): number | null {
  const { edition } = rules.set.magic;
  const found = Object.entries(FEET_BY_SPELL).find(([id]) => spells[id] && formOf(spells[id], edition) === deed);
  return found ? found[1][edition] : null;
}

/** It lights for as long as it would blind. Null is for ever. */
export function spellLightMinutes(rules: Rules, dice: Dice, { name, deed, level }: Use): number | null {
  const [lasts] = deed.effects.flatMap((effect) => (effect.kind === 'condition' && effect.lasts) || []);
  if (!lasts) return null;
  const purpose = `${name}: ${lasts.unit}`;
  const { total } = dice.roll({ kind: 'light', purpose, roller: REFEREE, dice: atLevel(lasts.amount, level) });
  return Math.max(
    1,
    Math.ceil((total * (lasts.unit === 'rounds' ? rules.set.roundSeconds : SECONDS_IN[lasts.unit])) / 60),
  );
}
