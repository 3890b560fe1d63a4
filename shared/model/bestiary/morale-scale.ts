/** The bestiary rates morale from 2 to 20, on 2d10. The Basic games rate it from 2 to 12, on 2d6. */

/** For 2 to 12 on 2d6, the rating that holds about as often on 2d10. The ends stay ends. */
const RATINGS_AT_EQUAL_ODDS = [2, 4, 6, 8, 10, 11, 13, 15, 16, 18, 20];

/** Undefined for what is no score on 2d6. `scoreOn2d6` gives the same score back. */
export function ratingOf2d6(score: number): number | undefined {
  return RATINGS_AT_EQUAL_ODDS[score - 2];
}

export function scoreOn2d6(rating: number): number {
  return Math.round(2 + ((rating - 2) * 10) / 18);
}
