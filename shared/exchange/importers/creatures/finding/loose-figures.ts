/** A module's stat line leaves some figures unlabelled, so they trail after another field's: "MV 12 2d4/2d4 F3". */
import type { Field } from '../labels';
import type { Fields } from '../stat-block';

/** Fields whose own value is a figure or a word or two. */
const SHORT: readonly Field[] = [
  'armourClass',
  'ascendingArmour',
  'hitDice',
  'hitPoints',
  'thac0',
  'attackBonus',
  'movement',
  'morale',
  'saves',
  'alignment',
  'experience',
  'size',
  'intelligence',
];

const SAVE = /[ ,;]{1,4}((?:F|C|T|MU?|D|E|H)\d{1,2}|NM|NH)(?=[ ,;]|$)/;
const FEET = /[ ,;]{1,4}(\d+0['’] ?\(\d+['’]\))/;
const DICE = /(?<=[ (])(?:\d[x×])?\d{0,2}d\d+|(?<=[ (])\d{1,2}[-–]\d{1,2}(?![\d'’"%])/g;
const NOT_AN_ATTACK =
  /\b(?:hp|hit points?|[cseg]p|coins?|gems?|rounds?|turns?|days?|feet|ft|appearing|number|lair|surprises?|tall|long$)\b/i;
const LEADS_TO_A_VALUE = /(?:\b(?:or|to|and|of|on|in|at|vs\.?)|[+→/×-]) ?$/;
const RATE = /^(?:fl|fly|flying|sw|swim|swimming|br|burrow|climb|web)\b/i;

/** Brackets and what they hold are blanked, so that each place in the text keeps its index. */
function outsideBrackets(text: string): string {
  return text.replace(/\([^()]*\)|\[[^[\]]*\]/g, (aside) => `(${'_'.repeat(aside.length - 2)})`);
}

/** Where an attack begins, if the value has one after its own figure. */
function attackIn(field: Field, value: string): number | null {
  const bare = outsideBrackets(value);
  for (const { 0: dice, index } of value.matchAll(DICE)) {
    const clause = Math.max(bare.lastIndexOf(', ', index), bare.lastIndexOf('; ', index));
    const start = clause < 0 ? 0 : clause + 2;
    const lead = value.slice(start, index);
    if (NOT_AN_ATTACK.test(value.slice(start).split(/[,;]/)[0] ?? '') || LEADS_TO_A_VALUE.test(lead)) continue;
    const isNamed = /^(?:\d ?[x×]? ?)?\p{L}[\p{L}' +/\d-]{1,30} ?\(?$/u.test(lead) && !RATE.test(lead);
    const maySpan = field === 'armourClass' || field === 'movement' || field === 'hitPoints' || field === 'hitDice';
    if (clause >= 0 && (isNamed || (lead === '' && (dice.includes('d') || maySpan)))) return start;
    if (bare[index] === '_' || !(dice.includes('d') || (maySpan && /[\d)'’"] $/.test(lead)))) continue;
    const name = /(?<=[\d)\]'’"*] )(?:\d )?(?!fl|sw|each)(?:\p{L}+ ){1,3}$/iu.exec(lead)?.[0] ?? '';
    return index - name.length;
  }
  return null;
}

const withoutStop = (text: string): string => text.replace(/[ ,;]{1,4}$/, '');

/** `last` is the field that ends the line, after which come the creature's powers. */
export function withLooseFiguresPlaced(printed: Fields, last: Field): Fields {
  const fields = { ...printed };
  const hosts = SHORT.filter((field) => fields[field]);
  const lift = (host: Field, pattern: RegExp, into: Field): void => {
    const value = fields[host] ?? '';
    const found = fields[into] === undefined ? pattern.exec(value) : null;
    if (!found || outsideBrackets(value)[found.index] === '_') return;
    fields[into] = found[1] ?? '';
    fields[host] = value.slice(0, found.index) + value.slice(found.index + found[0].length);
  };
  for (const host of [...hosts, 'attacks', 'damage', 'appearing'] as const) lift(host, SAVE, 'saves');
  for (const host of hosts) lift(host, FEET, 'movement');

  const powers: string[] = [];
  const hasDamage = (): boolean => Boolean(fields.damage) || /\d[d–-]\d|\bd\d|\(/.test(fields.attacks ?? '');
  const ending = fields[last] ?? '';
  const cut = /; (?!\d*d?\d+(?:[-–/ ]|$))/.exec(outsideBrackets(ending))?.index;
  if (cut !== undefined && [...SHORT, 'treasure', 'appearing'].includes(last)) {
    const clauses = ending.slice(cut + 2).split('; ');
    const isFigure = (clause: string): boolean =>
      (last === 'movement' && RATE.test(clause)) ||
      (!hasDamage() &&
        !hosts.some((host) => host !== last && attackIn(host, fields[host] ?? '') !== null) &&
        attackIn(last, `0; ${clause}`) === 3);
    powers.push(...clauses.filter((clause) => !isFigure(clause)));
    fields[last] = [ending.slice(0, cut), ...clauses.filter(isFigure)].join('; ');
  }
  for (const host of hosts) {
    const value = fields[host] ?? '';
    const start = hasDamage() ? null : attackIn(host, value);
    if (start === null) continue;
    const attack = value.slice(start);
    fields[fields.attacks || /^\d*d\d|^\d+[-–]\d/.test(attack) ? 'damage' : 'attacks'] = attack;
    fields[host] = withoutStop(value.slice(0, start));
  }
  if (powers.length > 0) fields.special = [fields.special ?? [], powers].flat().join('\n');
  return fields;
}

/** Fields that are kept as words, so that no reader would miss a figure which strayed into one. */
export function strayFigures(fields: Fields): string[] {
  return (['saves', 'alignment', 'size', 'intelligence', 'attackBonus'] as const).flatMap((field) =>
    outsideBrackets(fields[field] ?? '')
      .split(/[,;] /)
      .slice(field === 'alignment' ? 0 : 1)
      .filter((clause) => (field === 'alignment' ? /\d/ : /\dd\d|\d[-–]\d+$/).test(clause)),
  );
}
