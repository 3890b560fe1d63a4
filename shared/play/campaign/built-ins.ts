import { z } from 'zod';
import { recordOf, refuse } from '../../base/refusal';
import { type Content, contentSchema } from '../../model/campaign/content';
import { TABLE_ROLES } from '../../model/tables/roles';
import type { Table } from '../../model/tables/table';
import { buildCreatureTable } from '../../rules/tables/creature-table';
import { freeName, namesOf } from '../../rules/tables/names';
import { draftToTable } from '../../rules/tables/row-text';
import { displacedBy, isBuiltInCreature } from '../bestiary/make-way';
import { defineCommand } from '../command';
import { relink } from '../tables/relink';

export function builtInTables({ terrains, creatures, tables }: Content): Table[] {
  const creatureTables = terrains.flatMap((terrain) =>
    (['day', 'night'] as const).flatMap((time) => {
      const id = terrain.tableIds[time];
      return id ? buildCreatureTable(id, terrain, time, creatures) : [];
    }),
  );
  const names = namesOf([...creatureTables, ...tables], creatures);
  return [...creatureTables, ...tables.map((draft) => draftToTable(draft, names))];
}

/** Those that fill the lines of an encounter card, whoever is met. */
export function cardTables({ tables }: Content): Table[] {
  const drafts = tables.filter(({ id }) => id in TABLE_ROLES && id.startsWith('encounter-'));
  const names = namesOf(drafts, []);
  return drafts.map((draft) => draftToTable(draft, names));
}

/** Returns how many were added. */
function addMissing<Item extends { id: string; name: string; list?: string; isDisplaced?: true | undefined }>(
  records: Record<string, Item>,
  kept: Record<string, Item>,
  items: Item[],
): number {
  // Mages and clerics each have a spell called Light.
  const keyOf = ({ list, isDisplaced }: Item, name: string): string => `${list} ${isDisplaced} ${name}`;
  const taken = new Set(Object.values(kept).map((item) => keyOf(item, item.name)));
  const missing = items.filter(({ id }) => !kept[id]);
  for (const item of missing)
    records[item.id] = { ...item, name: freeName(item.name, (name) => taken.has(keyOf(item, name))) };
  return missing.length;
}

export const builtInCommands = {
  'add-built-ins': defineCommand({
    label: 'add missing built-ins',
    input: z.object({ content: contentSchema }),
    run(context, { content }) {
      const { campaign, before } = context;
      const own = Object.values(before.creatures).filter((creature) => !isBuiltInCreature(creature));
      const displaced = new Map(displacedBy(own, content.creatures).map(({ builtIn }) => [builtIn.id, builtIn]));
      const creatures = content.creatures.map((creature) => displaced.get(creature.id) ?? creature);
      // Those of format 1 had no treasure. One that the referee has struck out is empty, and stays so.
      const poor = content.creatures.filter(
        ({ id, treasure }) => treasure && before.creatures[id] && before.creatures[id].treasure === undefined,
      );
      for (const { id, treasure } of poor) recordOf(campaign.creatures, id, 'creature').treasure = treasure;
      const added =
        poor.length +
        addMissing(campaign.creatures, before.creatures, creatures) +
        addMissing(campaign.spells, before.spells, content.spells) +
        addMissing(campaign.tables, before.tables, builtInTables(content));
      if (added === 0) refuse('This campaign has every built-in table, creature and spell.');
      relink(context);
    },
  }),
};
