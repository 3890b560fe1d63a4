/** The fields that are words. The first pattern that fits decides. */

import { listed } from '../../../../base/text/wording';
import type { Creature } from '../../../../model/bestiary/creature';
import type { Terrain } from '../../../../model/map/terrain';
import { quoted } from '../../reading';
import { isNil, type Remark } from '../stat-block';

type Habit = 'size' | 'intelligence' | 'frequency' | 'activity';

const WORDS: { [Key in Habit]: [Creature[Key], RegExp][] } = {
  size: [
    ['T', /^(?:t\b|tiny)/i],
    ['S', /^(?:s\b|small)/i],
    ['M', /^(?:m\b|med|man)/i],
    ['L', /^(?:l\b|large)/i],
    ['H', /^(?:h\b|huge)/i],
    ['G', /^(?:g\b|garg|colossal)/i],
  ],
  intelligence: [
    ['mindless', /^(?:non|nil|mindless|0)/i],
    ['animal', /^(?:ani|semi|[1-4]\b)/i],
    ['low', /^(?:low|[5-7]\b)/i],
    ['average', /^(?:av|mean|very|(?:[89]|1[0-2])\b)/i],
    ['high', /^(?:high|exc|gen|supra|god|[12]\d\b)/i],
  ],
  frequency: [
    ['very-rare', /^(?:very|v\.? ?r|unique|myth)/i],
    ['uncommon', /^(?:unc|uc?\b)/i],
    ['common', /^(?:com|c\b)/i],
    ['rare', /^(?:rare|r\b)/i],
  ],
  activity: [
    ['any', /^(?:any|all|both|constant)|day.{1,5}night/i],
    ['night', /night|noct|dusk|dark|twilight/i],
    ['day', /day|diurnal|dawn/i],
  ],
};

export function readHabit<Key extends Habit>(habit: Key, text: string, remark: Remark): Creature[Key] | null {
  const words: [Creature[Key], RegExp][] = WORDS[habit];
  const found = words.find(([, pattern]) => pattern.test(text))?.[0] ?? null;
  if (!found && !isNil(text)) remark('skipped', `${habit} ${quoted(text)} is not one that Hexmarch knows.`);
  return found;
}

const LANDS: [RegExp, (terrain: Terrain) => boolean][] = [
  [/forest|wood|sylvan/, ({ checksAs, glyph }) => checksAs === 'forest' || glyph === 'wooded-hills'],
  [/jungle|rain ?forest|\btropical.*forest/, ({ checksAs }) => checksAs === 'jungle'],
  [/plain|grass|steppe|savann|prairie|meadow|clear/, ({ glyph }) => glyph === 'grass'],
  [/farm|settle|urban|city|town|inhabited|civili/, ({ glyph }) => glyph === 'fields'],
  [/scrub|brush|heath/, ({ glyph }) => glyph === 'scrub'],
  [/barren|waste|rough|broken/, ({ glyph }) => glyph === 'badlands'],
  [/hill|highland|rough/, ({ glyph }) => glyph === 'hills' || glyph === 'wooded-hills'],
  [/mountain|alpine|cliff/, ({ checksAs }) => checksAs === 'mountains'],
  [/swamp|marsh|\bbog|\bfen|wetland/, ({ glyph }) => glyph === 'swamp'],
  [/desert|\barid/, ({ glyph }) => glyph === 'rocks' || glyph === 'dunes'],
  [/\barctic|polar|\bice\b|snow|frozen/, ({ checksAs }) => checksAs === 'arctic'],
  [/ocean|\bseas?\b|salt ?water|coast|shore|marine|aquatic|(?<!fresh )\bwater/, ({ glyph }) => glyph === 'waves'],
  [/lake|river|fresh ?water|aquatic|(?<!salt )\bwater/, ({ glyph }) => glyph === 'ripples'],
];

function terrainsNamed(words: string, terrains: readonly Terrain[]): Terrain[] {
  const tests = LANDS.flatMap(([pattern, test]) => (pattern.test(words) ? [test] : []));
  return terrains.filter(
    (terrain) => words.includes(terrain.name.toLowerCase()) || tests.some((test) => test(terrain)),
  );
}

export function readTerrainIds(text: string, terrains: readonly Terrain[], remark: Remark): string[] | null {
  if (isNil(text)) return null;
  const lower = text.toLowerCase();
  const own = lower
    .split(/ ?[,;/] ?/)
    .map((name) => terrains.find((terrain) => terrain.name.toLowerCase() === name)?.id);
  if (own.every((id) => id !== undefined)) return [...new Set(own)];

  const exception = /\bnon-? ?\w+|\b(?:except|but|not)\b.*/g;
  const words = lower.replace(exception, '').replace(/sub-?(?=arctic|tropical)/g, 'sub');
  const barred = terrainsNamed((lower.match(exception) ?? []).join(' ').replace(/\bnon/g, ' '), terrains);
  const named = terrainsNamed(words, terrains);
  const isAnywhere =
    named.length === 0 && /\b(?:any|all|land)\b/.test(words) && !/subterr|underg|dungeon|cave|plane/.test(words);
  const climateBars = [
    /temperate|tropical|warm/.test(words) && 'arctic',
    /temperate|cold/.test(words) && !/tropical/.test(words) && 'jungle',
  ];
  const land = terrains.filter(({ isWater, checksAs }) => !isWater && !climateBars.includes(checksAs));
  const found = (isAnywhere ? land : named).filter((terrain) => !barred.includes(terrain));
  if (found.length === 0) remark('skipped', `${quoted(text)} matches no terrain in the campaign.`);
  else remark('assumed', `${quoted(text)} was taken as ${listed(found.map(({ name }) => name))}.`);
  return found.map(({ id }) => id);
}
