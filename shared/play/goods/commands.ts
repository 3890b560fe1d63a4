import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { signed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/party/character';
import { type Item, isEmptyPack, type Pack, packPounds } from '../../model/party/inventory';
import { asSpares, unlistedKit } from '../../model/party/kit';
import { shareSchema } from '../../rules/goods/divide';
import { unlistedGear } from '../../rules/goods/shed-load';
import { toldGoods } from '../../rules/sites/hoard';
import { carrierMovement, carriersAtHand } from '../../rules/travel/haul';
import { type CommandContext, defineCommand, upToDate } from '../command';
import { noteRuling, record } from '../journal/record';
import { checkNotFighting, storeCharacters, weightsShown } from '../party/store-characters';
import { giveUpGoods, goodsOf, heldBy, holderName, holderSchema, moveGoods, spareOf } from './move-goods';
import { layPile, putDown } from './piles';
import { holderOf } from './spread-goods';

export const carrierSchema = holderSchema.refine(({ kind }) => kind !== 'pile', 'Choose someone who can carry it.');

/** "Ada could not move under that load.", or null if everyone who could move still can. */
export function overloadText(before: Campaign, after: Campaign): string | null {
  const stuck = carriersAtHand(after).find((each) => {
    const [was, now] = [before, after].map((world) => packPounds(goodsOf(world, holderOf(after, each))));
    return (now ?? 0) > (was ?? 0) && carrierMovement(after, each) <= 0;
  });
  return stuck ? `${stuck.name} cannot move under that load.` : null;
}

/** For the end of a command that has loaded someone. */
export function checkLoads(context: CommandContext, isOverruled: boolean | undefined): void {
  const problem = overloadText(context.before, upToDate(context).before);
  if (problem && !isOverruled) refuse(problem);
  if (problem) noteRuling(context.campaign, `${problem} It was loaded all the same.`);
}

/** The whole inventory, with the arms and armour that no line stands for, and a magic piece under its plus. */
function gearOf(campaign: Campaign, character: Character, { items }: Pack): Item[] {
  const { armour, shield, weapons } = character;
  const pieces = [
    { kitId: armour.armourId, plus: armour.plus, name: null },
    { kitId: shield.shieldId, plus: shield.plus, name: null },
    ...weapons.map(({ weaponId, plus, name }) => ({ kitId: weaponId, plus, name })),
  ];
  const kit = unlistedKit(character, weightsShown(campaign)).flatMap(({ kitId, ...piece }) => {
    const notable = pieces
      .filter((each) => each.kitId === kitId && (each.plus !== 0 || each.name))
      .slice(0, piece.count);
    const named = notable.map(({ name, plus }): Item => {
      const stem = (name ?? piece.name).slice(0, 190);
      const isPlain = plus === 0 || stem.endsWith(signed(plus));
      return {
        ...piece,
        count: 1,
        name: isPlain ? stem : `${stem} ${signed(plus)}`,
        ...(plus !== 0 && { kind: 'magic' }),
      };
    });
    return piece.count > named.length ? [...named, { ...piece, count: piece.count - named.length }] : named;
  });
  return [...kit, ...items, ...unlistedGear(character.name, character.unlistedPounds)];
}

export const goodsCommands = {
  'move-goods': defineCommand({
    label: 'move goods',
    input: z.object({
      from: carrierSchema,
      /** Without it, they are put down where the party is. */
      to: carrierSchema.optional(),
      /** Without it, all but the arms and armour in use. */
      share: shareSchema.optional(),
      isOverruled: z.boolean().optional(),
    }),
    run(context, { from, to, share, isOverruled }) {
      const { campaign, before } = context;
      const spare = spareOf(before, from);
      const moved = share ?? spare;
      const goods = to ? moveGoods(context, from, to, moved) : asSpares(giveUpGoods(context, from, moved));
      const inUse = goodsOf(before, from).items.find((_, at) => (share?.counts[at] ?? 0) > (spare.counts[at] ?? 0));
      if (inUse) refuse(`“${inUse.name}” is in use. Take it off the sheet of ${holderName(before, from)} first.`);
      if (isEmptyPack(goods)) refuse('Say how much is moved.');
      if (to) checkLoads(context, isOverruled);
      else {
        putDown(context, from, goods);
        record(campaign, { type: 'event', text: `Put down: ${toldGoods(goods)}.` });
      }
    },
  }),

  'strip-body': defineCommand({
    label: 'take the gear of the dead',
    input: z.object({ characterId: idSchema }),
    run(context, { characterId }) {
      const { before } = context;
      const dead = recordOf(before.characters, characterId, 'character');
      if (!dead.isDead) refuse(`${dead.name} is not dead.`);
      checkNotFighting(before, dead);
      const own = asSpares(giveUpGoods(context, heldBy(dead)));
      const gear = { ...own, items: gearOf(before, dead, own) };
      if (isEmptyPack(gear)) refuse(`${dead.name} has nothing left.`);
      const now = upToDate(context);
      storeCharacters(now, [
        {
          ...recordOf(now.before.characters, characterId, 'character'),
          armour: { armourId: 'none', plus: 0 },
          shield: { shieldId: 'none', plus: 0 },
          // An animal's are its teeth and hooves.
          weapons: dead.role === 'animal' ? dead.weapons : [],
          unlistedPounds: 0,
        },
      ]);
      layPile(context, { name: `${dead.name}’s gear`, origin: 'party' }, gear);
    },
  }),
};
