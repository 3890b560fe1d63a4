/** How something is shown in a list of links or of what a search has found. */
import { capitalised } from '../../base/text/wording';
import type { SavedCampaign } from '../../model/campaign/campaign';
import type { Spot } from '../../model/world/spot';
import { spotTitle } from '../../play/notes/spot-title';

const KINDS: Partial<Record<Spot['kind'], string>> = { entry: 'Journal', pile: 'Goods', band: 'Old foes' };

export function kindOf({ people, maps, tables }: SavedCampaign, spot: Spot): string {
  if (spot.kind === 'person' && people[spot.id]?.isFaction) return 'Faction';
  if (spot.kind === 'place') return capitalised(maps[spot.mapId]?.places[spot.id]?.kind ?? spot.kind);
  if (spot.kind === 'table' && tables[spot.id]?.treasure) return 'Treasure type';
  return KINDS[spot.kind] ?? capitalised(spot.kind);
}

/** To stand beside its kind. */
export function headingOf(campaign: SavedCampaign, spot: Spot): string {
  const title = spotTitle(campaign, spot).replace(/^“(.*)”$/, '$1');
  return capitalised(spot.kind === 'entry' ? title.replace('the journal, ', '') : title);
}

const LETTERS_BEFORE = 30;
const LETTERS_SHOWN = 160;

/** One line of the text, from a word or two before that position. */
export function snippetAt(text: string, position: number): string {
  const start = Math.max(0, position - LETTERS_BEFORE);
  const lead = start > 0 ? `…${text.slice(start, position).replace(/^\S*\s/, '')}` : text.slice(0, position);
  return `${lead}${text.slice(position, position + LETTERS_SHOWN)}`.replace(/\s+/g, ' ').trim();
}
