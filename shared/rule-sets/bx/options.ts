import { RANDOM_MELEE } from '../../rules/combat/attacks/aim';
import type { RuleOption } from '../../rules/combat/rule-set';
import { LOAD_BY_ARMOUR } from '../../rules/party/encumbrance';

export const ASCENDING_AC: RuleOption = {
  id: 'ascending-ac',
  label: 'Ascending AC',
  explanation: 'Unarmoured is 10, and d20 + attack bonus has to reach it. Off, the matrix asks for 2 to 20.',
  isOnByDefault: false,
};

export const VARIABLE_DAMAGE: RuleOption = {
  id: 'variable-damage',
  label: 'Variable weapon damage',
  explanation: 'Each weapon has its own die. Off, they all do d6.',
  isOnByDefault: false,
};

export const RELOAD: RuleOption = {
  id: 'reload',
  label: 'Crossbows reload',
  explanation: 'A crossbow shoots every other round.',
  isOnByDefault: false,
};

export const INDIVIDUAL_INITIATIVE: RuleOption = {
  id: 'individual-initiative',
  label: 'Individual initiative',
  explanation: 'Each row rolls its own d6, with Dexterity, and +1 for a halfling.',
  isOnByDefault: false,
};

export const DECLARED_SPELLS: RuleOption = {
  id: 'declared-spells',
  label: 'Spells are declared',
  explanation: 'A spell has to be begun before initiative. Off, an unhurt caster may choose one on their turn.',
  isOnByDefault: true,
};

export const OPTIONS = [
  ASCENDING_AC,
  VARIABLE_DAMAGE,
  RELOAD,
  INDIVIDUAL_INITIATIVE,
  DECLARED_SPELLS,
  LOAD_BY_ARMOUR,
  RANDOM_MELEE,
];
