import type { Speech } from '../../rules/combat/speech';
import { BASIC_SPEECH } from '../basic/speech';

export const speech: Speech = {
  ...BASIC_SPEECH,
  names: { ...BASIC_SPEECH.names, halberd: 'Pole arm', crossbow: 'Crossbow' },
  lacks: { ...BASIC_SPEECH.lacks, pollaxe: 'halberd', pike: 'halberd', 'heavy-crossbow': 'crossbow' },
};
