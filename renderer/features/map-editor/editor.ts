import type { Hex } from '@shared/base/hex/axial';
import type { Scale } from '@shared/base/hex/region';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { FogState } from '@shared/model/map/fog';
import type { HexMap, MapPath, PlaceKind } from '@shared/model/map/hex-map';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { MapViewProps } from '../../map/map-view-props';

export type ToolId = 'terrain' | 'lines' | 'places' | 'labels' | 'areas' | 'fog' | 'key' | 'map' | 'numbers' | 'types';

/** What the referee has chosen in the editor. None of it is saved or undone. */
export interface Choices {
  toolId: ToolId;
  terrainId: string;
  terrainMode: 'brush' | 'fill' | 'pick';
  radius: number;
  pathKind: MapPath['kind'];
  placeKind: PlaceKind;
  fogState: FogState;
  areaId: string | null;
  /** What a stroke of the line and area tools does. */
  strokeMode: 'draw' | 'select' | 'erase';
  /** The local hex last clicked. */
  at: Hex | null;
  /** The place or label that is open. */
  itemId: string | null;
  /** It has only just been made, and wants a name. */
  isNew: boolean;
  /** The next click finishes something: it moves the open item, or ends a stretch of line. */
  awaitsClick: boolean;
}

export const NOTHING_OPEN = { at: null, itemId: null, isNew: false, awaitsClick: false, strokeMode: 'draw' } as const;

export interface Editor {
  campaign: Campaign;
  map: HexMap;
  scale: Scale;
  choices: Choices;
  choose(changes: Partial<Choices>): void;
  centreOn(localHex: Hex): void;
  fitMap(): void;
}

export interface ToolProps {
  editor: Editor;
}

export interface Tool {
  label: string;
  /** Its name in the palette and the list of keys, where there is room to say more. */
  title: string;
  icon: LucideIcon;
  key: string;
  Options: ComponentType<ToolProps>;
  /** What the map shows, and what it does when it is clicked or dragged over. */
  onMap(editor: Editor): Partial<Pick<MapViewProps, 'brush' | 'onPick' | 'onPaint' | 'fog' | 'showsAreas'>>;
}

export const ERASER_COLOUR = '#8a8172';

/** The id that the next command will give to the record that it adds. */
export function nextIdOf({ nextId }: Campaign, prefix: string): string {
  return `${prefix}-${nextId}`;
}
