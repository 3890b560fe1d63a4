import { listed } from '../../../base/text/wording';
import { type Creature, MOST_TREASURE_LETTERS, type Routine } from '../../../model/bestiary/creature';
import { pluralOf } from '../../../model/bestiary/plurals';
import { withOddsRead } from '../../../model/bestiary/surprise-in-words';
import type { Terrain } from '../../../model/map/terrain';
import type { SpellEntry } from '../../../model/powers/power';
import { weaponsNamed } from '../../../rule-sets/common/weapon-words';
import { PLAIN_CREATURE, usualExperience } from '../../../rules/bestiary/usual-figures';
import type { CreatureDraft } from '../reading';
import { Account } from './account';
import { draftedPowers } from './drafted-powers';
import type { Figure } from './figure-doubt';
import { readHabit, readTerrainIds } from './figures/habits';
import { likelySize } from './figures/likely-size';
import { readFigures } from './figures/read-figures';
import { attacksLeftOver, readRoutines } from './figures/routines';
import type { Field } from './labels';
import type { Layout } from './layouts';
import { type Fields, isNil, type Remark, type StatBlock } from './stat-block';

export interface Setting {
  layout: Layout;
  /** What nearly every block of the file gives, so that its absence may be a misreading. */
  expected: readonly (Field & Figure)[];
  terrains: readonly Terrain[];
  spells: readonly SpellEntry[];
  remark: Remark;
}

const POWERS: [Field, string][] = [
  ['specialAttacks', 'Special attacks: '],
  ['specialDefences', 'Special defences: '],
  ['weaknesses', 'Weaknesses: '],
  ['magicResistance', 'Magic resistance: '],
  ['spells', 'Spells: '],
  ['psionics', 'Psionics: '],
  ['special', ''],
];

const UNUSED: [Field, string][] = [
  ['alignment', 'alignment'],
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

export function blockToDraft(
  block: StatBlock,
  fields: Fields,
  { layout, expected, terrains, spells, remark }: Setting,
): CreatureDraft {
  // With neither a colon nor a figure after it, the label was not taken for one.
  const morale = /[,;] (?:morale|ML) (\p{L}+)(?=[,;.]|$)/imu.exec(block.sourceText)?.[1];
  const account = new Account({ ...(morale && { morale }), ...fields, name: block.name }, remark);
  const missing: string[] = [];
  function orElse<Value>(value: Value | null, usual: Value, said: string): Value {
    if (value === null) missing.push(said);
    return value ?? usual;
  }
  const text = (field: Field): string => fields[field] ?? '';

  if (block.isNameGuessed) account.doubt('name', 'It is a guess.');
  for (const { figure, why } of block.doubts ?? []) account.doubt(figure, why);
  for (const field of expected) if (!fields[field]) account.doubt(field, 'None was found, though the others have it.');
  const { figures, printed } = readFigures(account, layout);
  const { hitDice } = figures;
  const routines = orElse(readRoutines(account), PLAIN_CREATURE.routines, 'one attack for 1d6');
  const powers = powersOf(fields);
  const abilities = figures.asterisks ?? Math.min(3, powers.length);
  const creature = withOddsRead<Omit<Creature, 'id'>>({
    name: block.name,
    plural: text('plural').slice(0, 200) || spokenPlural(block.name),
    description: text('description'),
    ...figures,
    movement: orElse(figures.movement, PLAIN_CREATURE.movement, 'movement 12'),
    routines,
    special: [attacksLeftOver(fields, routines) ?? [], powers].flat().join('\n'),
    morale: orElse(figures.morale, PLAIN_CREATURE.morale, 'morale 11'),
    experience: orElse(figures.experience, usualExperience(hitDice, abilities), 'experience by hit dice'),
    ...(figures.experience === null && figures.armourBase === 9 && { hasUsualExperience: true }),
    numberAppearing: orElse(figures.numberAppearing, '1', 'one appearing'),
    size: orElse(
      readHabit('size', text('size'), remark),
      likelySize(block.name, hitDice, routines),
      'size by hit dice',
    ),
    intelligence: orElse(
      readHabit('intelligence', text('intelligence'), remark),
      seemsABeast(fields, routines) ? 'animal' : 'average',
      'intelligence by its attacks',
    ),
    ...(fields.treasure && {
      treasure: isNil(fields.treasure) ? 'None' : fields.treasure.slice(0, MOST_TREASURE_LETTERS),
    }),
    frequency: orElse(readHabit('frequency', text('frequency'), remark), 'uncommon', 'uncommon'),
    activity: orElse(readHabit('activity', text('activity'), remark), 'any', 'abroad day and night'),
    terrainIds: orElse(readTerrainIds(text('terrain'), terrains, remark), [], 'no terrain'),
    sourceText: block.sourceText.slice(0, 10_000),
  });
  remark('assumed', `not given, so assumed: ${[...missing, 'armour type by armour class'].join('; ')}.`);
  const unused = UNUSED.flatMap(([field, name]) => (field in fields ? name : []));
  if (unused.length > 0) remark('skipped', `kept only in the source text: ${listed(unused)}.`);
  return {
    creature,
    line: block.line,
    doubts: account.close(),
    ...draftedPowers(creature, spells),
    printed,
  };
}
