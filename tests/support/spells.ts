import { builtInContent } from '@node/campaigns/built-in-content';
import type { Combatant } from '@shared/model/combat/fight';
import { type Edition, formOf } from '@shared/model/powers/power';
import { byId } from '@shared/play/campaign/new-campaign';
import { combatantById } from '@shared/rules/combat/combatants/combatants';
import { type FightSetting, type PlainFight, plainFight, rulesOf } from './plain-fight';
import { unleash } from './powers';
import { character, creature } from './sheets';

export const SPELLS = byId(builtInContent().spells);

/** A round is 10 seconds in the first, and a minute in the second. */
export const RULES_OF = { basic: rulesOf('cyclopedia'), advanced: rulesOf('adnd2e') };

export const ORC = creature({ tags: ['person'] });

/** Ada and Bea, at 50 hit points of 100, against an orc with 100, in the first round. Saves fail unless scripted. */
export function arena(edition: Edition, setting: FightSetting = {}): PlainFight {
  const party = ['ada', 'bea'].map((id) =>
    character({ id, hitPoints: 50, maxHitPoints: 100, weapons: ['long-sword'] }),
  );
  const foes = [{ creature: ORC, hitPoints: [100] }];
  const context = plainFight({
    rules: RULES_OF[edition],
    party,
    foes,
    ...setting,
    script: { Save: 1, ...setting.script },
  });
  context.fight.round = 1;
  context.fight.steps = [{ kind: 'round-end' }];
  return context;
}

/** Ada casts a built-in spell, whoever's turn it is. */
export function cast(context: PlainFight, spellId: string, level: number, ...targetIds: string[]): void {
  const entry = SPELLS[spellId];
  const deed = formOf(entry, context.rules.set.magic.edition);
  unleash(context, 'ada', deed, targetIds, { name: entry.name, level, isMagic: !entry.isMundane });
}

export function row({ fight }: PlainFight, id: string): Combatant {
  return combatantById(fight, id);
}

/** Each condition's kind, and the rounds that it lasts if it began in the first. */
export function conditionsOf(context: PlainFight, id: string): [string, number | null][] {
  return row(context, id).conditions.map(({ kind, lastRound }) => [kind, lastRound]);
}

export function told({ log }: PlainFight): string[] {
  return log.flatMap((event) => ('text' in event ? event.text : []));
}
