import { fogAt } from '../map/fog';
import type { Spot } from '../world/spot';
import type { SavedCampaign } from './campaign';

export interface Note {
  /** Whose note it is. */
  spot: Spot;
  field: string;
  text: string;
  /** The players have been given these words. */
  isTold: boolean;
  /** Puts other words in its place, in a draft of the same campaign. */
  write(draft: SavedCampaign, text: string): void;
}

/** Every note that has a bracket, and so may hold a link. A new kind of note is listed here, and then takes part. */
export function everyNote(campaign: SavedCampaign): Note[] {
  const notes: Note[] = [];
  function add<Field extends string>(
    spot: Spot,
    owner: (campaign: SavedCampaign) => NoInfer<{ [Key in Field]?: string | undefined }> | undefined,
    fields: Field[],
    toldField?: NoInfer<Field> | false,
  ): void {
    for (const field of fields) {
      const text = owner(campaign)?.[field];
      if (!text || !/[[{]/.test(text)) continue;
      const write: Note['write'] = (draft, words) => void Object.assign(owner(draft) ?? {}, { [field]: words });
      notes.push({ spot, field, text, isTold: field === toldField, write });
    }
  }

  for (const { id, metAt } of Object.values(campaign.people)) {
    const told = metAt !== undefined && 'publicNotes';
    add({ kind: 'person', id }, ({ people }) => people[id], ['line', 'secretNotes', 'publicNotes'], told);
  }
  for (const map of Object.values(campaign.maps)) {
    const mapId = map.id;
    for (const id of Object.keys(map.places)) {
      add({ kind: 'place', mapId, id }, ({ maps }) => maps[mapId]?.places[id], ['notes']);
    }
    for (const [name, { hex, publicNotes }] of Object.entries(map.keys)) {
      const told = publicNotes !== '' && fogAt(map, hex) === 'visited' && 'publicNotes';
      const spot: Spot = { kind: 'hex', mapId, hex, scale: 'local' };
      add(spot, ({ maps }) => maps[mapId]?.keys[name], ['secretNotes', 'publicNotes'], told);
    }
  }
  for (const { id: siteId, rooms } of Object.values(campaign.sites)) {
    add({ kind: 'site', id: siteId }, ({ sites }) => sites[siteId], ['notes']);
    for (const { id, isRead } of Object.values(rooms)) {
      add(
        { kind: 'room', siteId, id },
        ({ sites }) => sites[siteId]?.rooms[id],
        ['readAloud', 'secret', 'treasure', 'notes'],
        isRead && 'readAloud',
      );
    }
  }
  for (const { id, isKnown } of Object.values(campaign.threads)) {
    add({ kind: 'thread', id }, ({ threads }) => threads[id], ['text'], isKnown && 'text');
    add({ kind: 'thread', id }, ({ threads }) => threads[id]?.clock, ['outcome']);
  }
  for (const { id, toldAt } of Object.values(campaign.rumours)) {
    add({ kind: 'rumour', id }, ({ rumours }) => rumours[id], ['text'], toldAt !== null && 'text');
  }
  for (const id of Object.keys(campaign.reminders)) {
    add({ kind: 'reminder', id }, ({ reminders }) => reminders[id], ['text']);
  }
  for (const id of Object.keys(campaign.characters)) {
    add({ kind: 'character', id }, ({ characters }) => characters[id], ['notes']);
  }
  for (const id of Object.keys(campaign.creatures)) {
    add({ kind: 'creature', id }, ({ creatures }) => creatures[id], ['description', 'special']);
  }
  for (const id of Object.keys(campaign.tables)) {
    add({ kind: 'table', id }, ({ tables }) => tables[id], ['notes']);
  }
  for (const id of Object.keys(campaign.spells)) {
    add({ kind: 'spell', id }, ({ spells }) => spells[id], ['description']);
  }
  for (const [index, { type, id }] of campaign.journal.entries()) {
    if (type !== 'note') continue;
    add({ kind: 'entry', id }, ({ journal: { [index]: entry } }) => (entry?.type === 'note' ? entry : {}), ['text']);
  }
  return notes;
}
