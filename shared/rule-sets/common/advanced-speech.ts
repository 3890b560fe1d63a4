import type { Speech } from '../../rules/combat/speech';

export const ADVANCED_SPEECH: Speech = {
  names: {
    'padded-jack': 'Padded',
    'plated-mail': 'Plate mail',
    parma: 'Small shield',
    heater: 'Medium shield',
    scutum: 'Body shield',
    'light-bow': 'Short bow',
    crossbow: 'Light crossbow',
  },
  lacks: { kite: 'heater', 'battle-hammer': 'morning-star', pollaxe: 'halberd', 'regular-bow': 'light-bow' },
  has: ['specialists', 'exceptional-strength', 'casting-time'],
  lengths: { range: 'yards', area: 'feet' },
  movesInFeet: false,
  unarmoured: 10,
};
