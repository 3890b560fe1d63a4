import type { Campaign } from '@shared/model/campaign/campaign';
import type { Fight } from '@shared/model/combat/fight';
import type { FightEvent } from '@shared/model/combat/fight-log';
import { eventsIn } from '@shared/model/combat/fight-log';
import type { FightRecord } from '@shared/model/combat/fight-record';
import type { Command } from '@shared/play/campaign/commands';
import type { Script } from './scripted-dice';
import { fighter, withUsual } from './skirmish';
import { type CampaignSetting, lastFight, runScripted, tinyCampaign } from './tiny-campaign';

type WithoutFight<Each> = Each extends { fightId: string } ? Omit<Each, 'fightId'> : never;
export type FightCommand = WithoutFight<Command>;

/** One fight of a campaign, which commands are sent to. */
export class TrackedFight {
  readonly fightId: string;
  /** The row that the fight was opened against. */
  readonly orcId: string;

  /** Follows the campaign's newest fight. */
  constructor(public campaign: Campaign) {
    const { id, state } = lastFight(campaign);
    this.fightId = id;
    this.orcId = state.combatants.at(-1)?.id ?? '';
  }

  get record(): FightRecord {
    const record = this.campaign.fights[this.fightId];
    if (!record) throw new Error('The fight is gone.');
    return record;
  }

  get fight(): Fight {
    return this.record.state;
  }

  get log(): FightEvent[] {
    return eventsIn(this.record.log);
  }

  /** Attacks miss unless the script says otherwise. Throws a refusal. */
  send(command: FightCommand, script: Script = {}): this {
    const addressed: Command = { ...command, fightId: this.fightId };
    this.campaign = runScripted(this.campaign, addressed, withUsual(script, { Attack: 1 }));
    return this;
  }

  /** With her long sword Ada acts on 6, and anyone else on 10 or later. */
  begin(script: Script = {}): this {
    return this.send({ type: 'begin-round' }, withUsual(script, { 'ada/Initiative': 1, Initiative: 10 }));
  }

  pass(combatantId: string): this {
    return this.send({ type: 'take-turn', combatantId, choice: { actionId: 'pass', targetIds: [] } });
  }

  hurt(combatantId: string, damage: number, count?: number): this {
    return this.send({ type: 'apply-effect', effect: { targets: [{ combatantId, count }], damage: String(damage) } });
  }
}

/** Ada the fighter against orcs of 8 hit points each, before the first round. */
export function trackedFight(setting: CampaignSetting & { count?: number; yards?: number } = {}): TrackedFight {
  const { count = 1, yards = 0, party = [fighter()] } = setting;
  const open = { type: 'open-fight', creatureId: 'orc', count, distanceYards: yards } as const;
  return new TrackedFight(runScripted(tinyCampaign({ ...setting, party }), open, { 'Hit points': 8 }));
}
