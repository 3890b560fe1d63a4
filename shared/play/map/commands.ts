import { atlasCommands } from './editing/atlas-commands';
import { keyCommands } from './editing/key-commands';
import { pathCommands } from './editing/path-commands';
import { terrainCommands } from './editing/terrain-commands';

export const mapCommands = { ...atlasCommands, ...terrainCommands, ...pathCommands, ...keyCommands };
