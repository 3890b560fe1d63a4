import type { Hex } from '@shared/base/hex/axial';
import { terrainAtScale } from '@shared/model/map/terrain-grid';
import { markedHex } from '@shared/model/world/ground';
import { type KeyedHex, mapKey, notePieces } from '@shared/views/print/map-key';
import type { ReactElement } from 'react';
import { keyed } from '../../components/keyed';
import type { Scene } from '../../map/sheet/scene';
import type { Block } from '../layout/many-pages';

const SECRECIES = { known: '', unknown: 'not yet found', hidden: 'hidden' };

function noteRows(note: string, lead = ''): ReactElement[] {
  return keyed(notePieces(note)).map(([index, piece]) => (
    <p key={index}>
      {index === 0 && lead && <b>{lead} </b>}
      {piece}
    </p>
  ));
}

function blockOf({ map, terrains, scale, isPlayersMap }: Scene, { hex, label, places, keys }: KeyedHex): Block {
  // A region hex holds sixteen local ones, so each entry says which it is in.
  const within = (local: Hex): string => (scale === 'region' ? markedHex(map, local, 'local') : '');
  const phrase = (...parts: string[]): string => parts.filter((part) => part !== '').join(', ');
  const lead = (kind: string, local: Hex): string => {
    const words = phrase(isPlayersMap ? '' : kind, within(local));
    return words && `${words}:`;
  };
  const rows = [
    <h2 key={label}>
      {label} <em>{terrainAtScale(map.grid, hex, scale, terrains)?.name}</em>
    </h2>,
    ...places.flatMap((place) => [
      <p key={place.id} className="map-key-place">
        <strong>{place.name}</strong> <em>{phrase(place.kind, SECRECIES[place.secrecy], within(place.hex))}</em>
      </p>,
      ...noteRows(place.notes),
    ]),
    ...keys.flatMap((key) => [
      ...noteRows(key.publicNotes, lead('Public', key.hex)),
      ...noteRows(key.secretNotes, lead('Secret', key.hex)),
    ]),
  ];
  return { title: label, rows, mayBreak: rows.length > 5 };
}

export function keyBlocks(scene: Scene): Block[] {
  return mapKey(scene.map, scene.scale).map((entry) => blockOf(scene, entry));
}
