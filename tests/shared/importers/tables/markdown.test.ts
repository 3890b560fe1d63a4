import { describe, expect, it } from 'vitest';
import { imported, noted, outline } from './imported';

const read = (text: string): string[] => outline(imported(text, 'Note.md'));

describe('a Markdown note', () => {
  it('keeps the words of a cell, less emphasis, link targets and tags', () => {
    const table =
      '|**d2**|Result|\n|-|-|\n|**1**|*Fat* [eels](/a_(b) "c, d") \\| <b>pike</b> &amp; <name>|\n|2|[[Hags\\|Hag]]|';
    expect(read(`---\ntitle: x\n---\n# Fen\n${table}`)).toEqual(['Fen (d2): 1 Fat eels | pike & <name> / 2 Hag']);
  });

  it("turns Dice Roller's rolls and links into row markup", () => {
    const day = '# Day\n|`dice: 1d4`|Beast|\n|-|-|\n|1,3|`dice: 2d4` eels|\n|4|`dice: [[Note^Lair]]`|';
    expect(read(`${day}\n\n# Lairs\n- Cave\n- Hut\n\n^lair`)).toEqual([
      'Day (d4): 1-3 [2d4] eels / 4 [Lairs]',
      'Lairs (d2): 1 Cave / 2 Hut',
    ]);
  });

  it('reads digit dice with no false gaps', () => {
    const preview = imported('|dice: 1d4;1d4|Result|\n|-|-|\n|1;1-4|Eels|\n|2-4;1-4|Hag|', 'Note.md');
    expect(outline(preview)).toEqual(['Note (d44): 11-14 Eels / 21-24 Hag / 31-34 Hag / 41-44 Hag']);
    expect(preview.notes).toEqual([]);
  });

  it('finds the header under a blank one, and a second in the body', () => {
    expect(read('# Fen\n| | |\n|-|-|\n|d2|Day|\n|1|Eels|\n|2|Otter|\n|d2|Night|\n|1|Hag|\n|2|Wisp|')).toEqual([
      'Fen: Day (d2): 1 Eels / 2 Otter',
      'Fen: Night (d2): 1 Hag / 2 Wisp',
    ]);
  });

  it('makes a table of each column of dice', () => {
    expect(read('|Low: d2|High: d4|Find|\n|-|-|-|\n|1|1|Rope|\n||2-3|Gem|\n|2|4|Lamp|')).toEqual([
      'Note: Low (d2): 1 Rope / 2 Lamp',
      'Note: High (d4): 1 Rope / 2-3 Gem / 4 Lamp',
    ]);
  });

  it('makes a table of each row of rolls', () => {
    expect(read('|Ice|Holds|Breaks|\n|-|-|-|\n|Thin|01–40|41–00|\n|Thick|01–99|00|')).toEqual([
      'Note: Thin (d100): 1-40 Holds / 41-100 Breaks',
      'Note: Thick (d100): 1-99 Holds / 100 Breaks',
    ]);
  });

  it('reports a table that is not rolled on, and refuses a note with no other', () => {
    const lookup = '|Sky|Effect|\n|-|-|\n|Fair|None|\n|Foul|Slow|';
    expect(noted(imported(`${lookup}\n\n|d2|Sky|\n|-|-|\n|1|Fair|\n|2|Foul|`))).toEqual(['1 skipped']);
    expect(() => imported(lookup)).toThrow('none with a column of rolls');
  });
});
