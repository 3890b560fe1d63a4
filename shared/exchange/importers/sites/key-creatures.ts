/** The stat blocks in a key's rooms. A creature that many rooms print is made once. */
import { singularOf } from '../../../model/bestiary/plurals';
import type { RoomDraft } from '../../../play/importing/plan-sites';
import { findBlocks } from '../creatures/finding/find-blocks';
import { readBlocks } from '../creatures/format';
import type { StatBlock } from '../creatures/stat-block';
import type { Reading, Source } from '../reading';

const COUNTED =
  /(?:^|[.:!] |\n|\b(?:are|is|by|here) )(?:(?:\d*d?\d+|two|three|four|five|six|seven|eight|nine|ten|twelve) ((?:[\p{L}-]+ ){0,2}?[\p{L}-]+(?:[^su\s]s|men))\b|an? ((?:[\p{L}-]+ ){0,2}?[\p{L}-]+) (?=\p{L}+[^su\s]s\b))/giu;

/** "3 Ghouls", with a few words about them between it and their figures. */
const COUNTED_HEADING = /^\d*d?\d+ (\p{Lu}[\p{L} -]{1,40})$/gmu;

/** Figures often follow a whole sentence: "6 bog imps nest in the rafters. AC 7…" */
function named(block: StatBlock, text: string, hasNoName: boolean): StatBlock {
  if (!hasNoName && !block.isNameGuessed && block.name.split(' ').length < 3) return block;
  const before = text.slice(0, Math.max(0, text.indexOf(block.sourceText.split('\n')[1] ?? '')));
  const near = before.slice(Math.max(0, before.search(/[^.\n]*[.\n]*[^.\n]{0,2}$/) - 2));
  const headed = hasNoName ? [...before.matchAll(COUNTED_HEADING)] : [];
  const [, many, one] = [...headed, ...near.matchAll(COUNTED)].at(-1) ?? [];
  const name = many ? singularOf(many) : one;
  return name ? { ...block, name, isNameGuessed: hasNoName || !block.name.includes(name) } : block;
}

export function blocksIn(source: Source, text: string, line: number): StatBlock[] {
  if (!/\b(?:A?AC|HD|armou?r class|hit dice)\b/i.test(text)) return [];
  const name = `Creature on line ${line}`;
  // The rule keeps a line with commas from passing for a spreadsheet, and bullets keep a list from passing for a table.
  const blocks =
    findBlocks({ ...source, name, text: `---\n${text.replace(/^\d+(?:[-–]\d+)?[.):] /gm, '- ')}` })?.blocks ?? [];
  return blocks.map((block) => {
    // The words around it are about the room.
    const { description: _prose, ...fields } = block.fields;
    return named({ ...block, line, fields }, text.slice(0, 5000), block.name === name);
  });
}

const figuresOf = ({ fields }: StatBlock): string =>
  [fields.armourClass, fields.hitDice].map((figure) => /[\d½/+-]+/.exec(figure ?? '')?.[0]).join();

/** A namesake with other figures is named for its room, which is told so in `namesakes`. */
export function keyCreatures(source: Source, rooms: readonly RoomDraft[], others: readonly StatBlock[]): Reading {
  const kinds = new Map<string, Map<string, StatBlock>>();
  function add(block: StatBlock, room?: RoomDraft): void {
    const key = singularOf(block.name.toLowerCase());
    const variants = kinds.get(key) ?? new Map<string, StatBlock>();
    kinds.set(key, variants);
    const [[, usual = block] = []] = variants;
    const known = variants.get(figuresOf(block));
    const name = known?.name ?? (variants.size > 0 && room ? `${block.name} (room ${room.number})` : block.name);
    if (!known || Object.keys(block.fields).length > Object.keys(known.fields).length)
      variants.set(figuresOf(block), { ...block, name });
    if (room && name !== usual.name) room.namesakes = [...(room.namesakes ?? []), { said: usual.name, meant: name }];
  }
  for (const block of others) add(block);
  for (const room of rooms) for (const block of blocksIn(source, room.secret, room.line)) add(block, room);
  const blocks = [...kinds.values()].flatMap((variants) => [...variants.values()]);
  return readBlocks(source, { blocks, notes: [] });
}
