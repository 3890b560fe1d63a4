import { produce } from 'immer';
import { type Campaign, type SavedCampaign, seenBy } from '../../model/campaign/campaign';
import { everyNote } from '../../model/campaign/notes';
import { withLinksRewritten } from '../../rules/notes/link-text';
import { type Linkable, targetOf } from '../../rules/notes/targets';
import { escapeRowText, unescaped } from '../../rules/tables/row-text';

export { linkWords } from '../../rules/notes/link-text';

/** For the referee: each link as its words. Brackets that are no link stay. */
export function plainNote(world: Linkable, text: string): string {
  return unescaped(
    withLinksRewritten(text, (link) => (link.key || targetOf(world, link) ? escapeRowText(link.words) : link.typed)),
  );
}

/** For paper and exports, where there is nothing to click. */
export function withPlainNotes(campaign: Campaign): Campaign {
  const plain = produce(campaign, (draft: SavedCampaign) => {
    for (const { text, write } of everyNote(campaign)) write(draft, plainNote(campaign, text));
  });
  return seenBy(plain, campaign.party.id);
}
