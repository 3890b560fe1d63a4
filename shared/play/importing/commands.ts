import { notesSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { keyName } from '../../model/map/hex-map';
import { MOST_LEVELS, MOST_ROOMS } from '../../model/sites/site';
import { putSpells } from '../bestiary/spell-commands';
import { defineCommand } from '../command';
import { enlist } from '../party/enlist';
import { followHeirs, relink } from '../tables/relink';
import { bringToNewMap } from '../travel/place-party';
import { additionsSchema, planImport } from './plan-import';

export const importCommands = {
  import: defineCommand({
    label: 'import',
    input: additionsSchema,
    run(context, additions) {
      const { campaign, before } = context;
      const plan = planImport(before, additions);
      const { tables, creatures, displaced, spells, characters, maps, keys, keysMapId, sites, partysMap } = plan;
      campaign.nextId = plan.nextId;
      for (const creature of [...plan.retyped, ...creatures]) campaign.creatures[creature.id] = creature;
      for (const { builtIn } of displaced) campaign.creatures[builtIn.id] = builtIn;
      followHeirs(context, new Map(displaced.map(({ builtIn, heirId }) => [builtIn.id, heirId])));
      for (const table of tables) campaign.tables[table.id] = table;
      for (const map of maps) campaign.maps[map.id] = map;
      for (const key of keys) recordOf(campaign.maps, keysMapId, 'map').keys[keyName(key.hex)] = key;
      for (const site of sites) {
        if (Object.keys(site.rooms).length > MOST_ROOMS) refuse('A site has at most 20,000 rooms.');
        if (Object.keys(site.levels).length > MOST_LEVELS) refuse(`A site has at most ${MOST_LEVELS} levels.`);
        if (!notesSchema.safeParse(site.notes).success) refuse('A site’s notes have at most 100,000 characters.');
        campaign.sites[site.id] = site;
      }
      relink(context);
      putSpells(context, spells);
      enlist(context, characters);
      if (partysMap) bringToNewMap(context, partysMap);
    },
  }),
};
