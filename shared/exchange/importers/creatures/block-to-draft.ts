import type { Overrides } from '../../../base/fields';
import { listed } from '../../../base/text/wording';
import type { Creature, Routine } from '../../../model/bestiary/creature';
import { pluralOf } from '../../../model/bestiary/plurals';
import { withOddsRead } from '../../../model/bestiary/surprise-in-words';
import type { Terrain } from '../../../model/map/terrain';
import type { SpellEntry } from '../../../model/powers/power';
import { weaponsNamed } from '../../../rule-sets/common/weapon-words';
import { choiceToRules, RULE_SETS } from '../../../rule-sets/registry';
import { PLAIN_CREATURE, usualExperience, usualSize } from '../../../rules/bestiary/usual-figures';
import { numbersOf } from '../../../rules/combat/combatants/numbers';
import { type CreatureDraft, quoted } from '../reading';
import { Account } from './account';
import { draftedPowers } from './drafted-powers';
import { printedArmour, readArmour } from './figures/armour';
import { readHabit, readTerrainIds } from './figures/habits';
import { readBlockHitDice } from './figures/hit-dice';
import { readMovement } from './figures/movement';
import { readAppearing, readExperience, readMorale } from './figures/numbers';
import { attacksLeftOver, readRoutines } from './figures/routines';
import type { Field } from './labels';
import { type Dialect, type Fields, isNil, type Remark, type StatBlock } from './stat-block';

export interface Setting {
  dialect: Dialect;
  ascendingFrom: number | null;
  terrains: readonly Terrain[];
  spells: readonly SpellEntry[];
  remark: Remark;
}

const POWERS: [Field, string][] = [
  ['specialAttacks', 'Special attacks: '],
  ['specialDefences', 'Special defences: '],
  ['weaknesses', 'Weaknesses: '],
  ['magicResistance', 'Magic resistance: '],
  ['psionics', 'Psionics: '],
  ['special', ''],
];

const UNUSED: [Field, string][] = [
  ['hitPoints', 'hit points'],
  ['saves', 'saves'],
  ['alignment', 'alignment'],
  ['treasure', 'treasure'],
  ['organisation', 'organisation'],
  ['diet', 'diet'],
  ['lair', 'chance in lair'],
];

/** An index puts the noun first, so "Ant, Driver" gives "driver ants". */
export function spokenPlural(name: string): string {
  const [noun = '', ...kinds] = name
    .toLowerCase()
    .replace(/^giant ([^,]+,.+)/, '$1, giant')
    .split(/, ?/);
  return pluralOf([...kinds.reverse().map((kind) => kind.replace(/^(\d+) heads$/, '$1-headed')), noun].join(' ')).slice(
    0,
    200,
  );
}

function powersOf(fields: Fields): string[] {
  return POWERS.flatMap(([field, lead]) => {
    const text = fields[field] ?? '';
    return isNil(text) || /^standard$/i.test(text) ? [] : lead + text;
  });
}

function seemsABeast({ alignment = 'N' }: Fields, routines: readonly Routine[]): boolean {
  const isArmed = routines.some(
    ({ name, rangeYards }) => rangeYards || weaponsNamed(name).length > 0 || /spell/i.test(name),
  );
  const isNatural = routines.length === 0 || routines.some(({ strikes }) => strikes.some(({ type }) => type));
  return isNatural && !isArmed && /^n(?:eutral)?$/i.test(alignment);
}

/** A THAC0 that some rule set gives for these hit dice is only its book's table. Any other belongs to the creature. */
function thac0Overrides(text: string, creature: CreatureDraft['creature'], remark: Remark): Overrides {
  if (isNil(text)) return {};
  const thac0 = Number(/^-?\d{1,2}(?!\d)/.exec(text)?.[0]);
  if (!(thac0 >= -10 && thac0 <= 25)) {
    remark('skipped', `THAC0 ${quoted(text)} cannot be used, so it comes from the hit dice.`);
    return {};
  }
  const sheet = { kind: 'creature', creature: { ...creature, id: 'draft' } } as const;
  const derived = RULE_SETS.map(({ id }) => ({
    id,
    figure: numbersOf(sheet, choiceToRules({ ruleSetId: id })).thac0,
  })).filter(({ figure }) => figure.id === 'thac0');
  if (derived.some(({ figure }) => figure.value === thac0)) return {};
  remark('assumed', 'the printed THAC0 is not what the hit dice give, so it was kept in place of the derived one.');
  return Object.fromEntries(derived.map(({ id }) => [id, { thac0 }]));
}

export function blockToDraft(
  block: StatBlock,
  fields: Fields,
  { dialect, ascendingFrom, terrains, spells, remark }: Setting,
): CreatureDraft {
  const account = new Account({ ...fields, name: block.name }, remark);
  const missing: string[] = [];
  function orElse<Value>(value: Value | null, usual: Value, said: string): Value {
    if (value === null) missing.push(said);
    return value ?? usual;
  }
  const text = (field: Field): string => fields[field] ?? '';

  if (block.isNameGuessed) account.doubt('name', 'It is a guess.');
  for (const { figure, why } of block.doubts ?? []) account.doubt(figure, why);
  const { hitDice, printed } = readBlockHitDice(fields, remark);
  const routines = orElse(readRoutines(account), PLAIN_CREATURE.routines, 'one attack for 1d6');
  const powers = powersOf(fields);
  const asterisks = Math.min(20, text('hitDice').split('*').length - 1);
  const abilities = asterisks || Math.min(3, powers.length);
  const creature = withOddsRead<Omit<Creature, 'id'>>({
    name: block.name,
    plural: text('plural').slice(0, 200) || spokenPlural(block.name),
    description: text('description'),
    ...readArmour(fields, dialect, ascendingFrom, remark),
    hitDice,
    movement: orElse(readMovement(fields, ascendingFrom !== null, remark), PLAIN_CREATURE.movement, 'movement 12'),
    routines,
    special: [attacksLeftOver(fields, routines) ?? [], powers].flat().join('\n'),
    ...(asterisks > 0 && { asterisks }),
    morale: orElse(readMorale(text('morale'), dialect, remark), PLAIN_CREATURE.morale, 'morale 11'),
    experience: orElse(
      readExperience(text('experience'), hitDice, remark),
      usualExperience(hitDice, abilities),
      'experience by hit dice',
    ),
    numberAppearing: orElse(readAppearing(text('appearing'), dialect, remark), '1', 'one appearing'),
    size: orElse(readHabit('size', text('size'), remark), usualSize(hitDice), 'size by hit dice'),
    intelligence: orElse(
      readHabit('intelligence', text('intelligence'), remark),
      seemsABeast(fields, routines) ? 'animal' : 'average',
      'intelligence by its attacks',
    ),
    frequency: orElse(readHabit('frequency', text('frequency'), remark), 'uncommon', 'uncommon'),
    activity: orElse(readHabit('activity', text('activity'), remark), 'any', 'abroad day and night'),
    terrainIds: orElse(readTerrainIds(text('terrain'), terrains, remark), [], 'no terrain'),
    overrides: {},
    sourceText: block.sourceText.slice(0, 10_000),
  });
  remark('assumed', `not given, so assumed: ${[...missing, 'armour type by armour class'].join('; ')}.`);
  const unused = UNUSED.flatMap(([field, name]) => (field in fields ? name : []));
  if (unused.length > 0) remark('skipped', `kept only in the source text: ${listed(unused)}.`);
  return {
    creature: { ...creature, overrides: thac0Overrides(text('thac0'), creature, remark) },
    line: block.line,
    doubts: account.close(),
    ...draftedPowers(creature, spells),
    printed: { armourClass: printedArmour(fields).value, hitDice: printed },
  };
}
