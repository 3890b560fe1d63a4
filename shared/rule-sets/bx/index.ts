import { inBand } from '../../model/party/abilities';
import { disturb } from '../../rules/combat/effects/harm';
import type { RuleSet } from '../../rules/combat/rule-set';
import { expertEncumbrance } from '../../rules/party/encumbrance';
import { BX_CAREERS } from '../basic/careers';
import { ABILITY_MODIFIERS, ARMOUR, RANGE, SHIELDS } from '../basic/equipment';
import { ARMOUR_CLASS, FRAMEWORK } from '../basic/framework';
import { defenceNow } from '../basic/numbers';
import { damageOfAtLeastOne } from '../common/striking';
import { ACTIONS } from './actions';
import { attack } from './attack';
import { experienceFor } from './experience';
import { morale } from './morale';
import { ASCENDS_FROM, bxCharacter, bxCreature, LESSER_MODIFIERS, wisdomAgainstMagic } from './numbers';
import { ASCENDING_AC, OPTIONS } from './options';
import { schedule } from './round';
import { speech } from './speech';
import { summary } from './summary';
import { WEAPONS } from './weapons';

export const bx: RuleSet = {
  ...FRAMEWORK,
  id: 'bx',
  name: 'B/X',
  credit: 'The 1981 Basic and Expert rules, as the Old-School Essentials SRD restates them',
  goesWith: { travelRulesId: 'expert', distanceMethod: 'surprise', isImplied: true },
  options: OPTIONS,
  tables: [WEAPONS, ARMOUR, SHIELDS, RANGE, ABILITY_MODIFIERS],
  speech,
  careers: BX_CAREERS,
  characterNumbers: bxCharacter,
  creatureNumbers: bxCreature,
  schedule,
  actions: ACTIONS,
  movement: { ...FRAMEWORK.movement, encumbrance: expertEncumbrance },
  attack,
  defence: {
    ...ARMOUR_CLASS,
    ascendsFrom: ({ options }) => (options[ASCENDING_AC.id] ? ASCENDS_FROM : null),
    now: defenceNow,
  },
  damage: { ofHit: damageOfAtLeastOne },
  morale,
  magic: {
    ...FRAMEWORK.magic,
    againstMagic: wisdomAgainstMagic,
    afterFailedSave: (context, row) => disturb(context, row, 'failed a save'),
  },
  reactionBonus: ({ abilities: { charisma } }) => ({
    label: `Charisma ${charisma}`,
    value: inBand(LESSER_MODIFIERS, charisma),
  }),
  evasion: { catchUpPercent: 50 },
  experienceFor,
  summary,
};
