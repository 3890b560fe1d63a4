import { REFEREE } from '../../../base/dice/dice';
import { diceRange } from '../../../base/dice/expression';
import { parseDice } from '../../../base/dice/parse-dice';
import { capitalised } from '../../../base/text/wording';
import type { Creature } from '../../../model/bestiary/creature';
import {
  facesOn,
  oddsText,
  SURPRISE_SETTINGS,
  type SurpriseRole,
  type SurpriseSetting,
} from '../../../model/bestiary/surprise';
import { isNight } from '../../../model/calendar/clock';
import { type Terrain, type TerrainGlyph, terrainIdAt } from '../../../model/map/terrain';
import { partyMap } from '../../../model/world/world';
import { undergroundOf } from '../../combat/house-rules/underground-tables';
import { roleTable } from '../../tables/role-table';
import { pathThrough, waysOf } from '../../travel/route/step-cost';
import { creatureMet, SURPRISED, sidesSurprised } from '../card';
import { amountReading, type LineKind, type LineSetting, type Reading, typedWholeNumber } from './line-kind';
import { tableLine } from './table-lines';

/** Ruling: what each kind of ground offers an ambusher. It goes by glyph, so that a referee's own terrains have it too. */
const TREES: TerrainGlyph[] = ['light-forest', 'forest', 'heavy-forest', 'wooded-hills', 'jungle'];
const ROCKS: TerrainGlyph[] = ['badlands', 'rocks', 'mountains', 'high-mountains'];

/** Ruling: a site has darkness, stone, corners and a roof. */
const INSIDE: SurpriseSetting[] = ['by-night', 'on-snow-or-rock', 'in-cover', 'from-above'];

const GIVEN_AWAY = { light: 'The party’s light gives it away', door: 'They heard the door being tried' };

function holdsNow({ world, encounter: { hex, minute, lines, inside } }: LineSetting, only: SurpriseSetting): boolean {
  if (inside) return INSIDE.includes(only);
  const map = partyMap(world);
  const terrain = world.terrains[terrainIdAt(map.grid, hex) ?? ''];
  const isOn = (...glyphs: TerrainGlyph[]): boolean => glyphs.some((glyph) => glyph === terrain?.glyph);
  const isSnowing = ['snow', 'blizzard'].includes(world.today.weatherId);
  const isOnSnow = isSnowing || isOn('tundra', 'ice');
  const hasCover = /^(hard|soft)-cover-foes$/.test(lines.cover?.tag ?? '') || lines.visibility?.tag === 'obscured';
  const height = lines.elevation?.tag;
  return {
    'by-day': !isNight(minute),
    'by-night': isNight(minute),
    'in-snowfall': isSnowing,
    'on-snow': isOnSnow,
    'on-snow-or-rock': isOnSnow || isOn(...ROCKS),
    'in-water': terrain?.isWater || isOn('swamp') || pathThrough(waysOf(map.paths), hex, ['river', 'stream']) !== null,
    'in-grass': isOn('grass', 'scrub', 'moor'),
    'among-trees': isOn(...TREES),
    'in-cover': hasCover || isOn(...TREES, 'scrub', 'swamp'),
    'from-above': height === 'higher-foes' || (height !== 'higher-party' && isOn(...TREES, ...ROCKS)),
  }[only];
}

function kindsMet({ world, encounter }: LineSetting): Creature[] {
  const first = creatureMet(world, encounter);
  const others = encounter.lines.creature?.companions ?? [];
  return first ? [first, ...others.flatMap(({ creatureId }) => world.creatures[creatureId] ?? [])] : [];
}

interface SurpriseRoll {
  dice: string;
  atMost: number;
  /** What the creature's own odds say, if it has any. */
  reason: string | null;
}

/** A mixed company is as stealthy as its clumsiest kind, and as wary as its most alert. */
function surpriseRoll(setting: LineSetting, role: SurpriseRole): SurpriseRoll {
  const usual = { ...setting.rules.set.surprise, reason: null };
  const givenAwayBy = role === 'isSurprised' && setting.encounter.inside?.givenAwayBy;
  if (givenAwayBy) return { ...usual, atMost: 0, reason: GIVEN_AWAY[givenAwayBy] };
  const rolls = kindsMet(setting).map(({ plural, surprise }): SurpriseRoll => {
    const odds = surprise?.[role];
    if (!odds) return usual;
    const verb = role === 'surprises' ? 'surprise' : 'are surprised';
    const words =
      odds.chance > 0 ? `${verb} ${oddsText(odds)}` : role === 'surprises' ? 'never surprise' : 'are never surprised';
    const { only } = surprise;
    const said = capitalised(`${plural} ${words}`);
    if (only && !holdsNow(setting, only)) return { ...usual, reason: `${said}, but only ${SURPRISE_SETTINGS[only]}` };
    const reason = only ? `${said} ${SURPRISE_SETTINGS[only]}` : said;
    return { dice: usual.dice, atMost: facesOn(diceRange(parseDice(usual.dice)).max, odds), reason };
  });
  return rolls.sort((a, b) => a.atMost - b.atMost)[0] ?? usual;
}

function reading(isSurprised: boolean): Reading {
  return isSurprised ? { text: 'Surprised', tag: SURPRISED } : { text: 'Alert', tag: null };
}

export function surpriseLine(side: 'party' | 'foes'): LineKind {
  const isParty = side === 'party';
  const rollIn = (setting: LineSetting): SurpriseRoll => surpriseRoll(setting, isParty ? 'surprises' : 'isSurprised');
  return {
    label: () => (isParty ? 'Party' : 'They'),
    request(setting) {
      const { dice, atMost } = rollIn(setting);
      const odds = atMost === 0 ? 'never surprised' : `surprised on ${atMost} or less`;
      return {
        kind: isParty ? 'party-surprise' : 'foe-surprise',
        purpose: `Surprise for ${isParty ? 'the party' : 'the others'}`,
        roller: isParty ? { id: 'party', name: 'The party', isPlayer: true } : REFEREE,
        dice,
        // Who is met is rolled in the same throw, and is settled before this die is read.
        note: setting.encounter.lines.creature ? odds : `usually ${odds}`,
      };
    },
    odds(setting) {
      const { atMost, reason } = rollIn(setting);
      return { text: atMost === 0 ? 'never' : atMost === 1 ? 'on 1' : `on 1–${atMost}`, reason };
    },
    read: (setting, total) => reading(total <= rollIn(setting).atMost),
    options: () => [SURPRISED, 'alert'].map((id) => ({ id, label: capitalised(id) })),
    pick: (_, optionId) => reading(optionId === SURPRISED),
  };
}

/** The 2e Dungeon Master's Guide, in feet. Ruling: hills and swamp hide as much as scrub, and the rest is open. */
function feetByTerrain(terrain: Terrain | undefined): string {
  if (terrain?.glyph === 'light-forest') return '2d6x10';
  if (terrain?.checksAs === 'forest' || terrain?.checksAs === 'jungle') return 'd10x10';
  return ['scrub', 'hills', 'swamp'].includes(terrain?.checksAs ?? '') ? '2d12x10' : '5d10x10';
}

/** Ruling: the books' dice are for corridors, and would put a room's dwellers beyond its walls. */
const ACROSS_A_ROOM = 'd3x10';

/** Null when the distance comes from its table. */
function bookDistance({ world, rules, encounter }: LineSetting): { dice: string; unit: 'feet' | 'yards' } | null {
  const surprised = sidesSurprised(encounter);
  if (encounter.inside) {
    const { usual, oneSurprised, bothSurprised } = undergroundOf(rules).distance;
    const dice = [usual, oneSurprised, bothSurprised][surprised] ?? String(encounter.inside.sightFeet);
    const farthest = (each: string): number => diceRange(parseDice(each)).max;
    const isPastWalls = encounter.inside.isAtHome && farthest(dice) > farthest(ACROSS_A_ROOM);
    return { dice: isPastWalls ? ACROSS_A_ROOM : dice, unit: 'feet' };
  }
  const method = world.settings.distanceMethod ?? 'table';
  if (method === 'table') return null;
  if (method === 'surprise') return { dice: surprised > 0 ? 'd4x10' : '4d6x10', unit: 'yards' };
  const [isDark, isDim] = [isNight(encounter.minute), encounter.lines.visibility?.tag === 'obscured'];
  if (method === 'light')
    return { dice: isDark || surprised > 0 ? 'd4x10' : isDim ? '2d6x10' : '4d6x10', unit: 'yards' };
  if (surprised > 0) return { dice: surprised === 2 ? '3d6' : '4d6', unit: 'feet' };
  const terrain = world.terrains[terrainIdAt(partyMap(world).grid, encounter.hex) ?? ''];
  return { dice: isDark || isDim ? '6d6' : feetByTerrain(terrain), unit: 'feet' };
}

const byTable = tableLine({
  label: () => 'Distance',
  tableIn: ({ world }) => roleTable(world, 'encounter-distance'),
});

/** Its tag is the unit, when that does not follow from the other lines. */
export const distanceLine: LineKind = {
  label: byTable.label,
  request(setting) {
    const book = bookDistance(setting);
    return (
      (book ? null : byTable.request(setting)) ?? {
        kind: 'distance',
        purpose: 'Distance',
        roller: REFEREE,
        dice: book?.dice ?? '2d6x10',
      }
    );
  },
  read(setting, total, dice) {
    const book = bookDistance(setting);
    if (book || !byTable.request(setting)) return amountReading(total, book?.unit);
    const { text } = byTable.read(setting, total, dice);
    const number = Number(/^[^(\d]*(\d{1,15})/.exec(text.replace(/,(?=\d{3})/g, ''))?.[1] ?? total * 10);
    const unit = /\b(feet|ft)\b/i.test(text) ? 'feet' : /\b(yards|yds?)\b/i.test(text) ? 'yards' : null;
    return amountReading(Math.max(0, number), unit);
  },
  options: () => null,
  pick: ({ encounter }, typed) => amountReading(typedWholeNumber(typed, 0), encounter.lines.distance?.tag),
};
