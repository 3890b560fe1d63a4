import { body, fine, line, type Mark, shade, snow } from './drawing';

export const HILL: Mark = {
  width: 52,
  height: 22,
  variants: [
    [
      body('M-25 0C-16 -5 -12 -20 -1 -20C10 -20 15 -6 25 -1'),
      shade('M1 -20C11 -18 15 -6 25 -1L7 0Q10 -12 1 -20Z'),
      fine('M7 -13L4 -8M12 -9L9 -4'),
    ],
    [
      body('M-25 -1C-18 -6 -15 -18 -5 -18C3 -18 6 -13 11 -12S19 -4 25 0'),
      shade('M-3 -18C3 -17 6 -13 11 -12S19 -4 25 0H5Q6 -11 -3 -18Z'),
      fine('M5 -10L3 -6M12 -7L10 -3'),
    ],
    [
      body('M-23 0C-15 -8 -8 -21 3 -21C13 -21 16 -7 24 0'),
      shade('M5 -21C13 -19 16 -7 24 0H9Q13 -12 5 -21Z'),
      fine('M10 -13L7 -9M14 -7L11 -3'),
    ],
  ],
};

export const PEAK: Mark = {
  width: 70,
  height: 52,
  variants: [
    [
      body('M-34 0L-21 -20L-16 -22L-2 -50L8 -35L13 -33L22 -15L34 0'),
      shade('M-2 -50L8 -35L13 -33L22 -15L34 0L8 2L1 -12L4 -22L-3 -33Z'),
      fine('M-2 -50L-3 -33L4 -22L1 -12L6 -3M-16 -22L-14 -12L-19 -5M12 -25L15 -13M19 -10L22 -4'),
    ],
    [
      body('M-34 0L-19 -29L-12 -24L3 -48L16 -25L21 -22L34 0'),
      shade('M3 -48L16 -25L21 -22L34 0L5 2L9 -13L2 -25L5 -34ZM-19 -29L-12 -24L-16 -12L-19 -19Z'),
      fine('M3 -48L5 -34L2 -25L9 -13L6 -4M-12 -24L-16 -12M15 -18L19 -7'),
    ],
    [
      body('M-33 0L-22 -14L-14 -34L-6 -47L7 -27L14 -32L24 -13L34 0'),
      shade('M-6 -47L7 -27L14 -32L24 -13L34 0L1 2L-5 -11L-2 -21L-7 -32Z'),
      fine('M-6 -47L-7 -32L-2 -21L-5 -11L-1 -3M7 -27L12 -16L11 -8M-17 -15L-20 -7'),
    ],
  ],
};

export const SNOWY_PEAK: Mark = {
  width: 72,
  height: 66,
  variants: [
    [
      body('M-35 0L-23 -23L-18 -25L-1 -65L11 -41L16 -38L25 -16L35 0'),
      snow('M-1 -65L11 -41L16 -38L10 -31L5 -37L0 -28L-6 -36L-16 -30Z'),
      shade('M-1 -65L11 -41L16 -38L25 -16L35 0L8 2L2 -14L5 -25L-2 -43Z'),
      line('M-18 -25L-1 -65L11 -41L16 -38'),
      fine('M-1 -65L-2 -43L5 -25L2 -14L7 -3M-18 -25L-15 -14L-20 -6M15 -25L19 -10'),
    ],
    [
      body('M-35 0L-18 -41L-11 -35L4 -63L17 -33L22 -28L35 0'),
      snow('M4 -63L17 -33L10 -36L5 -28L-1 -35L-9 -27L-11 -35Z'),
      shade('M4 -63L17 -33L22 -28L35 0L6 2L10 -15L3 -29L6 -44ZM-18 -41L-11 -35L-15 -17L-19 -28Z'),
      line('M-11 -35L4 -63L17 -33'),
      fine('M4 -63L6 -44L3 -29L10 -15L7 -4M-11 -35L-15 -17M17 -22L22 -8'),
    ],
  ],
};

export const MESA: Mark = {
  width: 46,
  height: 26,
  variants: [
    [
      body('M-22 0L-14 -9L-12 -23H9L12 -10L22 0'),
      shade('M3 -23H9L12 -10L22 0H6Z'),
      fine('M-7 -19L-8 -9M-1 -19V-12M-13 -6L-15 -2'),
    ],
    [
      body('M-22 0L-16 -7L-14 -17H-5L-3 -10H1L3 -25H11L14 -8L22 0'),
      shade('M8 -25H11L14 -8L22 0H9ZM-8 -17H-5L-3 -10L-6 -2Z'),
      fine('M-11 -13L-12 -5M5 -14L4 -5'),
    ],
  ],
};

export const BOULDER: Mark = {
  width: 26,
  height: 14,
  variants: [
    [body('M-9 0L-7 -8L0 -12L7 -8L9 0Z'), shade('M0 -12L7 -8L9 0H2Z'), fine('M-13 0H13')],
    [body('M-11 0L-8 -9L-1 -10L3 0Z'), body('M3 0L5 -5L10 -4L11 0Z'), shade('M-3 -10H-1L3 0H-3Z')],
  ],
};

export const GRIT: Mark = {
  width: 16,
  height: 6,
  variants: [[line('M-7 0h.5M0 -5h.5M6 -1h.5')], [line('M-5 -4h.5M1 0h.5M7 -4h.5')]],
};

export const DUNE: Mark = {
  width: 50,
  height: 15,
  variants: [
    [
      shade('M3 -13Q12 -4 24 -2L4 0Q-3 -5 3 -13Z'),
      line('M-24 -1Q-8 -4 3 -13Q12 -4 24 -2'),
      fine('M3 -13Q-3 -5 4 0H20'),
    ],
    [
      shade('M-2 -12Q9 -3 23 -1L2 0Q3 -6 -2 -12Z'),
      line('M-23 -2Q-11 -4 -2 -12Q9 -3 23 -1'),
      fine('M-2 -12Q3 -6 2 0H19'),
    ],
  ],
};

export const SERAC: Mark = {
  width: 40,
  height: 22,
  variants: [
    [
      snow('M-14 0L-11 -14L-3 -20L3 -15L4 -8L10 -11L14 0Z'),
      shade('M-3 -20L3 -15L4 -8L3 0H-3ZM10 -11L14 0H9Z'),
      fine('M-20 0H20M-3 -20V-6'),
    ],
    [
      snow('M-15 0L-12 -9L-5 -7L-2 -17L8 -19L13 0Z'),
      shade('M3 -18L8 -19L13 0H5Z'),
      fine('M-19 0H19M-5 -7L-6 -2M3 -18L4 -7'),
    ],
  ],
};

export const RIPPLE: Mark = {
  width: 26,
  height: 7,
  variants: [[fine('M-13 -5H7M-5 0H13')], [fine('M-6 -5H12M-12 0H3')]],
};

export const WAVE: Mark = {
  width: 32,
  height: 7,
  variants: [[fine('M-16 -1Q-11 0 -8 -6Q-4 2 0 -1Q4 -1 6 -6Q9 1 16 -1')], [fine('M-11 -1Q-3 0 0 -6Q3 0 11 -1')]],
};
