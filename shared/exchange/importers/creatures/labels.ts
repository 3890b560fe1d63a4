/** What books and spreadsheets call each field: abbreviations as they are printed, and words in lower case. */
const LABELS = {
  name: [[], ['name']],
  armourClass: [
    ['AC', 'DAC'],
    ['armor class', 'armour class'],
  ],
  ascendingArmour: [['AAC'], ['ascending ac']],
  hitDice: [['HD'], ['hit dice', 'hit die']],
  hitPoints: [['hp', 'HP', 'Hp'], ['hit points']],
  attacks: [
    ['#AT', '# AT', '#ATT', '#Att', '#At', '#Atk', 'AT', 'ATT', 'Att', 'ATK', 'Atk', 'Atks'],
    [
      'no. of attacks',
      'number of attacks',
      '# of attacks',
      '# attacks',
      'no. attacks',
      'attack routine',
      'attacks',
      'attack',
    ],
  ],
  damage: [
    ['D', 'DMG', 'Dmg', 'dmg', 'DAM', 'Dam', 'DG'],
    ['damage/attacks', 'damage/attack', 'damage per attack', 'damage'],
  ],
  thac0: [['THAC0', 'THACO', 'THACØ', 'Thac0', 'ThAC0', 'TH'], ['thac0']],
  movement: [
    ['MV', 'Mv'],
    ['movement rate', 'movement', 'move', 'moves', 'speed'],
  ],
  saves: [
    ['SV', 'Sv'],
    ['saving throws', 'saving throw', 'save as', 'saves', 'save'],
  ],
  morale: [['ML', 'Ml'], ['morale']],
  alignment: [['AL'], ['alignment', 'align']],
  experience: [
    ['XP', 'xp', 'EXP', 'XPV', 'CL/XP'],
    [
      'challenge level/xp',
      'level/xp value',
      'level/x.p. value',
      'level/x.p.',
      'level/xp',
      'xp value',
      'x.p. value',
      'experience points',
      'experience',
    ],
  ],
  appearing: [
    ['NA', '#APP', '#App', '#AP'],
    [
      'no. appearing',
      'number appearing',
      '# appearing',
      'appearing',
      'no. encountered',
      'number encountered',
      'no. enc.',
      'no. app.',
      'no. app',
      'wandering group',
    ],
  ],
  treasure: [['TT'], ['treasure type', 'treasure', 'hoard class']],
  specialAttacks: [['SA'], ['special attacks', 'special attack']],
  specialDefences: [['SD'], ['special defenses', 'special defences', 'special defense', 'special defence']],
  weaknesses: [['SW'], ['special weaknesses']],
  magicResistance: [['MR'], ['magic resistance']],
  special: [['SP'], ['special abilities', 'special qualities', 'special']],
  spells: [[], ['spells', 'spells known', 'spells memorized', 'spells memorised']],
  psionics: [[], ['psionic ability', 'psionics']],
  psionicModes: [[], ['attack/defense modes']],
  size: [['SZ'], ['size']],
  intelligence: [['INT', 'Int'], ['intelligence']],
  terrain: [[], ['climate/terrain', 'terrain', 'environment']],
  frequency: [[], ['frequency', 'rarity']],
  activity: [[], ['activity cycle', 'active time', 'activity']],
  organisation: [[], ['organization', 'organisation']],
  diet: [[], ['diet']],
  lair: [[], ['% in lair', 'in lair', 'lair probability']],
  lairGroup: [[], ['lair group', 'no. in lair']],
  attackBonus: [['AB', 'BAB'], ['attack bonus']],
  challenge: [[], ['challenge level']],
  description: [[], []],
  plural: [[], []],
  flying: [[], []],
  swimming: [[], []],
} satisfies Record<string, [abbreviations: string[], words: string[]]>;

export type Field = keyof typeof LABELS;

/** Too common in prose to be labels, but plain enough at the head of a column. */
const HEADERS: Partial<Record<Field, string[]>> = {
  name: ['monster', 'monsters', 'creature', 'creatures', 'monster name', 'creature name', 'npc', 'beast'],
  armourClass: ['armor', 'armour', 'descending ac'],
  appearing: ['number', 'no. app', 'num appearing', '# enc'],
  treasure: ['treas'],
  special: ['abilities', 'powers'],
  terrain: ['terrains', 'habitat', 'climate', 'env', 'biome'],
  frequency: ['freq'],
  activity: ['active'],
  lair: ['lair'],
  description: ['description', 'desc', 'notes', 'note'],
  plural: ['plural'],
  flying: ['fly', 'flying'],
  swimming: ['swim', 'swimming'],
};

const FIELDS = Object.keys(LABELS) as Field[];

function keyOf(label: string): string {
  return label.toLowerCase().replace(/[^a-z0-9ø]/g, '');
}

const FIELD_BY_KEY = new Map(
  FIELDS.flatMap((field) =>
    [...LABELS[field].flat(), ...(HEADERS[field] ?? [])].map((label) => [keyOf(label), field] as const),
  ),
);

export const ABBREVIATIONS: ReadonlySet<string> = new Set(FIELDS.flatMap((field): string[] => LABELS[field][0]));
export const LABEL_WORDS: readonly string[] = FIELDS.flatMap((field): string[] => LABELS[field][1]);

const LABEL_KEYS = new Set([...ABBREVIATIONS, ...LABEL_WORDS].map(keyOf));

/** The field whose label is the whole of this line. */
export function fieldLabelled(line: string): Field | undefined {
  return line.length <= 30 && /^[A-Z#%].+[^,;]$/.test(line) && LABEL_KEYS.has(keyOf(line))
    ? fieldCalled(line)
    : undefined;
}

/** Whether the field holds sentences rather than figures. */
export function isProse(field: Field): boolean {
  return ['description', 'special', 'specialAttacks', 'specialDefences', 'weaknesses', 'spells', 'psionics'].includes(
    field,
  );
}

/** Whatever its case, spacing and punctuation. */
export function fieldCalled(label: string): Field | undefined {
  return FIELD_BY_KEY.get(keyOf(label));
}
