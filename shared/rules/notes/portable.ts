import { escapeRowText } from '../tables/row-text';
import { withLinksRewritten } from './link-text';

/** For a file that may be imported. A key would lead to something else in another campaign, so its link becomes words. */
export function withoutKeyedLinks(text: string): string {
  return withLinksRewritten(text, ({ key, words, typed }) => (key ? escapeRowText(words) : typed));
}
