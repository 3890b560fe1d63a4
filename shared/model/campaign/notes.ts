import type { SavedCampaign } from './campaign';

export interface Note {
  text: string;
  /** Puts other words in its place, in a draft of the same campaign. */
  write(draft: SavedCampaign, text: string): void;
}

function notesIn<Field extends string>(
  campaign: SavedCampaign,
  owner: (campaign: SavedCampaign) => { [Key in Field]?: string | undefined } | undefined,
  ...fields: Field[]
): Note[] {
  return fields.flatMap((field) => {
    const text = owner(campaign)?.[field];
    return text ? { text, write: (draft, words) => void Object.assign(owner(draft) ?? {}, { [field]: words }) } : [];
  });
}

/** Every note that may name a table or a creature. A new kind of note is listed here, and then follows a renaming. */
export function everyNote(campaign: SavedCampaign): Note[] {
  return [
    ...Object.values(campaign.sites).flatMap(({ id, rooms }) => [
      ...notesIn(campaign, ({ sites }) => sites[id], 'notes'),
      ...Object.keys(rooms).flatMap((roomId) =>
        notesIn(campaign, ({ sites }) => sites[id]?.rooms[roomId], 'readAloud', 'secret', 'treasure', 'notes'),
      ),
    ]),
    ...Object.values(campaign.maps).flatMap(({ id, places, keys }) => [
      ...Object.keys(places).flatMap((placeId) => notesIn(campaign, ({ maps }) => maps[id]?.places[placeId], 'notes')),
      ...Object.keys(keys).flatMap((key) => notesIn(campaign, ({ maps }) => maps[id]?.keys[key], 'secretNotes')),
    ]),
  ];
}
