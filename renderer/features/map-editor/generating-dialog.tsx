import { idsOf } from '@shared/base/fields';
import type { LandJob, LandReport } from '@shared/play/map/make-land';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { DeskDialog } from '../../components/desk-dialog';
import { Problem } from '../../components/problem';
import { Progress } from '../../components/progress';
import { useWorker } from '../../workers/use-worker';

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

interface Props {
  job: LandJob;
  /** Returns why the map cannot be added, or null. */
  onLand(land: LandReport['land']): string | null;
  onCancel(): void;
}

export function GeneratingDialog({ job, onLand, onCancel }: Props): ReactElement {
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
          <button type="button" className="button" onClick={onCancel}>
            Cancel <kbd aria-hidden>Esc</kbd>
          </button>
          <Problem text={failure} />
        </footer>
      </div>
    </DeskDialog>
  );
}
