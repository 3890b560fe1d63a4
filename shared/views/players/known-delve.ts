import type { Campaign } from '../../model/campaign/campaign';
import { spotIn, TURN_MINUTES, turnAt } from '../../model/sites/delve';
import { withLinksRewritten } from '../../rules/notes/link-text';
import { targetOf } from '../../rules/notes/targets';
import { burningLights, lightAround } from '../../rules/sites/light';
import { escapeRowText } from '../../rules/tables/row-text';
import { liveSpans } from '../notes/live-text';

/** It names no site, level or room: the players know those only from what has been read to them. */
export interface KnownDelve {
  turn: number;
  isDark: boolean;
  /** A spell has no `turnsLeft`, since the referee may have rolled how long it lasts. */
  lights: { name: string; turnsLeft: number | null }[];
  /** Of the room that they are in, and empty until it has been read. */
  readAloud: string;
}

/** Square brackets hold a table to roll on or an aside to the referee, and neither is said. */
function withoutAsides(text: string): string {
  let depth = 0;
  return text.replace(/\\.|[[\]]|[^[\]\\]+|\\/gs, (piece) => {
    if (piece === '[') return depth++ === 0 ? '…' : '';
    if (depth === 0) return piece;
    if (piece === ']') depth--;
    return '';
  });
}

/** A link to someone or somewhere is said as its words, even when it is dead. Any other is an aside. */
function withNamesSaid(campaign: Campaign, text: string): string {
  return withLinksRewritten(text, (link) => {
    const target = targetOf(campaign, link);
    const isKnownThread = target?.kind === 'thread' && campaign.threads[target.id]?.isKnown;
    const isSaid = isKnownThread || /^(?:person|place|site|hex)\b/.test(target?.kind ?? link.key ?? '');
    return isSaid ? escapeRowText(link.words) : link.typed;
  });
}

function asSaid(campaign: Campaign, readAloud: string): string {
  return liveSpans(campaign, withoutAsides(withNamesSaid(campaign, readAloud)))
    .map(({ words, link }) => (link?.kind === 'table' ? '…' : words))
    .join('')
    .trim();
}

export function knownDelve(campaign: Campaign): KnownDelve | null {
  const { minute, party } = campaign;
  if (!party.delve) return null;
  const { room } = spotIn(campaign, party.delve);
  return {
    turn: turnAt(party.delve, minute),
    isDark: lightAround(campaign).isDark,
    lights: burningLights(campaign).map(({ kind, name, endsAt }) => ({
      name,
      turnsLeft: kind === 'spell' || endsAt === null ? null : Math.ceil((endsAt - minute) / TURN_MINUTES - 1e-6),
    })),
    readAloud: room?.isRead ? asSaid(campaign, room.readAloud) : '',
  };
}
