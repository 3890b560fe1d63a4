import { emptyReading, type Format, type Reading, type Source } from '../reading';
import { blockToDraft } from './block-to-draft';
import { chooseLayouts } from './choose-layouts';
import { findBlocks } from './finding/find-blocks';
import { LAYOUTS, layoutText } from './layouts';
import { Remarks, type StatBlock } from './stat-block';
import { tidyFields } from './tidy-fields';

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
    return { block, fields, remark };
  });
  const all = entries.map(({ fields }) => fields);
  const layouts = chooseLayouts(source, reading, all);
  const expected = (['movement', 'morale'] as const).filter(
    (field) => all.filter((fields) => fields[field]).length >= all.length * 0.9,
  );

  reading.creatures = entries.map(({ block, fields, remark }, index) => {
    const layout = layouts[index] ?? LAYOUTS[0];
    remark('assumed', `read as ${layoutText(layout)}.`);
    return blockToDraft(block, fields, { layout, expected, terrains: source.terrains, spells: source.spells, remark });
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
