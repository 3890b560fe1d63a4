import { z } from 'zod';
import { idSchema, wholeNumber } from '../../base/fields';
import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import { delveOf, TURN_MINUTES } from '../../model/sites/delve';
import { type Flame, LIGHT_NAMES } from '../../model/sites/underground';
import { flameSchema, type Light } from '../../model/sites/upkeep';
import { travellers } from '../../rules/party/roster';
import { burningLights } from '../../rules/sites/light';
import { fuelIn, lanternsIn, lessOneFuel } from '../../rules/sites/light-gear';
import { figuresOf } from '../clock/inside';
import { type CommandContext, defineCommand } from '../command';
import { changeGoods, heldBy, THE_PACK } from '../goods/move-goods';
import { record } from '../journal/record';
import { addLight } from '../party/add-light';
import { packBearer, sharedPack } from '../party/store-characters';

/** The pack is out of reach only while its bearer is away. */
function packItems(campaign: Campaign) {
  return packBearer(campaign)?.isPresent === false ? [] : sharedPack(campaign).items;
}

/** What the party has for this flame, and why it cannot light a fresh one. */
export function stockFor(campaign: Campaign, flame: Flame) {
  const items = [...packItems(campaign), ...travellers(campaign).flatMap((each) => each.items)];
  const [fuel, lanterns] = [fuelIn(items, flame), lanternsIn(items, flame)];
  const name = LIGHT_NAMES[flame].toLowerCase();
  const lit = burningLights(campaign).filter(({ kind }) => kind === flame).length;
  const noLantern = lanterns > lit ? null : lanterns === 0 ? `Nobody has a ${name}.` : `Every ${name} is already lit.`;
  return {
    fuel,
    isCarried: lanterns === Infinity ? fuel > 0 : lanterns > 0,
    obstacle: noLantern ?? (fuel > 0 ? null : `Nobody has ${lanterns === Infinity ? `a ${name}` : 'any oil'} left.`),
    partUsed: campaign.party.lights?.find(({ kind, minutesLeft }) => kind === flame && minutesLeft !== undefined),
  };
}

/** From the pack, or else from the first in the marching order who has one. */
function takeFuel(context: CommandContext, flame: Flame): void {
  const { before } = context;
  const owner = travellers(before).find(({ items }) => fuelIn(items, flame) > 0);
  const holder = owner && fuelIn(packItems(before), flame) === 0 ? heldBy(owner) : THE_PACK;
  changeGoods(context, holder, (goods) => ({ ...goods, items: lessOneFuel(goods.items, flame) }));
}

function lightOf({ party }: Campaign, lightId: string): Light {
  return party.lights?.find(({ id }) => id === lightId) ?? refuse('That light has gone out.');
}

function removeLight({ party }: Campaign, lightId: string): void {
  party.lights = party.lights?.filter(({ id }) => id !== lightId) ?? [];
}

/** A flame keeps what it has left. */
export function putOut({ minute }: Campaign, light: Light): void {
  if (light.kind !== 'spell' && light.endsAt !== null)
    Object.assign(light, { minutesLeft: light.endsAt - minute, endsAt: null });
}

export const lightCommands = {
  'light-flame': defineCommand({
    label: 'light a light',
    /** With `isUnlisted`, it is from gear that no inventory lists, and nothing is taken. */
    input: z.object({ flame: flameSchema, isUnlisted: z.boolean().optional() }),
    run(context, { flame, isUnlisted }) {
      const { campaign, before } = context;
      delveOf(campaign.party).flame = flame;
      const { partUsed, obstacle } = stockFor(before, flame);
      const { feet, turns } = figuresOf(context).lights[flame];
      if (partUsed) removeLight(campaign, partUsed.id);
      else if (!isUnlisted) {
        if (obstacle) refuse(obstacle);
        takeFuel(context, flame);
      }
      const name = LIGHT_NAMES[flame];
      const endsAt = before.minute + (partUsed?.minutesLeft ?? turns * TURN_MINUTES);
      addLight(campaign, { kind: flame, name, feet, endsAt });
      record(campaign, { type: 'event', text: `Lit a ${name.toLowerCase()}${partUsed ? ' again' : ''}.` });
    },
  }),

  'put-out-light': defineCommand({
    label: 'put out a light',
    /** A spell ends, and a flame that is out already is thrown away. */
    input: z.object({ lightId: idSchema }),
    run({ campaign }, { lightId }) {
      const light = lightOf(campaign, lightId);
      const isOut = light.minutesLeft !== undefined;
      record(campaign, { type: 'event', text: `${light.name} was ${isOut ? 'thrown away' : 'put out'}.` });
      if (isOut || light.kind === 'spell') removeLight(campaign, lightId);
      else putOut(campaign, light);
    },
  }),

  'set-light-turns': defineCommand({
    label: 'change what a light has left',
    input: z.object({ lightId: idSchema, turns: wholeNumber(1, 9999) }),
    run({ campaign }, { lightId, turns }) {
      const light = lightOf(campaign, lightId);
      if (light.minutesLeft === undefined) light.endsAt = campaign.minute + turns * TURN_MINUTES;
      else light.minutesLeft = turns * TURN_MINUTES;
    },
  }),
};
