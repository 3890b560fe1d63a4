/** Text that keeps account of the figures taken out of it, so that none is passed over in silence. */
export class TalliedText {
  /** The text with "#" for each digit that has been accounted for. */
  protected rest: string;

  constructor(readonly text: string) {
    this.rest = text;
  }

  has(pattern: RegExp): boolean {
    return pattern.test(this.text);
  }

  /** The groups of the first match among what is left, whose figures are then accounted for. */
  take(pattern: RegExp | string): (string | undefined)[] | null {
    const flags = typeof pattern === 'string' ? '' : pattern.flags.replace(/[dg]/g, '');
    const match = new RegExp(pattern, `${flags}d`).exec(this.rest);
    for (const span of match?.indices?.slice(1) ?? []) if (span) this.takeSpan(...span);
    return match && [...match].slice(1);
  }

  takeSpan(from: number, to: number): void {
    this.rest = this.rest.slice(0, from) + this.rest.slice(from, to).replace(/\d/g, '#') + this.rest.slice(to);
  }

  /** The first group that matched, whichever alternative it is in. */
  takeOne(pattern: RegExp | string): string | undefined {
    return this.take(pattern)?.find((group) => group !== undefined);
  }

  takeNumber(pattern: RegExp | string): number | undefined {
    const printed = this.takeOne(pattern);
    return printed === undefined ? undefined : Number(printed);
  }

  /** Accounts for every match, for figures that are understood and of no use. */
  pass(pattern: RegExp): void {
    const everywhere = new RegExp(pattern, `${pattern.flags.replace('g', '')}g`);
    this.rest = this.rest.replace(everywhere, (words) => words.replace(/\d/g, '#'));
  }

  /** The phrases whose figures nothing took. */
  get unread(): string[] {
    return this.phrasesLeft(/\d/);
  }

  protected phrasesLeft(sign: RegExp): string[] {
    const phrases = [...this.rest.matchAll(/(?:[^.,;:()]|[.,](?=[\d#]))+/g)].filter(([phrase]) => sign.test(phrase));
    return [...new Set(phrases.map(({ 0: phrase, index }) => this.text.slice(index, index + phrase.length).trim()))];
  }
}
