import type { FightRecord } from '../../model/combat/fight-record';

/** In any of the styles: 0412, 4.12 or D12. */
const HEX_NUMBER = String.raw`(?:-?\d+\.-?\d+|-?\d\d-?\d\d(?:\d\d)?|[A-Z]{1,3}-?\d+)`;
const LEAD = String.raw`(?:(?:[Aa]t|[Ii]n|[Nn]ear) (?:(?:[\d.]+-mile )?[Hh]ex )?|[Hh]ex )`;

/** "20 goblins" for "20 goblins at 2516". The fight's own hex goes wherever it stands, and any other after "at" or "hex". */
export function nameWithoutHex({ name, hexLabel }: Pick<FightRecord, 'name' | 'hexLabel'>): string {
  const ownHex = hexLabel?.replaceAll('.', String.raw`\.`);
  const mention = [`${LEAD}${HEX_NUMBER}`, ...(ownHex ? [ownHex] : [])].join('|');
  const rest = name.replace(new RegExp(String.raw`[\s,]*(?<!\w)(?:${mention})(?!\w)`, 'g'), '');
  return rest.replace(/\s*\(\)|^[\s,:]+/g, '').trim() || 'A fight';
}
