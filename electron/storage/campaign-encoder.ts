import type { Campaign } from '@shared/campaign/campaign';

const COLLECTIONS: ReadonlySet<string> = new Set<keyof Campaign>([
  'characters',
  'creatures',
  'tables',
  'terrains',
  'maps',
  'encounters',
  'threads',
  'bands',
  'fights',
]);

export const JOURNAL_BLOCK_SIZE = 250;

const LINE_BREAK = Buffer.from('\n');
const NEXT_LINE = Buffer.from(',\n');

/** Bytes, with the objects that they were made from. */
interface Encoded {
  sources: readonly unknown[];
  bytes: Buffer;
}

/**
 * Writes a campaign as JSON with one record a line. Campaigns are never changed in place, so a record that is the
 * same object as last time has the same bytes, and a save costs only what changed.
 */
export class CampaignEncoder {
  #previous = new Map<string, Encoded>();
  #current = new Map<string, Encoded>();

  encode(campaign: Campaign): Buffer[] {
    this.#previous = this.#current;
    this.#current = new Map();
    const fields = Object.entries(campaign).filter(([, value]) => value !== undefined);
    const chunks = fields.flatMap(([field, value], index) => [
      Buffer.from(`${index === 0 ? '{' : ','}\n  ${JSON.stringify(field)}: `),
      ...this.#encodeField(field, value),
    ]);
    return [...chunks, Buffer.from('\n}\n')];
  }

  #encodeField(field: string, value: unknown): Buffer[] {
    if (field === 'journal') return bracketed('[', this.#encodeJournal(value as unknown[]), ']');
    if (!COLLECTIONS.has(field)) return [this.#reuse(field, [value], () => JSON.stringify(value))];
    const lines = Object.entries(value as object).map(([id, record]) =>
      this.#reuse(`${field}.${id}`, [record], () => `    ${JSON.stringify(id)}: ${JSON.stringify(record)}`),
    );
    return bracketed('{', lines, '}');
  }

  #encodeJournal(journal: readonly unknown[]): Buffer[] {
    const blocks: Buffer[] = [];
    for (let start = 0; start < journal.length; start += JOURNAL_BLOCK_SIZE) {
      const entries = journal.slice(start, start + JOURNAL_BLOCK_SIZE);
      const write = () => entries.map((entry) => `    ${JSON.stringify(entry)}`).join(',\n');
      blocks.push(this.#reuse(`journal.${start}`, entries, write));
    }
    return blocks;
  }

  #reuse(key: string, sources: readonly unknown[], write: () => string): Buffer {
    const known = this.#previous.get(key);
    const isUnchanged =
      known?.sources.length === sources.length && known.sources.every((source, index) => source === sources[index]);
    const encoded = isUnchanged ? known : { sources, bytes: Buffer.from(write()) };
    this.#current.set(key, encoded);
    return encoded.bytes;
  }
}

function bracketed(opening: string, lines: readonly Buffer[], closing: string): Buffer[] {
  if (lines.length === 0) return [Buffer.from(opening + closing)];
  const body = lines.flatMap((line, index) => [index === 0 ? LINE_BREAK : NEXT_LINE, line]);
  return [Buffer.from(opening), ...body, Buffer.from(`\n  ${closing}`)];
}
