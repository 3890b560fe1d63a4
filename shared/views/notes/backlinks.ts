import { sameHex } from '../../base/hex/axial';
import { localToScale } from '../../base/hex/region';
import type { SavedCampaign } from '../../model/campaign/campaign';
import { everyNote } from '../../model/campaign/notes';
import { type Spot, spotKey, type Target } from '../../model/world/spot';
import { spotsText } from '../../play/notes/spot-title';
import { writtenLinks } from '../../rules/notes/link-text';
import { isSameTarget, targetOf } from '../../rules/notes/targets';

export interface Backlink {
  spot: Spot;
  /** The note that links, as it is written. */
  text: string;
  /** The link's words. */
  words: string;
}

function everyLink(campaign: SavedCampaign): (Backlink & { target: Target })[] {
  return everyNote(campaign).flatMap(({ spot, text }) =>
    writtenLinks(text).flatMap((link) => {
      const target = targetOf(campaign, link);
      return target ? { target, spot, text, words: link.words } : [];
    }),
  );
}

/** A link to a region hex leads to each local hex in it. */
function leadsTo(target: Target, wanted: Target): boolean {
  if (target.kind !== wanted.kind) return false;
  if (target.kind !== 'hex' || wanted.kind !== 'hex' || wanted.scale !== 'local') return isSameTarget(target, wanted);
  return target.mapId === wanted.mapId && sameHex(target.hex, localToScale(wanted.hex, target.scale));
}

/** Whatever else links to any of these, once each. */
export function backlinksTo(campaign: SavedCampaign, targets: readonly Target[]): Backlink[] {
  const found = new Map<string, Backlink>();
  for (const { target, ...backlink } of everyLink(campaign)) {
    if (targets.some((wanted) => leadsTo(target, wanted))) found.set(spotKey(backlink.spot), backlink);
  }
  for (const target of targets) found.delete(spotKey(target));
  return [...found.values()];
}

/** A sentence to follow another, or nothing. */
export function linkedFromText(campaign: SavedCampaign, target: Target): string {
  const spots = backlinksTo(campaign, [target]).map(({ spot }) => spot);
  return spots.length > 0 ? ` It was linked from ${spotsText(campaign, spots)}.` : '';
}
