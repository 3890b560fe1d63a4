/** The six stages between the pursuers and their quarry. */

export const STAGES = ['close-contact', 'point-blank', 'short', 'medium', 'long', 'outrun'] as const;
export type Stage = (typeof STAGES)[number];

export const STAGE_NAMES: Record<Stage, string> = {
  'close-contact': 'Close contact',
  'point-blank': 'Point blank',
  short: 'Short',
  medium: 'Medium',
  long: 'Long',
  outrun: 'Outrun',
};

const STAGE_ATTACKS: Record<Stage, string> = {
  'close-contact': 'melee, overbear',
  'point-blank': 'specialists; else short',
  short: 'short range',
  medium: 'medium range',
  long: 'long range',
  outrun: 'the chase is over',
};

export function stageAttacks(stage: Stage, hasSpecialists: boolean): string {
  return STAGE_ATTACKS[stage === 'point-blank' && !hasSpecialists ? 'short' : stage];
}

/** The farthest that each stage stands for, where a chase meets the measured ground of a fight. */
export const STAGE_YARDS: Record<Stage, number> = {
  'close-contact': 0,
  'point-blank': 10,
  short: 50,
  medium: 100,
  long: 150,
  outrun: 200,
};

export const CHASE_DIE_SIDES = 10;
export const CHASE_DIE = `d${CHASE_DIE_SIDES}`;
export const POINTS_PER_STAGE = 2;

export function proposeStage(distanceYards: number): Stage {
  return (['point-blank', 'short', 'medium'] as const).find((stage) => distanceYards <= STAGE_YARDS[stage]) ?? 'long';
}

export function stageAfter(stage: Stage, chaseTotal: number, escapeTotal: number): Stage {
  const index = STAGES.indexOf(stage) + Math.trunc((escapeTotal - chaseTotal) / POINTS_PER_STAGE);
  return STAGES[Math.max(0, index)] ?? 'outrun';
}

export function isEndOfTrack(stage: Stage): boolean {
  return stage === 'close-contact' || stage === 'outrun';
}
