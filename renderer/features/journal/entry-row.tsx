import type { Campaign } from '@shared/model/campaign/campaign';
import type { JournalEntry } from '@shared/model/journal/entry';
import { describeEntry, entryTimeText } from '@shared/views/journal/describe-entry';
import { entryHexLabel } from '@shared/views/journal/search';
import {
  Coins,
  Compass,
  Eye,
  Feather,
  Gavel,
  Hexagon,
  type LucideIcon,
  MapPin,
  Pencil,
  Swords,
  Tent,
  Trash2,
} from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { IconButton } from '../../components/action-button';
import { show } from '../../store/view-store';
import { NoteEditor } from './note-fields';

const ICONS: Record<JournalEntry['type'], LucideIcon> = {
  day: Tent,
  arrival: MapPin,
  encounter: Eye,
  fight: Swords,
  spoils: Coins,
  event: Compass,
  note: Feather,
  ruling: Gavel,
};

interface Props {
  campaign: Campaign;
  entry: JournalEntry;
}

function HexLink({ campaign, entry }: Props): ReactElement {
  const label = entryHexLabel(campaign, entry);
  const { at } = entry;
  if (!at || !label) return <span />;
  return (
    <button
      type="button"
      className="journal-hex"
      aria-label={`Show ${entryHexLabel(campaign, entry, 'hex ')}`}
      title={`Show this hex on ${campaign.maps[at.mapId]?.name}`}
      onClick={() => show({ screen: 'travel', isEditingMap: true, mapId: at.mapId, hex: at.hex })}
    >
      <Hexagon size={12} aria-hidden />
      {label}
    </button>
  );
}

function FightLink({ campaign, entry }: Props): ReactElement | null {
  if (entry.type !== 'fight' || !campaign.fights[entry.fightId]) return null;
  return (
    <button type="button" className="explained" onClick={() => show({ screen: 'fight', fightId: entry.fightId })}>
      See the fight
    </button>
  );
}

export function EntryRow({ campaign, entry, index }: Props & { index: number }): ReactElement {
  const [isEditing, setIsEditing] = useState(false);
  const tools = useRef<HTMLDivElement>(null);
  const Icon = ICONS[entry.type];
  const edit = (): void => setIsEditing(entry.type === 'note');

  function finishEditing(isByKey: boolean): void {
    setIsEditing(false);
    if (isByKey) tools.current?.querySelector('button')?.focus();
  }

  return (
    <li data-type={entry.type}>
      <small>{entryTimeText(entry)}</small>
      <Icon size={15} aria-hidden />
      {isEditing && entry.type === 'note' ? (
        <NoteEditor index={index} text={entry.text} onDone={finishEditing} />
      ) : (
        <p className="prose" onDoubleClick={edit}>
          {describeEntry(entry)} <FightLink campaign={campaign} entry={entry} />
        </p>
      )}
      <HexLink campaign={campaign} entry={entry} />
      <div className="journal-tools" ref={tools}>
        {entry.type === 'note' && <IconButton label="Edit note" icon={Pencil} does={edit} />}
        <IconButton label="Delete entry" icon={Trash2} does={{ type: 'delete-entry', index }} />
      </div>
    </li>
  );
}
