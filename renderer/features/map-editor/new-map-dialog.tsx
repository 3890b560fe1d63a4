import { idsOf } from '@shared/base/fields';
import type { Orientation } from '@shared/base/hex/layout';
import { LOCAL_HEXES_ACROSS_REGION, type Scale } from '@shared/base/hex/region';
import { typedNumber } from '@shared/base/text/typed-number';
import type { Campaign } from '@shared/model/campaign/campaign';
import { mostHexesASide } from '@shared/model/map/extent';
import type { HexMap } from '@shared/model/map/hex-map';
import { MILES_PER_HEX, nearestTerrainId, newMapSchema } from '@shared/model/map/new-map';
import type { LandJob, LandReport } from '@shared/play/map/make-land';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type { z } from 'zod';
import { PlainButton } from '../../components/action-button';
import { CaptionedSegments, CaptionedSelect, namesToOptions } from '../../components/choice-controls';
import { DeskDialog, FormDialog } from '../../components/desk-dialog';
import { FormField, Problem } from '../../components/form';
import { Progress } from '../../components/meter';
import { attempt } from '../../store/campaign-store';
import { useWorker } from '../../workers/use-worker';
import { nextIdOf } from './editor';
import { CLIMATES, ORIENTATIONS, terrainOptions } from './fields';

const STAGE_NAMES: Record<LandReport['stage'], string> = {
  relief: 'Raising the hills…',
  waters: 'Running the rivers…',
  cover: 'Growing the forests…',
  towns: 'Founding the towns…',
  roads: 'Laying the roads…',
  names: 'Naming the places…',
};

const STAGES = idsOf(STAGE_NAMES);

const startWorker = (): Worker =>
  new Worker(new URL('../../workers/land-worker.ts', import.meta.url), { type: 'module' });

interface GeneratingDialogProps {
  job: LandJob;
  /** Returns why the map cannot be added, or null. */
  onLand(land: LandReport['land']): string | null;
  onCancel(): void;
}

function GeneratingDialog({ job, onLand, onCancel }: GeneratingDialogProps): ReactElement {
  const { report, problem } = useWorker<LandJob, LandReport>(startWorker, job);
  const [refusal, setRefusal] = useState<string | null>(null);
  const deliver = useEffectEvent((land: LandReport['land']) => setRefusal(onLand(land)));
  useEffect(() => {
    if (report?.land) deliver(report.land);
  }, [report]);

  const stage = report?.stage ?? 'relief';
  const failure = refusal ?? (problem && `The land could not be generated. ${problem}`);
  return (
    <DeskDialog label="Generating" className="form-dialog" onClose={onCancel}>
      <div>
        <h2>{job.name}</h2>
        {!failure && <Progress text={STAGE_NAMES[stage]} done={(STAGES.indexOf(stage) + 0.5) / STAGES.length} />}
        <footer className="row">
          <PlainButton label="Cancel" keyName="Esc" onClick={onCancel} />
          <Problem text={failure} />
        </footer>
      </div>
    </DeskDialog>
  );
}

const USUAL_SIZES = { local: { columns: '48', rows: '36' }, region: { columns: '20', rows: '15' } };
/** Past this many local hexes, generating would hold up the window. */
const MOST_HEXES_MADE_AT_ONCE = 10_000;
const LANDS = namesToOptions({ generated: 'Generated', blank: 'Blank' });

interface Props {
  campaign: Campaign;
  onMade(mapId: string): void;
  onClose(): void;
}

export function NewMapDialog({ campaign, onMade, onClose }: Props): ReactElement {
  const [name, setName] = useState('New map');
  const [scale, setScale] = useState<Scale>('local');
  const [typedSize, setTypedSize] = useState<{ columns?: string; rows?: string }>({});
  const [milesPerHex, setMilesPerHex] = useState<(typeof MILES_PER_HEX)[number]>(6);
  const [orientation, setOrientation] = useState<Orientation>('flat');
  const [climate, setClimate] = useState<HexMap['climate']>('temperate');
  const [land, setLand] = useState<'generated' | 'blank'>('generated');
  const [seed, setSeed] = useState(() => String(Math.floor(Math.random() * 100_000)));
  const [terrainId, setTerrainId] = useState(() => nearestTerrainId(campaign.terrains, 'plains'));
  const { columns, rows } = { ...USUAL_SIZES[scale], ...typedSize };
  const most = mostHexesASide(scale);
  const localHexes =
    typedNumber(columns) * typedNumber(rows) * (scale === 'region' ? LOCAL_HEXES_ACROSS_REGION ** 2 : 1);
  const [job, setJob] = useState<LandJob | null>(null);

  function add(
    choices: z.input<typeof newMapSchema> & Pick<LandReport, 'land'> & { terrainId?: string },
  ): string | null {
    const refusal = attempt({ type: 'add-map', ...choices });
    if (refusal) return refusal;
    onMade(nextIdOf(campaign, 'map'));
    onClose();
    return null;
  }

  function make(): string | null {
    const choices = {
      name: name.trim(),
      scale,
      columns: typedNumber(columns),
      rows: typedNumber(rows),
      milesPerHex,
      orientation,
      climate,
      ...(land === 'generated' ? { seed: typedNumber(seed) } : { terrainId }),
    };
    const { data } = newMapSchema.safeParse(choices);
    const isSlow = data && localHexes > MOST_HEXES_MADE_AT_ONCE && Math.max(data.columns, data.rows) <= most;
    if (!isSlow || data.seed === undefined) return add(choices);
    setJob({ ...data, seed: data.seed });
    return null;
  }

  if (job)
    return <GeneratingDialog job={job} onLand={(made) => add({ ...job, land: made })} onCancel={() => setJob(null)} />;

  return (
    <FormDialog label="New map" submitLabel="Make the map" staysOpen onSubmit={make} onClose={onClose}>
      <div className="row fields">
        <FormField label="Name" value={name} onChange={setName} hasFocusAtFirst />
        <CaptionedSelect label="Climate" value={climate} options={CLIMATES} onChange={(id) => setClimate(id)} />
      </div>
      <div className="row fields">
        <CaptionedSegments
          label="Made in hexes of"
          value={scale}
          options={namesToOptions({
            local: `${milesPerHex} miles`,
            region: `${milesPerHex * LOCAL_HEXES_ACROSS_REGION} miles`,
          })}
          onChange={(id) => setScale(id)}
        />
        <CaptionedSegments
          label="Miles a local hex"
          value={String(milesPerHex)}
          options={MILES_PER_HEX.map((miles) => ({ id: String(miles), label: String(miles) }))}
          onChange={(id) => setMilesPerHex(MILES_PER_HEX.find((miles) => String(miles) === id) ?? milesPerHex)}
        />
        <CaptionedSegments
          label="Hex tops"
          value={orientation}
          options={ORIENTATIONS}
          onChange={(id) => setOrientation(id)}
        />
      </div>
      <div className="row fields">
        <FormField
          label="Columns"
          width={72}
          value={columns}
          onChange={(text) => setTypedSize({ columns: text, rows })}
        />
        <FormField label="Rows" width={72} value={rows} onChange={(text) => setTypedSize({ columns, rows: text })} />
        <small className="beside-fields">
          Up to {most} × {most}. You can grow it later.
        </small>
      </div>
      <div className="row fields">
        <CaptionedSegments label="Land" value={land} options={LANDS} onChange={(id) => setLand(id)} />
        {land === 'generated' ? (
          <>
            <FormField label="Seed" width={100} value={seed} onChange={setSeed} />
            <small className="beside-fields">The same seed makes the same land.</small>
          </>
        ) : (
          <CaptionedSelect
            label="Terrain"
            value={terrainId}
            options={terrainOptions(campaign)}
            onChange={setTerrainId}
          />
        )}
      </div>
    </FormDialog>
  );
}
