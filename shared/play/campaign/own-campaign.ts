/** A campaign made from the answers to File > New. */
import { z } from 'zod';
import { idSchema, nameSchema, wholeNumber } from '../../base/fields';
import { hexDistance } from '../../base/hex/axial';
import { refuse } from '../../base/refusal';
import { type Campaign, withPartyAlone } from '../../model/campaign/campaign';
import type { Content } from '../../model/campaign/content';
import { type ToDoId, toDoIdSchema } from '../../model/campaign/to-do';
import type { HexMap } from '../../model/map/hex-map';
import { newMapSchema } from '../../model/map/new-map';
import type { StoredImage } from '../../model/map/underlay';
import { newParty } from '../../model/travel/travel-state';
import { partyMap } from '../../model/world/world';
import { ruleSetById } from '../../rule-sets/registry';
import { goesWith } from '../../rules/combat/goes-with';
import { additionsSchema } from '../importing/plan-import';
import { newCampaign } from './new-campaign';
import { runUnattended } from './run-command';

/** It is made while the referee waits. The map editor makes larger ones, and grows this. */
export const MOST_FIRST_HEXES_A_SIDE = 100;

const sideSchema = wholeNumber(1, MOST_FIRST_HEXES_A_SIDE);
const sheetSchema = newMapSchema
  .pick({ milesPerHex: true, orientation: true, climate: true })
  .extend({ columns: sideSchema, rows: sideSchema });

export const landSchema = z.discriminatedUnion('kind', [
  sheetSchema.extend({ kind: z.literal('generated'), seed: newMapSchema.shape.seed.unwrap() }),
  sheetSchema.extend({ kind: z.enum(['scan', 'blank']) }),
  z.object({ kind: z.literal('imported'), additions: additionsSchema }),
]);
export type FirstLand = z.infer<typeof landSchema>;

export const newAnswersSchema = z.strictObject({
  name: nameSchema,
  ruleSetId: idSchema,
  land: landSchema,
  /** Our creatures and tables, besides those that the encounter card needs. */
  hasBuiltIns: z.boolean(),
});
export type Answers = z.infer<typeof newAnswersSchema>;

/** The land takes the place of the open plains. */
function withLand(empty: Campaign, land: FirstLand): Campaign {
  const { id: mapId, name } = partyMap(empty);
  if (land.kind === 'imported' && land.additions.maps.length === 0) refuse('There is no map to import.');
  const withBoth = runUnattended(
    empty,
    land.kind === 'imported'
      ? { type: 'import', ...land.additions, movesParty: true }
      : { type: 'add-map', ...land, name, scale: 'local' },
  );
  return runUnattended(withBoth, { type: 'delete-map', mapId });
}

const HOMES: readonly string[] = ['city', 'town', 'village'];

/** The party waits, yet to be placed, at the settlement nearest to the middle, if there is one. */
function withHomeProposed(campaign: Campaign): Campaign {
  const { id, mapId, position } = campaign.party;
  const [home] = Object.values(partyMap(campaign).places)
    .filter(({ kind, secrecy }) => HOMES.includes(kind) && secrecy !== 'hidden')
    .sort((a, b) => hexDistance(a.hex, position.hex) - hexDistance(b.hex, position.hex));
  return home ? withPartyAlone(campaign, newParty(id, mapId, home.hex)) : campaign;
}

function toDoOn({ kind }: FirstLand): ToDoId[] {
  const applies: Partial<Record<ToDoId, boolean>> = {
    scan: kind === 'scan',
    paint: kind === 'scan' || kind === 'blank',
  };
  return toDoIdSchema.options.filter((id) => applies[id] ?? true);
}

export function ownCampaign(answers: Answers, seed: number, content: Content, scan?: StoredImage): Campaign {
  const { name, ruleSetId, land, hasBuiltIns } = answers;
  const { travelRulesId, distanceMethod } = goesWith(ruleSetById(ruleSetId));
  const empty = newCampaign({ name, seed, ruleSetId, travelRulesId, distanceMethod, hasBuiltIns }, content);
  const campaign = withHomeProposed(withLand(Object.assign(empty, { toDo: toDoOn(land) }), land));
  return scan ? runUnattended(campaign, { type: 'choose-underlay', mapId: campaign.party.mapId, ...scan }) : campaign;
}

/** The map that `ownCampaign` will make. */
export function previewOfLand(land: FirstLand, terrains: Content['terrains']): HexMap {
  const content = { terrains, creatures: [], spells: [], tables: [] };
  return partyMap(withLand(newCampaign({ name: 'Preview', seed: 1, hasBuiltIns: false }, content), land));
}
