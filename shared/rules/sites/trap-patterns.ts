/** The ready traps that a room's new one starts from. */
import type { PowerEffect } from '../../model/powers/effect';
import type { HarmType } from '../../model/powers/vocabulary';
import type { Trap } from '../../model/sites/site';

const ONE = { who: 'foes' } as const;
const ALL = { who: 'area', radiusYards: 3 } as const;

const harm = (dice: string, type?: HarmType): PowerEffect => ({ kind: 'harm', dice, ...(type && { type }) });

const forTurns = (condition: 'asleep' | 'blinded' | 'paralysed', amount: string): PowerEffect => ({
  kind: 'condition',
  condition,
  lasts: { amount, unit: 'turns' },
});

export const TRAP_PATTERNS = {
  pit: { name: 'Pit', reach: ONE, effects: [harm('1d6')] },
  'spiked-pit': { name: 'Spiked pit', reach: ONE, effects: [harm('1d6'), harm('1d6', 'pierce')] },
  dart: { name: 'Darts', reach: ONE, save: { threat: 'wand' }, effects: [harm('2d4', 'pierce')] },
  needle: {
    name: 'Poisoned needle',
    trigger: 'treasure',
    reach: ONE,
    save: { threat: 'poison' },
    effects: [{ kind: 'death' }],
  },
  blade: { name: 'Swinging blade', reach: ONE, save: { threat: 'paralysis' }, effects: [harm('1d8', 'slash')] },
  block: { name: 'Falling block', reach: ONE, save: { threat: 'petrification' }, effects: [harm('1d10', 'bludgeon')] },
  gas: { name: 'Choking gas', reach: ALL, save: { threat: 'poison' }, effects: [harm('1d6', 'gas')] },
  sleep: { name: 'Sleeping gas', reach: ALL, save: { threat: 'poison' }, effects: [forTurns('asleep', '1d6')] },
  fire: { name: 'Jet of flame', reach: ALL, save: { threat: 'breath', halves: true }, effects: [harm('2d6', 'fire')] },
  flash: { name: 'Blinding flash', reach: ALL, save: { threat: 'spell' }, effects: [forTurns('blinded', '1d8')] },
  other: { name: 'Trap', reach: ONE, effects: [] },
} satisfies Record<string, Omit<Trap, 'id' | 'state'>>;
