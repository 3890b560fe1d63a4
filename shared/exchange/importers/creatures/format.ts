import { ask, emptyReading, type Format, type Reading, type Source } from '../reading';
import { blockToDraft } from './block-to-draft';
import { askAscendingFrom, printedArmour } from './figures/armour';
import { findBlocks } from './finding/find-blocks';
import { type Dialect, type Fields, Remarks, type StatBlock } from './stat-block';
import { tidyFields } from './tidy-fields';

const ADVANCED_FIELDS = [
  'specialAttacks',
  'specialDefences',
  'magicResistance',
  'intelligence',
  'size',
  'frequency',
] as const;

/** Null when nothing in the block gives it away. The surest signs come first. */
function dialectOf(fields: Fields): Dialect | null {
  const { morale = '', movement = '', alignment = '', armourClass = '' } = fields;
  const rating = Number.parseInt(morale, 10);
  if ((rating > 12 && rating <= 20) || /^[a-z ]+\(\d+(?:-\d+)?\)|^\d+-\d+$/i.test(morale)) return 'advanced';
  if (/\d'? ?\(\d+'\)|\d0 ?\(\d+\)/.test(movement) || armourClass.includes('[') || (fields.saves && morale))
    return 'basic';
  if (printedArmour(fields).value === 10 || /\d"/.test(movement)) return 'advanced';
  if (/^(?:[LNC][GE]|[LC]N)\b|good|evil/i.test(alignment) || ADVANCED_FIELDS.some((field) => fields[field]))
    return 'advanced';
  if (fields.saves) return 'basic';
  const hasAdvancedRate = /\b(?:Fl|Sw|Br|Cl|Jp) \d{1,2}(?![\d'])/.test(movement);
  return hasAdvancedRate || (fields.thac0 && /^\d{1,2}(?![\d'])/.test(movement)) ? 'advanced' : null;
}

/** "MV 9". The Basic books count feet, which come in tens. OD&D has it too, so it is no proof. */
function hasBareMovement({ movement = '' }: Fields): boolean {
  return /^[1-4]?[1-9](?![\d']| ?f(?:ee)?t)/.test(movement);
}

/** The dialects differ only in morale, in the worst armour classes and in which of two numbers appears. */
function dependsOnDialect(fields: Fields): boolean {
  return Boolean(fields.morale || printedArmour(fields).value === 9 || fields.appearing?.includes('('));
}

const QUESTION = {
  id: 'dialect',
  heading: 'Rules',
  label: 'The stat blocks are written for',
  options: [
    { id: 'basic', label: 'Basic, OSE or OD&D: unarmoured 9, morale on 2d6' },
    { id: 'advanced', label: 'AD&D: unarmoured 10, morale on 2d10' },
  ],
};

/** For the blocks that show no dialect. They are taken to be like their neighbours, and failing that it is asked. */
function usualDialect(source: Source, reading: Reading, all: readonly Fields[]): Dialect {
  const shown = all.map(dialectOf);
  const countOf = (dialect: Dialect): number => shown.filter((each) => each === dialect).length;
  const lead = countOf('advanced') - countOf('basic');
  if (lead !== 0) return lead > 0 ? 'advanced' : 'basic';
  const silent = all.filter((_, index) => shown[index] === null);
  const guess = silent.filter(hasBareMovement).length * 2 > silent.length ? 'advanced' : 'basic';
  const answer = silent.some(dependsOnDialect) ? ask(source, reading, QUESTION, guess) : guess;
  return answer === 'advanced' ? 'advanced' : 'basic';
}

const DIALECT_NOTES: Record<Dialect, string> = {
  basic: 'read in the Basic manner: unarmoured is AC 9, and morale on 2d6 is moved to 2d10 at equal odds.',
  advanced: 'read in the AD&D manner: unarmoured is AC 10, and morale is on 2d10.',
};

/** The one reader of figures, wherever the blocks were found. */
export function readBlocks(source: Source, found: { blocks: StatBlock[]; notes: Reading['notes'] }): Reading {
  const reading = emptyReading();
  const remarks = new Remarks();
  const entries = found.blocks.map((written) => {
    const block = {
      ...written,
      name: written.name.normalize().slice(0, 200).replace(/\s+/g, ' ').trim() || source.name,
    };
    const remark = remarks.about(block);
    const fields = tidyFields(block.fields, remark);
    return { block, fields, remark, dialect: dialectOf(fields) };
  });
  const allFields = entries.map(({ fields }) => fields);
  const ascendingFrom = askAscendingFrom(source, reading, allFields);
  const usual = usualDialect(source, reading, allFields);

  reading.creatures = entries.map(({ block, fields, remark, dialect }) => {
    remark('assumed', DIALECT_NOTES[dialect ?? usual]);
    return blockToDraft(block, fields, {
      dialect: dialect ?? usual,
      ascendingFrom,
      terrains: source.terrains,
      spells: source.spells,
      remark,
    });
  });
  reading.notes = [...found.notes, ...remarks.notes(entries.length)].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return reading;
}

export const creaturesFormat: Format = {
  name: 'stat blocks',
  read(source) {
    const found = findBlocks(source);
    return found && readBlocks(source, found);
  },
};
