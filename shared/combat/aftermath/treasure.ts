import type { Campaign } from '../../campaign/campaign';
import { idsOf } from '../../campaign/fields';
import { COINS, emptyPack, type Item, itemsSchema, type Pack, readItem } from '../../party/inventory';
import { foeRowsOf, lairOf } from '../../story/bands';
import type { TableRole } from '../../tables/roles';
import { capitalised } from '../../text/wording';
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

const BARE_MONEY = /^\d[\d,]* ?[csegp]p$/i;
const NO_LOOT = /^(nothing|none)\b/i;

/** The rest of some loot, parted at commas and semicolons. Within a part, "and" parts only money from other things. */
export function itemsIn(loot: string): Item[] {
  return loot
    .split(/[;\n]|,(?!\d{3}\b)|\.(?!\d)/)
    .map((part) =>
      part
        .trim()
        .replace(/^and /i, '')
        .split(/ and /i)
        .filter((words) => !BARE_MONEY.test(words))
        .join(' and '),
    )
    .filter((words) => words !== '' && !NO_LOOT.test(words))
    .map((words) => {
      const item = readItem(words.replace(/^an? /i, ''));
      return itemsSchema.safeParse([item]).success
        ? { ...item, name: capitalised(item.name) }
        : { name: words.slice(0, 200).trim(), count: 1, poundsEach: 0 };
    });
}

/** "40 sp" and "12 gp" */
export function coinTexts(purse: Pack['purse']): string[] {
  return idsOf(COINS).flatMap((id) => (purse[id] > 0 ? `${purse[id]} ${COINS[id].short}` : []));
}
