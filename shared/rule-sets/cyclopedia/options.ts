import type { RuleOption } from '../../combat/rule-set';

export const REPEATED_TWENTIES: RuleOption = {
  id: 'repeated-twenties',
  label: 'Repeated 20s',
  explanation: 'The attack table lists 20 five times over. Off, the roll needed is plain THAC0 − AC.',
  isOnByDefault: true,
};

export const FULL_DAMAGE: RuleOption = {
  id: 'full-damage',
  label: 'Full damage on a natural 20',
  explanation: 'A house rule: the damage dice count as their highest.',
  isOnByDefault: true,
};
