import { rectangleOfHexes } from '../../model/map/extent';
import type { NewMap } from '../../model/map/new-map';
import { generateLand, type Land, type LandStage } from '../../rules/map/generate/generate-land';

export type LandJob = NewMap & { seed: number };

export interface LandReport {
  stage: LandStage;
  /** Once it is made. */
  land?: Land;
}

export function makeLand(job: LandJob, tell: (report: LandReport) => void): void {
  const hexes = rectangleOfHexes(job, job.scale, job.orientation);
  tell({ stage: 'names', land: generateLand({ ...job, hexes }, (stage) => tell({ stage })) });
}
