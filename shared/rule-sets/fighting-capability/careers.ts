import type { Careers } from '../../rules/party/careers';
import { CYCLOPEDIA_CAREERS, CYCLOPEDIA_HUMANS } from '../basic/careers';

/** Race and class are apart, so an elf is a fighter and a magic-user. */
export const CAREERS: Careers = {
  ...CYCLOPEDIA_CAREERS,
  classes: CYCLOPEDIA_HUMANS,
  borrowed: 'Experience, hit dice, spell slots and skills are the Rules Cyclopedia’s.',
};
