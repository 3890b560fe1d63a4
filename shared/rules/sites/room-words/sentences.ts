const SENTENCE_END = /(?<=[.!?]["”)]?)(?<!\b(?:vs?|ft|[Ss]t|[Nn]o|pp?|e\.g|i\.e)\.) +(?=["“({[]?[\p{Lu}\d])|\n+/u;
/** Longer than any real one, and it keeps a page with no full stop quick to search. */
const LONGEST_SENTENCE = 2000;

export function sentencesIn(text: string): string[] {
  return text.split(SENTENCE_END).flatMap(
    (sentence) =>
      sentence
        .slice(0, LONGEST_SENTENCE)
        .replace(/^\s*[-•] /, '')
        .trim() || [],
  );
}

/** "in room 4", "from area 12a" */
export const ELSEWHERE = /\b(?:in|from|of|at|to) (?:(?:rooms?|areas?|level) |#)\d/i;
