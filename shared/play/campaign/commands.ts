import type { z } from 'zod';
import { aftermathCommands } from '../aftermath/commands';
import { bestiaryCommands } from '../bestiary/commands';
import { spellCommands } from '../bestiary/spell-commands';
import { calendarCommands } from '../calendar/commands';
import { chaseCommands } from '../chase/commands';
import { openingCommands } from '../combat/commands/opening';
import { rowCommands } from '../combat/commands/rows';
import { rulingCommands } from '../combat/commands/rulings';
import { turnCommands } from '../combat/commands/turns';
import { houseRuleCommands } from '../combat/house-rule-commands';
import { diceCommands } from '../dice/commands';
import { encounterCommands } from '../encounters/commands';
import { goodsCommands } from '../goods/commands';
import { partingCommands } from '../goods/partings';
import { groupCommands } from '../groups/commands';
import { importCommands } from '../importing/commands';
import { journalCommands } from '../journal/commands';
import { atlasCommands } from '../map/editing/atlas-commands';
import { keyCommands } from '../map/editing/key-commands';
import { pathCommands } from '../map/editing/path-commands';
import { terrainCommands } from '../map/editing/terrain-commands';
import { underlayCommands } from '../map/underlay-commands';
import { castingCommands } from '../party/casting';
import { checkCommands } from '../party/checks';
import { partyCommands } from '../party/commands';
import { playersCommands } from '../players/commands';
import { retainerCommands } from '../retainers/commands';
import { sitePrepCommands } from '../sites/prep-commands';
import { readAloudCommands } from '../sites/read-aloud';
import { stockCommands } from '../sites/stock-commands';
import { taskCommands } from '../sites/task-commands';
import { trapCommands } from '../sites/trap-commands';
import { treasureCommands } from '../sites/treasure-commands';
import { delveCommands } from '../sites/turn-commands';
import { storyCommands } from '../story/commands';
import { peopleCommands } from '../story/people-commands';
import { tableCommands } from '../tables/commands';
import { homecomingCommands } from '../towns/homecoming';
import { marketCommands } from '../towns/market-commands';
import { travelCommands } from '../travel/commands';
import { builtInCommands } from './built-ins';
import { settingsCommands } from './settings-commands';
import { toDoCommands } from './to-do-commands';

export const COMMANDS = {
  ...settingsCommands,
  ...toDoCommands,
  ...houseRuleCommands,
  ...partyCommands,
  ...goodsCommands,
  ...castingCommands,
  ...checkCommands,
  ...atlasCommands,
  ...terrainCommands,
  ...pathCommands,
  ...keyCommands,
  ...underlayCommands,
  ...travelCommands,
  ...groupCommands,
  ...marketCommands,
  ...delveCommands,
  ...taskCommands,
  ...trapCommands,
  ...treasureCommands,
  ...readAloudCommands,
  ...builtInCommands,
  ...diceCommands,
  ...tableCommands,
  ...bestiaryCommands,
  ...spellCommands,
  ...storyCommands,
  ...peopleCommands,
  ...sitePrepCommands,
  ...stockCommands,
  ...importCommands,
  ...encounterCommands,
  ...openingCommands,
  ...turnCommands,
  ...rowCommands,
  ...rulingCommands,
  ...aftermathCommands,
  ...chaseCommands,
  ...playersCommands,
  ...journalCommands,
  ...calendarCommands,
  ...partingCommands,
  ...retainerCommands,
  ...homecomingCommands,
};

type Definitions = typeof COMMANDS;

/** Zod types an empty object as one that can have no keys, which would forbid `type` too. */
type Fields<Input> = string extends keyof Input ? unknown : Input;

/** Plain JSON: the name of a command, beside its input and, unless it is the one on screen, the party that it is for. */
export type Command = {
  [Type in keyof Definitions]: { type: Type; partyId?: string } & Fields<z.input<Definitions[Type]['input']>>;
}[keyof Definitions];
