/** Keeps levels and rooms whole as tables and creatures go. */
import { notesSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import type { Room } from '../../model/sites/site';
import { roomsHolding } from '../../model/sites/uses';
import { creatureWords } from '../../rules/tables/write-row';
import type { CommandContext } from '../command';

function draftsHolding({ campaign, before }: CommandContext, creatureId: string): Room[] {
  return Object.values(before.sites).flatMap((site) =>
    roomsHolding(site, creatureId).map(({ id }) =>
      recordOf(recordOf(campaign.sites, site.id, 'site').rooms, id, 'room'),
    ),
  );
}

/** Before a creature is deleted: a room's notes say who was there, since its words may not. */
export function unlinkDwellers(context: CommandContext, creatureId: string): void {
  for (const room of draftsHolding(context, creatureId)) {
    const lines = room.dwellers.flatMap(({ creatureId: id, number, count }) => {
      if (id !== creatureId) return [];
      const words = creatureWords(context.before, { kind: 'creature', creatureId, number });
      return `No longer in the bestiary: ${words}${count === undefined ? '' : ` (${count} left)`}.`;
    });
    room.notes = [room.notes, ...lines].filter(Boolean).join('\n');
    if (!notesSchema.safeParse(room.notes).success) refuse(`Room ${room.number}’s notes are too full to record it.`);
    room.dwellers = room.dwellers.filter((each) => each.creatureId !== creatureId);
  }
}

/** Those who have been met stay what they were, as their fights know them by it. */
export function dwellersFollow(context: CommandContext, heirs: ReadonlyMap<string, string>): void {
  for (const [builtInId, heirId] of heirs) {
    for (const each of draftsHolding(context, builtInId).flatMap(({ dwellers }) => dwellers))
      if (each.creatureId === builtInId && each.count === undefined) each.creatureId = heirId;
  }
}

export function unlinkLevels({ campaign }: CommandContext, goneTableIds: ReadonlyMap<string, unknown>): void {
  for (const level of Object.values(campaign.sites).flatMap(({ levels }) => Object.values(levels)))
    if (goneTableIds.has(level.wanderingTableId ?? '')) level.wanderingTableId = null;
}
