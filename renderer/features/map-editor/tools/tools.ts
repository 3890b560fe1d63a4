import type { Tool, ToolId } from '../editor';
import { areasTool } from './areas-tool';
import { fogTool } from './fog-tool';
import { keyTool } from './key-tool';
import { labelsTool } from './labels-tool';
import { linesTool } from './lines-tool';
import { mapTool } from './map-tool';
import { numbersTool } from './numbers-tool';
import { placesTool } from './places-tool';
import { terrainTool } from './terrain-tool';
import { typesTool } from './types-tool';

export const TOOLS: Record<ToolId, Tool> = {
  terrain: terrainTool,
  lines: linesTool,
  places: placesTool,
  labels: labelsTool,
  areas: areasTool,
  key: keyTool,
  fog: fogTool,
  map: mapTool,
  numbers: numbersTool,
  types: typesTool,
};
