import type { Campaign } from '../../campaign/campaign';
import { idsOf } from '../../party/equipment';
import { COINS, emptyPack, type Pack } from '../../party/inventory';
import { foeRowsOf, lairOf } from '../../story/bands';
import type { TableRole } from '../../tables/roles';
import type { FightRecord } from '../fight-record';

export const TREASURE_ROLES = ['treasure-remains', 'treasure-pockets', 'treasure-lair', 'treasure-hoard'] as const;

/** Ruling: a lair whose dwellers are worth this much experience holds a hoard. */
const HOARD_EXPERIENCE = 3000;

export function likelyTreasure(campaign: Campaign, { state, bands = [] }: FightRecord): TableRole {
  const foes = foeRowsOf(state).flatMap(({ sheet, members }) =>
    sheet.kind === 'creature' ? members.map(() => sheet.creature) : [],
  );
  if (foes.every(({ intelligence }) => intelligence === 'mindless' || intelligence === 'animal'))
    return 'treasure-remains';
  const hasLair = bands.some(({ bandId }) => campaign.bands[bandId] && lairOf(campaign, campaign.bands[bandId]));
  if (!hasLair) return 'treasure-pockets';
  return foes.reduce((sum, { experience }) => sum + experience, 0) >= HOARD_EXPERIENCE
    ? 'treasure-hoard'
    : 'treasure-lair';
}

/** The money named in some loot. "A ring worth 50 gp" is not money. */
export function coinsIn(loot: string): Pack['purse'] {
  const { purse } = emptyPack();
  for (const [, price, amount = '', short = ''] of loot.matchAll(
    /(worth [a-z ]{0,20})?\b(\d[\d,]{0,10}) ?([csegp]p)\b/gi,
  )) {
    const coin = idsOf(COINS).find((id) => COINS[id].short === short.toLowerCase());
    if (coin && !price) purse[coin] += Number(amount.replaceAll(',', ''));
  }
  return purse;
}

/** "40 sp" and "12 gp" */
export function coinTexts(purse: Pack['purse']): string[] {
  return idsOf(COINS).flatMap((id) => (purse[id] > 0 ? `${purse[id]} ${COINS[id].short}` : []));
}
