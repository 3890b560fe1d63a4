import rawTerrains from '@assets/content/terrains.json' with { type: 'json' };
import { Refusal } from '@shared/base/refusal';
import { typedNumber } from '@shared/base/text/typed-number';
import { checkImportSize } from '@shared/exchange/importers/decode';
import { contentsText } from '@shared/exchange/importers/describe-import';
import { type ImportRequest, type Preview, previewToAdditions } from '@shared/exchange/importers/read-import';
import { contentSchema } from '@shared/model/campaign/content';
import type { NewMap } from '@shared/model/map/new-map';
import { type FirstLand, landSchema, MOST_FIRST_HEXES_A_SIDE } from '@shared/play/campaign/own-campaign';
import { useMemo, useState } from 'react';
import { useWorker } from '../../workers/use-worker';
import type { Offered } from '../import-export/import-actions';

export interface LandForm extends Pick<NewMap, 'milesPerHex' | 'orientation' | 'climate'> {
  kind: FirstLand['kind'];
  columns: string;
  rows: string;
  seed: string;
  source: Offered | null;
  answers: Record<string, string>;
  /** Why the last file that was offered was not taken. */
  fileProblem: string | null;
}

export const freshSeed = (): string => String(Math.floor(Math.random() * 100_000));

const startWorker = (): Worker =>
  new Worker(new URL('../../workers/import-worker.ts', import.meta.url), { type: 'module' });

function importedLand(read: Preview | string): FirstLand | string {
  if (typeof read === 'string') return `This cannot be imported. ${read}`;
  if (read.maps.length > 0) return { kind: 'imported', additions: previewToAdditions(read) };
  return `This holds ${contentsText(read)}, but no map. Import it once the campaign is made.`;
}

function sheetLand({ columns, rows, seed, ...form }: LandForm): FirstLand | string {
  const typed = { columns: typedNumber(columns), rows: typedNumber(rows), seed: typedNumber(seed) };
  const { data, error } = landSchema.safeParse({ ...form, ...typed });
  if (data) return data;
  return error.issues[0]?.path[0] === 'seed'
    ? 'A seed is a whole number of up to nine digits.'
    : `Give 1 to ${MOST_FIRST_HEXES_A_SIDE} columns and rows. You can grow the map later.`;
}

export type Land = ReturnType<typeof useLand>;

/** The land's part of the form. `chosen` is the land, or why it cannot be had, or null while there is none yet. */
export function useLand() {
  const [terrains] = useState(() => contentSchema.shape.terrains.parse(rawTerrains));
  const [form, setForm] = useState<LandForm>(() => ({
    kind: 'generated',
    columns: '40',
    rows: '32',
    milesPerHex: 6,
    orientation: 'flat',
    climate: 'temperate',
    seed: freshSeed(),
    source: null,
    answers: {},
    fileProblem: null,
  }));
  const change = (changes: Partial<LandForm>): void => setForm((before) => ({ ...before, ...changes }));
  const { source, answers } = form;
  const request = useMemo(() => source && { ...source, terrains, answers }, [source, terrains, answers]);
  const { report, problem } = useWorker<ImportRequest, Preview | string>(startWorker, request);
  const read = report ?? problem;
  // An answer has the map read again, and its question must keep the focus meanwhile.
  const [last, setLast] = useState({ source, read });
  if (read !== null && read !== last.read) setLast({ source, read });
  const shown = last.source === source ? last.read : null;

  const chosen = useMemo(
    () => (form.kind === 'imported' ? (form.fileProblem ?? (read && importedLand(read))) : sheetLand(form)),
    [form, read],
  );

  const offer = (offered: Offered): void =>
    change({ kind: 'imported', source: offered, answers: {}, fileProblem: null });

  async function offerFile(file: File): Promise<void> {
    try {
      checkImportSize(file.size);
      offer({ fileName: file.name, content: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      const cause = error instanceof Refusal ? error.message : 'It could not be read, or is a folder.';
      change({ kind: 'imported', source: null, fileProblem: `${file.name} cannot be imported. ${cause}` });
    }
  }

  return { terrains, form, change, chosen, preview: typeof shown === 'string' ? null : shown, offer, offerFile };
}
