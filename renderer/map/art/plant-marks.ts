import { body, fine, line, type Mark, shade, solid } from './drawing';

export const BROADLEAF: Mark = {
  width: 26,
  height: 29,
  variants: [
    [
      line('M0 0V-8'),
      body('M-6 -7C-13 -7 -13 -16 -8 -18C-9 -26 1 -29 5 -23C11 -24 12 -18 10 -15C14 -10 9 -6 4 -7Q-1 -5 -6 -7Z'),
      shade('M-6 -7Q6 -9 6 -23C11 -24 12 -18 10 -15C14 -10 9 -6 4 -7Q-1 -5 -6 -7Z'),
    ],
    [
      line('M0 0V-8'),
      body('M-4 -6C-12 -5 -13 -13 -9 -16C-12 -22 -6 -25 -3 -24C0 -30 9 -26 8 -19C14 -16 12 -5 3 -6Z'),
      shade('M-4 -6Q6 -11 5 -26Q9 -23 8 -19C14 -16 12 -5 3 -6Z'),
    ],
    [
      line('M0 0L1 -8'),
      body('M-5 -7C-12 -7 -12 -15 -8 -17C-8 -30 8 -30 8 -18C14 -15 11 -6 5 -7Q0 -5 -5 -7Z'),
      shade('M-5 -7Q6 -11 4 -26Q8 -23 8 -18C14 -15 11 -6 5 -7Q0 -5 -5 -7Z'),
    ],
  ],
};

export const CONIFER: Mark = {
  width: 22,
  height: 33,
  variants: [
    [
      line('M0 0V-6'),
      body('M0 -32L6 -21H3L8 -13H5L10 -5H-10L-5 -13H-8L-3 -21H-6Z'),
      shade('M0 -32L6 -21H3L8 -13H5L10 -5H-1Z'),
    ],
    [line('M0 0V-6'), body('M0 -29L7 -16H4L10 -5H-9L-4 -15H-7Z'), shade('M0 -29L7 -16H4L10 -5H-1Z')],
  ],
};

export const PALM: Mark = {
  width: 34,
  height: 36,
  variants: [
    [
      line('M-2 0Q2 -12 0 -24'),
      body('M0 -24Q-13 -29 -16 -16Q-8 -23 0 -24Q-4 -37 -14 -31Q-5 -29 0 -24Q5 -38 14 -31Q6 -29 0 -24Z'),
      body('M0 -24Q13 -28 16 -15Q8 -22 0 -24Z'),
    ],
    [
      line('M3 0Q-2 -11 0 -22'),
      body('M0 -22Q-14 -25 -14 -12Q-8 -20 0 -22Q-7 -34 -15 -27Q-6 -27 0 -22Q1 -36 11 -33Q4 -29 0 -22Z'),
      body('M0 -22Q13 -29 16 -17Q8 -22 0 -22Z'),
    ],
  ],
};

export const FERN: Mark = {
  width: 24,
  height: 16,
  variants: [[body('M0 0Q-3 -12 -12 -10Q-6 -6 0 0Q-5 -10 0 -16Q5 -10 0 0Q3 -12 12 -10Q6 -6 0 0Z')]],
};

export const BUSH: Mark = {
  width: 22,
  height: 13,
  variants: [
    [body('M-8 0C-12 -5 -7 -9 -4 -7C-2 -14 6 -12 5 -6C10 -7 11 -2 8 0'), fine('M-11 0H11M0 0V-4')],
    [body('M-7 0C-10 -8 -2 -12 1 -7C6 -10 10 -4 7 0'), fine('M-9 0H10')],
  ],
};

export const TUFT: Mark = {
  width: 14,
  height: 10,
  variants: [
    [fine('M-3 0Q-4 -4 -7 -6M0 0V-9M3 0Q4 -4 7 -6')],
    [fine('M-2 0Q-2 -5 -5 -8M1 0Q2 -5 5 -7')],
    [fine('M-4 0L-6 -4M-1 0L-2 -8M2 0L3 -7M5 0L7 -3')],
  ],
};

export const HEATHER: Mark = {
  width: 30,
  height: 13,
  variants: [
    [
      fine('M-15 0Q0 -5 15 0M-5 -3L-7 -8M0 -3V-10M5 -3L7 -8'),
      solid('M-9 -9a2 2 0 1 0 0 -.1ZM-2 -11a2 2 0 1 0 0 -.1ZM5 -9a2 2 0 1 0 0 -.1Z'),
    ],
    [fine('M-14 0Q-3 -5 12 -1M-4 -3L-5 -9M1 -3L3 -8'), solid('M-7 -10a2 2 0 1 0 0 -.1ZM1 -9a2 2 0 1 0 0 -.1Z')],
  ],
};

export const REEDS: Mark = {
  width: 28,
  height: 20,
  variants: [
    [fine('M-14 -3H14M-7 0H6M-4 -3Q-5 -9 -9 -12M0 -3V-14M4 -3Q5 -9 9 -11'), line('M0 -14V-19')],
    [fine('M-12 -3H13M-3 0H9M-6 -3L-10 -8M-2 -3L-4 -14M2 -3L4 -13M6 -3L10 -8')],
  ],
};

export const FURROWS: Mark = {
  width: 32,
  height: 18,
  variants: [
    [fine('M-16 -1L-9 -16M-10 -1L-3 -16M-4 -1L3 -16M2 0L9 -15M8 0L15 -15')],
    [fine('M-10 -17L15 -15M-12 -12L13 -10M-14 -7L11 -5M-16 -2L9 0')],
  ],
};

export const LICHEN: Mark = {
  width: 24,
  height: 7,
  variants: [[fine('M-12 0H-4M0 0H11M-8 -3V-5M3 -3V-6M7 -3V-5')], [fine('M-10 0H3M7 0H11M-6 -3V-5M-2 -3V-6')]],
};
