import type { Drawing } from './drawing';

/**
 * One tree, hill or tuft. It is drawn in hundredths of a hex, standing on the origin and lit from the left, and stays
 * within its `width` and `height`.
 */
export interface Mark {
  width: number;
  height: number;
  variants: readonly Drawing[];
}
