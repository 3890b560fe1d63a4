export const DISTANCE_METHODS = {
  table: {
    name: 'From its table',
    explanation: '2d6 × 10 yards until you edit it, or feet at night, in mist or with surprise.',
  },
  terrain: {
    name: 'By terrain',
    explanation: 'AD&D 2e: from 3d6 feet with both sides surprised to 5d10 × 10 feet in the open.',
  },
  light: {
    name: 'By time of day',
    explanation: 'Rules Cyclopedia: 4d6 × 10 yards by day, 2d6 × 10 in mist, d4 × 10 at night or with surprise.',
  },
  surprise: { name: 'By surprise', explanation: 'B/X: 4d6 × 10 yards, or d4 × 10 if either side is surprised.' },
};
