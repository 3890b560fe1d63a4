/** The account of one stat block: every figure in a field is used, or else raised as a doubt. */
import { TalliedText } from '../../../base/text/tallied-text';
import { listed } from '../../../base/text/wording';
import { quoted } from '../reading';
import { FIGURES, type Figure, type FigureDoubt } from './figure-doubt';
import type { Field } from './labels';
import type { Fields, Remark } from './stat-block';

export class Account {
  private readonly reasons = new Map<Figure, string[]>();
  private readonly opened = new Map<Field, TalliedText>();

  /** `note` is for what is routine. Whatever may be wrong is a `doubt`. */
  constructor(
    readonly fields: Fields,
    readonly note: Remark,
  ) {}

  /** Whatever figures are left in it at the close are doubted. */
  field(name: Field): TalliedText {
    const text = this.opened.get(name) ?? new TalliedText(this.fields[name] ?? '');
    this.opened.set(name, text);
    return text;
  }

  doubt(figure: Figure, why: string): void {
    this.reasons.set(figure, [...new Set(this.reasons.get(figure)).add(why)]);
  }

  /** At most one for each figure. */
  close(): FigureDoubt[] {
    return (Object.keys(FIGURES) as Figure[]).flatMap((figure) => {
      const fields: Field[] = FIGURES[figure].fields;
      const unread = fields.flatMap((name) => this.opened.get(name)?.unread ?? []).map(quoted);
      const reasons = [
        ...(this.reasons.get(figure) ?? []),
        ...(unread.length > 0 ? [`Not used: ${listed(unread)}.`] : []),
      ];
      const printed = fields.flatMap((name) => this.fields[name] || []).join(' · ');
      return reasons.length > 0 ? { figure, printed, why: reasons.join(' ') } : [];
    });
  }
}
